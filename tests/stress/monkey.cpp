#include "monkey.hpp"

#include <array>
#include <cctype>
#include <cmath>

namespace sundrift::stress {
namespace {

using game::content;
using input::Key;

constexpr double relaunch_chance = 0.004; // at each fidget
constexpr double long_wait_chance = 0.01;
constexpr double longest_wait = 100; // s, enough for a clock to run out or a stage to end
constexpr double painting_chance = 0.15;
constexpr int pads = 4;

constexpr std::array window_sizes{PixelSize{640, 360}, PixelSize{320, 240}, PixelSize{641, 181},
                                  PixelSize{203, 457}, PixelSize{1, 1},     PixelSize{0, 0},
                                  PixelSize{900, 2},   PixelSize{3, 500},   PixelSize{480, 270}};

} // namespace

Monkey::Monkey(std::uint64_t seed, std::filesystem::path folder)
    : lots_(seed), folder_(std::move(folder)), synthesiser_(audio::read_engines(content().assets)) {
    launch();
}

void Monkey::fidget() {
    if (!player_->game.running() || lots_.chance(relaunch_chance)) {
        launch();
    }
    constexpr std::array deeds{&Monkey::press_menu_key, &Monkey::press_menu_key,   &Monkey::press_menu_key,
                               &Monkey::press_menu_key, &Monkey::press_any_key,    &Monkey::press_any_key,
                               &Monkey::click_words,    &Monkey::click_words,      &Monkey::drag,
                               &Monkey::use_pad,        &Monkey::hold_driving_key, &Monkey::use_wheel,
                               &Monkey::disturb};
    (this->*any_of(deeds))();
    wait(lots_.between(0, lots_.chance(long_wait_chance) ? longest_wait : 0.3));
    look();
    listen();
}

/// A monkey would never win, so some games begin with a computer driver, who takes it to the endings.
void Monkey::launch() {
    player_.reset();
    const bool driven = launches_++ > 0 && lots_.chance(0.4);
    player_.emplace(driven ? std::optional(any_race()) : std::nullopt, folder_);
    if (player_->profile.store.trouble() != game::SettingsTrouble::none ||
        player_->profile.records.trouble() != game::RecordsTrouble::none) {
        faults_.emplace_back("the game could not read what it had saved");
    }
    while (driven && player_->race().own().standing.status == sim::Status::racing) {
        wait(lots_.between(0, 5));
        look();
        listen();
    }
}

game::RaceRequest Monkey::any_race() {
    constexpr std::array modes{sim::Mode::arcade, sim::Mode::race, sim::Mode::trial, sim::Mode::pursuit};
    game::RaceRequest request{.track = any_of(content().catalogue.tracks()),
                              .mode = any_of(modes),
                              .difficulty = sim::Difficulty::easy,
                              .driver = ai::DriverKind::expert,
                              .seed = lots_.bits(),
                              .laps = 1,
                              .route = game::random_route(lots_),
                              .recorded = true};
    if (request.mode == sim::Mode::arcade || request.mode == sim::Mode::race) {
        game::set_players(request, 1 + lots_.below(sim::max_players), content().garage);
    }
    return request;
}

void Monkey::press_menu_key() {
    constexpr std::array keys{Key::enter, Key::enter, Key::enter, Key::down,  Key::down,
                              Key::down,  Key::up,    Key::left,  Key::right, Key::escape};
    player_->tap(any_of(keys));
}

void Monkey::press_any_key() {
    constexpr std::size_t usual_keys = 100;
    const auto key = static_cast<Key>(lots_.below(lots_.chance(0.9) ? usual_keys : 512));
    const bool letter = key >= Key::a && key <= Key::z;
    send(input::KeyChanged{
        .key = key,
        .down = true,
        .repeat = lots_.chance(0.1),
        .alt = lots_.chance(0.05),
        .typed = static_cast<char>(letter ? 'A' + static_cast<int>(key) - static_cast<int>(Key::a) : 0),
        .ctrl = lots_.chance(0.2),
        .shift = lots_.chance(0.1)});
    player_->hold(key, false);
}

void Monkey::hold_driving_key() {
    constexpr std::array keys{Key::left, Key::right, Key::up, Key::down, Key::a,
                              Key::d,    Key::w,     Key::z,  Key::e};
    const Key key = any_of(keys);
    player_->hold(key);
    wait(lots_.between(0, 2));
    look();
    player_->hold(key, lots_.chance(0.05));
}

void Monkey::click_words() {
    if (lettering_.texts.empty()) {
        return;
    }
    const auto box = any_of(lettering_.texts).box;
    const render::Point at = glm::mix(box.low, box.high, render::Point{lots_.unit(), 0.5});
    send(input::PointerMoved{at.x / std::max(1.0, 1.0 * size_.width),
                             at.y / std::max(1.0, 1.0 * size_.height)});
    send(input::MouseButtonChanged{input::MouseButton::left, true});
    send(input::MouseButtonChanged{input::MouseButton::left, false});
}

void Monkey::drag() {
    const auto button = static_cast<input::MouseButton>(lots_.chance(0.7) ? 0 : 1 + lots_.below(2));
    send(input::PointerMoved{lots_.unit(), lots_.unit()});
    send(input::MouseButtonChanged{button, true});
    wait(lots_.between(0, 0.1));
    send(input::PointerMoved{lots_.between(-0.2, 1.2), lots_.between(-0.2, 1.2)});
    wait(lots_.between(0, 0.1));
    send(input::MouseButtonChanged{button, false});
    send(input::WheelTurned{static_cast<int>(lots_.below(9)) - 4});
}

void Monkey::use_pad() {
    const auto pad = static_cast<input::PadId>(lots_.below(pads));
    const auto button =
        static_cast<input::PadButton>(lots_.below(1 + static_cast<int>(input::PadButton::left_stick)));
    const auto axis =
        static_cast<input::PadAxis>(lots_.below(1 + static_cast<int>(input::PadAxis::right_stick_y)));
    const auto vector = [this] {
        return Vec3{lots_.between(-20, 20), lots_.between(-20, 20), lots_.between(-20, 20)};
    };
    if (lots_.chance(0.3)) {
        send(input::PadRemoved{pad});
        send(input::PadAdded{pad, {"Pad \"ü\"", static_cast<input::PadFamily>(lots_.below(3))}});
    }
    send(input::PadAccelerated{pad, vector()});
    send(input::PadTurned{pad, vector()});
    send(input::PadButtonChanged{pad, button, true});
    send(input::PadAxisMoved{pad, axis, lots_.unit()});
    wait(lots_.between(0, 0.3));
    send(input::PadButtonChanged{pad, button, false});
    send(input::PadAxisMoved{pad, axis, 0});
}

void Monkey::use_wheel() {
    const auto wheel = static_cast<input::PadId>(pads);
    if (lots_.chance(0.2)) {
        send(input::PadRemoved{wheel});
        send(input::PadAdded{wheel, {"Wheel", input::PadFamily::raw}});
    }
    send(input::RawAxisMoved{wheel, static_cast<int>(lots_.below(8)), lots_.between(-1, 1)});
    send(input::RawButtonChanged{wheel, static_cast<int>(lots_.below(40)), lots_.chance(0.5)});
}

void Monkey::disturb() {
    constexpr std::array files{"short-hop.format-1.toml",
                               "every-key.format-1.toml",
                               "trial.format-1.replay",
                               "settings.format-1.toml",
                               "tone.ogg",
                               "missing.gpx"};
    const double lot = lots_.unit();
    if (lot < 0.03) {
        const std::filesystem::path name = any_of(files);
        std::error_code ignored; // the editor may save over it, so it gets a copy
        std::filesystem::copy_file(test::source_folder() / "tests" / "fixtures" / name, folder_ / name,
                                   ignored);
        send(input::FileDropped{folder_ / name});
    } else if (lot < 0.04) {
        send(input::QuitRequested{});
    } else if (lot < 0.2) {
        send(input::FocusLost{});
        send(input::FocusGained{});
    } else if (lot < 0.4) {
        send(input::PadRemoved{static_cast<input::PadId>(lots_.below(pads + 1))});
    } else {
        size_ = lots_.chance(0.5) ? window_sizes.front() : any_of(window_sizes);
    }
}

void Monkey::wait(double seconds) {
    constexpr double longest_frame = 0.19;
    played_ += std::chrono::duration<double>(seconds);
    while (seconds > 0) {
        const double frame = std::min(seconds, longest_frame);
        player_->game.advance(
            std::chrono::ceil<std::chrono::nanoseconds>(std::chrono::duration<double>(frame)));
        seconds -= frame;
    }
}

void Monkey::look() {
    render::DrawList list;
    lettering_ = {};
    player_->game.draw(size_, list, &lettering_);
    if (lots_.chance(painting_chance)) {
        test::painted(list, size_);
    }
    for (const render::TextLog::Text& text : lettering_.texts) {
        std::string words = text.words;
        std::erase_if(words, [](unsigned char letter) { return std::isdigit(letter) != 0; });
        seen_.insert(std::move(words));
    }
}

void Monkey::listen() {
    player_->game.rumbles();
    synthesiser_.follow(player_->game.take_sound());
    std::array<float, 256> samples{};
    synthesiser_.mix(samples);
    if (!std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; })) {
        faults_.emplace_back("the mix left its range");
    }
}

} // namespace sundrift::stress
