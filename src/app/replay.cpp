#include "commands.hpp"
#include "race_report.hpp"
#include "sundrift/replay/replay_file.hpp"

#include <ostream>

namespace sundrift::app {

void show_replay(const Invocation& invocation, const ReplayFlags& flags, PlayFlags window) {
    const auto screening = invocation.content.screen(replay::read_replay(flags.file), flags.file);
    if (!flags.verify) {
        window.replay = screening;
        play(invocation, window);
    }
    const sim::Events none;
    const game::RaceFeed ending{screening->setup, screening->ending, none};
    if (invocation.json) {
        Json report = race_json(ending, screening->replay.last_hash);
        report["verified"] = !screening->doubt;
        report["assists"] = screening->replay.assists;
        print(invocation.output, report);
    } else if (flags.verify) {
        print_race(invocation.output, ending, screening->replay.last_hash);
        invocation.output << (screening->doubt ? "unverified\n" : "verified\n");
    }
    if (flags.verify && screening->doubt) {
        throw FileError({flags.file}, "can be watched, but not verified: " + *screening->doubt);
    }
}

} // namespace sundrift::app
