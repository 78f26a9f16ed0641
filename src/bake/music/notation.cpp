#include "notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <sstream>

namespace sundrift::bake::music {
namespace {

constexpr double accent_force = 1;
constexpr double ghost_force = 0.42;
constexpr std::size_t max_words = 20000;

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
    const std::optional<int> octave = number_in(name.substr(accidental == 0 ? 1 : 2), 0, 7);
    if (!octave) {
        return std::nullopt;
    }
    return 12 * (*octave + 1) + static_cast<int>(letters.find(name[0])) + accidental;
}

Pitches pitches_named(const std::string& names, const TomlValue& source) {
    Pitches pitches;
    for (const std::string& name : split(names)) {
        const std::optional<int> pitch = pitch_named(name);
        if (!pitch) {
            source.fail(fmt::format("has \"{}\", which is no note or chord", name));
        }
        pitches.push_back(*pitch);
    }
    if (pitches.empty()) {
        source.fail("lacks the name of a note");
    }
    return pitches;
}

/// The words of a line, with each `$phrase` spelt out.
std::vector<std::string> words_of(const TomlValue& value, const Vocabulary& vocabulary) {
    std::vector<std::string> words = split(value.text());
    for (std::size_t i = 0, rounds = 0; i < words.size(); ++rounds) {
        if (rounds > max_words) {
            value.fail("never ends: does a phrase contain itself?");
        }
        if (!words[i].starts_with('$')) {
            ++i;
            continue;
        }
        const auto phrase = vocabulary.phrases.find(words[i].substr(1));
        if (phrase == vocabulary.phrases.end()) {
            value.fail(fmt::format("has \"{}\", which is no phrase", words[i]));
        }
        const std::vector<std::string> inner = split(phrase->second);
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
            source_->fail(fmt::format("has {} sixteenths in bar {}", filled, bars_));
        }
    }

    int bars() const { return bars_; }
    const std::vector<Note>& notes() const { return notes_; }

private:
    void read_note(std::string_view name, std::string_view count) {
        Note note{.scooped = name.starts_with('/'), .tremolo = name.starts_with('~')};
        name.remove_prefix(note.scooped || note.tremolo ? 1 : 0);
        if (count.ends_with('!') || count.ends_with('?')) {
            note.force = count.ends_with('!') ? accent_force : ghost_force;
            count.remove_suffix(1);
        }
        const std::optional<int> length = number_in(count, 1, steps_per_bar);
        if (!length) {
            source_->fail(
                fmt::format("has the length \"{}\" in bar {}; it must be 1 to 16", count, bars_ + 1));
        }
        note.length = *length;
        if (name == "." || name == "-") {
            pass(name[0], *length);
        } else if (const auto chord = vocabulary_->chords.find(name); chord != vocabulary_->chords.end()) {
            add(note, chord->second);
        } else {
            std::string names(name);
            std::ranges::replace(names, '+', ' ');
            add(note, pitches_named(names, *source_));
        }
    }

    /// One sixteenth of a grid.
    void read_mark(char mark) {
        if (mark == '.' || mark == '-') {
            pass(mark, 1);
            return;
        }
        const Note* chord = note_at(vocabulary_->harmony, step_);
        const bool drumming = !vocabulary_->drums.empty();
        const Pitches& choices = drumming || chord == nullptr ? vocabulary_->drums : chord->pitches;
        const bool whole = mark == 'X' || mark == 'x' || mark == 'o';
        const int choice = whole ? 0 : mark - '1';
        if (choice < 0 || choice >= std::ssize(choices)) {
            source_->fail(
                fmt::format("has '{}' in bar {}, which strikes nothing", mark, step_ / steps_per_bar + 1));
        }
        Note note;
        if (mark == 'X' || mark == 'o') {
            note.force = mark == 'X' ? accent_force : ghost_force;
        }
        add(note, whole && !drumming ? choices : Pitches{choices[choice]});
    }

    /// A rest, or a hold of the last note.
    void pass(char mark, int length) {
        if (mark == '-') {
            if (notes_.empty() || notes_.back().step + notes_.back().length != step_) {
                source_->fail(fmt::format("holds no note in bar {}", bars_ + 1));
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
        value.fail(fmt::format("does not fit into {} bars a whole number of times", bars));
    }
    return reader.notes();
}

const Note* note_at(std::span<const Note> notes, int step) {
    const auto note = std::ranges::find_if(
        notes, [step](const Note& each) { return each.step <= step && step < each.step + each.length; });
    return note == notes.end() ? nullptr : &*note;
}

} // namespace sundrift::bake::music
