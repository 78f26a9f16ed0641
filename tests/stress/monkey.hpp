#pragma once

#include "game/player.hpp"
#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/random.hpp"

#include <set>

namespace sundrift::stress {

/// Plays the whole game at random, with keys, mouse and pads. It starts the game again whenever that ends.
class Monkey {
public:
    /// The player's files are kept in `folder`.
    Monkey(std::uint64_t seed, std::filesystem::path folder);

    /// Does one small thing, lets some time pass, and looks and listens.
    void fidget();

    std::chrono::duration<double> played() const { return played_; }
    int launches() const { return launches_; }
    /// All the lettering that has been on the screen, less its digits.
    const std::set<std::string>& seen() const { return seen_; }
    /// Of the files that the game itself wrote, and of the sound.
    const std::vector<std::string>& faults() const { return faults_; }

private:
    void launch();
    game::RaceRequest any_race();

    void press_menu_key();
    void press_any_key();
    void hold_driving_key();
    void click_words();
    void drag();
    void use_pad();
    void use_wheel();
    void disturb();

    void send(const input::Event& event) { player_->game.handle(event); }
    void wait(double seconds);
    void look();
    void listen();

    template <class Things>
    auto any_of(const Things& things) {
        return things[lots_.below(std::size(things))];
    }

    Random lots_;
    std::filesystem::path folder_;
    std::optional<game::Player> player_;
    audio::Synthesiser synthesiser_;
    PixelSize size_{640, 360};
    render::TextLog lettering_;
    std::chrono::duration<double> played_{0};
    int launches_ = 0;
    std::set<std::string> seen_;
    std::vector<std::string> faults_;
};

} // namespace sundrift::stress
