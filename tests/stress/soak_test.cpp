#include "monkey.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <cstdlib>

using namespace sundrift;
using namespace std::chrono_literals;

TEST_CASE("some minutes of random input break nothing") {
    const test::ScratchFolder folder;
    stress::Monkey monkey(1, folder.path());
    while (monkey.played() < 5min) {
        monkey.fidget();
    }
    CHECK(monkey.faults().empty());
    CHECK(monkey.seen().size() > 50);
}

// scripts/check-memory runs this under the sanitizers. Each half hour begins with an empty user folder,
// because by then the monkey has rebound the keys past use.
TEST_CASE("hours of random input break nothing", "[.soak]") {
    const char* hours = std::getenv("SUNDRIFT_SOAK_HOURS");
    const int spells = static_cast<int>(std::ceil(2 * std::stod(hours != nullptr ? hours : "1")));
    REQUIRE(spells > 0);
    std::set<std::string> seen;
    for (int spell = 0; spell < spells; ++spell) {
        const std::uint64_t seed = std::uint64_t{Catch::getCurrentContext().getConfig()->rngSeed()} + spell;
        const test::ScratchFolder folder;
        stress::Monkey monkey(seed, folder.path());
        while (monkey.played() < 30min) {
            monkey.fidget();
        }
        seen.insert(monkey.seen().begin(), monkey.seen().end());
        fmt::print(stderr, "Seed {}: {} launches, and {} wordings seen in all\n", seed, monkey.launches(),
                   seen.size());
        CHECK_THAT(monkey.faults(), Catch::Matchers::Equals(std::vector<std::string>{}));
    }
}
