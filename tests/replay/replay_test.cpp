#include "bytes.hpp"
#include "contents.hpp"
#include "recorded_race.hpp"
#include "sundrift/replay/ghost.hpp"
#include "support/catch.hpp"

namespace sundrift::replay {
namespace {

using test::contains;
using test::RecordedRace;
using test::screened;

const track::TrackFile& ring() {
    static const track::TrackFile track = test::track_from(test::small_ring);
    return track;
}

constexpr std::array modes{sim::Mode::arcade, sim::Mode::race, sim::Mode::trial, sim::Mode::pursuit};

} // namespace

TEST_CASE("a replay of each mode comes back from its file whole, and verifies") {
    RecordedRace race(ring(), GENERATE(from_range(modes)));
    const Screening screening = screened(race.run());
    CHECK(screening.doubt == std::nullopt);
    CHECK(screening.replay.last_hash == sim::state_hash(race.state));
    const sim::Standing& standing = screening.ending.entrants[0].standing;
    CHECK(standing.status == sim::Status::finished);
    CHECK(standing.ended_at == race.state.entrants[0].standing.ended_at);
    CHECK(standing.place == race.state.entrants[0].standing.place);
}

TEST_CASE("playback from poses stays close to the race, and raises its events") {
    const sim::Mode mode = GENERATE(from_range(modes));
    const Screening screening = screened(RecordedRace(ring(), mode).run());
    Playback playback(screening);
    RecordedRace race(ring(), mode);
    double worst = 0;
    int wrong_events = 0;
    while (race.state.tick < playback.last_tick()) {
        race.tick();
        playback.step();
        wrong_events += playback.events().size() != race.events.size() ? 1 : 0;
        for (std::size_t index = 0; index < race.state.entrants.size(); ++index) {
            const track::Gap gap = *race.setup.course.gap(race.state.entrants[index].car.position,
                                                          playback.state().entrants[index].car.position);
            // A knock between two poses is smoothed over.
            worst = race.state.entrants[index].car.recovery > 0
                        ? worst
                        : std::max({worst, std::abs(gap.ahead), std::abs(gap.right)});
        }
    }
    CHECK(worst < 0.6);
    CHECK(wrong_events == 0);
    CHECK(playback.state().traffic.cars.size() == race.state.traffic.cars.size());
    CHECK(playback.state().entrants[0].standing.lap_ends == race.state.entrants[0].standing.lap_ends);
}

TEST_CASE("seeking to a tick shows what playing up to it does") {
    const Screening screening = screened(RecordedRace(ring(), sim::Mode::pursuit).run());
    Playback played(screening);
    std::vector<std::uint64_t> hashes{sim::state_hash(played.state())};
    while (played.state().tick < played.last_tick()) {
        played.step();
        hashes.push_back(sim::state_hash(played.state()));
    }
    Playback sought(screening);
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const std::size_t index = random.below(hashes.size());
        sought.seek(first_tick + static_cast<int>(index));
        REQUIRE(sim::state_hash(sought.state()) == hashes[index]);
    }
}

TEST_CASE("a recording that is wound back and driven on is that of the second try alone") {
    RecordedRace race(ring(), sim::Mode::arcade);
    race.run(GENERATE(0.0, 5.53, 14.1));
    const sim::RaceState state = race.state;
    const ai::Field field = race.field;
    race.run(state.time() + 2.3);
    race.state = state;
    race.field = field;
    race.recorder.rewind_to(state.tick);
    CHECK(to_bytes(race.run()) == to_bytes(RecordedRace(ring(), sim::Mode::arcade).run()));
}

TEST_CASE("a rewind keeps the events of the tick that it goes back to") {
    RecordedRace race(ring(), sim::Mode::trial);
    while (race.events.empty() || race.state.tick <= 0) {
        race.tick();
    }
    const sim::RaceState state = race.state;
    const std::string until_then = to_bytes(race.recorder.replay(state));
    race.run(state.time() + 1);
    race.recorder.rewind_to(state.tick);
    CHECK(to_bytes(race.recorder.replay(state)) == until_then);
}

TEST_CASE("a file that is cut short or has any byte changed is refused with its name and the cause") {
    const std::string bytes = to_bytes(RecordedRace(ring(), sim::Mode::trial).run(1));
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        REQUIRE_THROWS_WITH(from_bytes(bytes.substr(0, size), "run.replay"),
                            contains("run.replay: is cut short"));
    }
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::string changed = bytes;
        changed[index] ^= 4;
        REQUIRE_THROWS_AS(from_bytes(changed, "run.replay"), FileError);
    }
    CHECK_THROWS_WITH(from_bytes("", "run.replay"), contains("is empty"));
    CHECK_THROWS_WITH(from_bytes("format = 1", "run.replay"), contains("is not a Sundrift replay"));
    CHECK_THROWS_WITH(from_bytes(bytes + "x", "run.replay"), contains("has been altered"));
    CHECK_THROWS_WITH(from_bytes(std::string(bytes).replace(16, 1, "\2"), "run.replay"),
                      contains("format 2"));
}

TEST_CASE("a replay that is doctored and packed again is still found out") {
    Replay replay = RecordedRace(ring(), sim::Mode::trial).run();
    SECTION("an input") {
        replay.inputs[900].brake = 200;
        CHECK_THROWS_WITH(screened(replay), contains("run.replay: has been altered: by 5 s"));
    }
    SECTION("its time") {
        replay.standings[0].ended_at -= 0.001;
        CHECK_THROWS_WITH(screened(replay), contains("its poses or its result"));
    }
    SECTION("its poses") {
        Reel::Cursor cursor;
        const Snapshot early = replay.poses.read(50, cursor);
        replay.poses.keep(replay.poses.size() - 1);
        replay.poses.add(early);
        CHECK_THROWS_WITH(screened(replay), contains("its poses or its result"));
    }
    SECTION("its car") {
        replay.terms.runners[0].model = test::garage().models[1].id;
        CHECK(screened(replay).doubt == "this game has other cars");
        replay.terms.cars_stamp = cars_stamp_of(screened(replay).setup);
        CHECK_THROWS_WITH(screened(replay), contains("has been altered"));
    }
}

