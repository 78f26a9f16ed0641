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

Game::Game(const Content& content, const render::Art& art, RecordBook& records,
           const std::optional<RaceRequest>& request, Presentation presentation)
    : shared_(std::make_unique<Shared>(Shared{content, art, records, presentation})) {
    constexpr std::string_view theme_tune = "tangerine mile";
    const auto song = std::ranges::find(content.songs, theme_tune);
    shared_->song = song != content.songs.end() ? static_cast<std::size_t>(song - content.songs.begin()) : 0;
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
    for (const input::Action action : shared_->controls.take_actions()) {
        if (action == input::Action::quit) {
            screen_.reset();
        } else if (action == input::Action::toggle_overlay) {
            shared_->presentation.overlay = !shared_->presentation.overlay;
        } else if (action == input::Action::toggle_fullscreen) {
            fullscreen_toggled_ = !fullscreen_toggled_;
        } else if (screen_ && follow(screen_->act(action), screen_)) {
            shared_->controls.spend_new_presses();
        }
    }
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    for (int due = clock_.advance(elapsed); due > 0 && screen_; --due) {
        follow(screen_->tick(shared_->controls.step()), screen_);
    }
}

void Game::draw(PixelSize size, render::DrawList& list) {
    list.clear();
    if (!screen_ || size.width <= 0 || size.height <= 0) {
        return;
    }
    const PixelRect view{0, 0, size.width, size.height};
    screen_->draw({view, clock_.share(), list});
    if (shared_->presentation.overlay) {
        render::draw_frame_times(render::Canvas(shared_->art, view, list), frames_);
    }
}

audio::Soundscape Game::take_sound() {
    audio::Soundscape sound{.cues = std::exchange(shared_->cues, {})};
    if (screen_) {
        screen_->listen(sound);
    }
    sound.song = shared_->song.value_or(0);
    sound.music = shared_->song ? sound.music : audio::Music::paused;
    return sound;
}

void Game::note_frame(render::FrameTime frame) {
    if (frames_.size() == render::frames_in_graph) {
        frames_.erase(frames_.begin());
    }
    frames_.push_back(frame);
}

bool Game::take_fullscreen_toggle() {
    return std::exchange(fullscreen_toggled_, false);
}

const Race* Game::latest_race() const {
    return shared_->staged ? &shared_->staged->race : nullptr;
}

} // namespace sundrift::game
