// Trials, cups, pursuits, split screens, replays and rewinds, as a player meets them.
#include "medals.hpp"
#include "player.hpp"
#include "replay_shelf.hpp"
#include "split_layout.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/game/championship.hpp"
#include "sundrift/replay/replay_file.hpp"
#include "support/catch.hpp"
#include "text_faults.hpp"

namespace sundrift::game {
namespace {

using namespace std::chrono_literals;
using input::Key;

Race finished_race(const RaceRequest& request) {
    Race race(request, content());
    race.run_to_end();
    return race;
}

std::shared_ptr<const replay::Screening> expert_run(const std::string& track) {
    RaceRequest request = trial_on(track, ai::DriverKind::expert);
    request.recorded = true;
    return content().screen(finished_race(request).replay(), "expert.replay");
}

} // namespace

TEST_CASE("the expert closes every case, and nobody at the wheel closes none") {
    for (const Case& pursuit : content().cases) {
        RaceRequest request{
            .track = *pursuit.track, .mode = sim::Mode::pursuit, .seed = 1, .pursuit = &pursuit};
        CAPTURE(pursuit.id);
        request.driver = ai::DriverKind::expert;
        CHECK(finished_race(request).own().standing.status == sim::Status::finished);
        request.driver = ai::DriverKind::idle;
        CHECK(finished_race(request).own().standing.status == sim::Status::time_up);
    }
}

TEST_CASE("a ghost changes the picture, and not the race") {
    RaceRequest request = trial_on("salt-mirror", ai::DriverKind::keyboard);
    Player alone(request);
    request.ghost = expert_run("salt-mirror");
    Player haunted(request);
    alone.wait(12s);
    haunted.wait(12s);
    CHECK(sim::state_hash(haunted.race().state()) == sim::state_hash(alone.race().state()));
    CHECK(haunted.car().slipstream.value == 0);
    CHECK(haunted.sees("Ghost"));
    CHECK_FALSE(alone.sees("Ghost"));
}

TEST_CASE("a trial's best is kept with its ghost, and a slower run replaces neither") {
    const test::ScratchFolder folder;
    const auto best = [&] {
        return RecordBook(folder.path()).records().bests(Contest::trial, "salt-mirror").at(0);
    };
    Player(trial_on("salt-mirror"), folder.path()).drive_to_the_end();
    const Best first = best();
    const std::filesystem::path ghost = files_in(folder.path() / "ghosts", ".replay").at(0);
    const std::string kept = read_file(ghost, 1);
    {
        Player slower(trial_on("salt-mirror"), folder.path());
        slower.hold(Key::down);
        slower.wait(6s);
        slower.hold(Key::down, false);
        slower.drive_to_the_end();
        CHECK(slower.sees("Ghost"));
        CHECK(slower.sees("Sector 4"));
    }
    CHECK(best() == first);
    CHECK(read_file(ghost, 1) == kept);

    SECTION("a damaged ghost is set aside, and the trial goes on without it") {
        write_file(ghost, kept.substr(0, kept.size() / 2));
        Player person(trial_on("salt-mirror"), folder.path());
        person.wait(1s);
        CHECK_FALSE(person.sees("Ghost"));
        CHECK(files_in(folder.path() / "ghosts", ".damaged-1").size() == 1);
    }
    SECTION("a ghost from a newer version is left alone") {
        const std::string newer = std::string(kept).replace(16, 1, "\2");
        write_file(ghost, newer);
        Player(trial_on("salt-mirror"), folder.path()).drive_to_the_end();
        CHECK(read_file(ghost, 1) == newer);
    }
    SECTION("a slower run with assists is no new best") {
        Player person(trial_on("salt-mirror"), folder.path());
        person.hold(Key::down);
        person.wait(6s);
        person.hold(Key::down, false);
        person.hold(Key::z);
        person.wait(100ms);
        person.hold(Key::z, false);
        person.drive_to_the_end();
        person.wait(4s);
        CHECK(person.race().assists_used().any());
        CHECK_FALSE(person.sees("new best"));
    }
    SECTION("a ghost from other rules is marked, gives way to any run, and stays among the replays") {
        replay::Replay old = replay::read_replay(ghost);
        old.rules = sim::rules_version + 1;
        old.standings.front().ended_at -= 5;
        write_file(ghost, replay::to_bytes(old));
        {
            Player person(trial_on("salt-mirror"), folder.path());
            person.wait(1s);
            CHECK(person.sees("Unverified ghost"));
            person.drive_to_the_end();
        }
        CHECK(replay::read_replay(ghost).rules == sim::rules_version);
        CHECK(replay::read_replay(files_in(folder.path() / "replays", ".replay").at(0)).rules == old.rules);
    }
    SECTION("a quicker ghost from other rules stays where it is for as long as it cannot be copied") {
        replay::Replay old = replay::read_replay(ghost);
        old.rules = sim::rules_version + 1;
        old.standings.front().ended_at -= 5;
        write_file(ghost, replay::to_bytes(old));
        folder.write("replays", "not a folder");
        {
            Player person(trial_on("salt-mirror"), folder.path());
            person.hold(Key::down);
            person.wait(6s);
            person.hold(Key::down, false);
            person.drive_to_the_end();
            person.wait(4s);
            person.click("Race again");
            person.drive_to_the_end();
        }
        CHECK(replay::read_replay(ghost).rules == old.rules);
    }
    SECTION("a road that has been changed does not get the old one's ghost") {
        RaceRequest changed = trial_on("salt-mirror");
        changed.track.sections.front().length += 40;
        Player person(changed, folder.path());
        person.wait(1s);
        CHECK_FALSE(person.sees("Ghost"));
        CHECK(read_file(ghost, 1) == kept);
    }
}

TEST_CASE("no quicker run displaces a ghost if it had assists, or was on another version of the track") {
    ReplayShelf shelf(content(), std::nullopt, {});
    const auto offer = [&shelf](RaceRequest request, std::vector<std::string> assists) {
        request.recorded = true;
        const Race race = finished_race(request);
        replay::Replay recorded = race.replay();
        recorded.assists = std::move(assists);
        return shelf.offer_as_ghost(request.track, race.setup(), recorded);
    };
    const RaceRequest slow = trial_on("salt-mirror", ai::DriverKind::novice);
    RaceRequest quick = trial_on("salt-mirror", ai::DriverKind::expert);
    REQUIRE(offer(slow, {}));
    const sim::RaceSetup setup = make_setup(slow, content());
    const auto first = shelf.ghost(slow.track, setup, Aid::unaided);

    CHECK(offer(quick, {"rewind"}));
    quick.track.text += "# a friend's copy\n";
    CHECK(offer(quick, {}));
    CHECK(shelf.ghost(slow.track, setup, Aid::unaided) == first);
    CHECK_FALSE(offer(slow, {"rewind"}));
}

TEST_CASE("from the back of the grid, the keyboard driver usually wins on easy and seldom on hard",
          "[.survey]") {
    constexpr int seeds = 5;
    std::array<int, 3> wins{};
    int races = 0;
    for (const track::TrackFile& circuit : content().catalogue.tracks()) {
        for (int seed = 1; circuit.closed() && seed <= seeds; ++seed, ++races) {
            RaceRequest request = request_for(circuit.id, ai::DriverKind::keyboard);
            request.seed = seed;
            for (std::size_t level = 0; level < wins.size(); ++level) {
                request.difficulty = static_cast<sim::Difficulty>(level);
                wins[level] += finished_race(request).own().standing.place == 1 ? 1 : 0;
            }
        }
    }
    fmt::print("Of {} races, {} won on easy, {} on normal and {} on hard\n", races, wins[0], wins[1],
               wins[2]);
    CHECK(wins[0] > races * 3 / 4);
    CHECK(wins[2] < races / 4);
}

TEST_CASE("medals are in order, and the computer drivers each win theirs") {
    const track::TrackFile& track = *content().catalogue.find(GENERATE("ember-canyon", "windmill-ring"));
    const MedalTimes times = medal_times(track, content());
    const auto medal_of = [&](ai::DriverKind driver) {
        return times.medal_for(finished_race(trial_on(track.id, driver)).own().standing.ended_at);
    };
    CHECK(times.gold < times.silver);
    CHECK(times.silver < times.bronze);
    CHECK(medal_of(ai::DriverKind::expert) == render::Medal::gold);
    CHECK(medal_of(ai::DriverKind::keyboard) >= render::Medal::silver);
    CHECK(medal_of(ai::DriverKind::novice) >= render::Medal::bronze);
    CHECK(times.medal_for(times.bronze + 0.01) == render::Medal::none);
}

TEST_CASE("a rewind goes back five seconds at most, and the run is marked and still verifies") {
    Player person(trial_on("salt-mirror"));
    person.wait(13s);
    CHECK_FALSE(person.race().assists_used().any());
    person.hold(Key::z);
    person.wait(4s);
    CHECK(person.sees("Rewind"));
    CHECK(person.time() == Approx(5).margin(0.02));
    person.hold(Key::z, false);
    person.drive_to_the_end();
    CHECK(person.profile.records.records()
              .bests(Contest::trial, "salt-mirror")
              .at(0)
              .assists.has(Assist::rewind));
    CHECK_FALSE(content().screen(person.race().replay(), "run.replay")->doubt);
}

TEST_CASE("points add up over a cup, and a tie goes to whoever was ahead last") {
    const CupRun run{.races = {{"", "Ash", "Bay"}, {"Bay", "Ash", ""}}};
    const std::vector<CupStanding> standings = standings_of(run);
    CHECK(standings[0].driver == "Bay");
    CHECK(standings[0].points == 40);
    CHECK(standings[1].latest_points == 15);
    CHECK(standings[2].points == 36);
    CHECK(place_in(run) == 2);
    CHECK(points_for(12) == 0);
}

TEST_CASE("a cup's race is saved as it ends, another try replaces it, and the cup goes on in a later run") {
    const test::ScratchFolder folder;
    const Cup& cup = content().cups.front();
    {
        Player person(std::nullopt, folder.path());
        person.click("Championship");
        person.tap(Key::enter);
        person.tap(Key::enter);
        for (int attempt = 0; attempt < 2; ++attempt) {
            person.drive_to_the_end();
            CHECK(person.profile.records.records().run_of(cup.id)->races.size() == 1);
            Race whole = person.race();
            whole.run_to_end();
            CHECK(person.profile.records.records().run_of(cup.id)->races.front() == finishing_order(whole));
            person.tap(Key::r);
        }
    }
    Player person(std::nullopt, folder.path());
    person.click("Championship");
    CHECK(person.sees("Race 2 of 4"));
    person.tap(Key::enter);
    person.click("Next race");
    CHECK(person.race().request().track.id == cup.circuits[1]->id);
    CHECK(person.race().setup().entries.size() == 12);
}

TEST_CASE("two players on one keyboard steer their own cars, and may take different forks") {
    RaceRequest request = request_for("thunder-falls");
    set_players(request, 2, content().garage);
    request.difficulty = sim::Difficulty::easy;
    Player people(request);
    people.game.seat_players(2);
    const std::vector<sim::Entrant>& entrants = people.race().state().entrants;
    while (!sim::players_done(people.race().setup(), people.race().state()) &&
           std::min(entrants[0].car.position.leg, entrants[1].car.position.leg) < 2) {
        const Key first = entrants[0].car.position.offset > -3 ? Key::a : Key::d;
        const Key second = entrants[1].car.position.offset > 3 ? Key::left : Key::right;
        people.hold(first);
        people.hold(second);
        people.wait(50ms);
        people.hold(first, false);
        people.hold(second, false);
    }
    CHECK(stages_reached(people.race().setup().course, entrants[0]).back() == "aurora-ridge");
    CHECK(stages_reached(people.race().setup().course, entrants[1]).back() == "cinder-peak");
    CHECK(std::ranges::count(people.picture().pixels, test::unpainted) == 0);
}

TEST_CASE("shares of a screen tile it, and no HUD covers the road, from 4:3 to 32:9") {
    const auto players = GENERATE(range<std::size_t>(1, 5));
    RaceRequest request = request_for("nine-gates", ai::DriverKind::expert);
    set_players(request, players, content().garage);
    Player people(request);
    people.wait(9s);
    for (const PixelSize size : {PixelSize{801, 601}, PixelSize{1280, 720}, PixelSize{3840, 1080}}) {
        for (const Split split : {Split::stacked, Split::side_by_side}) {
            people.profile.settings.race.split = split;
            const render::TextLog log = people.read(size);
            int area = 0;
            for (std::size_t seat = 0; seat < (players == 3 ? 4 : players); ++seat) {
                const PixelRect view = share_of({0, 0, size.width, size.height}, seat, players, split);
                const render::Point corner(view.x, view.y);
                const render::Point extent(view.width, view.height);
                const render::Box road{corner + extent * render::Point{0.36F, 0.35F},
                                       corner + extent * render::Point{0.64F, 1}};
                const auto covers = [&road](const render::Box& box) { return meet(box, road); };
                CAPTURE(players, size.width, split, seat);
                CHECK((seat == players || std::ranges::none_of(log.plates, covers)));
                CHECK((seat == players ||
                       std::ranges::none_of(log.texts, covers, &render::TextLog::Text::box)));
                area += view.width * view.height;
            }
            CHECK(area == size.width * size.height);
        }
    }
}

TEST_CASE("a replay is watched, paused, sought and saved, and then raced as a ghost") {
    const test::ScratchFolder folder;
    Player person(trial_on("salt-mirror"), folder.path());
    person.drive_to_the_end();
    person.wait(4s);
    person.click("Watch the replay");
    CHECK(person.sees("Checking it"));
    REQUIRE(person.comes_to_see("Verified replay"));
    person.wait(4s);
    person.tap(Key::right);
    person.tap(Key::up);
    person.wait(1s);
    person.tap(Key::enter);
    person.wait(1s);
    CHECK(person.sees("0'08\"00"));
    person.click("Save");
    CHECK(person.sees("salt-mirror-trial-1.replay"));
    write_file(folder.path() / "replays" / "torn.replay", "Sundrift re");

    Player other(std::nullopt, folder.path());
    other.click("Records");
    other.click("Replays");
    other.click("torn");
    CHECK(other.sees("torn.replay: is cut short"));
    other.click("salt-mirror-trial-1");
    REQUIRE(other.comes_to_see("Verified replay"));
    other.tap(Key::enter);
    other.click("Race its ghost");
    other.tap(Key::enter);
    other.wait(1s);
    CHECK(other.race().request().ghost != nullptr);
    CHECK(other.sees("Ghost"));
}

TEST_CASE("seeking in a trial's replay keeps the sectors that have been driven") {
    Player person;
    person.game.watch(expert_run("salt-mirror"));
    for (int leap = 0; leap < 7; ++leap) {
        person.tap(Key::right);
    }
    person.wait(100ms);
    CHECK(person.sees("Sector 2"));
    CHECK_FALSE(person.sees("Sector 4"));
}

TEST_CASE("a replay from other rules plays, and says that it is unverified") {
    replay::Replay old = expert_run("salt-mirror")->replay;
    old.rules = sim::rules_version + 1;
    Player person;
    person.game.watch(content().screen(old, "old.replay"));
    person.wait(10s);
    CHECK(person.sees("Unverified replay"));
    const Image before = person.picture();
    person.wait(1s);
    CHECK(test::mean_difference(before, person.picture()) > 1);
    person.tap(Key::escape);
    CHECK_FALSE(person.game.running());
}

TEST_CASE("five minutes alone, through traffic, take under a megabyte") {
    RaceRequest request = request_for("azure-coast", ai::DriverKind::novice);
    request.assists.no_clock = true;
    request.recorded = true;
    const Race race = finished_race(request);
    CHECK(static_cast<double>(replay::to_bytes(race.replay()).size()) * 300 / race.state().time() < 1e6);
}

} // namespace sundrift::game
