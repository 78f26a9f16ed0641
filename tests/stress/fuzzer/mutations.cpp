#include "mutations.hpp"

#include "sundrift/core/files.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace sundrift::stress {
namespace {

constexpr std::size_t most_growth = 32;
constexpr double blind_share = 0.1;

// As docs/replays.md lays out the file.
constexpr std::string_view replay_opening{"Sundrift replay\n\1\0\0\0", 20};
constexpr std::size_t replay_header_size = 32;

Bytef* data_of(std::string& bytes) {
    return reinterpret_cast<Bytef*>(bytes.data());
}

std::optional<std::string> unpacked(std::string& file) {
    if (!file.starts_with(replay_opening) || file.size() <= replay_header_size) {
        return std::nullopt;
    }
    std::string contents(megabyte / 4, '\0');
    uLongf size = contents.size();
    if (uncompress(data_of(contents), &size, data_of(file) + replay_header_size,
                   file.size() - replay_header_size) != Z_OK) {
        return std::nullopt;
    }
    contents.resize(size);
    return contents;
}

std::string packed(std::string contents) {
    uLongf size = compressBound(contents.size());
    std::string body(size, '\0');
    compress2(data_of(body), &size, data_of(contents), contents.size(), Z_BEST_SPEED);
    body.resize(size);
    std::string file(replay_opening);
    for (const uLong field : {size, static_cast<uLong>(contents.size()), crc32_z(0, data_of(body), size)}) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            file.push_back(static_cast<char>(field >> shift));
        }
    }
    return file + body;
}

std::string awkward_number(Random& lots) {
    constexpr std::array edges{
        "0",   "-0.0",   "1",     "-1",     "2",          "0.001",       "90",
        "180", "255",    "256",   "65536",  "2147483647", "-2147483649", "9223372036854775807",
        "nan", "1e-320", "1e308", "-1e308", "inf",        "1e18"};
    if (lots.chance(0.5)) {
        return edges[lots.below(edges.size())];
    }
    const double size = std::pow(10, lots.between(-2, 4));
    const int decimals = static_cast<int>(lots.below(3));
    return fmt::format("{:.{}f}", lots.chance(0.2) ? -size : size, decimals);
}

void replace_number(std::string& text, Random& lots) {
    constexpr std::string_view numerals = "0123456789.-";
    const std::size_t digit = text.find_first_of("0123456789", lots.below(text.size()));
    if (digit != std::string::npos) {
        const std::size_t start = text.find_last_not_of(numerals, digit) + 1;
        text.replace(start, text.find_first_not_of(numerals, digit) - start, awkward_number(lots));
    }
}

/// Drops a line, or copies it to another place.
void move_line(std::string& text, Random& lots) {
    const auto line_start = [&] { return text.rfind('\n', lots.below(text.size())) + 1; };
    const std::size_t start = line_start();
    const std::string line =
        text.substr(start, std::min(text.find('\n', start), text.size() - 1) + 1 - start);
    if (lots.chance(0.5)) {
        text.erase(start, line.size());
    } else {
        text.insert(line_start(), line);
    }
}

} // namespace

std::string mutated(std::string file, Random& lots, const MutateBytes& mutate_bytes) {
    std::optional<std::string> contents = lots.chance(blind_share) ? std::nullopt : unpacked(file);
    if (contents && !contents->empty()) {
        if (lots.chance(0.5)) { // most of a replay is sized, so it helps to keep its length
            char& byte = (*contents)[lots.below(contents->size())];
            byte = static_cast<char>(lots.bits());
        } else {
            mutate_bytes(*contents, most_growth);
        }
        return packed(std::move(*contents));
    }
    if (file.empty() || lots.chance(0.4)) {
        mutate_bytes(file, most_growth);
    } else if (lots.chance(0.7)) {
        replace_number(file, lots);
    } else {
        move_line(file, lots);
    }
    return file;
}

} // namespace sundrift::stress
