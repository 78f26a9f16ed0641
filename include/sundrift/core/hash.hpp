#pragma once

#include "sundrift/core/random.hpp"

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace sundrift {

/// Hashes values field by field, so that padding and byte order never count.
class Hasher {
public:
    template <class... Fields>
    constexpr void add(const Fields&... fields) {
        (add_one(fields), ...);
    }

    constexpr std::uint64_t value() const { return state_; }

private:
    template <class Field>
    constexpr void add_one(const Field& field) {
        if constexpr (std::is_floating_point_v<Field>) {
            absorb(std::bit_cast<std::uint64_t>(static_cast<double>(field) + 0.0)); // -0 counts as 0
        } else if constexpr (std::is_convertible_v<Field, std::string_view>) {
            const std::string_view text = field;
            absorb(text.size());
            for (const char letter : text) {
                absorb(static_cast<unsigned char>(letter));
            }
        } else {
            absorb(static_cast<std::uint64_t>(field));
        }
    }

    constexpr void absorb(std::uint64_t word) { state_ = scramble(state_ + word) + 1; }

    std::uint64_t state_ = 1;
};

} // namespace sundrift
