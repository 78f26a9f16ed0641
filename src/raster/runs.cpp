#include "runs.hpp"

namespace sundrift::raster {

void Runs::keep(const Plane& plane, int top) {
    if (plane.per_x > 0) {
        const Line line(plane, top);
        for (int row = 0; row < band_height; ++row) {
            left[row] = std::max(left[row], line.crossing(row_numbers[row]));
        }
    } else if (plane.per_x < 0) {
        const Line line(plane, top);
        for (int row = 0; row < band_height; ++row) {
            right[row] = std::min(right[row], line.crossing(row_numbers[row]));
        }
    } else if (plane.per_y == 0) {
        if (!(plane.at_origin >= 0)) {
            right.fill(-endless);
        }
    } else {
        const int cut = first_centre_from(-plane.at_origin / plane.per_y - top, {0, band_height});
        const Range lost = plane.per_y > 0 ? Range{0, cut} : Range{cut, band_height};
        std::fill(right.begin() + lost.first, right.begin() + lost.end, -endless);
    }
}

Patch Runs::hull(Patch patch) const {
    float low = endless;
    float high = -endless;
    std::uint32_t rows = 0;
    for (const int row : patch.rows) {
        low = std::min(low, left[row]);
        high = std::max(high, right[row]);
        rows |= static_cast<std::uint32_t>(left[row] < right[row]) << row;
    }
    return {centres_between(low, high, patch.columns), {rows}};
}

} // namespace sundrift::raster
