#include "sundrift/core/file_error.hpp"

#include <fmt/format.h>

namespace sundrift {

FileError::FileError(const FilePlace& place, std::string_view cause)
    : std::runtime_error(place.line > 0 ? fmt::format("{}:{}: {}", place.file.string(), place.line, cause)
                                        : fmt::format("{}: {}", place.file.string(), cause)) {}

} // namespace sundrift
