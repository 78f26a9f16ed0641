#include "band.hpp"

#include <memory>

namespace sundrift::raster {

void Band::fit(int width) {
    const int cells = (width + cell_width - 1) / cell_width;
    if (cells == cells_) {
        return;
    }
    cells_ = cells;
    const std::size_t stride = static_cast<std::size_t>(cells) * cell_width;
    const std::size_t words = (cells + cells_per_word - 1) / cells_per_word;
    pixels_.resize(2 * stride * height + cell_width);
    open_.resize(words * height);

    // No cell straddles two cache lines.
    void* start = pixels_.data();
    std::size_t room = pixels_.size() * sizeof(std::uint32_t);
    auto* paint = static_cast<std::uint32_t*>(std::align(cell_width * sizeof(std::uint32_t), 0, start, room));
    std::uint32_t* ceilings = paint + height * stride;
    for (std::size_t y = 0; y < height; ++y) {
        rows_[y] = {paint + y * stride, ceilings + y * stride, open_.data() + y * words, true};
    }
}

void Band::begin(int top) {
    top_ = top;
    std::ranges::fill(open_, ~std::uint64_t{0});
    for (Row& row : rows_) {
        std::fill_n(row.paint, cells_ * cell_width, 0);
        if (row.lit) {
            std::fill_n(row.ceiling, cells_ * cell_width, ~std::uint32_t{0});
            row.lit = false;
        }
    }
}

bool Band::shows(Region region) const {
    for (int word = region.columns.first / word_width; word * word_width < region.columns.end; ++word) {
        std::uint64_t open = 0;
        for (int y = region.rows.first; y < region.rows.end; ++y) {
            open |= rows_[y - top_].open[word];
        }
        if ((open & cells_in_word(region.columns, word)) != 0) {
            return true;
        }
    }
    return false;
}

} // namespace sundrift::raster
