#pragma once

#include "region.hpp"

#include <bit>
#include <cstdint>

namespace sundrift::raster {

/// A frame is painted this many rows at a time.
constexpr int band_height = 16;

/// The bands that some rows touch.
inline Range bands_of(Range rows) {
    return {rows.first / band_height, (rows.end + band_height - 1) / band_height};
}

/// One value for each row of a band. It can be loaded into the widest of vectors.
template <class Value>
struct alignas(64) PerRow : std::array<Value, band_height> {};

/// Some of a band's rows, counted from its top. A loop over it gives their numbers.
struct RowSet {
    std::uint32_t bits = 0;

    static RowSet of(Range rows) { return {(1U << rows.end) - (1U << rows.first)}; }

    bool empty() const { return bits == 0; }
    bool has(int row) const { return (bits >> row & 1U) != 0; }
    void add(int row) { bits |= 1U << row; }
    void remove(int row) { bits &= ~(1U << row); }
    /// These two need a set that is not empty.
    int first() const { return std::countr_zero(bits); }
    int last() const { return static_cast<int>(std::bit_width(bits)) - 1; }

    RowSet operator&(RowSet other) const { return {bits & other.bits}; }
    bool operator==(const RowSet&) const = default;

    RowSet begin() const { return *this; }
    static RowSet end() { return {}; }
    int operator*() const { return first(); }
    void operator++() { bits &= bits - 1; }
};

/// The part of a band that a shape is painted on.
struct Patch {
    Range columns;
    RowSet rows;

    bool empty() const { return columns.empty() || rows.empty(); }
};

} // namespace sundrift::raster
