#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

namespace sundrift::bake {

/// Runs `sundrift-bake` on the arguments after the program's name. The exit status is 0 on success,
/// 1 when a recipe fails and 2 for a mistake in the arguments.
int run_command(std::span<const std::string_view> arguments, std::ostream& out, std::ostream& errors);

} // namespace sundrift::bake
