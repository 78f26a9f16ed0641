#include "driven_race.hpp"
#include "sundrift/ai/co_driver.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <set>

using namespace sundrift;
using ai::DriverKind;
using sim::Difficulty;
using sim::Status;
using test::DrivenRace;

namespace {

std::vector<track::TrackFile> circuits() {
    std::vector<track::TrackFile> found;
    std::ranges::copy_if(test::catalogue().tracks(), std::back_inserter(found), &track::TrackFile::closed);
    return found;
}

/// The player at the back of the grid, and so many of the garage's rivals.
sim::RaceSetup field_on(const track::TrackFile& track, std::size_t rivals, int laps) {
    sim::RaceSetup setup = test::setup_on(track::compile_course(track), rivals + 1);
    for (std::size_t rival = 0; rival < rivals; ++rival) {
        setup.entries[rival + 1].character = test::garage().rivals[rival].character;
    }
    setup.laps = laps;
    setup.catch_up = true;
    return setup;
}

struct Survey {
    int races = 0;
    int unfinished = 0;
    int longest_stall_ticks = 0;
    int fewest_moved = sim::max_entrants; ///< cars that ended a race in another place than they began it
    std::set<std::size_t> winners;
};

/// With `parked`, the player's car stands on the driving line, at another place for each seed.
void survey(sim::RaceSetup setup, int seeds, bool parked, Survey& found) {
    for (setup.seed = 1; setup.seed <= static_cast<std::uint64_t>(seeds); ++setup.seed) {
        DrivenRace race(setup, parked ? DriverKind::idle : DriverKind::keyboard);
        const sim::RaceState grid = race.state;
        const double distance = setup.start_road().length * Random(setup.seed).between(0.05, 0.9);
        const double offset = race.field.line(1).at({.distance = distance}).offset;
        const auto rivals = std::span(race.state.entrants).subspan(1);
        race.run_until([&] {
            race.choose_inputs();
            race.events.clear();
            if (parked) {
                race.place(0, distance, offset, 0);
            }
            return parked ? std::ranges::all_of(
                                rivals,
                                [](const auto& rival) { return rival.standing.status != Status::racing; })
                          : sim::everyone_done(race.state);
        });
        int moved = 0;
        for (std::size_t index = parked ? 1 : 0; index < setup.entries.size(); ++index) {
            const sim::Standing& standing = race.standing(index);
            found.unfinished += standing.status == Status::finished ? 0 : 1;
            found.longest_stall_ticks = std::max(found.longest_stall_ticks, standing.longest_stall_ticks);
            moved += standing.place != grid.entrants[index].standing.place ? 1 : 0;
            if (standing.place == 1) {
                found.winners.insert(index);
            }
        }
        found.fewest_moved = std::min(found.fewest_moved, moved);
        ++found.races;
    }
}

void check(const Survey& found) {
    CHECK(found.unfinished == 0);
    CHECK(found.longest_stall_ticks < 5 * ticks_per_second);
    CHECK(found.fewest_moved > 5);
}

double rivals_mean_time(DrivenRace& race) {
    double sum = 0;
    for (std::size_t rival = 1; rival < race.setup.entries.size(); ++rival) {
        sum += race.standing(rival).ended_at;
    }
    return sum / static_cast<double>(race.setup.entries.size() - 1);
}

} // namespace

TEST_CASE("nineteen rivals lap every circuit, with a car parked on their line") {
    Survey found;
    for (const track::TrackFile& circuit : circuits()) {
        survey(field_on(circuit, 19, 1), 2, true, found);
    }
    CHECK(found.races == 24);
    CHECK(found.winners.size() > 1);
    check(found);
}

TEST_CASE("rivals drive every stage of the tour, with a car parked on their line") {
    Survey found;
    for (const track::TrackFile& stage : test::catalogue().tracks()) {
        if (!stage.closed()) {
            survey(field_on(stage, 7, 1), 1, true, found);
        }
    }
    CHECK(found.races == 15);
    CHECK(found.unfinished == 0);
    CHECK(found.longest_stall_ticks < 5 * ticks_per_second);
}

TEST_CASE("nineteen rivals finish whole races on every circuit on twenty seeds", "[.survey]") {
    for (const track::TrackFile& circuit : circuits()) {
        for (const bool parked : {false, true}) {
            Survey found;
            survey(field_on(circuit, 19, circuit.laps), 20, parked, found);
            fmt::print(
                "{:18} {:7} unfinished {}, longest stall {:.1f} s, at least {} change place, {} winners\n",
                circuit.id, parked ? "parked" : "driven", found.unfinished,
                found.longest_stall_ticks * tick_seconds, found.fewest_moved, found.winners.size());
            CHECK(found.winners.size() > 1);
            check(found);
        }
    }
}

