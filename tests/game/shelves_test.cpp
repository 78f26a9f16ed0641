#include "proofread.hpp"
#include "sundrift/core/files.hpp"

namespace sundrift::game {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using input::Key;

std::string fixture(const char* name) {
    return read_file(test::source_folder() / "tests" / "fixtures" / name, 1);
}

} // namespace

TEST_CASE("lettering fits: the shelf tells what a replay holds, or what is wrong with it") {
    const test::ScratchFolder folder;
    fs::create_directories(folder.path() / "replays");
    const bool whole = GENERATE(true, false);
    write_file(folder.path() / "replays" / "lap.replay",
               fixture("pursuit.format-1.replay").substr(0, whole ? std::string::npos : 500));
    Player person(std::nullopt, folder.path());
    person.click("Records");
    person.click("Replays");
    CHECK(person.sees("Windmill Ring") == whole);
    CHECK(person.sees("0'29") == whole);
    CHECK(person.sees("lap.replay:") != whole);
    proofread(person, whole ? "shelf-facts" : "shelf-fault");
}

TEST_CASE(
    "lettering fits: a track is removed at the second asking, and kept beside an earlier one of its name") {
    const test::ScratchFolder folder;
    fs::create_directories(folder.path() / "tracks");
    fs::create_directories(folder.path() / "removed");
    const std::string text = fixture("short-hop.format-1.toml");
    write_file(folder.path() / "tracks" / "hop.toml", text);
    write_file(folder.path() / "removed" / "hop.toml", "earlier");
    Player person(std::nullopt, folder.path());
    person.click("Track editor");
    person.click("Remove a track");
    person.tap(Key::enter);
    proofread(person, "removal");
    CHECK(fs::exists(folder.path() / "tracks" / "hop.toml"));
    person.tap(Key::enter);
    CHECK(fs::is_empty(folder.path() / "tracks"));
    CHECK(read_file(folder.path() / "removed" / "hop-2.toml", 1) == text);
    CHECK(read_file(folder.path() / "removed" / "hop.toml", 1) == "earlier");
    CHECK(person.sees("New circuit"));
}

TEST_CASE("lettering fits: the records list a trial's time and a cup's place") {
    Player person(trial_on("salt-mirror"));
    person.drive_to_the_end();
    person.profile.records.enter(Best{.contest = Contest::cup, .id = "sunset", .result = 2});
    person.wait(4s);
    for (const char* row : {"Quit to title", "Records", "Personal bests"}) {
        person.click(row);
    }
    CHECK(person.sees("Salt Mirror"));
    CHECK(person.sees("Normal: 2nd"));
    CHECK_FALSE(person.sees("Azure Coast"));
    proofread(person, "bests");
}

} // namespace sundrift::game
