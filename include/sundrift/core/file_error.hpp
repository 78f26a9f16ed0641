#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace sundrift {

/// A place in a file. Line 0 stands for the file as a whole.
struct FilePlace {
    std::filesystem::path file;
    int line = 0;
};

/// A file that cannot be read, written or understood. The message reads "file:line: cause".
class FileError : public std::runtime_error {
public:
    FileError(const FilePlace& place, std::string_view cause);
};

} // namespace sundrift
