#include "proofread.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/render/hud.hpp"

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

using namespace std::chrono_literals;
using input::Key;
using input::PadButton;

const std::string ring = "format = 1\nname = \"Ring\"\ntheme = \"coast\"\nlaps = 1\n" + test::small_ring;

/// A player with a user folder.
struct Builder : test::ScratchFolder, Player {
    Builder() : Player(std::nullopt, path()) {}

    /// In pixels of a window of 1280 by 720.
    void drag(render::Point from, render::Point to, input::MouseButton button = input::MouseButton::left) {
        game.handle(input::PointerMoved{from.x / 1280, from.y / 720});
        game.handle(input::MouseButtonChanged{button, true});
        game.handle(input::PointerMoved{to.x / 1280, to.y / 720});
        game.handle(input::MouseButtonChanged{button, false});
        wait(50ms);
    }
    void draw_a_circuit() {
        read();
        for (const render::Point point :
             {render::Point{400, 450}, {560, 420}, {580, 280}, {420, 230}, {300, 330}}) {
            drag(point, point);
        }
    }
    void control(char letter) { game.handle(input::KeyChanged{.down = true, .typed = letter, .ctrl = true}); }
    void press(PadButton button) {
        game.handle(input::PadButtonChanged{{}, button, true});
        game.handle(input::PadButtonChanged{{}, button, false});
        wait(50ms);
    }
    void choose(std::string_view words) {
        click(words);
        wait(50ms);
    }
    fs::path own(const std::string& name, const std::string& text) {
        fs::create_directories(path() / "tracks");
        return write("tracks/" + name, text);
    }
    track::TrackFile saved(const std::string& name) const {
        return track::read_track(path() / "tracks" / name, content().catalogue.themes());
    }
};

} // namespace

TEST_CASE_METHOD(Builder, "a circuit is drawn, undone, named, saved, tried and then raced from the menu") {
    choose("Track editor");
    proofread(*this, "workshop");
    choose("New circuit");
    proofread(*this, "editor-empty");
    draw_a_circuit();
    drag({560, 420}, {900, 580});
    CHECK(sees("Too tight"));
    proofread(*this, "editor-tight");
    control('Z');
    CHECK_FALSE(sees("Too tight"));
    choose("Name");
    for (const char letter : std::string_view("TEST")) {
        type(letter);
    }
    tap(Key::enter);
    control('S');
    CHECK(saved("test.toml").name == "Test");
    CHECK(saved("test.toml").points.size() == 5);

    type('T');
    wait(3s);
    CHECK(sees("Back to the editor"));
    type('T');
    wait(50ms);
    choose("Leave");
    tap(Key::escape);
    choose("Single race");
    choose("Test");
    tap(Key::enter);
    REQUIRE(game.latest_race() != nullptr);
    CHECK(race().request().track.name == "Test");
    CHECK(race().setup().entries.size() > 1);
}

TEST_CASE_METHOD(Builder, "the editor can be worked by the keys alone, and by a pad alone") {
    const bool pad = GENERATE(false, true);
    game.edit(std::nullopt);
    if (pad) {
        game.handle(input::PadAdded{});
    }
    const auto push = [&](Key key, input::PadAxis axis, double way) {
        for (const bool down : {true, false}) {
            pad ? game.handle(input::PadAxisMoved{{}, axis, down ? way : 0}) : hold(key, down);
            wait(down ? 600ms : 50ms);
        }
        pad ? press(PadButton::a) : tap(Key::space);
    };
    push(Key::right, input::PadAxis::stick_x, 1);
    push(Key::down, input::PadAxis::stick_y, 1);
    push(Key::left, input::PadAxis::stick_x, -1);
    push(Key::up, input::PadAxis::stick_y, -1);
    pad ? press(PadButton::up) : type('E');
    proofread(*this, pad ? "editor-pad" : "editor-keys");
    pad ? press(PadButton::y) : tap(Key::tab);
    for (int row = 0; row < 4; ++row) {
        pad ? press(PadButton::down) : tap(Key::down);
        proofread(*this, "scratch");
    }
    pad ? press(PadButton::right) : tap(Key::right);
    pad ? press(PadButton::back) : control('S');
    const track::TrackFile track = saved("my-circuit.toml");
    REQUIRE(track.points.size() == 4);
    CHECK(track.points.back().position.y == 1);
    CHECK(track.laps == track::default_laps + 1);
}

