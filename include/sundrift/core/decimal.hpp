#pragma once

#include <optional>
#include <string_view>

namespace sundrift {

/// The number that is all of `text`, with a point for its decimal mark whatever the locale. It has no spaces
/// and no plus sign. The result may be infinite or not a number.
std::optional<double> decimal_from(std::string_view text);

} // namespace sundrift