TEST_CASE("contents with random bytes changed are refused or can be played, whatever the rules") {
    Replay replay = RecordedRace(ring(), sim::Mode::pursuit).run(1);
    replay.rules = 0;
    const std::string contents = contents_of(replay);
    Random random(5);
    int refused = 0;
    for (int round = 0; round < 150; ++round) {
        std::string changed = contents;
        const std::size_t index = random.below(changed.size());
        changed[index] = static_cast<char>(random.bits());
        try {
            const Screening screening(replay_from(changed), "run.replay", test::garage(),
                                      test::catalogue().themes());
            for (Playback playback(screening); playback.state().tick < playback.last_tick();) {
                playback.step();
            }
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    CHECK(refused > 10);
    CHECK(refused < 150);
}

TEST_CASE("a replay from other rules is unverified, and plays from its poses whatever its inputs now give") {
    RecordedRace race(ring(), sim::Mode::race);
    Replay replay = race.run();
    replay.rules = sim::rules_version - 1;
    std::ranges::fill(replay.inputs, CarInput::from(1, 1, 1));
    const Screening screening = screened(replay);
    CHECK_THAT(screening.doubt.value(), contains("rules version"));
    Playback playback(screening);
    playback.seek(playback.last_tick());
    CHECK(playback.state().entrants[0].standing.distance ==
          Approx(race.state.entrants[0].standing.distance).margin(0.01));
}

TEST_CASE("a replay of other cars, or of a road since made shorter, is unverified and still plays") {
    Replay replay = RecordedRace(ring(), sim::Mode::race).run();
    sim::Garage garage = test::garage();
    SECTION("other cars") {
        garage.models.front().handling.agility += 0.1;
    }
    SECTION("a shorter road") {
        replay.terms.tracks.front().text = test::track_from("section = [{ length = 400 }]").text;
    }
    const Screening screening(replay, "run.replay", garage, test::catalogue().themes());
    CHECK(screening.doubt.has_value());
    Playback playback(screening);
    while (playback.state().tick < playback.last_tick()) {
        playback.step();
    }
    CHECK(playback.state().entrants[0].standing.status == sim::Status::finished);
}

TEST_CASE("a replay still verifies once the game has gained a car") {
    const Replay replay = RecordedRace(ring(), GENERATE(sim::Mode::race, sim::Mode::arcade)).run(5);
    sim::Garage garage = test::garage();
    sim::CarModel tractor = garage.models.front();
    tractor.id = "tractor";
    tractor.livery.body = static_cast<sim::BodyId>(garage.bodies.size());
    garage.models.push_back(tractor);
    garage.bodies.push_back({"tractor", {3, 2}});
    CHECK_FALSE(Screening(replay, "run.replay", garage, test::catalogue().themes()).doubt.has_value());
}

TEST_CASE("names, paints and crowds of events that no race makes are refused, whatever the rules") {
    Replay replay = RecordedRace(ring(), sim::Mode::race).run(1);
    replay.rules = 0;
    SECTION("a name") {
        replay.terms.runners[1].name = GENERATE(std::string("\x1b[2J"), std::string(5000, 'a'));
    }
    SECTION("a paint") {
        replay.terms.runners[1].paint.g = 1e9F;
    }
    SECTION("events") {
        replay.events.assign(5000, {0, {sim::EventKind::hit_car}});
    }
    CHECK_THROWS_WITH(screened(replay), contains("run.replay: is damaged"));
}

TEST_CASE("a ghost tells how far behind it a car is, and fits only its own road and laps") {
    RecordedRace race(ring(), sim::Mode::trial);
    const auto run =
        std::make_shared<const Screening>(screened(RecordedRace(ring(), sim::Mode::trial).run()));
    const Ghost ghost(run);
    race.run(9.03);
    const double distance = race.state.entrants[0].standing.distance;
    CHECK(ghost.lead_over(distance, race.state.time()) == Approx(0).margin(0.002));
    CHECK(ghost.lead_over(distance, race.state.time() + 1.5) == Approx(1.5).margin(0.002));

    CHECK(unfit_as_ghost(run->replay, race.setup) == std::nullopt);
    race.setup.laps = 2;
    CHECK_THAT(unfit_as_ghost(run->replay, race.setup).value(), contains("laps"));
    Replay longer = run->replay;
    longer.terms.laps = 3;
    CHECK(unfit_as_ghost(longer, race.setup) == "it is of 3 laps, and not 2");
    const sim::RaceSetup wider = test::setup_on(test::course_from(test::small_ring + "width = 14"));
    CHECK_THAT(unfit_as_ghost(run->replay, wider).value(), contains("another road"));
    CHECK_THAT(unfit_as_ghost(RecordedRace(ring(), sim::Mode::trial).run(3), race.setup).value(),
               contains("finish"));
}

TEST_CASE("whole numbers of any size and sign come back from their bytes") {
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const std::uint64_t shift = random.below(64);
        const std::int64_t number = static_cast<std::int64_t>(random.bits()) >> shift;
        std::string bytes;
        write_number(bytes, number);
        std::string_view rest = bytes;
        REQUIRE(read_number(rest) == number);
        REQUIRE(rest.empty());
    }
}

} // namespace sundrift::replay
