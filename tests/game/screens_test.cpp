// Walks through every screen, and reads each in every language at two sizes.
#include "proofread.hpp"

namespace sundrift::game {
namespace {

using namespace std::chrono_literals;
using input::Key;

AssistMarks every_assist() {
    AssistMarks marks;
    for (std::size_t assist = 0; assist < assist_names.size(); ++assist) {
        marks.add(static_cast<Assist>(assist));
    }
    return marks;
}

} // namespace

TEST_CASE("lettering fits: the tracks, a trial against a ghost, its rewind and its results") {
    Player person;
    const RuleStamp stamp{sim::rules_version,
                          replay::stamp_of(make_setup(trial_on("flamingo-speedway"), content()).course).road};
    person.profile.records.enter(Best{.id = "flamingo-speedway", .result = 170'000, .stamp = stamp});
    person.profile.records.enter(
        Best{.id = "flamingo-speedway", .result = 120'000, .assists = every_assist(), .stamp = stamp});
    person.click("Single race");
    person.wait(1s);
    proofread(person, "circuits");
    person.tap(Key::enter);
    person.tap(Key::up);
    proofread(person, "garage-race");
    person.click("Back");
    person.click("Back");
    person.click("Time trial");
    proofread(person, "trials");
    person.tap(Key::up); // past the random circuit
    person.tap(Key::up);
    person.tap(Key::enter);
    person.tap(Key::enter);
    person.drive_to_the_end();
    person.tap(Key::r);
    person.wait(30s);
    proofread(person, "trial");
    person.hold(Key::z);
    person.wait(1s);
    proofread(person, "rewind");
    person.hold(Key::z, false);
    person.drive_to_the_end();
    person.wait(4s);
    proofread(person, "trial-results");
}

TEST_CASE("lettering fits: a cup's last race, its podium and its standings") {
    const Cup& cup = content().cups.front();
    FinishingOrder order{""};
    for (const sim::Rival& rival : std::span(content().garage.rivals).first(usual_rivals)) {
        order.push_back(rival.name);
    }
    Player person;
    person.profile.records.enter(CupRun{.cup = cup.id, .races = {order, order, order}});
    person.click("Championship");
    proofread(person, "cups");
    person.tap(Key::enter);
    proofread(person, "standings");
    person.tap(Key::enter);
    person.drive_to_the_end();
    person.wait(4s);
    proofread(person, "cup-results");
    person.tap(Key::enter);
    person.wait(4s);
    proofread(person, "podium");
    person.tap(Key::enter);
    proofread(person, "standings-final");
    person.tap(Key::enter);
    proofread(person, "cups-won");
    CHECK(person.profile.records.records().bests(Contest::cup, cup.id).at(0).result <= 2);
}

TEST_CASE("lettering fits: the cases, a pursuit and its end") {
    Player person;
    person.click("Pursuit");
    for (const Case& pursuit : content().cases) {
        person.read();
        art().finish_loading();
        proofread(person, "case-" + pursuit.id);
        person.tap(Key::down);
    }
    const Case& first = content().cases.front();
    Player hunter(RaceRequest{
        .track = *first.track, .mode = sim::Mode::pursuit, .driver = ai::DriverKind::expert, .seed = 1});
    while (hunter.race().state().pursuit.rack.empty()) {
        hunter.wait(50ms);
    }
    proofread(hunter, "pursuit");
    hunter.drive_to_the_end();
    hunter.wait(4s);
    proofread(hunter, "pursuit-results");
}

TEST_CASE("lettering fits: split screens") {
    for (std::size_t players = 2; players <= sim::max_players; ++players) {
        RaceRequest request =
            request_for(players == 3 ? "nine-gates" : "thunder-falls", ai::DriverKind::expert);
        request.laps = 1;
        set_players(request, players, content().garage);
        Player people(request);
        people.wait(6s);
        proofread(people, fmt::format("split-{}", players));
        people.profile.settings.race.split = Split::side_by_side;
        people.wait(42s);
        proofread(people, fmt::format("split-{}-later", players));
        while (!sim::players_done(people.race().setup(), people.race().state())) {
            people.wait(1s);
        }
        people.wait(4s);
        proofread(people, fmt::format("split-{}-results", players));
    }
}

TEST_CASE("lettering fits: the prompts and hints of split screens") {
    const auto [players, split] = GENERATE(
        table<std::size_t, Split>({{2, Split::stacked}, {2, Split::side_by_side}, {4, Split::stacked}}));
    const std::string name =
        fmt::format("split-{}-{}", players, split == Split::stacked ? "stacked" : "beside");
    RaceRequest request = request_for("nine-gates");
    set_players(request, players, content().garage);
    request.cars.back().gears = sim::Gears::manual;
    Player people(request);
    people.game.seat_players(players);
    people.profile.settings.race.split = split;
    people.profile.settings.controls.schemes[players].manual_throttle = true;
    people.wait(500ms);
    proofread(people, name + "-prompts");
    people.wait(5s);
    CHECK(people.sees("Steer with"));
    proofread(people, name + "-hints");
}

TEST_CASE("lettering fits: the title left alone, and the choices for a split screen") {
    Player person;
    person.profile.records.enter(HighScore{
        "ABC", 8'123'400, 281'358, true, sim::Difficulty::normal, "sirocco", {"azure-coast", "cinder-peak"}});
    person.wait(20s);
    proofread(person, "demonstration");
    person.wait(20s);
    CHECK(person.sees("ABC"));
    proofread(person, "demonstration-scores");
    person.tap(Key::down);
    person.click("Split screen");
    for (const Key key : {Key::w, Key::up, Key::enter}) {
        person.tap(key);
    }
    for (int row = 0; row < 3; ++row) {
        proofread(person, row == 0 ? "split-menu" : "scratch");
        person.tap(Key::down);
    }
}

TEST_CASE("lettering fits: the title, the scores and the garage") {
    Player person;
    for (int row = 0; row < 10; ++row) {
        person.tap(Key::down);
        proofread(person, fmt::format("title-{}", row));
    }
    HighScore score{
        "ABC", 8'123'400, 281'358, true, sim::Difficulty::normal, "sirocco", {"azure-coast", "cinder-peak"}};
    score.assists = every_assist();
    person.profile.records.enter(score);
    person.click("Records");
    proofread(person, "records");
    person.click("Replays");
    proofread(person, "shelf");
    person.click("Back");
    person.click("High scores");
    proofread(person, "scores");
    person.click("Back");
    person.click("Back");
    person.click("Arcade tour");
    for (const sim::CarModel& car : content().garage.models) {
        proofread(person, "garage-" + car.id);
        person.tap(Key::right);
    }
}

TEST_CASE("lettering fits: a race, its pause and its results") {
    RaceRequest request = request_for("nine-gates");
    request.cars[0].gears = sim::Gears::manual;
    Player person(request);
    person.wait(500ms);
    proofread(person, "grid");
    person.tap(Key::p);
    proofread(person, "pause");
    person.tap(Key::p);
    person.drive_to_the_end();
    person.wait(1s);
    proofread(person, "finish");
    person.wait(3s);
    proofread(person, "results");
    person.click("Watch the replay");
    proofread(person, "checking");
    REQUIRE(person.comes_to_see("Verified replay"));
    person.wait(9s);
    proofread(person, "replay");
    person.tap(Key::enter);
    proofread(person, "replay-paused");
}

TEST_CASE("lettering fits: a tour at each size of HUD, its ending and its high score") {
    RaceRequest request = request_for("salt-mirror");
    request.difficulty = sim::Difficulty::easy;
    Player person(request);
    person.wait(5s);
    for (const double size : {1.3, 1.0}) {
        person.profile.settings.hud_size = size;
        proofread(person, fmt::format("tour-hud-{}", size));
    }
    person.drive_to_the_end();
    person.wait(8s);
    proofread(person, "ending");
    person.wait(4s);
    proofread(person, "initials");
}

TEST_CASE("a letter of Latin Extended-A is drawn as the plain one under it") {
    const render::Font& font = art().font;
    for (const auto& [accented, plain] :
         {std::pair{"Ł", "L"}, {"ā", "A"}, {"ž", "Z"}, {"Ő", "O"}, {"ş", "S"}, {"東", "?"}}) {
        std::string_view first = accented;
        std::string_view second = plain;
        CHECK(font.take(first).fill == font.take(second).fill);
    }
}

} // namespace sundrift::game