TEST_CASE_METHOD(Builder,
                 "an empty map says how to begin, and every landscape is named in the player's language") {
    game.edit(std::nullopt);
    read();
    game.handle(input::PointerMoved{0.99, 0.99});
    const Phrasebook english(content().assets / "text/en");
    CHECK(sees(english("editor.advice.first_point").substr(0, 20)));
    for (const track::Theme& theme : content().catalogue.themes()) {
        CHECK(english("tracks.landscape." + theme.id) == theme.name);
    }
    profile.settings.language = "es";
    CHECK(sees("Costa"));
}

TEST_CASE_METHOD(Builder, "each tool changes the file, and leaving asks about unsaved work") {
    game.edit(std::nullopt);
    draw_a_circuit();
    drag({400, 450}, {400, 450}, input::MouseButton::right);
    drag({400, 450}, {400, 450});
    drag({900, 690}, {900, 670});
    for (const char* tool : {"Scenery", "Landmarks", "Checkpoints"}) {
        choose(tool);
        type('E');
        drag({420, 230}, {425, 225});
        proofread(*this, std::string("editor-") + tool);
    }
    tap(Key::escape);
    proofread(*this, "editor-unsaved");
    choose("Save and leave");
    const track::TrackFile track = saved("my-circuit.toml");
    CHECK(track.points.size() == 5);
    CHECK(std::ranges::any_of(track.points, [](const auto& point) { return point.position.y > 5; }));
    CHECK_FALSE(track.stretches.empty());
    CHECK(track.landmarks.size() == 1);
    CHECK_FALSE(track.checkpoints.empty());
}

TEST_CASE_METHOD(Builder, "no run of clicks and keys leaves a track that cannot be read") {
    const std::uint64_t seed = GENERATE(1U, 2U);
    Random lots(seed);
    constexpr std::array keys{Key::digit_1, Key::digit_2,   Key::digit_3, Key::digit_4, Key::forward_delete,
                              Key::page_up, Key::page_down, Key::tab,     Key::space,   Key::right,
                              Key::down,    Key::equals,    Key::minus};
    game.edit(own("ring.toml", seed % 2 == 0 ? ring : content().tour().text));
    for (int step = 0; step < 150; ++step) {
        const std::size_t kind = lots.below(10);
        const bool down = lots.chance(0.6);
        if (kind < 4) {
            game.handle(input::PointerMoved{lots.between(-0.1, 1.1), lots.between(0.1, 1.1)});
        } else if (kind < 6) {
            game.handle(input::MouseButtonChanged{
                lots.chance(0.7) ? input::MouseButton::left : input::MouseButton::middle, down});
        } else if (kind < 9) {
            hold(keys[lots.below(keys.size())], down);
        } else {
            control(down ? 'Z' : 'Y');
        }
        game.advance(std::chrono::milliseconds(lots.below(12)));
        read(down ? PixelSize{1280, 720} : PixelSize{33, 700});
    }
    control('S');
    CHECK(sees("Saved as"));
    for (const editor::OwnTrack& kept : editor::find_tracks(path(), content().catalogue.themes())) {
        CHECK(kept.error.empty());
    }
}

TEST_CASE("work that was unsaved when the window closed is offered again") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("ring.toml", ring);
    {
        Player before(std::nullopt, folder.path());
        before.game.edit(file);
        before.click("12 m", 1);
        before.game.handle(input::QuitRequested{});
    }
    Player after(std::nullopt, folder.path());
    after.game.edit(std::nullopt);
    CHECK(after.sees("Unsaved"));
    after.game.edit(file);
    CHECK(after.sees("13 m"));
    after.tap(Key::escape);
    after.click("Discard the changes");
    CHECK_FALSE(after.sees("Unsaved"));
    CHECK(read_file(file, 1) == ring);
}

TEST_CASE_METHOD(Builder, "work that cannot be backed up is not given up without a question") {
    write("unsaved", "in the way of the folder");
    game.edit(own("ring.toml", ring));
    click("12 m", 1);
    game.handle(input::FileDropped{write("other.toml", ring)});
    CHECK(sees("13 m"));
    game.handle(input::QuitRequested{});
    REQUIRE(game.running());
    proofread(*this, "editor-closing");
    if (GENERATE(false, true)) {
        game.handle(input::QuitRequested{});
    } else {
        choose("Save and leave");
        CHECK(saved("ring.toml").layout.width == 13);
    }
    CHECK_FALSE(game.running());
}

