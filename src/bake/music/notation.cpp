#include "notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <sstream>

namespace sundrift::bake::music {
namespace {

constexpr double accent_force = 1;
constexpr double ghost_force = 0.42;
constexpr std::size_t max_words = 20000;
constexpr int max_repeats = 64;

constexpr int perfect_fifth = 7;
constexpr int lowest_root = 31; // G1

std::vector<std::string> split(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    return words;
}

std::optional<int> number_in(std::string_view text, int low, int high) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc{} && end == text.data() + text.size();
    return whole && number >= low && number <= high ? std::optional(number) : std::nullopt;
}

std::optional<int> pitch_named(std::string_view name) {
    constexpr std::string_view letters = "C.D.EF.G.A.B";
    if (name.size() < 2 || name[0] < 'A' || name[0] > 'G') {
        return std::nullopt;
    }
    const int accidental = static_cast<int>(name[1] == '#') - static_cast<int>(name[1] == 'b');
    const std::optional<int> number = number_in(name.substr(accidental == 0 ? 1 : 2), 0, 7);
    if (!number) {
        return std::nullopt;
    }
    return octave * (*number + 1) + static_cast<int>(letters.find(name[0])) + accidental;
}

Pitches pitches_named(const std::string& names, const TomlValue& source) {
    Pitches pitches;
    for (const std::string& name : split(names)) {
        const std::optional<int> pitch = pitch_named(name);
        if (!pitch) {
            refuse(source, fmt::format("has \"{}\", which is no note or chord", name));
        }
        pitches.push_back(*pitch);
    }
    if (pitches.empty()) {
        refuse(source, "lacks the name of a note");
    }
    return pitches;
}

/// The note that a chord's name begins with, in the octave from `lowest` up.
std::optional<int> root_named(std::string_view name, int lowest) {
    const bool altered = name.size() > 1 && (name[1] == '#' || name[1] == 'b');
    const std::optional<int> pitch = pitch_named(std::string(name.substr(0, altered ? 2 : 1)) + "7");
    return pitch ? std::optional(lowest + (*pitch - lowest) % octave) : std::nullopt;
}

std::optional<Footing> footing_of(std::string_view chord) {
    const std::size_t slash = chord.find('/');
    const std::optional<int> bass =
        root_named(slash == std::string_view::npos ? chord : chord.substr(slash + 1), lowest_root);
    const std::optional<int> root = bass ? root_named(chord, *bass + 1 - perfect_fifth) : std::nullopt;
    return root ? std::optional(Footing{*bass, *root + perfect_fifth}) : std::nullopt;
}

/// What a word that begins with `$` stands for: `$a*2` for `$a | $a`, and `$a` for its phrase.
std::vector<std::string> meaning_of(const std::string& word, const TomlValue& value,
                                    const Vocabulary& vocabulary) {
    if (const std::size_t star = word.find('*'); star != std::string::npos) {
        const std::optional<int> times = number_in(word.substr(star + 1), 1, max_repeats);
        if (!times) {
            refuse(value, fmt::format("has \"{}\"; a phrase comes 1 to {} times", word, max_repeats));
        }
        std::vector<std::string> words(2 * *times - 1, "|");
        for (std::size_t i = 0; i < words.size(); i += 2) {
            words[i] = word.substr(0, star);
        }
        return words;
    }
    const auto phrase = vocabulary.phrases.find(word.substr(1));
    if (phrase == vocabulary.phrases.end()) {
        refuse(value, fmt::format("has \"{}\", which is no phrase", word));
    }
    return split(phrase->second);
}

/// The words of a line, with each `$phrase` spelt out.
std::vector<std::string> words_of(const TomlValue& value, const Vocabulary& vocabulary) {
    std::vector<std::string> words = split(value.text());
    for (std::size_t i = 0, rounds = 0; i < words.size(); ++rounds) {
        if (rounds > max_words) {
            refuse(value, "never ends: does a phrase contain itself?");
        }
        if (!words[i].starts_with('$')) {
            ++i;
            continue;
        }
        const std::vector<std::string> inner = meaning_of(words[i], value, vocabulary);
        words.insert(words.erase(words.begin() + static_cast<std::ptrdiff_t>(i)), inner.begin(), inner.end());
    }
    return words;
}

/// Takes a line word by word and keeps count of the time.
class LineReader {
public:
    LineReader(const TomlValue& source, const Vocabulary& vocabulary)
        : source_(&source), vocabulary_(&vocabulary) {}

    void read(std::string_view word) {
        if (word == "|") {
            end_bar();
        } else if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
            read_note(word.substr(0, colon), word.substr(colon + 1));
        } else {
            std::ranges::for_each(word, [this](char mark) { read_mark(mark); });
        }
    }

    void end_bar() {
        const int filled = step_ - bars_ * steps_per_bar;
        ++bars_;
        if (filled != steps_per_bar) {
            refuse(*source_, fmt::format("has {} sixteenths in bar {}", filled, bars_));
        }
    }

