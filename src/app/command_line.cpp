// The grammar of the command line. CLI11 is slow to compile, so no other file includes it.
#include "sundrift/app/command_line.hpp"

#include "commands.hpp"
#include "sundrift/core/decimal.hpp"
#include "sundrift/platform/folders.hpp"
#include "sundrift/roadworks/generator.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <ostream>

namespace sundrift::app {
namespace {

constexpr int largest_side = 8192;
constexpr double longest_race = 36'000; // s

/// The whole of `text` as a number from `low` to `high`. It does not depend on the locale.
template <class Number>
std::optional<Number> number_in(std::string_view text, Number low, Number high) {
    std::optional<Number> number;
    if constexpr (std::is_floating_point_v<Number>) {
        number = decimal_from(text);
    } else {
        Number whole{};
        const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
        if (error == std::errc{} && stop == text.data() + text.size()) {
            number = whole;
        }
    }
    return number && *number >= low && *number <= high ? number : std::nullopt;
}

/// Adds an option whose text `parse` turns into a value, or into nothing if it is not one of `wanted`.
template <class Target, class Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Target& target, const Parse& parse,
                        const std::string& wanted, const std::string& help) {
    const auto take = [&target, name, parse, wanted](const std::string& text) {
        const auto value = parse(text);
        if (!value) {
            throw UsageError(fmt::format("{}: \"{}\" is not {}", name, text, wanted));
        }
        const auto& parsed = *value; // the target may or may not be an optional itself
        target = parsed;
    };
    return command.add_option_function<std::string>(name, take, help);
}

template <class Target, class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target, Number low, Number high,
                        const std::string& help) {
    constexpr bool whole = std::is_integral_v<Number>;
    const auto parse = [low, high](const std::string& text) { return number_in(text, low, high); };
    const std::string wanted = fmt::format("a {}number from {} to {}", whole ? "whole " : "", low, high);
    return add_parsed(command, name, target, parse, wanted, help)->type_name(whole ? "N" : "NUMBER");
}

/// `names` are in the order of the enum's values.
template <class Enum, class Target>
void add_choice(CLI::App& command, const std::string& name, Target& target,
                const std::vector<std::string>& names, const std::string& help) {
    const auto parse = [names](const std::string& text) {
        const auto found = std::ranges::find(names, text);
        return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin())) : std::nullopt;
    };
    add_parsed(command, name, target, parse, fmt::format("one of: {}", fmt::join(names, ", ")), help)
        ->type_name(fmt::format("{}", fmt::join(names, "|")));
}

template <class Target>
CLI::Option* add_text(CLI::App& command, const std::string& name, Target& target, const std::string& kind,
                      const std::string& help) {
    const auto parse = [](const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(text);
    };
    return add_parsed(command, name, target, parse, "a name", help)->type_name(kind);
}

template <class Target>
void add_size(CLI::App& command, Target& size, const std::string& usual) {
    const auto parse = [](std::string_view text) -> std::optional<PixelSize> {
        const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
        const auto width = number_in(text.substr(0, cross), 1, largest_side);
        const auto height = number_in(text.substr(std::min(cross + 1, text.size())), 1, largest_side);
        return width && height ? std::optional(PixelSize{*width, *height}) : std::nullopt;
    };
    add_parsed(command, "--size", size, parse,
               fmt::format("a size such as 1280x720, up to {} a side", largest_side),
               fmt::format("In pixels (default {})", usual))
        ->type_name("WxH");
}

void add_race_flags(CLI::App& command, RaceFlags& race) {
    add_choice<sim::Mode>(command, "--mode", race.mode, {sim::mode_names.begin(), sim::mode_names.end()},
                          "Default: race on a circuit or a file, and otherwise arcade");
    add_text(command, "--track", race.track, "ID|FILE", "An id from `list`, or a track file");
    add_text(command, "--route", race.route, "LETTERS",
             "The way a computer driver takes at each fork, such as LRRL");
    add_choice<sim::Difficulty>(command, "--difficulty", race.difficulty,
                                {sim::difficulty_names.begin(), sim::difficulty_names.end()},
                                "Default: normal");
    add_choice<ai::DriverKind>(command, "--driver", race.driver, {"expert", "keyboard", "novice", "idle"},
                               "A computer driver for the player's car (default without a window: expert)");
    add_number(command, "--seed", race.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
               "Decides the traffic and the rivals (default without a window: 1)");
    add_text(command, "--car", race.car, "ID", "An id from `list`");
    add_choice<sim::Gears>(command, "--gears", race.gears, {"automatic", "manual"}, "Default: automatic");
    add_choice<render::Viewpoint>(command, "--view", race.viewpoint, {"chase", "far", "bumper"},
                                  "Default: chase");
    add_number(command, "--laps", race.laps, 1, track::max_laps, "Laps of a circuit");
    add_number(command, "--rivals", race.rivals, 0, 99,
               fmt::format("Default: {} in a race, 0 in arcade", game::usual_rivals));
    command.add_flag("--no-catch-up", race.no_catch_up,
                     "Rivals keep their pace, however far off the players are");
    add_number(command, "--players", race.players, std::size_t{1}, sim::max_players,
               "On a split screen (default 1)");
    add_choice<game::Split>(command, "--split", race.split, {"stacked", "side-by-side"}, "For two players");
    add_text(command, "--case", race.pursuit, "ID", "A pursuit from `list`");
    add_text(command, "--ghost", race.ghost, "FILE",
             "A replay to race in a trial, by default on its own track");
    add_text(command, "--record", race.record, "FILE", "Write a replay");
    add_text(command, "--trace", race.trace, "FILE", "Write the player's car as CSV, a row for each tick");
}

