#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/editor/pencil.hpp"
#include "sundrift/track/track_writer.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

namespace sundrift::editor {
namespace fs = std::filesystem;
namespace {

constexpr double reach = 25;

std::span<const track::Theme> themes() {
    return test::catalogue().themes();
}

track::TrackFile ring() {
    return test::track_from(test::small_ring);
}

struct Desk {
    explicit Desk(Opening opening, std::optional<fs::path> folder = std::nullopt)
        : session(std::move(opening), themes(), std::move(folder)) {}

    void drag(const Vec3& from, const Vec3& to) {
        pencil.point_at(from, reach);
        pencil.press();
        pencil.point_at((from + to) / 2.0, reach);
        pencil.point_at(to, reach);
        pencil.release();
        session.build();
    }
    void click(const Vec3& place) { drag(place, place); }
    Document& document() { return session.document(); }
    const track::TrackFile& track() const { return session.document().track(); }
    const Sketch& sketch() const { return session.document().sketch(); }

    Session session;
    Pencil pencil{session};
};

/// A file of the ring, and a user folder.
struct Study : test::ScratchFolder {
    /// Each version has a later time, however coarse the file system's clock is.
    void put(const std::string& text) {
        write("ring.toml", text);
        fs::last_write_time(file, time += std::chrono::seconds(2));
    }
    std::vector<Draft> drafts() const { return find_drafts(path(), themes()).found; }
    void leave_a_draft() const { Desk({ring(), file}, path()).drag({200, 0, 0}, {230, 0, 0}); }

