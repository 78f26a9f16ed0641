#include "commands.hpp"
#include "race_report.hpp"
#include "sundrift/replay/replay_file.hpp"

#include <ostream>

namespace sundrift::app {
namespace {

/// Verifying proves a result under the file's own terms. This tells whether those are the game's.
bool on_standard_terms(const replay::Terms& terms, const game::Content& content) {
    const auto shipped = [&content](const replay::TrackText& track) {
        return content.ships(track.id, track.text);
    };
    return std::ranges::all_of(terms.tracks, shipped) && (terms.timed || !sim::rules_of(terms.mode).clock) &&
           (terms.mode != sim::Mode::pursuit ||
            std::ranges::count(content.cases, terms.chase, &game::Case::chase) > 0);
}

} // namespace

void show_replay(const Invocation& invocation, const ReplayFlags& flags, PlayFlags window) {
    const auto screening = invocation.content.screen(replay::read_replay(flags.file), flags.file);
    if (!flags.verify) {
        window.replay = screening;
        play(invocation, window);
    }
    const sim::Events none;
    const game::RaceFeed ending{screening->setup, screening->ending, none};
    const bool standard = on_standard_terms(screening->replay.terms, invocation.content);
    if (invocation.json) {
        Json report = race_json(ending, screening->replay.last_hash);
        report["verified"] = !screening->doubt;
        report["standard"] = standard;
        report["assists"] = screening->replay.assists;
        print(invocation.output, report);
    } else if (flags.verify) {
        print_race(invocation.output, ending, screening->replay.last_hash);
        invocation.output << (screening->doubt ? "unverified" : "verified")
                          << (standard ? "\n" : ", but not on the game's own track, case or clock\n");
    }
    if (flags.verify && screening->doubt) {
        throw FileError({flags.file}, "can be watched, but not verified: " + *screening->doubt);
    }
}

} // namespace sundrift::app
