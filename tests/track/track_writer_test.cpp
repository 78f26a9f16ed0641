#include "game/comma_locale.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/track/track_writer.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

#include <algorithm>

using namespace sundrift;
using namespace sundrift::track;
using test::contains;

namespace {

TrackFile read_back(const TrackFile& track) {
    return parse_track(track_text(track), track.file, test::catalogue().themes());
}

bool is_same_joint(const Joint& first, const Joint& second) {
    return first.point.centre == second.point.centre && first.point.half_width == second.point.half_width &&
           first.point.island == second.point.island && first.lanes == second.lanes &&
           first.district.to == second.district.to;
}

bool is_same_prop(const Placement& first, const Placement& second) {
    return first.prop == second.prop && first.distance == second.distance && first.offset == second.offset &&
           first.height == second.height && first.scale == second.scale;
}

} // namespace

TEST_CASE("every track reads back from its text as the same road") {
    std::vector<TrackFile> tracks(test::catalogue().tracks().begin(), test::catalogue().tracks().end());
    tracks.push_back(read_track(test::source_folder() / "tests" / "fixtures" / "every-key.format-1.toml",
                                test::catalogue().themes()));
    for (const TrackFile& track : tracks) {
        INFO(track.id);
        const TrackFile again = read_back(track);
        const Road before = compile_road(track);
        const Road after = compile_road(again);
        CHECK(std::ranges::equal(before.joints, after.joints, is_same_joint));
        CHECK(std::ranges::equal(before.scenery, after.scenery, is_same_prop));
        CHECK(std::ranges::equal(before.checkpoints, after.checkpoints, {}, &Checkpoint::seconds,
                                 &Checkpoint::seconds));
        CHECK(std::ranges::equal(before.driving_line, after.driving_line, {}, &Keyframe::speed,
                                 &Keyframe::speed));
        CHECK(again.laps == track.laps);
        CHECK(again.exits.has_value() == track.exits.has_value());
        CHECK(track_text(again) == again.text);
    }
}

TEST_CASE("a track's text does not depend on the locale") {
    const std::string body = "section = [{ length = 1234.5, turn = 7.25 }]";
    const std::string usual = track_text(test::track_from(body));
    const test::CommaLocale comma;
    CHECK(track_text(test::track_from(body)) == usual);
}

TEST_CASE("an angle is written as it was typed") {
    CHECK_THAT(track_text(test::track_from("section = [{ length = 500, turn = 30 }]")),
               contains("turn = 30\n"));
}

TEST_CASE("a name stays text, whatever is in it") {
    TrackFile track = test::track_from(test::small_ring);
    track.name = GENERATE("\"\nlaps = 9\n#", "../a\\b/'c'", "Tab\there\x7f", "N\u00fcrburg \U0001f3c1");
    CHECK(read_back(track).name == track.name);
    CHECK(read_back(track).laps == default_laps);
}

TEST_CASE("saving keeps a copy of any file that is not as the same maker left it") {
    const test::ScratchFolder folder;
    const std::string text = track_text(test::track_from(test::small_ring));
    const std::filesystem::path file = folder.write("ring.toml", "# mine\n");
    CHECK(save_track(file, text, Maker::generator) == folder.path() / "ring.toml.kept-1");
    CHECK(read_file(folder.path() / "ring.toml.kept-1", 1) == "# mine\n");
    CHECK(read_track(file, test::catalogue().themes()).points.size() == 8);

    CHECK_FALSE(save_track(file, text, Maker::generator));
    CHECK(save_track(file, text, Maker::editor) == folder.path() / "ring.toml.kept-2");
    folder.write("ring.toml", "# a note\n" + read_file(file, 1));
    CHECK(save_track(file, text, Maker::editor) == folder.path() / "ring.toml.kept-3");
}