    fs::path file = write("ring.toml", ring().text);
    fs::file_time_type time = fs::last_write_time(file);
};

std::string with_a_tight_bend() {
    track::TrackFile track = ring();
    track.points[2].position.x = 900;
    return track::track_text(track);
}

void edit_at_random(Desk& desk, Random& lots) {
    const std::vector<Vec3> handles = desk.pencil.handles();
    const Vec3 near = handles.empty() || lots.chance(0.5)
                          ? desk.sketch().on_map({lots.unit() * desk.sketch().road.length})
                          : handles[lots.below(handles.size())];
    const Vec3 away{lots.between(-150, 150), 0, lots.between(-150, 150)};
    desk.pencil.point_at(near, reach);
    switch (lots.below(8)) {
    case 0:
        desk.pencil.take(static_cast<Tool>(lots.below(4)));
        return desk.pencil.turn_brush(static_cast<int>(lots.below(20)));
    case 1:
        return desk.pencil.erase();
    case 2:
        return desk.pencil.raise(lots.between(-5, 5));
    case 3:
        desk.document().apply(set_width(desk.track(), 8 + static_cast<double>(lots.below(23))));
        return;
    case 4:
        desk.document().apply(set_theme(desk.track(), themes()[lots.below(themes().size())]));
        return;
    default:
        return desk.drag(near, near + away);
    }
}

} // namespace

TEST_CASE("clicks draw a circuit in their order, and a drag is undone as one step") {
    Desk desk({new_circuit("Mine", themes().front())});
    const std::vector<Vec3> corners{{0, 0, 0}, {500, 0, 0}, {700, 0, 400}, {300, 0, 700}, {-200, 0, 400}};
    for (const Vec3& corner : corners) {
        CHECK(desk.sketch().traced() == (desk.track().points.size() >= 3));
        desk.click(corner);
    }
    REQUIRE(desk.sketch().keyframes == corners);
    CHECK(desk.session.drivable());

    desk.drag(corners[2], {800, 0, 450});
    CHECK(desk.sketch().keyframes[2] == Vec3{800, 0, 450});
    desk.document().undo();
    CHECK(desk.sketch().keyframes == corners);
    desk.document().redo();
    CHECK(desk.sketch().keyframes[2] == Vec3{800, 0, 450});
}

TEST_CASE("an open road grows to where it is clicked, and its start stays put") {
    Desk desk({new_open_road("Mine", themes().front())});
    desk.click({300, 0, 1200});
    CHECK(map_distance(desk.sketch().keyframes.at(2), {300, 0, 1200}) < 2);
    desk.drag({0, 0, 0}, {100, 0, 0});
    CHECK(desk.pencil.take_refusal() == Refusal::start_is_fixed);
    CHECK(desk.session.drivable());
}

TEST_CASE("a bend that is too tight is marked where it is, and the last good road is kept") {
    Desk desk({ring()});
    const auto good = desk.session.good_road();
    desk.drag({200, 0, 0}, {900, 0, 0});
    REQUIRE_FALSE(desk.sketch().flaws.empty());
    const Flaw& flaw = desk.sketch().flaws.front();
    CHECK(flaw.worst < track::least_radius);
    CHECK(map_distance(desk.sketch().on_map({flaw.worst_at}), {900, 0, 0}) < 30);
    CHECK_FALSE(desk.session.drivable());
    CHECK(desk.session.good_road() == good);
}

TEST_CASE("one point of many takes its neighbours with it, so the road can still be driven") {
    Desk desk({*test::catalogue().find("voltage")});
    const Sketch before = desk.sketch();
    const std::size_t far = before.keyframes.size() / 2;
    const Vec3 place = before.keyframes[0] + Vec3{-120, 0, 40};
    desk.drag(before.keyframes[0], place);
    desk.pencil.lift(0, place.y + 25);
    desk.session.build();
    CHECK(glm::distance(desk.sketch().keyframes[0], place + Vec3{0, 25, 0}) < 1);
    CHECK(desk.sketch().keyframes[far] == before.keyframes[far]);
    CHECK(desk.session.drivable());
}

TEST_CASE("any edits leave a track that can be read again, and all of them can be undone and redone") {
    const std::string id = GENERATE("nine-gates", "lantern-lake", "azure-coast");
    Desk desk({*test::catalogue().find(id)});
    const std::string first = desk.track().text;
    Random lots(id.size());
    for (int step = 0; step < 60; ++step) {
        edit_at_random(desk, lots);
        CAPTURE(id, step);
        REQUIRE(track::track_text(track::parse_track(desk.track().text, "track", themes())) ==
                desk.track().text);
    }
    const std::string last = desk.track().text;
    CHECK(last != first);
    while (desk.document().can_undo()) {
        desk.document().undo();
    }
    CHECK(desk.track().text == first);
    while (desk.document().can_redo()) {
        desk.document().redo();
    }
    CHECK(desk.track().text == last);
}

TEST_CASE("every district and landmark of every landscape can be laid") {
    for (const track::Theme& theme : themes()) {
        Desk desk({set_theme(ring(), theme)});
        const Vec3 half_way = desk.sketch().on_map({700});
        desk.pencil.take(Tool::districts);
        for (const track::District& district : theme.districts) {
            CAPTURE(theme.id, district.name);
            desk.click(half_way);
            REQUIRE(desk.session.drivable());
            CHECK(&desk.session.good_road()->road().district_at(800).nearest() == &district);
            desk.pencil.turn_brush(1);
        }
        for (const track::PropId prop : landmark_props(theme)) {
            CHECK(desk.document().apply(add_landmark(desk.track(), prop, half_way * 1.3)) == std::nullopt);
        }
        desk.session.build();
        CHECK(desk.session.drivable());
    }
}

TEST_CASE("saving keeps a copy of a hand-written file, and only of that") {
    const test::ScratchFolder folder;
    const std::string written = "# mine\n" + ring().text;
    const fs::path file = folder.write("ring.toml", written);
    Desk desk({track::read_track(file, themes()), file});
    desk.drag({200, 0, 0}, {230, 0, 0});
    const std::optional<fs::path> copy = desk.session.save();
    REQUIRE(copy);
    CHECK(read_file(*copy, 1) == written);
    desk.drag({230, 0, 0}, {240, 0, 0});
    CHECK_FALSE(desk.session.save());
    CHECK(track::read_track(file, themes()).points[2].position.x == 240);
    CHECK(desk.session.look_at_disk() == DiskNews::none);
}

TEST_CASE("unsaved work is found again, until it is saved or undone") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("100% señor.toml", ring().text);
    Desk({ring(), file}, folder.path()).drag({200, 0, 0}, {230, 0, 0});
    const Drafts drafts = find_drafts(folder.path(), themes());
    REQUIRE(drafts.found.size() == 1);
    CHECK(drafts.found[0].meant_for == file);

