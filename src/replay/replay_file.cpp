#include "sundrift/replay/replay_file.hpp"

#include "bytes.hpp"
#include "contents.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <fmt/format.h>
#include <zlib.h>

namespace sundrift::replay {
namespace {

// A file is the signature, four numbers of four bytes each, low byte first, and the compressed contents.
constexpr std::string_view signature = "Sundrift replay\n";
enum class Field : std::uint8_t { format, packed_size, contents_size, checksum };
constexpr std::size_t field_size = 4;
constexpr std::size_t header_size = signature.size() + 4 * field_size;

constexpr std::size_t max_contents_megabytes = 320; // two hours of a full field
constexpr std::size_t best_compression = 1100;      // to one; zlib can do no better

void add_field(std::string& bytes, std::size_t value) {
    for (std::size_t byte = 0; byte < field_size; ++byte) {
        bytes.push_back(static_cast<char>(value >> (8 * byte)));
    }
}

std::size_t field_of(std::string_view bytes, Field field) {
    std::size_t value = 0;
    for (std::size_t byte = 0; byte < field_size; ++byte) {
        const char read = bytes[signature.size() + static_cast<std::size_t>(field) * field_size + byte];
        value |= std::size_t{static_cast<std::uint8_t>(read)} << (8 * byte);
    }
    return value;
}

const Bytef* data_of(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::size_t checksum_of(std::string_view bytes) {
    return crc32_z(0, data_of(bytes), bytes.size());
}

std::string unpack(std::string_view packed, std::size_t size) {
    require(size <= max_contents_megabytes * megabyte && size <= packed.size() * best_compression,
            "its contents claim to be too large");
    std::string contents(size, '\0');
    auto written = static_cast<uLongf>(size);
    const int status =
        uncompress(reinterpret_cast<Bytef*>(contents.data()), &written, data_of(packed), packed.size());
    require(status == Z_OK && written == size, "its contents cannot be unpacked");
    return contents;
}

} // namespace

std::string to_bytes(const Replay& replay) {
    const std::string contents = contents_of(replay);
    uLongf size = compressBound(contents.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, data_of(contents), contents.size()) !=
        Z_OK) {
        throw std::bad_alloc(); // with room enough for the result, nothing else can go wrong
    }
    packed.resize(size);

    std::string bytes(signature);
    for (const std::size_t field :
         {std::size_t{replay_format}, packed.size(), contents.size(), checksum_of(packed)}) {
        add_field(bytes, field);
    }
    return bytes + packed;
}

Replay from_bytes(std::string_view bytes, const std::filesystem::path& file) {
    const auto refusal = [&file](const std::string& cause) { return FileError({file}, cause); };
    if (bytes.empty() || !signature.starts_with(bytes.substr(0, signature.size()))) {
        throw refusal(bytes.empty() ? "is empty" : "is not a Sundrift replay");
    }
    if (bytes.size() < header_size) {
        throw refusal("is cut short: it ends within its header");
    }
    if (const std::size_t format = field_of(bytes, Field::format); format != replay_format) {
        throw refusal(
            fmt::format("is in replay format {}, and this game reads format {}", format, replay_format));
    }
    if (const std::size_t size = header_size + field_of(bytes, Field::packed_size); bytes.size() != size) {
        throw refusal(fmt::format("{}: it has {} bytes, and should have {}",
                                  bytes.size() < size ? "is cut short" : "has been altered", bytes.size(),
                                  size));
    }
    const std::string_view packed = bytes.substr(header_size);
    if (checksum_of(packed) != field_of(bytes, Field::checksum)) {
        throw refusal("has been altered or damaged: its checksum does not match");
    }
    try {
        return replay_from(unpack(packed, field_of(bytes, Field::contents_size)));
    } catch (const Malformed& error) {
        throw refusal(fmt::format("is damaged: {}", error.what()));
    }
}

bool is_newer(std::string_view bytes) {
    return bytes.starts_with(signature) && bytes.size() >= signature.size() + field_size &&
           field_of(bytes, Field::format) > replay_format;
}

Replay read_replay(const std::filesystem::path& file) {
    return from_bytes(read_file(file, max_file_megabytes), file);
}

} // namespace sundrift::replay
