#include "commands.hpp"
#include "race_outputs.hpp"
#include "race_report.hpp"
#include "sundrift/platform/folders.hpp"
#include "sundrift/platform/images.hpp"
#include "window_loop.hpp"

#include <fmt/format.h>

namespace sundrift::app {

void play(const Invocation& invocation, const PlayFlags& flags) {
    platform::name_application();
    const std::optional<game::RaceRequest> request =
        flags.race ? std::optional(request_for(invocation, *flags.race)) : std::nullopt;
    const render::Art art(invocation.content.assets, platform::load_image);
    game::Profile profile(invocation.data_folder ? invocation.data_folder : platform::user_folder(),
                          [](const std::string& detail) { fmt::print(stderr, "sundrift: {}\n", detail); });
    if (flags.fullscreen) {
        profile.store.lend(profile.settings, &game::Settings::display, &render::DisplayOptions::fullscreen,
                           true);
    }
    game::Game game(invocation.content, art, profile, request,
                    {.overlay = flags.overlay, .viewpoint = flags.race.value_or(RaceFlags{}).viewpoint});
    if (flags.race) {
        game.seat_players(flags.race->players);
    }
    if (flags.race && flags.race->split) {
        profile.store.lend(profile.settings, &game::Settings::race, &game::RaceChoices::split,
                           *flags.race->split);
    }
    if (flags.replay) {
        game.watch(flags.replay);
    }
    if (flags.begin) {
        flags.begin(game);
    }
    FrameLog log;
    run_window(invocation, flags, game, profile, log);

    if (flags.race) {
        write_outputs(*flags.race, *game.latest_race());
    }
    if (flags.race && invocation.json) {
        Json report = race_json(*game.latest_race());
        report["frames"] = log.json();
        print(invocation.output, report);
    }
}

} // namespace sundrift::app