/// Every command's flags, and which command was named.
struct Grammar {
    CLI::App app{"Sundrift, an arcade road racer. With no command it opens the title screen.", "sundrift"};
    std::optional<std::filesystem::path> data_folder;
    bool json = false;
    PlayFlags play_flags;
    RaceFlags race_flags;
    ShotFlags shot_flags;
    BenchFlags bench_flags;
    ReplayFlags replay_flags;
    GenerateFlags generate_flags;
    ImportFlags import_flags;
    std::filesystem::path checked_file;
    std::optional<std::filesystem::path> edited_file;
    std::function<void(const Invocation&)> action = [this](const Invocation& call) {
        play(call, play_flags);
    };

    Grammar() {
        app.require_subcommand(0, 1);
        app.set_version_flag("--version", "sundrift " SUNDRIFT_VERSION);
        add_data_folder(app);
        add_window_flags(app);
        add_play();
        add_race_flags(add_command("simulate", "Run a race with no window, as fast as it can go",
                                   [this](const Invocation& call) { simulate(call, race_flags); }),
                       race_flags);
        add_shot();
        add_replay();
        add_command("list", "List the stages, circuits, themes, cars and cases", list);
        CLI::App& checker = add_command("check", "Validate a track file",
                                        [this](const Invocation& call) { check(call, checked_file); });
        add_text(checker, "FILE", checked_file, "", "The track file")->required();
        add_import();
        add_generate();
        add_edit();
        add_bench();
    }

    void add_data_folder(CLI::App& command) {
        add_text(command, "--data-dir", data_folder, "DIR",
                 "Where the player's own files are (default: the user folder)");
    }

    void add_window_flags(CLI::App& command) {
        add_size(command, play_flags.size, "as in the options");
        add_choice<platform::Renderer>(
            command, "--renderer", play_flags.renderer, {"auto", "cpu", "gpu"},
            "What paints the frames (default auto: the GPU if there is a real one)");
        add_number(command, "--render-scale", play_flags.render_scale, 0.5, 1.0,
                   "The share of the window's width and height that is painted (default as in the options)");
        command.add_flag("--fullscreen", play_flags.fullscreen, "Fill the screen");
        command.add_flag("--overlay", play_flags.overlay,
                         "Show the driving line, checkpoints and frame times");
    }

    CLI::App& add_command(const std::string& name, const std::string& help,
                          const std::function<void(const Invocation&)>& its_action) {
        CLI::App& command = *app.add_subcommand(name, help);
        command.callback([this, name, its_action] {
            for (const char* flag : {"--size", "--renderer", "--render-scale", "--fullscreen", "--overlay"}) {
                if (app.count(flag) > 0 && name != "play" && name != "replay" && name != "edit") {
                    throw UsageError(fmt::format(
                        "{} before a command is for the window, which {} does not open", flag, name));
                }
            }
            action = its_action;
        });
        add_data_folder(command);
        command.add_flag("--json", json, "Print one JSON object and nothing else");
        return command;
    }

    void add_play() {
        CLI::App& command =
            add_command("play", "Go straight to a start line", [this](const Invocation& call) {
                play_flags.race = race_flags;
                play(call, play_flags);
            });
        add_race_flags(command, race_flags);
        add_window_flags(command);
        add_number(command, "--exit-after", play_flags.exit_after, 0.0, longest_race,
                   "Quit at this race time, in seconds");
    }