TEST_CASE("on every circuit, rivals on hard beat normal, which beat easy") {
    for (const track::TrackFile& circuit : circuits()) {
        sim::RaceSetup setup = field_on(circuit, 3, 1);
        double slower = std::numeric_limits<double>::infinity();
        for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
            setup.difficulty = difficulty;
            DrivenRace race(setup, DriverKind::expert);
            race.race();
            CAPTURE(circuit.id);
            CHECK(rivals_mean_time(race) < std::exchange(slower, rivals_mean_time(race)));
        }
    }
}

TEST_CASE("catch-up is bounded and can be off, and a steady driver beats a late sprinter") {
    sim::RaceSetup setup = field_on(*test::catalogue().find("nine-gates"), 5, 2);
    const auto race_with = [&setup](bool dawdles) {
        DrivenRace race(setup, DriverKind::expert);
        double strongest = 0;
        race.race([&] {
            if (dawdles && race.standing().lap_ends.empty() &&
                race.car().speed.value > 0.75 * test::handling().top_speed) {
                race.inputs[0] = CarInput::from(race.inputs[0].steering(), 1);
            }
            strongest = std::max(strongest, std::abs(ai::catch_up(setup, race.state, 5)));
        });
        return std::tuple(race.standing().place, rivals_mean_time(race), strongest);
    };
    const auto [steady_place, chased_time, steady_effect] = race_with(false);
    const auto [late_place, waiting_time, late_effect] = race_with(true);
    CHECK(late_place > steady_place + 1);
    CHECK(late_effect == ai::most_catch_up);
    CHECK(steady_effect <= ai::most_catch_up);
    CHECK(waiting_time > chased_time);
    CHECK(waiting_time / chased_time < 1 + 2 * ai::most_catch_up);

    setup.catch_up = false;
    CHECK(std::get<2>(race_with(true)) == 0);
}

TEST_CASE("catch-up slows a rival that is far ahead, hurries one far behind, and leaves a close race alone") {
    const sim::RaceSetup setup = field_on(*test::catalogue().find("nine-gates"), 1, 2);
    const auto effect_at = [&setup](double lead) {
        test::Rig rig(setup);
        rig.standing(1).distance = rig.standing(0).distance + lead;
        return ai::catch_up(setup, rig.state, 1);
    };
    CHECK(effect_at(5000) == -ai::most_catch_up);
    CHECK(effect_at(-5000) == ai::most_catch_up);
    CHECK(effect_at(50) == 0);
    CHECK(effect_at(-50) == 0);
}

TEST_CASE("the computed line swings out before a bend, and touches the inside after its middle") {
    const track::Course course =
        test::course_from("section = [{ length = 600 }, { length = 300, turn = 90 }, { length = 600 }]");
    const ai::DrivingLine line(course, test::handling());
    const auto keyframes = line.path(track::Course::start).keyframes();
    const auto apex = std::ranges::max_element(keyframes, {}, &Keyframe::offset);
    CHECK(apex->offset > 3);
    CHECK(apex->distance > 750);
    CHECK(apex->distance < 900);
    CHECK(line.at({.distance = 380}).offset < -1);
}

TEST_CASE("steering help keeps a car with no input on the road, and automatic drift drifts unasked") {
    const sim::RaceSetup setup = test::setup_on(test::course_named("sidewinder"));
    const auto lap = [&setup](ai::CoDriver::Duties duties, DriverKind kind) {
        DrivenRace race(setup, kind);
        ai::CoDriver co_driver;
        race.race([&] { race.inputs[0] = co_driver.help(duties, setup, race.state, 0, race.inputs[0]); });
        return std::pair(race.standing().offroad_ticks, race.count(sim::EventKind::drift));
    };
    CHECK(lap({}, DriverKind::idle).first > 10 * ticks_per_second);
    CHECK(lap({.steers = true}, DriverKind::idle).first < 2 * ticks_per_second);
    CHECK(lap({}, DriverKind::novice).second == 0);
    CHECK(lap({.drifts = true}, DriverKind::novice).second > 0);
}

TEST_CASE("steering help holds a car on the road against full lock to either side") {
    const sim::RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    const double lock = GENERATE(-1.0, 1.0);
    test::Rig rig(setup);
    ai::CoDriver co_driver;
    rig.run_until([&] {
        rig.inputs[0] = co_driver.help({.steers = true}, setup, rig.state, 0, CarInput::from(lock));
        return rig.state.time() > 15;
    });
    CHECK(rig.car().position.offset * lock > 3);
    CHECK(rig.standing().offroad_ticks == 0);
}