TEST_CASE_METHOD(Builder, "a dropped file ends no race, and does not reopen what is being edited") {
    const fs::path file = own("ring.toml", ring);
    SECTION("a race") {
        choose("Time trial");
        choose("Ring");
        tap(Key::enter);
        for (int screen = 0; screen < 2; ++screen) {
            game.handle(input::FileDropped{file});
            CHECK_FALSE(sees("Test drive"));
            tap(Key::escape);
        }
    }
    SECTION("the editor") {
        game.edit(file);
        click("12 m", 1);
        game.handle(input::FileDropped{file});
        CHECK(sees("13 m"));
        control('Z');
        CHECK(sees("12 m"));
    }
}

TEST_CASE_METHOD(Builder, "a long run-up to a test drive is spread over frames, and can be left") {
    game.edit(own("long.toml", "format = 1\nname = 'Long'\ntheme = 'coast'\nsection = [{length = 30000}]"));
    read();
    game.handle(input::PointerMoved{0.7, 0.95});
    type('T');
    wait(50ms);
    CHECK(sees("Back to the editor"));
    CHECK((sees("Gate 4/") || sees("Gate 5/")));
    for (int frame = 0; frame < 30 && !sees("Gate 8/"); ++frame) {
        wait(20ms);
    }
    CHECK(sees("Gate 8/"));
    tap(Key::escape);
    CHECK(sees("Test drive"));
}

TEST_CASE_METHOD(Builder, "a test drive follows the file, and outlives a broken one") {
    game.edit(own("ring.toml", ring));
    type('T');
    wait(3s);
    own("ring.toml", ring + "widht = 20\n");
    wait(500ms);
    CHECK(sees("ring.toml:8"));
    CHECK(sees("Back to the editor"));
    own("ring.toml", "format = 1\nname = \"Mended\"\ntheme = \"coast\"\n" + test::small_ring);
    wait(500ms);
    CHECK_FALSE(sees("ring.toml:8"));
    CHECK(sees("Mended"));
    CHECK(game.latest_race() == nullptr);
}

TEST_CASE_METHOD(Builder,
                 "the player's tracks are listed with their best times, and broken ones with their faults") {
    own("ring.toml", ring);
    own("cut.toml", "format = 1\nname = \"Cut\"\n");
    own("tight.toml",
        "format = 1\nname = \"Tight\"\ntheme = \"coast\"\nsection = [{length = 400, turn = 900}]");
    choose("Time trial");
    point_at("cut.toml");
    CHECK(sees("cut.toml:"));
    proofread(*this, "tracks-broken");
    choose("Tight");
    CHECK(sees("tight.toml:4"));
    choose("Ring");
    tap(Key::enter);
    drive_to_the_end();
    const std::string time = render::clock_text(race().own().standing.ended_at);
    wait(4s);
    tap(Key::escape);
    CHECK(sees(time));
    proofread(*this, "tracks-own");
}

TEST_CASE_METHOD(Builder, "a random circuit follows its dials, and can be kept and raced") {
    choose("Single race");
    choose("Random circuit");
    click("4 km", 0);
    proofread(*this, "random");
    choose("Keep it");
    choose("Drive it");
    tap(Key::enter);
    REQUIRE(game.latest_race() != nullptr);
    CHECK(race().setup().course.road(track::Course::start).length == Approx(3000).epsilon(0.1));
    CHECK(editor::find_tracks(path(), content().catalogue.themes()).at(0).track->name ==
          race().request().track.name);
}

TEST_CASE_METHOD(Builder,
                 "a dropped track, road or replay opens, and any other file only says what is wrong") {
    game.handle(input::FileDropped{write("notes.md", "not a track")});
    CHECK(sees("notes.md:1"));
    CHECK(sees("Arcade tour"));
    game.handle(input::FileDropped{write("ring.toml", ring)});
    CHECK(sees("Ring"));
    game.handle(input::FileDropped{write("lane.csv", "x,y\n0,0\n0,400\n200,800\n600,900\n900,1300\n")});
    CHECK(sees("Imported from lane.csv"));
    game.handle(input::FileDropped{test::source_folder() / "tests/fixtures/trial.format-1.replay"});
    CHECK_FALSE(sees("Test drive"));
    CHECK(comes_to_see("Seek"));
    CHECK(editor::find_drafts(path(), content().catalogue.themes()).found.size() == 1);
}

} // namespace sundrift::game
