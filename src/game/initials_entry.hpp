#pragma once

#include "sundrift/input/controls.hpp"

#include <string>

namespace sundrift::game {

/// Three initials being typed, or picked with the four directions.
class InitialsEntry {
public:
    explicit InitialsEntry(std::string initials) : initials_(std::move(initials)) {}

    /// A capital, a digit or '\b'.
    void type(char character);
    /// Answers the four directions, and tells whether it was one.
    bool pick(input::Action action);
    /// Moves to the next letter. False if this was the last.
    bool move_on();

    const std::string& initials() const { return initials_; }
    std::size_t chosen() const { return std::min(cursor_, initials_.size() - 1); }

private:
    std::string initials_;
    std::size_t cursor_ = 0; ///< one past the end once all are typed
};

} // namespace sundrift::game
