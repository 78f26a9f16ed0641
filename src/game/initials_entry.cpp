#include "initials_entry.hpp"

#include "sundrift/game/records.hpp"

namespace sundrift::game {

void InitialsEntry::type(char character) {
    if (character == '\b') {
        cursor_ -= cursor_ > 0 ? 1 : 0;
        initials_[cursor_] = ' ';
    } else {
        cursor_ %= initials_.size(); // a fourth letter starts again
        // A new name replaces the old one, so that two letters do not keep its third.
        initials_.replace(cursor_, std::string::npos, initials_.size() - cursor_, ' ');
        initials_[cursor_++] = character;
    }
}

bool InitialsEntry::pick(input::Action action) {
    using input::Action;
    const std::size_t letters = initials_alphabet.size();
    if (action == Action::up || action == Action::down) {
        char& letter = initials_[chosen()];
        letter =
            initials_alphabet[(initials_alphabet.find(letter) + (action == Action::up ? 1 : letters - 1)) %
                              letters];
    } else if (action == Action::left) {
        cursor_ = chosen() - (chosen() > 0 ? 1 : 0);
    } else if (action == Action::right) {
        move_on();
    } else {
        return false;
    }
    return true;
}

bool InitialsEntry::move_on() {
    const bool more = cursor_ + 1 < initials_.size();
    cursor_ += more ? 1 : 0;
    return more;
}

} // namespace sundrift::game
