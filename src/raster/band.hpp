#pragma once

#include "region.hpp"

#include <cstdint>
#include <vector>

namespace sundrift::raster {

/// Pixels are painted, and known to be hidden, a cell of this many columns at a time.
constexpr int cell_width = 8;
constexpr int cells_per_word = 64;
constexpr int word_width = cell_width * cells_per_word;

/// The bits of the cells that `columns` touch, in one of the words that they touch.
inline std::uint64_t cells_in_word(Range columns, int word) {
    const int first = std::max(columns.first - word * word_width, 0) / cell_width;
    const int last = std::min(columns.end - 1 - word * word_width, word_width - 1) / cell_width;
    constexpr std::uint64_t all = ~std::uint64_t{0};
    return (all << first) & (all >> (cells_per_word - 1 - last));
}

/// One row of a frame that is being painted from front to back.
///
/// Whatever has been painted so far turns a colour `behind` into
///
///     min(paint + (1 - alpha) * behind, ceiling)
///
/// and putting another layer underneath keeps that form. The ceiling is what makes it equal to painting from
/// back to front: added light stops at white before a nearer, translucent layer dims it.
struct Row {
    std::uint32_t* paint = nullptr;   ///< premultiplied 0xAARRGGBB, padded to whole cells
    std::uint32_t* ceiling = nullptr; ///< white until light is added
    std::uint64_t* open = nullptr;    ///< a bit for each cell: set until all its pixels are opaque
    bool lit = false;                 ///< whether any light has been added

    /// Whether anything painted on `columns` might show.
    bool shows(Range columns) const {
        if (columns.empty()) {
            return false;
        }
        for (int word = columns.first / word_width; word * word_width < columns.end; ++word) {
            if ((open[word] & cells_in_word(columns, word)) != 0) {
                return true;
            }
        }
        return false;
    }
};

/// The rows that one thread is working on: few enough to stay in its cache.
class Band {
public:
    static constexpr int height = 16;

    /// Makes room for rows of `width` pixels.
    void fit(int width);
    /// Starts afresh on the rows from `top`.
    void begin(int top);

    Row& row(int y) { return rows_[y - top_]; }
    /// Whether anything painted on `region` might show.
    bool shows(Region region) const;

private:
    int top_ = 0;
    int cells_ = 0; ///< in a row
    std::array<Row, height> rows_;
    std::vector<std::uint32_t> pixels_;
    std::vector<std::uint64_t> open_;
};

} // namespace sundrift::raster
