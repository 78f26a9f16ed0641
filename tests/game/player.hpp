#pragma once

#include "sundrift/game/game.hpp"
#include "sundrift/platform/images.hpp"
#include "support/pictures.hpp"
#include "support/tracks.hpp"

#include <stdexcept>
#include <thread>

namespace sundrift::game {

inline constexpr PixelSize small{480, 270};

inline const Content& content() {
    static const Content loaded(test::assets_folder());
    return loaded;
}

inline const render::Art& art() {
    static const render::Art loaded(content().assets, platform::load_image);
    return loaded;
}

inline RaceRequest request_for(const std::string& id, std::optional<ai::DriverKind> driver = std::nullopt) {
    const track::TrackFile& track = *content().catalogue.find(id);
    return {.track = track, .mode = usual_mode(track), .driver = driver, .seed = 1};
}

inline RaceRequest trial_on(const std::string& id, std::optional<ai::DriverKind> driver = std::nullopt) {
    RaceRequest request = request_for(id, driver);
    request.mode = sim::Mode::trial;
    return request;
}

/// The game, with a fake clock and keyboard.
struct Player {
    explicit Player(const std::optional<RaceRequest>& request = std::nullopt,
                    const std::optional<std::filesystem::path>& folder = std::nullopt)
        : profile(folder), game(content(), art(), profile, request) {}

    /// Frames fall on the nanosecond, so that every rate reaches the same instant.
    void wait(std::chrono::nanoseconds time, int hz = 60) {
        const std::chrono::nanoseconds::rep frames = time.count() * hz / std::nano::den;
        for (std::chrono::nanoseconds::rep frame = 0; frame < frames; ++frame) {
            game.advance(time * (frame + 1) / frames - time * frame / frames);
        }
    }
    void hold(input::Key key, bool down = true) { game.handle(input::KeyChanged{key, down}); }
    void tap(input::Key key) {
        hold(key);
        hold(key, false);
    }
    /// Steers for the middle of the road until the race is over.
    void drive_to_the_end() {
        while (race().own().standing.status == sim::Status::racing) {
            const input::Key key = car().position.offset > 0 ? input::Key::left : input::Key::right;
            hold(key);
            game.advance(std::chrono::milliseconds(50));
            hold(key, false);
        }
    }
    /// Types on a key that is also `key`.
    void type(char character, input::Key key = {}) {
        game.handle(input::KeyChanged{.key = key, .down = true, .typed = character});
        hold(key, false);
    }
    Image picture(PixelSize size = small) {
        render::DrawList list;
        game.draw(size, list);
        return test::painted(list, size);
    }
    /// The lettering on the screen. It paints no pixels.
    render::TextLog read(PixelSize size = {1280, 720}) {
        render::DrawList list;
        render::TextLog log;
        game.draw(size, list, &log);
        return log;
    }
    /// Whether some lettering on the screen has these words in it.
    bool sees(std::string_view words) {
        return std::ranges::any_of(
            read().texts, [words](const auto& text) { return text.words.find(words) != std::string::npos; });
    }
    /// Lets time pass, never more than a tick at once, until work in the background brings these words.
    bool comes_to_see(std::string_view words) {
        constexpr std::chrono::milliseconds moment{2};
        constexpr int most_moments = 30'000;
        for (int waited = 0; waited < most_moments && !sees(words); ++waited) {
            std::this_thread::sleep_for(moment);
            game.advance(moment);
        }
        return sees(words);
    }
    /// Moves the mouse onto exactly these words, `along` of the way from their left end to their right.
    void point_at(std::string_view words, float along = 0.5F) {
        const render::TextLog log = read();
        const auto text = std::ranges::find(log.texts, words, &render::TextLog::Text::words);
        if (text == log.texts.end()) {
            throw std::runtime_error(fmt::format("the screen does not say \"{}\"", words));
        }
        const render::Point at =
            text->box.low + (text->box.high - text->box.low) * render::Point{along, 0.5F};
        game.handle(input::PointerMoved{at.x / text->view.high.x, at.y / text->view.high.y});
    }
    void click(std::string_view words, float along = 0.5F) {
        point_at(words, along);
        game.handle(input::MouseButtonChanged{input::MouseButton::left, true});
        game.handle(input::MouseButtonChanged{input::MouseButton::left, false});
    }
    bool hears(audio::Cue cue) {
        const audio::Soundscape sound = game.take_sound();
        return std::ranges::count(sound.cues, cue, &audio::CueEvent::cue) > 0;
    }
    const Race& race() const { return *game.latest_race(); }
    const sim::Car& car() const { return race().own().car; }
    double time() const { return race().state().time(); }

    Profile profile;
    Game game;
};

} // namespace sundrift::game
