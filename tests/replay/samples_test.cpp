#include "sundrift/replay/playback.hpp"
#include "sundrift/replay/replay_file.hpp"
#include "support/catch.hpp"
#include "support/races.hpp"

using namespace sundrift;

// g++ recorded these, and scripts/check-determinism verifies them under other compilers and settings. A
// change that stops them verifying must raise `sim::rules_version`. They then stay, and must still play.
TEST_CASE("the sample replay of each mode plays to its end, and verifies under its own rules",
          "[determinism]") {
    for (const std::string_view mode : sim::mode_names) {
        const std::filesystem::path file =
            test::source_folder() / "tests" / "fixtures" / (std::string(mode) + ".format-1.replay");
        const replay::Screening sample(replay::read_replay(file), file, test::garage(),
                                       test::catalogue().themes());
        CAPTURE(mode, sample.doubt.value_or(""));
        CHECK(sample.doubt.has_value() == (sample.replay.rules != sim::rules_version));
        replay::Playback playback(sample);
        playback.seek(playback.last_tick());
        CHECK(playback.state().entrants.front().standing.status == sim::Status::finished);
        CHECK(playback.state().entrants.front().standing.distance > 900);
    }
}
