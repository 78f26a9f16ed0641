#include "driven_race.hpp"
#include "support/catch.hpp"

using namespace sundrift;

namespace {

std::uint64_t final_hash(const sim::RaceSetup& setup, ai::DriverKind kind) {
    test::DrivenRace race(setup, kind);
    race.race();
    return sim::state_hash(race.state);
}

} // namespace

// scripts/check-determinism runs these under other compilers and settings. A change to the rules, the
// drivers, these tracks or their theme's solid scenery changes the hashes, which must then be pinned again.
TEST_CASE("races end in their pinned states", "[determinism]") {
    const sim::RaceSetup stage = test::setup_on(test::tour_from("azure-coast"), 1, sim::Mode::arcade);
    sim::RaceSetup parting = test::setup_on(test::tour_from("thunder-falls"), 3, sim::Mode::arcade);
    parting.entries[0].route.choose(0, track::Side::right);
    const sim::RaceSetup circuit = test::setup_on(test::course_named("nine-gates"), 8);
    CHECK(final_hash(stage, ai::DriverKind::novice) == 0x487e6f7fb8aa86a9U);
    CHECK(final_hash(stage, ai::DriverKind::idle) == 0xfb1d37c402520b82U);
    CHECK(final_hash(parting, ai::DriverKind::keyboard) == 0x6908b93b8cda2ebU);
    CHECK(final_hash(circuit, ai::DriverKind::expert) == 0x43e1c21b82b03e59U);
}

TEST_CASE("another seed gives another race") {
    sim::RaceSetup setup = test::setup_on(test::course_from(test::small_ring), 4);
    const std::uint64_t first = final_hash(setup, ai::DriverKind::expert);
    CHECK(final_hash(setup, ai::DriverKind::expert) == first);
    setup.seed = 2;
    CHECK(final_hash(setup, ai::DriverKind::expert) != first);
}
