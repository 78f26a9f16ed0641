// The ways into a race and out of it, and what the menus remember and offer.
#include "proofread.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/editor/edits.hpp"
#include "sundrift/editor/track_folder.hpp"

#include <fstream>

namespace sundrift::game {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using input::Key;

constexpr std::string_view short_road =
    "format = 1\nname = 'Salt Mirror'\ntheme = 'salt'\nsection = [{ length = 600 }]";

/// While it lasts, a folder is the current one.
struct Visit {
    explicit Visit(const fs::path& folder) { fs::current_path(folder); }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() {
        std::error_code ignored;
        fs::current_path(before, ignored);
    }

    fs::path before = fs::current_path();
};

/// The calls that this thread has made to write; empty on a system that does not tell, and under
/// UBSan, which probes memory by writing it to a pipe.
std::optional<long> writes_by_this_thread() {
#ifndef SUNDRIFT_SANITIZED
    std::ifstream counts("/proc/thread-self/io");
    std::string name;
    for (long count = 0; counts >> name >> count;) {
        if (name == "syscw:") {
            return count;
        }
    }
#endif
    return std::nullopt;
}

} // namespace

TEST_CASE("a race from a menu opens on a curtain, even after a long frame, and a restart does not") {
    Player person;
    person.tap(Key::enter);
    person.tap(Key::enter);
    person.game.advance(5s);
    const render::TextLog first = person.read();
    REQUIRE(first.texts.size() == 2);
    CHECK(first.texts[0].words == content().tour().name);
    CHECK(first.texts[1].words == "Loading...");
    person.wait(500ms);
    CHECK_FALSE(person.sees("Loading"));
    person.tap(Key::r);
    CHECK_FALSE(person.sees("Loading"));
}

TEST_CASE("a single race shows all its terms at once, runs the laps that are set, and lists every finisher") {
    Player person;
    person.profile.settings.race.rivals = 19;
    person.click("Single race");
    person.tap(Key::enter);
    CHECK(person.sees("Catch-up"));
    person.point_at("Laps");
    for (int press = 0; press < 5; ++press) {
        person.tap(Key::left);
    }
    person.tap(Key::enter);
    CHECK(person.race().setup().laps == 1);
    person.drive_to_the_end();
    person.wait(4s);
    for (const sim::Entry& rival : std::span(person.race().setup().entries).subspan(1)) {
        CHECK(person.sees(rival.name));
    }
    proofread(person, "results-of-twenty");
}

TEST_CASE("the list of tracks opens where it was left, from the pause menu and in a later run") {
    const test::ScratchFolder folder;
    const std::string& third = content().cups.front().circuits[2]->id;
    {
        Player person(std::nullopt, folder.path());
        person.click("Time trial");
        for (const Key key : {Key::down, Key::down, Key::enter, Key::enter, Key::p}) {
            person.tap(key);
        }
        person.click("Another track");
        person.tap(Key::enter);
        person.tap(Key::enter);
        CHECK(person.race().request().track.id == third);
    }
    Player person(std::nullopt, folder.path());
    person.click("Single race");
    person.tap(Key::enter);
    person.tap(Key::enter);
    CHECK(person.race().request().track.id == third);
}

TEST_CASE("the list of tracks tells a player's copy from the track whose id it has") {
    const test::ScratchFolder folder;
    const track::TrackFile& first = *content().cups.front().circuits.front();
    fs::create_directories(folder.path() / "tracks");
    write_file(folder.path() / "tracks" / (first.id + ".toml"), first.text);
    const bool own = GENERATE(true, false);
    for (const bool choosing : {true, false}) {
        Player person(std::nullopt, folder.path());
        person.click("Single race");
        if (choosing && own) {
            person.tap(Key::up);
        }
        person.tap(Key::enter);
        person.tap(Key::enter);
        CHECK((person.race().request().track.file == first.file) != own);
    }
}

TEST_CASE("a race on a random circuit leads back to its dials") {
    Player person;
    person.click("Single race");
    for (const char* row : {"Random circuit", "Drive it", "Start"}) {
        person.click(row);
    }
    person.tap(Key::p);
    person.click("Another track");
    CHECK(person.sees("Another one"));
}

TEST_CASE("a random circuit's number can be typed, and a fifth digit begins another") {
    Player person;
    person.click("Single race");
    person.click("Random circuit");
    for (const char digit : std::string_view("1234907")) {
        person.type(digit);
    }
    CHECK_NOTHROW(person.point_at("907"));
}

TEST_CASE("the garage starts a race by its last row, and remembers the laps of a track") {
    Player person;
    person.click("Single race");
    person.tap(Key::enter);
    person.point_at("Laps");
    person.tap(Key::right);
    person.tap(Key::escape);
    person.tap(Key::enter);
    person.click("Start");
    CHECK(person.race().setup().laps == person.race().request().track.laps + 1);
}

TEST_CASE("a click under a long list turns its page") {
    Player person;
    person.click("Time trial");
    const std::string& later = content().cups.back().circuits.back()->name;
    REQUIRE_FALSE(person.sees(later));
    const render::TextLog log = person.read();
    const auto last = std::ranges::find(log.texts, content().cups.back().circuits.front()->name,
                                        &render::TextLog::Text::words);
    REQUIRE((last != log.texts.end()));
    person.game.handle(input::PointerMoved{0.3, (last->box.high.y + 30) / 720});
    person.game.handle(input::MouseButtonChanged{input::MouseButton::left, true});
    CHECK(person.sees(later));
}

