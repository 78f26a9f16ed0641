#include "option_pages.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr std::array<PixelSize, 7> window_sizes{
    {{800, 600}, {960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}}};
constexpr std::array<std::optional<int>, 8> frame_caps{std::nullopt, 30, 60, 90, 120, 144, 165, 240};
constexpr std::array<std::optional<double>, 7> render_scales{std::nullopt, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0};

/// The next of some rising choices from a value that need not be among them. It stops at either end.
template <class Choices, class Rank = std::identity>
auto next_among(const Choices& choices, const typename Choices::value_type& value, int steps,
                Rank rank = {}) {
    if (steps > 0) {
        const auto above = std::ranges::upper_bound(choices, std::invoke(rank, value), std::less{}, rank);
        return above != choices.end() ? *above : value;
    }
    const auto not_below = std::ranges::lower_bound(choices, std::invoke(rank, value), std::less{}, rank);
    return not_below != choices.begin() ? *std::prev(not_below) : value;
}

MenuRows assists(Shared& shared) {
    const Phrasebook& words = shared.words;
    Settings& settings = shared.profile.settings;
    Assists& set = settings.assists;
    const bool hints_to_come = settings.taught != Lessons{true, true, true};
    return {switch_row(words, "options.steering_help", set.steering_help),
            switch_row(words, "options.auto_drift", set.auto_drift),
            dial_row(words, "options.game_speed", set.game_speed, dials::game_speed),
            switch_row(words, "options.no_clock", set.no_clock),
            switch_row(words, "options.rewind", set.rewind),
            value_row(words, "options.hints", words(hints_to_come ? "menu.on" : "menu.off"),
                      [&settings, hints_to_come](int) {
                          settings.taught = {hints_to_come, hints_to_come, hints_to_come};
                      })};
}

MenuRows comfort(Shared& shared) {
    const Phrasebook& words = shared.words;
    Settings& settings = shared.profile.settings;
    return {dial_row(words, "options.shake", settings.view.shake, dials::share),
            dial_row(words, "options.lean", settings.view.lean, dials::share),
            dial_row(words, "options.zoom", settings.view.zoom, dials::share),
            dial_row(words, "options.flashes", settings.view.flashes, dials::share),
            dial_row(words, "options.hud_size", settings.hud_size, dials::hud_size)};
}

MenuRows display(Shared& shared) {
    const Phrasebook& words = shared.words;
    Settings& settings = shared.profile.settings;
    render::DisplayOptions& set = settings.display;
    return {switch_row(words, "options.fullscreen", set.fullscreen),
            value_row(words, "options.window",
                      fmt::format("{} x {}", set.window_size.width, set.window_size.height),
                      [&set](int steps) {
                          set.window_size =
                              next_among(window_sizes, set.window_size, steps, &PixelSize::width);
                      }),
            switch_row(words, "options.vsync", set.vsync),
            value_row(words, "options.frame_cap",
                      set.frame_cap ? std::to_string(*set.frame_cap) : words("options.automatic"),
                      [&set](int steps) { set.frame_cap = next_among(frame_caps, set.frame_cap, steps); }),
            value_row(
                words, "options.render_scale",
                set.render_scale ? words("menu.percent", std::lround(*set.render_scale * 100))
                                 : words("options.automatic"),
                [&set](int steps) { set.render_scale = next_among(render_scales, set.render_scale, steps); }),
            dial_row(words, "options.field_of_view", settings.view.field_of_view, dials::field_of_view),
            dial_row(words, "options.draw_distance", settings.view.draw_distance, dials::draw_distance),
            choice_row(words, "options.speed_unit", settings.speed_unit, {"options.kmh", "options.mph"})};
}

MenuRows sound(Shared& shared) {
    const Phrasebook& words = shared.words;
    audio::Volumes& volumes = shared.profile.settings.volumes;
    return {dial_row(words, "options.master", volumes.master, dials::share),
            dial_row(words, "options.music", volumes.music, dials::share),
            dial_row(words, "options.engines", volumes.engines, dials::share),
            dial_row(words, "options.effects", volumes.effects, dials::share),
            radio_row(shared, "options.radio")};
}

MenuRows race(Shared& shared) {
    const Phrasebook& words = shared.words;
    RaceChoices& set = shared.profile.settings.race;
    MenuRow rivals = value_row(words, "options.rivals", std::to_string(set.rivals), [&set](int steps) {
        set.rivals = static_cast<int>(dials::rivals.turned(set.rivals, steps));
    });
    rivals.level = dials::rivals.level(set.rivals);
    return {difficulty_row(words, set.difficulty), gears_row(words, set.gears), rivals,
            switch_row(words, "options.catch_up", set.catch_up),
            split_row(words, "options.split", set.split)};
}

constexpr std::array<OptionPage, 5> pages{{{"options.assists", assists},
                                           {"options.comfort", comfort},
                                           {"options.display", display},
                                           {"options.sound", sound, true},
                                           {"options.race", race}}};

} // namespace

std::span<const OptionPage> option_pages() {
    return pages;
}

MenuRow difficulty_row(const Phrasebook& words, sim::Difficulty& difficulty) {
    return choice_row(words, "options.difficulty", difficulty,
                      {"options.easy", "options.normal", "options.hard"});
}

MenuRow gears_row(const Phrasebook& words, sim::Gears& gears) {
    return choice_row(words, "options.gears", gears, {"options.automatic_gears", "options.manual_gears"});
}

MenuRow split_row(const Phrasebook& words, std::string_view key, Split& split) {
    return choice_row(words, key, split, {"options.stacked", "options.side_by_side"});
}

MenuRow radio_row(Shared& shared, std::string_view key) {
    Radio& radio = shared.radio;
    return value_row(
        shared.words, key,
        radio.station() == Radio::Station::song
            ? std::string(radio.title())
            : shared.words(radio.station() == Radio::Station::off ? "options.silence" : "options.shuffle"),
        [&radio](int steps) { radio.tune(steps); });
}

} // namespace sundrift::game