    Desk desk(opening_of(drafts.found[0]), folder.path());
    CHECK(desk.track().points[2].position.x == 230);
    desk.session.save();
    CHECK(files_in(drafts_in(folder.path()), ".toml").empty());
    desk.drag({230, 0, 0}, {240, 0, 0});
    desk.session.keep_safe();
    desk.document().undo();
    desk.session.keep_safe();
    CHECK(files_in(drafts_in(folder.path()), ".toml").empty());
}

TEST_CASE("a draft in format 1 can be read") {
    const Draft draft = read_draft(test::source_folder() / "tests/fixtures/draft.format-1.toml", themes());
    CHECK(draft.meant_for == "/tracks/100% señor.toml");
    CHECK(draft.track.points.size() == 4);
}

TEST_CASE("a change on disk is a step to undo, and a broken one changes nothing") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("ring.toml", ring().text);
    Desk desk({ring(), file});
    desk.drag({200, 0, 0}, {230, 0, 0});
    folder.write("ring.toml", ring().text + "laps = 7\n");
    CHECK(desk.session.look_at_disk() == DiskNews::reloaded_over_work);
    CHECK(desk.track().laps == 7);

    folder.write("ring.toml", ring().text + "lapz = 11\n");
    CHECK(desk.session.look_at_disk() == DiskNews::broken);
    CHECK_THAT(desk.session.disk_error(), test::contains("ring.toml:7: ") && test::contains("laps"));
    CHECK(desk.session.good_road()->track.laps == 7);
    desk.document().undo();
    CHECK(desk.track().points[2].position.x == 230);
}

TEST_CASE_METHOD(Study, "work that a reload replaces stays in a draft, unless it is brought back and saved") {
    const bool brought_back = GENERATE(false, true);
    const std::string change = GENERATE(ring().text + "laps = 7\n", with_a_tight_bend());
    Desk desk({ring(), file}, path());
    desk.drag({200, 0, 0}, {230, 0, 0});
    put(change);
    CHECK(desk.session.look_at_disk() == DiskNews::reloaded_over_work);
    desk.session.keep_safe();
    if (brought_back) {
        desk.document().undo();
        desk.session.save();
    }
    desk.session.discard();
    REQUIRE(drafts().size() == (brought_back ? 0 : 1));
    for (const Draft& draft : drafts()) {
        CHECK(draft.track.points[2].position.x == 230);
        CHECK_FALSE(draft.meant_for);
    }
}

TEST_CASE_METHOD(Study, "recovered work outlasts a touch of its file") {
    leave_a_draft();
    Desk desk(opening_of(drafts().at(0)), path());
    put(ring().text);
    CHECK(desk.session.look_at_disk() == DiskNews::none);
    CHECK(desk.track().points[2].position.x == 230);
    CHECK(desk.session.unsaved());
}

TEST_CASE_METHOD(Study, "saving keeps a copy of what another editor has saved meanwhile") {
    const auto save_another = [this] {
        track::save_track(file, ring().text + "laps = 7\n", track::Maker::editor);
    };
    const auto check_copy = [](Desk& desk) {
        const std::optional<fs::path> copy = desk.session.save();
        REQUIRE(copy);
        CHECK(track::read_track(*copy, themes()).laps == 7);
        CHECK_FALSE(desk.session.save());
    };
    SECTION("while a draft waited") {
        leave_a_draft();
        save_another();
        Desk desk(opening_of(drafts().at(0)), path());
        check_copy(desk);
    }
    SECTION("while this one was open") {
        Desk desk({ring(), file});
        save_another();
        if (GENERATE(false, true)) {
            desk.session.look_at_disk();
            desk.document().undo();
        }
        check_copy(desk);
    }
}

TEST_CASE_METHOD(Study, "a draft that could not be written is tried again") {
    const fs::path obstacle = write("unsaved", "");
    {
        Desk desk({ring(), file}, path());
        desk.drag({200, 0, 0}, {230, 0, 0});
        if (GENERATE(false, true)) {
            put(ring().text + "laps = 7\n");
            desk.session.look_at_disk();
        }
        CHECK_FALSE(desk.session.make_safe());
        fs::remove(obstacle);
    }
    CHECK(drafts().at(0).track.points[2].position.x == 230);
}

