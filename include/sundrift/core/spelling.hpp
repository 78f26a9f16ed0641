#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sundrift {

/// With its ASCII letters in lower case, whatever the locale.
std::string lower_case(std::string_view text);

/// " (did you mean 'NAME'?)" for the nearest of `names`, or nothing if none is near enough to be what was
/// meant.
std::string suggestion_for(std::string_view typed, std::span<const std::string_view> names);

} // namespace sundrift
