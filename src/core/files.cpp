#include "sundrift/core/files.hpp"

#include "sundrift/core/file_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sundrift {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail(const fs::path& file, std::string_view action, std::error_code reason) {
    throw FileError({file}, fmt::format("cannot be {}: {}", action, reason.message()));
}

std::error_code last_error() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

std::error_code write_directly(const fs::path& file, std::string_view content) {
    errno = 0;
    std::ofstream stream(file, std::ios::binary);
    stream << content;
    stream.close();
    return stream ? std::error_code{} : last_error();
}

/// Without this, a power cut soon after the rename could leave an empty file under the old name.
std::error_code flush_to_disk([[maybe_unused]] const fs::path& file) {
    std::error_code error;
#if __has_include(<unistd.h>)
    const int descriptor = open(file.c_str(), O_WRONLY);
    if (descriptor < 0) {
        return last_error();
    }
    if (fsync(descriptor) != 0 && errno != EINVAL) { // some file systems cannot
        error = last_error();
    }
    close(descriptor);
#endif
    return error;
}

bool is_read_only(const fs::path& file, fs::perms permissions) {
    constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (permissions & writing) == fs::perms::none || !std::ofstream(file, std::ios::app);
}

} // namespace

std::string read_file(const fs::path& file, std::size_t max_megabytes) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw FileError({file}, "is a folder, not a file");
    }
    errno = 0;
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        fail(file, "read", last_error());
    }
    const auto check_size = [&](std::uintmax_t size) {
        if (size > max_megabytes * megabyte) {
            throw FileError({file}, fmt::format("is over the limit of {} MB", max_megabytes));
        }
    };
    std::string content;
    if (const std::uintmax_t size = fs::file_size(file, ignored); !ignored) {
        check_size(size);
        content.reserve(size);
    }
    // Read in blocks: a pipe or a device does not know its size.
    std::array<char, 16384> block{};
    while (stream) {
        stream.read(block.data(), block.size());
        content.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        check_size(content.size());
    }
    if (stream.bad()) {
        fail(file, "read", last_error());
    }
    return content;
}

void write_file(const fs::path& file, std::string_view content) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        // Renaming would replace a pipe or a device instead of writing to it.
        if (const std::error_code error = write_directly(file, content)) {
            fail(file, "written", error);
        }
        return;
    }
    if (fs::exists(status) && is_read_only(file, status.permissions())) {
        throw FileError({file}, "cannot be written: it is read-only");
    }
    const bool linked = fs::is_symlink(file, ignored) && fs::exists(status);
    const fs::path target = linked ? fs::canonical(file, ignored) : file;
    const fs::path aside = fs::path(target) += ".part";
    std::error_code error = write_directly(aside, content);
    if (!error) {
        error = flush_to_disk(aside);
    }
    if (!error && fs::exists(status)) {
        fs::permissions(aside, status.permissions(), ignored); // some file systems have none
    }
    if (!error) {
        fs::rename(aside, target, error);
    }
    if (error) {
        fs::remove(aside, ignored);
        fail(file, "written", error);
    }
}

fs::path set_aside(const fs::path& file) {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = fs::path(file) += fmt::format(".damaged-{}", number);
    }
    fs::rename(file, aside, error);
    if (error) {
        throw FileError({file}, "is damaged, and cannot be set aside: " + error.message());
    }
    return aside;
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::error_code error;
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    if (error) {
        fail(folder, "listed", error);
    }
    std::ranges::sort(files);
    return files;
}

} // namespace sundrift
