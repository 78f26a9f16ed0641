#include "sundrift/game/game.hpp"

#include "screen.hpp"

#include <utility>

namespace sundrift::game {
namespace {

/// Tells whether the screen changed.
bool follow(Transition transition, std::unique_ptr<Screen>& screen) {
    if (transition) {
        screen = std::move(*transition);
    }
    return transition.has_value();
}

} // namespace

Game::Game(const Content& content, const render::Art& art, Profile& profile,
           const std::optional<RaceRequest>& request, Presentation presentation)
    : shared_(std::make_unique<Shared>(content, art, profile, presentation)) {
    follow_settings();
    screen_ = request ? race_screen(*shared_, *request) : title_screen(*shared_);
}

Game::~Game() = default;

void Game::label_keys(LetterLabels letters) {
    shared_->letters = std::move(letters);
}

void Game::handle(const input::Event& event) {
    const auto* key = std::get_if<input::KeyChanged>(&event);
    if (screen_ && key != nullptr && key->down && !key->repeat && key->typed != 0 &&
        screen_->type(key->typed)) {
        return;
    }
    shared_->controls.handle(event);
    for (const input::Command command : shared_->controls.take_commands()) {
        act(command);
    }
}

void Game::act(input::Command command) {
    using input::Action;
    if (command.action == Action::click) {
        for (const Hotspot& spot : shared_->hotspots) {
            command.action = render::holds(spot.box, shared_->pointer()) ? spot.action : command.action;
        }
    }
    if (command.action == Action::quit) {
        screen_.reset();
    } else if (command.action == Action::toggle_overlay) {
        shared_->presentation.overlay = !shared_->presentation.overlay;
    } else if (command.action == Action::toggle_fullscreen) {
        bool& fullscreen = shared_->profile.settings.display.fullscreen;
        fullscreen = !fullscreen;
    } else if (command.action == Action::next_song) {
        shared_->radio.skip();
    } else if (screen_ && follow(screen_->act(command.action, command.seat), screen_)) {
        shared_->controls.spend_new_presses();
        shared_->hotspots.clear();
    }
}

void Game::follow_settings() {
    const std::string& chosen = shared_->profile.settings.language;
    const std::string language = chosen.empty() ? "en" : chosen;
    if (language != shared_->words.language()) {
        shared_->words = Phrasebook(shared_->content.assets / "text" / language);
    }
}

void Game::seat_players(std::size_t players) {
    shared_->controls.seat_players(players);
}

void Game::watch(std::shared_ptr<const replay::Screening> screening) {
    screen_ = replay_screen(*shared_, std::move(screening), true, [] { return nullptr; });
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    for (int due = clock_.advance(elapsed); due > 0 && screen_; --due) {
        shared_->radio.tick();
        shared_->haptics.tick();
        follow(screen_->tick(shared_->controls.step()), screen_);
    }
}

void Game::draw(PixelSize size, render::DrawList& list, render::TextLog* log) {
    follow_settings();
    list.clear();
    shared_->hotspots.clear();
    shared_->frame_size = size;
    if (!screen_ || size.width <= 0 || size.height <= 0) {
        return;
    }
    const PixelRect view{0, 0, size.width, size.height};
    screen_->draw({view, clock_.share(), list, log});
    if (shared_->presentation.overlay) {
        render::draw_frame_times(render::Canvas(shared_->art, view, list), frames_);
    }
}

audio::Soundscape Game::take_sound() {
    audio::Soundscape sound{.volumes = shared_->profile.settings.volumes,
                            .cues = std::exchange(shared_->cues, {})};
    if (screen_) {
        screen_->listen(sound);
    }
    shared_->radio.play(sound);
    return sound;
}

void Game::note_frame(render::FrameTime frame) {
    if (frames_.size() == render::frames_in_graph) {
        frames_.erase(frames_.begin());
    }
    frames_.push_back(frame);
}

Radio& Game::radio() {
    return shared_->radio;
}

const Race* Game::latest_race() const {
    return shared_->staged ? &shared_->staged->race : nullptr;
}

} // namespace sundrift::game
