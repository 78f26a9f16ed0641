#pragma once

#include "sundrift/audio/songs.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/game/content.hpp"

#include <optional>
#include <span>

namespace sundrift::game {

/// Chooses the music: the player's song or a shuffle for driving, and the game's piece for any other
/// occasion. It opens no file.
class Radio {
public:
    enum class Station : std::uint8_t { song, shuffle, off };

    /// The title of a song that has just begun.
    struct Announcement {
        std::string_view title;
        float opacity = 1;
    };

    /// `choice` is the player's setting, which it reads and changes: "shuffle", "off" or a song's id. An id
    /// that no song has counts as shuffle. Both must outlive it.
    Radio(const Content& content, std::string& choice);

    /// Puts more songs on the dial, after the game's own.
    void add_songs(std::span<const audio::SongFile> songs);
    /// Deals the shuffle afresh. Until then its order is the same in every run.
    void reshuffle(std::uint64_t seed);

    /// Turns the dial through shuffle, each song, and off.
    void tune(int steps);
    /// Goes on to another song. A radio that is off comes on, and shuffles.
    void skip();
    /// Call once a tick.
    void tick();

    Station station() const;
    /// Of the song that plays while driving; empty when the radio is off.
    std::string_view title() const;
    /// For a few seconds after a song begins, and after the green light.
    std::optional<Announcement> announcement() const;

    /// Completes what a screen has asked to be heard.
    void play(audio::Soundscape& sound);
    /// Moves on from a song that has ended, and forgets one that cannot be played.
    void hear(const audio::SongEnd& end);

private:
    const audio::SongFile* chosen() const;
    const audio::SongFile* on_air() const;
    void deal();
    void announce();
    void change_occasion(audio::Occasion occasion);
    audio::Song wanted() const;

    const Content& content_;
    std::string& choice_;
    std::vector<audio::SongFile> songs_;
    std::vector<audio::SongFile> deck_; ///< what is left of the shuffle; the last is the one that plays
    Random random_{1};
    std::uint32_t turn_ = 0;
    int announcement_ticks_ = 0; ///< left

    audio::Occasion occasion_ = audio::Occasion::title;
    std::uint32_t piece_turn_ = 0;
    bool piece_over_ = false;
    std::vector<std::filesystem::path> faulty_;
};

} // namespace sundrift::game
