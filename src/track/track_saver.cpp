#include "sundrift/core/files.hpp"
#include "sundrift/core/hash.hpp"
#include "sundrift/track/track_writer.hpp"

#include <fmt/format.h>

#include <array>

namespace sundrift::track {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view seal_opening = "\n# Written by Sundrift's ";

std::string_view unsealed(std::string_view text) {
    const std::size_t start = text.rfind(seal_opening);
    const bool last_line = start != std::string_view::npos && text.find('\n', start + 1) == text.size() - 1;
    return last_line ? text.substr(0, start) : text;
}

std::string sealed(std::string_view text, Maker maker) {
    constexpr std::array<std::string_view, 3> names{"editor", "generator", "importer"};
    const std::string_view body = unsealed(text);
    Hasher checksum;
    checksum.add(body);
    return fmt::format("{}{}{} ({:016x}). If you change this file, saving over it keeps a copy.\n", body,
                       seal_opening, names[static_cast<std::size_t>(maker)], checksum.value());
}

bool is_as_left_by(const fs::path& file, Maker maker) {
    try {
        const std::string text = read_file(file, max_track_megabytes);
        return text.empty() || text == sealed(text, maker);
    } catch (const FileError&) {
        return false;
    }
}

fs::path keep_copy(const fs::path& file) {
    std::error_code error;
    fs::path copy;
    for (int count = 1; copy.empty() || fs::exists(fs::symlink_status(copy, error)); ++count) {
        copy = fs::path(file) += fmt::format(".kept-{}", count);
    }
    if (!fs::copy_file(file, copy, error)) {
        std::error_code ignored;
        fs::remove(copy, ignored);
        throw FileError({file}, "is left as it was, because a copy of it cannot be kept: " + error.message());
    }
    return copy;
}

} // namespace

std::optional<fs::path> save_track(const fs::path& file, std::string_view text, Maker maker, Copy copying) {
    std::optional<fs::path> copy;
    std::error_code ignored;
    if (fs::is_regular_file(file, ignored) && (copying == Copy::always || !is_as_left_by(file, maker))) {
        copy = keep_copy(file);
    }
    try {
        write_file(file, sealed(text, maker));
    } catch (const FileError&) {
        if (copy) {
            fs::remove(*copy, ignored);
        }
        throw;
    }
    return copy;
}

} // namespace sundrift::track
