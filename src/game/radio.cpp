#include "sundrift/game/radio.hpp"

#include <algorithm>

namespace sundrift::game {

void Radio::tune(int steps) {
    std::vector<std::string> dial{"shuffle"};
    dial.insert(dial.end(), content_.songs.begin(), content_.songs.end());
    dial.emplace_back("off");
    const auto now = static_cast<std::size_t>(std::ranges::find(dial, choice_) - dial.begin());
    choice_ = dial[(now + dial.size() + static_cast<std::size_t>(steps)) % dial.size()];
}

Radio::Station Radio::station() const {
    return choice_ == "off" ? Station::off : choice_ == "shuffle" ? Station::shuffle : Station::song;
}

std::size_t Radio::song() const {
    const auto found = std::ranges::find(content_.songs, choice_);
    return found == content_.songs.end() ? content_.songs.size() - 1
                                         : static_cast<std::size_t>(found - content_.songs.begin());
}

void Radio::play(audio::Soundscape& sound) const {
    sound.song = song();
    sound.music = station() == Station::off ? audio::Music::paused : sound.music;
}

} // namespace sundrift::game
