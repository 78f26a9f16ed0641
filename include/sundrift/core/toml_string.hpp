#pragma once

#include <string>
#include <string_view>

namespace sundrift {

/// UTF-8 text as a TOML file holds it: in quotes, on one line, whatever is in it.
std::string toml_string(std::string_view text);

} // namespace sundrift