    void add_shot() {
        CLI::App& command = add_command("shot", "Save what a player would see as PNG",
                                        [this](const Invocation& call) { shot(call, shot_flags); });
        add_race_flags(command, shot_flags.race);
        add_number(command, "--time", shot_flags.time, -static_cast<double>(sim::countdown_seconds),
                   longest_race, "Seconds from the green light (default 0)");
        add_size(command, shot_flags.size, "1280x720");
        add_text(command, "--out", shot_flags.out, "FILE", "With --frames, a pattern such as f%03d.png")
            ->required();
        command.add_flag("--no-hud", shot_flags.no_hud, "Leave out the HUD");
        command.add_flag("--overlay", shot_flags.overlay,
                         "Show the driving line, checkpoints and frame times");
        add_number(command, "--frames", shot_flags.frames, 1, 100'000,
                   "Save this many frames, numbered from 0");
        add_number(command, "--fps", shot_flags.fps, 0.01, 1000.0, "Their rate (default 60)");
    }

    void add_replay() {
        CLI::App& command =
            add_command("replay", "Watch a replay, or verify it",
                        [this](const Invocation& call) { show_replay(call, replay_flags, play_flags); });
        add_text(command, "FILE", replay_flags.file, "", "The replay")->required();
        command.add_flag("--verify", replay_flags.verify, "Run it again with no window, and give its result");
        add_window_flags(command);
    }

    void add_import() {
        CLI::App& command = add_command("import", "Make a track from a CSV, GPX or GeoJSON file",
                                        [this](const Invocation& call) { import_track(call, import_flags); });
        add_text(command, "FILE", import_flags.file, "", "The road")->required();
        add_text(command, "--out", import_flags.out, "FILE", "The track file to write")->required();
        add_number(command, "--scale", import_flags.scale, 0.01, 100.0,
                   "Multiplies its size (default: from 1 to 4, as its bends need)");
        add_text(command, "--theme", import_flags.theme, "ID", "An id from `list`");
        add_text(command, "--name", import_flags.name, "TEXT", "Default: the road's own, or the file's");
        CLI::Option* closed = command.add_flag("--closed", import_flags.closed, "Make it a circuit");
        command.add_flag("--open", import_flags.open, "Make it an open road")->excludes(closed);
    }

    void add_generate() {
        CLI::App& command = add_command("generate", "Make a new circuit",
                                        [this](const Invocation& call) { generate(call, generate_flags); });
        add_number(command, "--seed", generate_flags.seed, std::uint64_t{0},
                   std::numeric_limits<std::uint64_t>::max(),
                   "Decides all that the other flags do not (default 1)");
        add_text(command, "--out", generate_flags.out, "FILE", "The track file to write")->required();
        add_number(command, "--length", generate_flags.length, roadworks::shortest_circuit,
                   roadworks::longest_circuit, "Of a lap, in metres");
        add_number(command, "--twistiness", generate_flags.twistiness, 0.0, 1.0,
                   "From a speedway, at 0, to bend upon bend, at 1");
        add_number(command, "--hills", generate_flags.hills, 0.0, 1.0, "From level, at 0, to 1");
        add_text(command, "--theme", generate_flags.theme, "ID", "An id from `list`");
    }

    void add_edit() {
        CLI::App& command = add_command("edit", "Open the track editor", [this](const Invocation& call) {
            edit(call, edited_file, play_flags);
        });
        add_text(command, "FILE", edited_file, "", "A track file (default: a new track)");
        add_window_flags(command);
    }

    void add_bench() {
        CLI::App& command = add_command("bench", "Time frames spread over a real race",
                                        [this](const Invocation& call) { bench(call, bench_flags); });
        add_text(command, "--track", bench_flags.track, "ID|FILE", "Default: every track");
        add_size(command, bench_flags.size, "1920x1080");
        add_number(command, "--threads", bench_flags.threads, 1, 64, "Default: one for each core");
        add_number(command, "--frames", bench_flags.frames, 1, 100'000, "For each track (default 200)");
        command.add_flag("--baseline", bench_flags.baseline, "Also time SDL's software renderer");
        command.add_flag("--gpu", bench_flags.gpu, "Also time the GPU back end, and compare its picture");
    }
};

} // namespace

ExitStatus run(std::vector<std::string> arguments, std::ostream& output, std::ostream& errors) {
    const auto fail = [&errors](const std::exception& error, ExitStatus status) {
        errors << "sundrift: " << error.what() << '\n';
        return status;
    };
    Grammar grammar;
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back
        grammar.app.parse(arguments);
        const game::Content content(platform::assets_folder());
        grammar.action({content, grammar.data_folder, grammar.json, output});
        if (!output.flush()) {
            throw std::runtime_error("standard output cannot be written");
        }
        return ExitStatus::done;
    } catch (const CLI::Success& request) {
        grammar.app.exit(request, output, errors);
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        return fail(UsageError(fmt::format("{} (see sundrift --help)", error.what())), ExitStatus::bad_usage);
    } catch (const UsageError& error) {
        return fail(error, ExitStatus::bad_usage);
    } catch (const std::exception& error) {
        return fail(error, ExitStatus::failed);
    }
}

} // namespace sundrift::app
