#pragma once

#include <array>
#include <bitset>
#include <string>
#include <vector>

namespace sundrift::game {

/// What makes a race easier for the people in it. Records say which were on.
struct Assists {
    bool steering_help = false; ///< keeps the car from the road's edges, and brakes for tight bends
    bool auto_drift = false;    ///< taps the brake where a drift is called for
    double game_speed = 1;      ///< 0.5..1
    bool no_clock = false;
    bool rewind = true; ///< whether its button works

    bool operator==(const Assists&) const = default;
};

enum class Assist : std::uint8_t { steering_help, auto_drift, game_speed, no_clock, rewind };

/// As records and replays store them.
inline constexpr std::array<std::string_view, 5> assist_names{"steering_help", "auto_drift", "game_speed",
                                                              "no_clock", "rewind"};

/// The assists that a run had.
class AssistMarks {
public:
    void add(Assist assist, bool used = true) {
        marks_[static_cast<std::size_t>(assist)] = used || has(assist);
    }
    void add(const AssistMarks& others) { marks_ |= others.marks_; }
    bool has(Assist assist) const { return marks_[static_cast<std::size_t>(assist)]; }
    bool any() const { return marks_.any(); }
    std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (std::size_t index = 0; index < marks_.size(); ++index) {
            if (marks_[index]) {
                found.emplace_back(assist_names[index]);
            }
        }
        return found;
    }

    bool operator==(const AssistMarks&) const = default;

private:
    std::bitset<assist_names.size()> marks_;
};

} // namespace sundrift::game