TEST_CASE("going back finds the row that was left") {
    Player person;
    person.click("Records");
    person.click("Replays");
    person.tap(Key::escape);
    person.tap(Key::enter);
    CHECK(person.sees("No replays yet"));

    Player racer(trial_on("salt-mirror"));
    racer.tap(Key::p);
    racer.click("Options");
    racer.tap(Key::escape);
    racer.tap(Key::enter);
    CHECK(racer.sees("Assists"));
}

TEST_CASE("a player's own track has medals, and no part in the records of the track whose name it has") {
    const test::ScratchFolder folder;
    fs::create_directories(editor::tracks_in(folder.path()));
    write_file(editor::tracks_in(folder.path()) / "mine.toml", std::string(short_road));
    Player person(std::nullopt, folder.path());
    person.click("Time trial");
    person.click("Salt Mirror");
    person.tap(Key::enter);
    REQUIRE(person.race().request().track.id == "mine");
    person.drive_to_the_end();
    person.wait(4s);
    CHECK(person.sees(" - won"));
    person.click("Another track");
    CHECK(person.sees(" - won"));
    CHECK(person.profile.records.records().bests().empty());
}

TEST_CASE("a best stays with its track's id when the track is given another name") {
    RaceRequest renamed = trial_on("salt-mirror");
    renamed.track.name = "Nine Gates";
    Player person(renamed);
    person.drive_to_the_end();
    CHECK(person.profile.records.records().bests(Contest::trial, "salt-mirror").size() == 1);
    CHECK(person.profile.records.records().bests().size() == 1);
}

TEST_CASE(
    "a best from other rules or another road is kept and shown apart, and a slower run is still a new best") {
    const RuleStamp now{sim::rules_version,
                        replay::stamp_of(make_setup(trial_on("salt-mirror"), content()).course).road};
    const bool other_rules = GENERATE(true, false);
    const RuleStamp then =
        other_rules ? RuleStamp{now.rules + 1, now.road} : RuleStamp{now.rules, now.road + 1};
    Player person;
    person.profile.records.enter(Best{.id = "salt-mirror", .result = 9'000, .stamp = then});
    person.profile.settings.race.track = "salt-mirror";
    person.click("Time trial");
    CHECK(person.sees("Older version"));
    CHECK_FALSE(person.sees(" - won"));
    proofread(person, "older-best");
    person.tap(Key::enter);
    person.tap(Key::enter);
    person.drive_to_the_end();
    person.wait(4s);
    CHECK(person.sees("new best"));
    CHECK(std::ranges::equal(person.profile.records.records().bests(), std::array{then, now}, {},
                             &Best::stamp));
    person.click("Another track");
    CHECK_FALSE(person.sees("Older version"));
}

TEST_CASE("a trial's best and its ghost are saved, but not by the thread that runs the race") {
    const test::ScratchFolder folder;
    {
        Player person(trial_on("salt-mirror"), folder.path());
        const std::optional<long> before = writes_by_this_thread();
        person.drive_to_the_end();
        person.wait(4s);
        if (before) {
            CHECK(writes_by_this_thread() == before);
        }
    }
    CHECK(RecordBook(folder.path()).records().bests().size() == 1);
    CHECK(files_in(folder.path() / "ghosts", ".replay").size() == 1);
}

TEST_CASE("the title and the results say when records cannot be saved") {
    CHECK(Player().sees("Records cannot be saved"));
    Player person(trial_on("salt-mirror"));
    person.drive_to_the_end();
    person.wait(4s);
    CHECK(person.sees("Records cannot be saved"));
    const test::ScratchFolder folder;
    CHECK_FALSE(Player(std::nullopt, folder.path()).sees("Records cannot be saved"));
}

TEST_CASE("a surveyed road is found among the folders and imported, and a bad one says what is wrong") {
    const test::ScratchFolder folder;
    fs::create_directories(folder.path() / "rides");
    std::string points = "x,y\n";
    for (int point = 0; point < 60; ++point) {
        points += fmt::format("{},{}\n", 20 * point, point * point / 10);
    }
    write_file(folder.path() / "rides" / "sunday.csv", points);
    write_file(folder.path() / "rides" / "torn.gpx", "<gpx><trk");
    write_file(folder.path() / "rides" / "notes.pdf", "");
    const Visit visit(folder.path());
    Player person;
    for (const char* row : {"Track editor", "Import a GPS file", "rides"}) {
        person.click(row);
    }
    CHECK_FALSE(person.sees("notes"));
    proofread(person, "import");
    person.click("torn.gpx");
    CHECK(person.sees("torn.gpx:"));
    person.click("sunday.csv");
    CHECK(person.sees("Imported from sunday.csv"));
}

TEST_CASE("every district and landmark has a name in the phrasebook") {
    const Phrasebook words(content().assets / "text" / "es");
    std::vector<std::string> unnamed;
    const auto look_up = [&](const std::string& name) {
        const bool sided = name.ends_with("-left") || name.ends_with("-right");
        if (!words.has("scenery." + (sided ? name.substr(0, name.rfind('-')) : name))) {
            unnamed.push_back(name);
        }
    };
    for (const track::Theme& theme : content().catalogue.themes()) {
        std::ranges::for_each(theme.districts, look_up, &track::District::name);
        for (const track::PropId prop : editor::landmark_props(theme)) {
            look_up(theme.prop(prop).name);
        }
    }
    CHECK_THAT(unnamed, Catch::Matchers::Equals(std::vector<std::string>{}));
}

} // namespace sundrift::game
