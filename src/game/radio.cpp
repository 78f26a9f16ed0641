#include "sundrift/game/radio.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {
namespace {

using audio::Occasion;
using audio::SongFile;

constexpr std::string_view shuffle_choice = "shuffle";
constexpr std::string_view off_choice = "off";

constexpr double announcement_seconds = 5;
constexpr double appearing_seconds = 0.2;
constexpr double vanishing_seconds = 0.8;

} // namespace

Radio::Radio(const Content& content, std::string& choice)
    : content_(content), choice_(choice), songs_(content.songs) {
    deal();
}

void Radio::add_songs(std::span<const SongFile> songs) {
    songs_.insert(songs_.end(), songs.begin(), songs.end());
    deck_.clear();
    deal();
}

void Radio::reshuffle(std::uint64_t seed) {
    random_ = Random(seed);
    deck_.clear();
    deal();
}

void Radio::tune(int steps) {
    // The dial's places are shuffle, the songs and off.
    const std::ptrdiff_t places = std::ssize(songs_) + 2;
    const std::ptrdiff_t from = chosen() != nullptr     ? chosen() - songs_.data() + 1
                                : choice_ == off_choice ? places - 1
                                                        : 0;
    const std::ptrdiff_t to = ((from + steps) % places + places) % places;
    choice_ = to == 0 ? shuffle_choice : to == places - 1 ? off_choice : songs_.begin()[to - 1].id;
    announce();
}

void Radio::skip() {
    if (const SongFile* song = chosen()) {
        choice_ = song == &songs_.back() ? songs_.front().id : std::next(song)->id;
    } else if (choice_ == off_choice) {
        choice_ = shuffle_choice;
    } else {
        deal();
    }
    announce();
}

void Radio::tick() {
    announcement_ticks_ = std::max(0, announcement_ticks_ - 1);
}

Radio::Station Radio::station() const {
    return on_air() == nullptr ? Station::off : chosen() != nullptr ? Station::song : Station::shuffle;
}

std::string_view Radio::title() const {
    return on_air() != nullptr ? std::string_view(on_air()->title) : std::string_view();
}

std::optional<Radio::Announcement> Radio::announcement() const {
    if (announcement_ticks_ == 0 || on_air() == nullptr) {
        return std::nullopt;
    }
    const double left = announcement_ticks_ * tick_seconds;
    const double opacity = std::min(ramp(0.0, appearing_seconds, announcement_seconds - left),
                                    ramp(0.0, vanishing_seconds, left));
    return Announcement{title(), static_cast<float>(opacity)};
}

void Radio::play(audio::Soundscape& sound) {
    if (sound.occasion != occasion_) {
        change_occasion(sound.occasion);
    }
    if (std::ranges::count(sound.cues, audio::Cue::go, &audio::CueEvent::cue) > 0) {
        announce();
    }
    sound.song = wanted();
}

void Radio::hear(const audio::SongEnd& end) {
    if (end.song == wanted()) {
        if (end.song.file == audio::piece_for(occasion_, content_.assets)) {
            piece_over_ = true;
        } else if (on_air() != nullptr && end.song.file == on_air()->file) {
            skip();
            ++turn_; // in case there is only one song
        }
    }
    if (!end.fault.empty()) {
        faulty_.push_back(end.song.file);
        const auto is_faulty = [&end](const SongFile& song) { return song.file == end.song.file; };
        std::erase_if(songs_, is_faulty);
        std::erase_if(deck_, is_faulty);
        if (deck_.empty()) {
            deal();
        }
    }
}

const SongFile* Radio::chosen() const {
    const auto found = std::ranges::find(songs_, choice_, &SongFile::id);
    return found == songs_.end() ? nullptr : &*found;
}

const SongFile* Radio::on_air() const {
    if (choice_ == off_choice || deck_.empty()) {
        return nullptr;
    }
    return chosen() != nullptr ? chosen() : &deck_.back();
}

/// Every song is heard once before any is heard again, and none twice in a row.
void Radio::deal() {
    std::string last;
    if (!deck_.empty()) {
        last = deck_.back().id;
        deck_.pop_back();
    }
    if (!deck_.empty()) {
        return;
    }
    deck_ = songs_;
    for (std::size_t count = deck_.size(); count > 1; --count) {
        std::swap(deck_[count - 1], deck_[random_.below(count)]);
    }
    if (deck_.size() > 1 && deck_.back().id == last) {
        std::swap(deck_.front(), deck_.back());
    }
}

void Radio::announce() {
    announcement_ticks_ = static_cast<int>(announcement_seconds * ticks_per_second);
}

void Radio::change_occasion(Occasion occasion) {
    const bool race_ended = occasion_ == Occasion::driving && occasion != Occasion::title;
    if (race_ended) { // so the next one starts on a fresh song
        deal();
        ++turn_;
    }
    occasion_ = occasion;
    piece_over_ = false;
    ++piece_turn_;
    announcement_ticks_ = 0;
    if (occasion == Occasion::driving) {
        announce();
    }
}

audio::Song Radio::wanted() const {
    const auto playable = [this](const std::filesystem::path& file) {
        return std::ranges::count(faulty_, file) == 0;
    };
    if (occasion_ != Occasion::driving) {
        const std::filesystem::path piece = audio::piece_for(occasion_, content_.assets);
        if (occasion_ != Occasion::title && !piece_over_ && playable(piece)) {
            return {piece, audio::Finish::stop, piece_turn_};
        }
        const std::filesystem::path theme = audio::piece_for(Occasion::title, content_.assets);
        if (playable(theme)) {
            return {theme, audio::Finish::loop};
        }
    }
    const SongFile* song = on_air();
    if (song == nullptr) {
        return {};
    }
    return {song->file, chosen() != nullptr ? audio::Finish::loop : song->played_once, turn_};
}

} // namespace sundrift::game
