#pragma once

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// Numbers as bytes, the same on every system. A whole number takes seven bits a byte, low bits first, with
// its sign folded into the lowest, so that a small one takes a single byte.
namespace sundrift::replay {

/// Data that no game has written. The message completes "is damaged: ".
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void require(bool sound, const char* otherwise) {
    if (!sound) {
        throw Malformed(otherwise);
    }
}

inline constexpr unsigned bits_per_byte = 7;
inline constexpr unsigned more_follows = 1U << bits_per_byte;

inline void write_number(std::string& bytes, std::int64_t number) {
    std::uint64_t bits = (static_cast<std::uint64_t>(number) << 1U) ^ (number < 0 ? ~std::uint64_t{0} : 0);
    for (; bits >= more_follows; bits >>= bits_per_byte) {
        bytes.push_back(static_cast<char>(bits | more_follows));
    }
    bytes.push_back(static_cast<char>(bits));
}

/// Takes one from the front of `bytes`.
inline std::int64_t read_number(std::string_view& bytes) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += bits_per_byte) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        bits |= static_cast<std::uint64_t>(byte & (more_follows - 1)) << shift;
        if (byte < more_follows) {
            return static_cast<std::int64_t>((bits >> 1U) ^ (0 - (bits & 1U)));
        }
    }
    throw Malformed("a number has no end");
}

/// The same for a count of things that are still to come, each of which takes a byte or more.
inline std::size_t read_count(std::string_view& bytes) {
    const auto count = static_cast<std::size_t>(read_number(bytes));
    require(count <= bytes.size(), "a list is longer than what holds it");
    return count;
}

} // namespace sundrift::replay
