#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace sundrift::test {

inline std::filesystem::path source_folder() {
    return SUNDRIFT_SOURCE_DIR;
}

inline std::filesystem::path assets_folder() {
    return source_folder() / "assets";
}

/// A new, empty folder that is removed with the object.
class ScratchFolder {
public:
    ScratchFolder() {
        std::random_device entropy;
        do {
            path_ = std::filesystem::temp_directory_path() / ("sundrift-test-" + std::to_string(entropy()));
        } while (!std::filesystem::create_directory(path_));
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file in the folder and gives its path.
    std::filesystem::path write(const std::string& name, std::string_view content) const {
        std::ofstream(path_ / name, std::ios::binary) << content;
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

} // namespace sundrift::test