    int bars() const { return bars_; }
    const std::vector<Note>& notes() const { return notes_; }

private:
    void read_note(std::string_view name, std::string_view count) {
        Note note{.scooped = name.starts_with('/'), .tremolo = name.starts_with('~')};
        const bool slides = name.starts_with('>');
        name.remove_prefix(note.scooped || note.tremolo || slides ? 1 : 0);
        note.falls = count.ends_with('v');
        count.remove_suffix(note.falls ? 1 : 0);
        if (count.ends_with('!') || count.ends_with('?')) {
            note.force = count.ends_with('!') ? accent_force : ghost_force;
            count.remove_suffix(1);
        }
        const std::optional<int> length = number_in(count, 1, steps_per_bar);
        if (!length) {
            refuse(*source_,
                   fmt::format("has the length \"{}\" in bar {}; it must be 1 to 16", count, bars_ + 1));
        }
        note.length = *length;
        if (name == "." || name == "-") {
            pass(name[0], *length);
            if (name == "-" && note.falls) {
                notes_.back().falls = true;
            }
            return;
        }
        if (const auto chord = vocabulary_->chords.find(name); chord != vocabulary_->chords.end()) {
            note.footing = footing_of(name);
            add(note, chord->second);
        } else {
            std::string names(name);
            std::ranges::replace(names, '+', ' ');
            add(note, pitches_named(names, *source_));
        }
        if (slides) {
            slide_into_last();
        }
    }

    void slide_into_last() {
        if (notes_.size() < 2) {
            refuse(*source_, fmt::format("slides from no note in bar {}", bars_ + 1));
        }
        const int interval = notes_[notes_.size() - 2].pitches.back() - notes_.back().pitches.back();
        notes_.back().slide = std::clamp(interval, -perfect_fifth, perfect_fifth);
    }

    /// One sixteenth of a grid.
    void read_mark(char mark) {
        if (mark == '.' || mark == '-') {
            pass(mark, 1);
            return;
        }
        const Note* chord = note_at(vocabulary_->harmony, step_);
        const bool drumming = !vocabulary_->drums.empty();
        if (!drumming && chord != nullptr && chord->footing && read_bass_mark(mark, *chord->footing)) {
            return;
        }
        const Pitches& choices = drumming || chord == nullptr ? vocabulary_->drums : chord->pitches;
        const bool whole = mark == 'X' || mark == 'x' || mark == 'o';
        const int choice = whole ? 0 : mark - '1';
        if (choice < 0 || choice >= std::ssize(choices)) {
            refuse(*source_,
                   fmt::format("has '{}' in bar {}, which strikes nothing", mark, step_ / steps_per_bar + 1));
        }
        Note note;
        if (mark == 'X' || mark == 'o') {
            note.force = mark == 'X' ? accent_force : ghost_force;
        }
        add(note, whole && !drumming ? choices : Pitches{choices[choice]});
    }

    /// False if the mark is not one of the bass's.
    bool read_bass_mark(char mark, const Footing& footing) {
        constexpr std::string_view marks = "rfupRFUP";
        const std::size_t which = marks.find(mark);
        if (which == std::string_view::npos) {
            return false;
        }
        const int upper = footing.root + octave;
        const std::array<Pitches, 4> choices{
            {{footing.root}, {footing.fifth}, {upper}, {footing.root, footing.fifth, upper}}};
        add(which < choices.size() ? Note{} : Note{.force = accent_force}, choices[which % choices.size()]);
        return true;
    }

    /// A rest, or a hold of the last note.
    void pass(char mark, int length) {
        if (mark == '-') {
            if (notes_.empty() || notes_.back().step + notes_.back().length != step_) {
                refuse(*source_, fmt::format("holds no note in bar {}", bars_ + 1));
            }
            notes_.back().length += length;
        }
        step_ += length;
    }

    void add(Note note, const Pitches& pitches) {
        note.step = step_;
        note.pitches = pitches;
        step_ += note.length;
        notes_.push_back(std::move(note));
    }

    const TomlValue* source_;
    const Vocabulary* vocabulary_;
    std::vector<Note> notes_;
    int step_ = 0;
    int bars_ = 0;
};

} // namespace

Pitches read_pitches(const TomlValue& value) {
    return pitches_named(value.text(), value);
}

std::vector<Note> read_line(const TomlValue& value, int bars, const Vocabulary& vocabulary) {
    const std::vector<std::string> words = words_of(value, vocabulary);
    LineReader reader(value, vocabulary);
    // A repeat is read afresh, so that a grid strikes the chords of its own bars.
    while (reader.bars() < bars) {
        for (const std::string& word : words) {
            reader.read(word);
        }
        reader.end_bar();
    }
    if (reader.bars() != bars) {
        refuse(value, fmt::format("does not fit into {} bars a whole number of times", bars));
    }
    return reader.notes();
}

void refuse(const TomlValue& value, std::string_view predicate) {
    value.fail(fmt::format("'{}' {}", value.key(), predicate));
}

const Note* note_at(std::span<const Note> notes, int step) {
    const auto note = std::ranges::find_if(
        notes, [step](const Note& each) { return each.step <= step && step < each.step + each.length; });
    return note == notes.end() ? nullptr : &*note;
}

} // namespace sundrift::bake::music
