#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string_view>

namespace sundrift::bake {

struct Workshop {
    std::filesystem::path program;          ///< the running baker, whose age says what it was built from
    std::filesystem::path repository = "."; ///< without the baker's sources in it, no ledger is kept
};

/// Runs `sundrift-bake` on the arguments after the program's name. The exit status is 0 on success,
/// 1 when a recipe fails and 2 for a mistake in the arguments.
int run_command(std::span<const std::string_view> arguments, const Workshop& workshop, std::ostream& out,
                std::ostream& errors);

} // namespace sundrift::bake
