#pragma once

#include "menu.hpp"

namespace sundrift::game {

/// A page of the options that is no more than a list of settings.
struct OptionPage {
    std::string_view phrase; ///< the key of its name
    MenuRows (*rows)(Shared& shared);
    bool plays_the_radio = false;
};

std::span<const OptionPage> option_pages();

// Rows that other screens have too. What each sets must outlive it.
MenuRow difficulty_row(const Phrasebook& words, sim::Difficulty& difficulty);
MenuRow gears_row(const Phrasebook& words, sim::Gears& gears);
MenuRow split_row(const Phrasebook& words, std::string_view key, Split& split);
/// The radio's dial, under the phrase `key`.
MenuRow radio_row(Shared& shared, std::string_view key);

} // namespace sundrift::game
