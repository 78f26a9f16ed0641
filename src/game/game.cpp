#include "sundrift/game/game.hpp"

#include "opening_files.hpp"
#include "screen.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {
namespace {

constexpr int ticks_between_saves = ticks_per_second / 2; // so that dragging the window is not a save a frame
constexpr std::string_view usual_language = "en";

/// Tells whether the screen changed.
bool follow(Transition transition, std::unique_ptr<Screen>& screen) {
    if (transition) {
        screen = std::move(*transition);
    }
    return transition.has_value();
}

bool plays_the_radio(const Screen& screen) {
    audio::Soundscape sound;
    screen.listen(sound);
    return sound.occasion == audio::Occasion::driving;
}

} // namespace

Game::Game(const Content& content, const render::Art& art, Profile& profile,
           const std::optional<RaceRequest>& request, Presentation presentation)
    : shared_(std::make_unique<Shared>(content, art, profile, presentation)) {
    profile.store.vet(profile.settings, content);
    follow_settings();
    screen_ = request ? race_screen(*shared_, *request) : title_screen(*shared_);
}

Game::~Game() = default;

void Game::set_locale(Locale locale) {
    shared_->locale = std::move(locale);
    choose_language();
}

void Game::handle(const input::Event& event) {
    if (const auto* dropped = std::get_if<input::FileDropped>(&event); dropped != nullptr && screen_) {
        follow(open_dropped(*shared_, *screen_, dropped->file), screen_);
        return;
    }
    const auto* key = std::get_if<input::KeyChanged>(&event);
    if (screen_ && key != nullptr && key->down && !key->repeat && key->typed != 0 &&
        screen_->type(key->typed)) {
        return;
    }
    if (std::holds_alternative<input::FocusLost>(event) ||
        std::holds_alternative<input::FocusGained>(event)) {
        in_front_ = std::holds_alternative<input::FocusGained>(event);
    }
    shared_->controls.set_driving(screen_ && screen_->driving());
    // The controls hear even of an event that the screen takes, so that they always know what is held.
    shared_->controls.handle(event);
    if (screen_ && screen_->intercept(event)) {
        shared_->controls.take_commands();
        shared_->controls.spend_new_presses();
    }
    obey();
}

void Game::obey() {
    for (const input::Command command : shared_->controls.take_commands()) {
        act(command);
        follow_settings();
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
        screen_ = screen_ ? screen_->ask_before_closing() : nullptr;
    } else if (command.action == Action::toggle_overlay) {
        shared_->presentation.overlay = !shared_->presentation.overlay;
    } else if (command.action == Action::toggle_fullscreen) {
        bool& fullscreen = shared_->profile.settings.display.fullscreen;
        fullscreen = !fullscreen;
    } else if (command.action == Action::next_song) {
        if (screen_ && plays_the_radio(*screen_)) {
            shared_->radio.skip();
        }
    } else if (command.action == Action::toggle_motion) {
        bool& motion =
            shared_->profile.settings.controls.schemes[shared_->controls.scheme_of(command.seat)].motion;
        motion = !motion;
    } else if (screen_ && follow(screen_->act(command.action, command.seat), screen_)) {
        shared_->controls.spend_new_presses();
        shared_->hotspots.clear();
    }
}

void Game::follow_settings() {
    const Settings& settings = shared_->profile.settings;
    shared_->controls.configure(settings.controls);
    if (language_setting_ != settings.language) {
        choose_language();
    }
}

void Game::choose_language() {
    language_setting_ = shared_->profile.settings.language;
    std::vector<std::string> wanted = shared_->locale.languages;
    wanted.insert(wanted.begin(), *language_setting_);
    const std::filesystem::path folder = shared_->content.assets / "text";
    const auto known = std::ranges::find_first_of(wanted, languages_in(folder));
    const std::string_view language = known != wanted.end() ? std::string_view(*known) : usual_language;
    if (language != shared_->words.language()) {
        shared_->words = Phrasebook(folder / language);
    }
}

void Game::seat_players(std::size_t players) {
    shared_->controls.seat_players(players);
}

void Game::watch(std::shared_ptr<const replay::Screening> screening) {
    screen_ = replay_screen(*shared_, std::move(screening), true, [] { return nullptr; });
}

void Game::edit(const std::optional<std::filesystem::path>& file) {
    screen_ = file ? open_in_editor(*shared_, *file) : begin_editing(*shared_);
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    using std::chrono::nanoseconds;
    follow_settings();
    Profile& profile = shared_->profile;
    const bool driving = screen_ && screen_->driving();
    const double speed = driving ? profile.settings.assists.game_speed : 1;
    const nanoseconds played =
        std::chrono::round<nanoseconds>(std::min<nanoseconds>(elapsed, TickClock::longest_frame) * speed);
    shared_->controls.set_driving(driving);
    for (int due = clock_.advance(played); due > 0 && screen_; --due) {
        shared_->radio.tick();
        shared_->haptics.tick();
        shared_->notice.tick();
        follow(screen_->tick(shared_->controls.step(tick_seconds / speed)), screen_);
        obey();
        if (++ticks_since_saving_ == ticks_between_saves) {
            ticks_since_saving_ = 0;
            profile.store.keep(profile.settings);
        }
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
    shared_->notice.draw(render::Canvas(shared_->art, view, list, {.log = log}));
    if (shared_->presentation.overlay) {
        render::draw_frame_times(render::Canvas(shared_->art, view, list), frames_);
    }
}

audio::Soundscape Game::take_sound() {
    audio::Soundscape sound{.hushed = !in_front_,
                            .volumes = shared_->profile.settings.volumes,
                            .cues = std::exchange(shared_->cues, {})};
    if (screen_) {
        screen_->listen(sound);
    }
    shared_->radio.play(sound);
    return sound;
}

std::span<const input::PadRumble> Game::rumbles() {
    const input::Controls& controls = shared_->controls;
    rumbles_.clear();
    for (input::Seat seat = 0; seat < controls.players(); ++seat) {
        if (const std::optional<input::PadId> pad = controls.pad_in_use(seat)) {
            rumbles_.push_back(
                {*pad, shared_->haptics.rumble(seat) * controls.cockpit(seat).scheme().rumble});
        }
    }
    return rumbles_;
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
