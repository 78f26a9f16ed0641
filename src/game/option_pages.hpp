#pragma once

#include "menu.hpp"

namespace sundrift::game {

/// A page of the options that is no more than a list of settings.
struct OptionPage {
    std::string_view phrase; ///< the key of its name
    MenuRows (*rows)(Shared& shared);
};

std::span<const OptionPage> option_pages();

} // namespace sundrift::game
