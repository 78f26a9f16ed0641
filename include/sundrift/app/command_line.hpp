#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace sundrift::app {

enum class ExitStatus : int {
    done = 0,   ///< a lost race is done too
    failed = 1, ///< a bad file, or a failed check
    bad_usage = 2,
};

/// Runs the command that `arguments` name; they do not include the program's own name. An error is one
/// message on `errors`.
ExitStatus run(std::vector<std::string> arguments, std::ostream& output, std::ostream& errors);

} // namespace sundrift::app
