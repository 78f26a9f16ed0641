#pragma once

#include "sundrift/audio/soundscape.hpp"
#include "sundrift/game/content.hpp"

#include <optional>

namespace sundrift::game {

/// Chooses the song that plays in a race.
class Radio {
public:
    enum class Station : std::uint8_t { song, shuffle, off };

    /// The title of a song that has just begun.
    struct Announcement {
        std::string_view title;
        float opacity = 1;
    };

    /// `choice` is the player's setting, which it reads and changes. Both must outlive it.
    Radio(const Content& content, std::string& choice) : content_(content), choice_(choice) {}

    /// Turns the dial through shuffle, each song, and off.
    void tune(int steps);
    /// Goes on to another song.
    void skip() { tune(1); }
    /// Call once a tick.
    void tick() {}

    Station station() const;
    std::string_view title() const { return content_.songs[song()]; }
    std::optional<Announcement> announcement() const { return std::nullopt; }

    /// Completes what a screen has asked to be heard.
    void play(audio::Soundscape& sound) const;

private:
    std::size_t song() const;

    const Content& content_;
    std::string& choice_;
};

} // namespace sundrift::game
