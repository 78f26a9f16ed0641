#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift::stress {

/// One of the project's own readers of the files that a player brings.
struct Reader {
    std::string_view name;
    /// Reads the bytes, and uses what they hold as the game would. Any other end than success or a
    /// `FileError` is a fault.
    void (*read)(std::string_view bytes);
    /// Good files, from which to make bad ones.
    std::vector<std::string> (*samples)();

    /// Whether it takes the bytes, or refuses them as it should.
    bool accepts(std::string_view bytes) const;
    /// The inputs that once broke it.
    std::vector<std::filesystem::path> finds() const;
};

std::span<const Reader> readers();

} // namespace sundrift::stress
