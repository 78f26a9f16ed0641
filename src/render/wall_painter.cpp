#include "wall_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/track/districts.hpp"

namespace sundrift::render {
namespace {

using track::Side;
using track::Wall;

// A rough wall bends only at joints where even the furthest slices have a cut, so it keeps its shape as it
// nears.
constexpr std::size_t segments_per_crag = 4;
constexpr std::size_t crags_per_buttress = 4;
constexpr double crag_out = 0.3;      // for each metre of a point's height
constexpr double crag_rise = 0.16;    // likewise
constexpr double buttress_rise = 0.3; // likewise
constexpr double least_crag_height = 3;
constexpr float facet_light = 0.1F; // any more would flicker at speed
constexpr float crag_light = 0.22F;
constexpr double outline_pixels = 1.6;

using Section = std::array<Mark, Wall::max_points>;

/// In -1..1, straight between values that are `segments` apart.
double wobble(const Cut& cut, std::size_t segments, std::uint64_t stream) {
    const double cells = cut.distance / cut.road->segment_length() / static_cast<double>(segments);
    const auto cell = static_cast<std::uint64_t>(cells);
    return lerp(Random(cell, stream).between(-1, 1), Random(cell + 1, stream).between(-1, 1),
                fraction_of(cells));
}

std::uint64_t stream_of(Side side, std::size_t point) {
    return 2 * point + (side == Side::left ? 1 : 0);
}

/// In metres out and up.
Section section_at(const Cut& cut, Side side, const track::District& district) {
    constexpr double end_calm = 32; // m over which it settles, to meet the next road's
    const Wall& wall = *district.flanks[side].wall;
    const double grown = track::presence_of(district, cut.road->district_at(cut.distance));
    const double rough =
        wall.rough * ramp(0.0, end_calm, std::min(cut.distance, cut.road->length - cut.distance));
    const double buttress =
        wobble(cut, segments_per_crag * crags_per_buttress, stream_of(side, Wall::max_points));
    const float opacity = cut.opacity_within(ground_range);
    Section section;
    for (std::size_t index = 0; index < wall.profile.size(); ++index) {
        const track::WallPoint& point = wall.profile[index];
        const double setback = (1 + wobble(cut, segments_per_crag, stream_of(side, index))) / 2 * rough;
        const double rise =
            crag_rise * wobble(cut, segments_per_crag, stream_of(side, Wall::max_points + 1 + index));
        const double out =
            point.out + setback * crag_out * std::max(least_crag_height, std::abs(point.height));
        const double height = point.height * (1 + rough * (rise + buttress_rise * buttress));
        const double ground = cut.terrain[side].height_at(out);
        const double foot = index == 0 ? std::min(height, ground) : height;
        section[index] = {out, lerp(ground, foot, grown),
                          point.colour.scaled(1 - crag_light * static_cast<float>(setback)).faded(opacity)};
    }
    return section;
}

void paint_wall(const Slice& slice, Side side, const track::District& district) {
    const Wall& wall = *district.flanks[side].wall;
    const Section near = section_at(slice.near(), side, district);
    const Section far = section_at(slice.far(), side, district);
    const auto pixel = [side](const Cut& cut, const Mark& mark) {
        return cut.at(sign_of(side) * (cut.edge[side] + mark.offset), mark.height);
    };
    bool above_shows = false;
    for (std::size_t top = wall.profile.size() - 1; top > 0; --top) {
        Random facet(slice.near().segment / segments_per_crag, stream_of(side, top));
        const float light = 1 - facet_light * static_cast<float>(wall.rough * facet.unit());
        const auto face = [&](const Cut& cut, const Section& section) {
            Across across = outwards(side, cut.edge[side], section[top - 1], section[top]);
            across.from.colour = across.from.colour.scaled(light);
            across.to.colour = across.to.colour.scaled(light);
            return across;
        };
        const bool shows = slice.paint(face(slice.near(), near), face(slice.far(), far),
                                       {.smooth = false, .grain = wall.grain, .upright = true});
        // Faces meet at hard edges, so a line smooths whichever edge stands against the sky.
        if (shows && !above_shows) {
            slice.line(pixel(slice.near(), near[top]), pixel(slice.far(), far[top]),
                       outline_pixels / slice.near().centre.scale, far[top].colour.scaled(light));
        }
        above_shows = shows;
    }
}

} // namespace

void paint_walls(const Slice& slice) {
    const track::Road& road = *slice.near().road;
    const track::DistrictBlend blend = road.district_at(slice.near().distance);
    const track::District* leaving = blend.share < 1 && blend.from != blend.to ? blend.from : nullptr;
    for (const track::District* district : {leaving, blend.to}) {
        for (const Side side : track::both_sides) {
            if (district != nullptr && district->flanks[side].wall) {
                const ThemeArt& art = slice.frame().art.of(track::theme_of(road, *district));
                paint_wall(Slice(slice.frame(), art, slice.near(), slice.far()), side, *district);
            }
        }
    }
}

} // namespace sundrift::render