TEST_CASE_METHOD(Study, "no editor takes or deletes the draft of another that is running") {
    leave_a_draft();
    const Opening listed = opening_of(drafts().at(0));
    {
        const Desk first(listed, path());
        CHECK(drafts().empty());
        Desk(listed, path()).session.discard();
        CHECK(fs::exists(*listed.draft));
    }
    CHECK(drafts().size() == 1);
    CHECK(files_in(drafts_in(path()), ".lock").empty());
}

TEST_CASE_METHOD(Study, "a bend in the file is no longer complained of once the editor has changed it") {
    Desk desk({ring(), file});
    put(with_a_tight_bend());
    CHECK(desk.session.look_at_disk() == DiskNews::broken);
    CHECK_THAT(desk.session.disk_error(), test::contains("ring.toml:"));
    desk.document().undo();
    CHECK(desk.session.disk_error().empty());
    put(with_a_tight_bend());
    CHECK(desk.session.look_at_disk() == DiskNews::none);
    CHECK(desk.session.disk_error().empty());
}

TEST_CASE_METHOD(Study, "a circuit that is closed twice over is read as the editor will hold it") {
    Desk desk({ring(), file});
    desk.drag({200, 0, 0}, {230, 0, 0});
    put("format = 1\nname = 'A'\ntheme = 'coast'\npoints = [[0,0,0], [500,0,0], [0,0,0], [0,0,0]]\n");
    CHECK(desk.session.look_at_disk() == DiskNews::broken);
    CHECK_THAT(desk.session.disk_error(), test::contains("at least 3 points"));
    CHECK(desk.session.unsaved());
}

TEST_CASE_METHOD(Study, "a read-only file is neither replaced nor copied") {
    fs::permissions(file, fs::perms::owner_read);
    CHECK_THROWS_WITH(Desk({ring(), file}).session.save(), test::contains("read-only"));
    CHECK(files_in(path(), ".kept-1").empty());
}

TEST_CASE("a road far beyond the limit is sketched without being traced") {
    track::TrackFile track = new_open_road("Long", themes().front());
    track.sections.assign(100'000, {track::max_road_length});
    const Sketch sketch(track);
    CHECK_FALSE(sketch.traced());
    CHECK(sketch.keyframes.back().z == Approx(100'000 * track::max_road_length).epsilon(0.01));
}

TEST_CASE("a click on a point or on its height changes nothing") {
    Desk desk({test::track_from(GENERATE(
        "section = [{length = 400.123, rise = 12.34, turn = 10.123}, {length = 400.456, rise = -1.26}]",
        "points = [[0.123, 0.123, 0], [400.456, 6.789, 0], [600.1, 12.34, 300.987], [300, 4.56, 600.55]]"))});
    const std::vector<Vec3> keyframes = desk.sketch().keyframes;
    for (std::size_t index = 0; index < keyframes.size(); ++index) {
        desk.pencil.lift(index, keyframes[index].y);
        desk.click(keyframes[index] + Vec3{3, 0, 3});
    }
    CHECK(desk.document().revision() == 0);
}

TEST_CASE("any name gives a file of its own among the player's tracks") {
    const test::ScratchFolder folder;
    track::TrackFile track = ring();
    track.name = "../Côte \"d'Or\"\n";
    track.text = track::track_text(track);
    CHECK(add_to_tracks(track, folder.path()) == folder.path() / "tracks/cote-d-or.toml");
    CHECK(add_to_tracks(track, folder.path()) == folder.path() / "tracks/cote-d-or-2.toml");
    CHECK(find_tracks(folder.path(), themes()).at(1).track->name == track.name);
}

TEST_CASE("no track's file has a name that Windows keeps for a device") {
    CHECK(slug_of("Con") == "con-track");
    CHECK(slug_of("LPT1!") == "lpt1-track");
    CHECK(slug_of("Comb") == "comb");
}

} // namespace sundrift::editor
