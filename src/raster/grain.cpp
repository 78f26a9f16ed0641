#include "grain.hpp"

#include <glm/common.hpp>

namespace sundrift::raster {

namespace {

/// Whether keeping to one row of the texture, at one depth, stays within a fraction of a texel of the trace.
bool is_level(const Trace& trace, Range columns, PixelSize size) {
    constexpr float unseen_drift = 0.125F; // texels
    const auto length = static_cast<float>(columns.end - columns.first);
    const float step = std::abs(trace.u.step) * size.width;
    const float drift_down = std::abs(trace.v.step) * size.height * length;
    const float drift_along = std::abs(trace.w.step) * length * (size.width + size.height + step * length);
    return step <= largest_step && drift_down + drift_along < unseen_drift && trace.u.start >= 0 &&
           trace.v.start >= 0;
}

/// Whole repeats are taken off first, to leave a float's digits for the fraction.
Trace trace_from(const Mapping& mapping, int column, double y) {
    const double x = column + pixel_centre;
    const double depth = 1 / mapping.w.at(x, y);
    const auto ramp = [&](const Plane& plane) {
        const double start = plane.at(x, y) * depth;
        const double whole = std::floor(start);
        return Ramp{static_cast<float>(start - whole),
                    static_cast<float>((plane.per_x - whole * mapping.w.per_x) * depth)};
    };
    return {column, ramp(mapping.u), ramp(mapping.v), {1, static_cast<float>(mapping.w.per_x * depth)}};
}

} // namespace

void lay_grain(FillPatch& fill, const render::Polygon& polygon, int top) {
    fill.level_grain = {};
    fill.slanted_grain = {};
    if (!grained(polygon)) {
        return;
    }
    const Mapping mapping = map_grain(polygon);
    const PixelSize size = polygon.grain.texture->size();
    const auto levels = polygon.grain.texture->levels();
    for (const int row : fill.patch.rows) {
        const double y = top + row + pixel_centre;
        const Range columns = fill.runs.columns(row, fill.patch.columns);
        const Mapping::Steps steps = mapping.steps_at(columns.middle(), y);
        const glm::vec2 repeats = glm::max(glm::abs(steps.across), glm::abs(steps.down));
        const float strength = saturate(polygon.grain.strength) *
                               saturate(2 - std::max(repeats.x, repeats.y) / render::grain_fade_start);
        if (strength == 0) {
            continue;
        }
        const render::MipChoice mip =
            render::choose_mip(std::max(repeats.x * size.width, repeats.y * size.height), levels.size());
        if (mip.level < levels.size()) {
            const Trace trace = trace_from(mapping, columns.first, y);
            fill.grain[row] = {{&levels[mip.level], mip.coarser_share}, trace, strength};
            (is_level(trace, columns, levels[mip.level].size) ? fill.level_grain : fill.slanted_grain)
                .add(row);
        }
    }
}

} // namespace sundrift::raster
