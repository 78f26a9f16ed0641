#include "ogg.hpp"

#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace sundrift::bake::music {
namespace {

constexpr std::array vorbis_qualities{0.6, 0.5, 0.4, 0.3}; // about 190 down to 110 kbit/s
constexpr std::size_t samples_per_write = 4096;            // the encoder keeps each write on the stack

// Places in the header of an Ogg page.
constexpr std::size_t serial_at = 14;
constexpr std::size_t checksum_at = 22;
constexpr std::size_t segment_count_at = 26;

/// Lets libsndfile write into a string. It only ever appends.
SF_VIRTUAL_IO string_writer() {
    const auto size = [](void* bytes) {
        return static_cast<sf_count_t>(static_cast<std::string*>(bytes)->size());
    };
    return {.get_filelen = size,
            .seek = [](sf_count_t offset, int /*whence*/, void* /*bytes*/) { return offset; },
            .write =
                [](const void* data, sf_count_t count, void* bytes) {
                    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), count);
                    return count;
                },
            .tell = size};
}

std::string encode(const std::filesystem::path& file, const Loop& loop, const std::string& title,
                   double quality) {
    std::string bytes;
    SF_VIRTUAL_IO writer = string_writer();
    SF_INFO info{.samplerate = sample_rate, .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> encoder(sf_open_virtual(&writer, SFM_WRITE, &info, &bytes),
                                                          sf_close);
    const auto require = [&](bool success) {
        if (!success) {
            throw FileError({file}, fmt::format("cannot be encoded: {}", sf_strerror(encoder.get())));
        }
    };
    require(encoder != nullptr);
    sf_command(encoder.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    require(title.empty() || sf_set_string(encoder.get(), SF_STR_TITLE, title.c_str()) == 0);
    for (std::size_t done = 0; done < loop.size(); done += samples_per_write) {
        const auto count = static_cast<sf_count_t>(std::min(samples_per_write, loop.size() - done));
        require(sf_writef_float(encoder.get(), &loop[done].left, count) == count);
    }
    encoder.reset(); // writes the last pages
    return bytes;
}

std::uint32_t checksum_of(std::span<const char> page) {
    constexpr std::uint32_t polynomial = 0x04c11db7;
    std::uint32_t sum = 0;
    for (const char byte : page) {
        sum ^= std::uint32_t{static_cast<std::uint8_t>(byte)} << 24U;
        for (int bit = 0; bit < 8; ++bit) {
            sum = sum << 1U ^ (sum >> 31U) * polynomial;
        }
    }
    return sum;
}

void put_number(std::span<char> page, std::size_t place, std::uint32_t number) {
    for (std::size_t i = 0; i < sizeof number; ++i) {
        page[place + i] = static_cast<char>(number >> (8 * i));
    }
}

/// libsndfile numbers its stream at random, so baking an unchanged song would change the file.
void pin_serial_number(std::span<char> bytes) {
    while (!bytes.empty()) {
        const std::size_t segments = static_cast<std::uint8_t>(bytes[segment_count_at]);
        std::size_t length = segment_count_at + 1 + segments;
        for (const char segment_length : bytes.subspan(segment_count_at + 1, segments)) {
            length += static_cast<std::uint8_t>(segment_length);
        }
        const std::span page = bytes.first(length);
        put_number(page, serial_at, 1);
        put_number(page, checksum_at, 0);
        put_number(page, checksum_at, checksum_of(page));
        bytes = bytes.subspan(length);
    }
}

} // namespace

void write_ogg(const std::filesystem::path& file, const Loop& loop, const std::string& title,
               std::size_t max_bytes) {
    for (const double quality : vorbis_qualities) {
        std::string bytes = encode(file, loop, title, quality);
        if (bytes.size() <= max_bytes) {
            pin_serial_number(bytes);
            write_file(file, bytes);
            return;
        }
    }
    throw FileError({file}, fmt::format("is too long to fit into {} bytes", max_bytes));
}

} // namespace sundrift::bake::music
