#pragma once

#include <optional>
#include <string_view>

// Numbers as people and spreadsheets write them.
namespace sundrift::roadworks {

/// Without the spaces at its ends.
std::string_view trimmed(std::string_view text);

/// The decimal mark, '.' or ',', if a numeral shows which it is. "1,234" does not.
std::optional<char> decimal_mark_of(std::string_view numeral);

/// Takes a sign of any kind, grouped thousands, "m", a degree sign and a compass letter. The result may be
/// infinite or not a number, if that is what is written.
std::optional<double> number_from(std::string_view numeral, char decimal_mark = '.');

} // namespace sundrift::roadworks
