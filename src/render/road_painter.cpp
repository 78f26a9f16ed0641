#include "road_painter.hpp"

#include "ground_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/track/districts.hpp"

namespace sundrift::render {
namespace {

using track::RoadPaint;
using track::Side;

// Stripes are faint, and they blend into an even colour before they are thin enough to shimmer.
constexpr float stripe_darkening = 0.04F;
constexpr double stripes_fade_from = 70;
constexpr double stripes_fade_to = 240;
constexpr double markings_range = 650;
constexpr double tyre_marks_range = 110;

constexpr float kerb_lip_light = 0.76F;
constexpr float far_kerb_stripe = 0.45F; // its share of the even colour
constexpr float tyre_mark_light = 0.7F;
constexpr float tyre_mark_opacity = 0.3F;
constexpr float gutter_light = 0.8F;
constexpr float island_lip_light = 0.7F;
constexpr float dark_chequer_light = 0.3F;

// In metres.
constexpr double shoulder_overlap = 0.25; // over the hard edge of the ground beside it
constexpr double edge_line_inset = 0.22;
constexpr double line_width = 0.18;
constexpr double wheel_track = 0.85; // from a lane's centre
constexpr double tyre_mark_spread = 0.45;
constexpr double gore_length = 160;
constexpr double island_kerb_width = 0.4;
constexpr int chequers = 12;
constexpr std::size_t chequered_segments = 2;

/// A level ribbon whose place is a share of the way from the road's island to an edge, so that it tapers with
/// the road.
void paint_on_asphalt(const Slice& slice, double share, double from, double to, Colour left, Colour right) {
    slice.ribbon([&](const Cut& cut) {
        const double offset =
            share * (cut.half_width - cut.island) + (share == 0 ? 0 : sign_of(share) * cut.island);
        return Across{{offset + from, 0, left}, {offset + to, 0, right}};
    });
}

/// Out of a fork, one stage's asphalt turns into the next's.
RoadPaint paint_of(const Slice& slice) {
    const track::Road& road = *slice.near().road;
    if (!road.branch) {
        return road.theme->road;
    }
    const RoadPaint& from = road.theme->road;
    const RoadPaint& to = road.branch->next_theme->road;
    const float t = track::handover_at(road, slice.near().distance);
    return {mix(from.asphalt, to.asphalt, t),
            mix(from.shoulder, to.shoulder, t),
            mix(from.line, to.line, t),
            mix(from.kerb, to.kerb, t),
            mix(from.kerb_stripe, to.kerb_stripe, t),
            slice.theme().road.grain};
}

Colour kerb_colour(const Slice& slice, const RoadPaint& paint, float contrast) {
    return mix(mix(paint.kerb, paint.kerb_stripe, far_kerb_stripe),
               slice.odd() ? paint.kerb : paint.kerb_stripe, contrast);
}

void paint_surface(const Slice& slice, const RoadPaint& paint, float contrast) {
    const float light = 1 - (slice.odd() ? stripe_darkening * contrast : 0);
    const auto full_width = [&](double out, Colour colour, const Finish& finish) {
        const auto across = [&](const Cut& cut) {
            return Across{{-cut.half_width - out, 0, colour}, {cut.half_width + out, 0, colour}};
        };
        slice.ribbon(across, finish);
    };
    const Colour kerb = kerb_colour(slice, paint, contrast);
    // Each layer is as wide as all within it, so no smooth edge has anything but its neighbour beneath.
    full_width(track::shoulder_width + shoulder_overlap, paint.shoulder.scaled(light),
               {.grain = paint.grain});
    full_width(track::kerb_width + line_width, kerb.scaled(kerb_lip_light), {});
    full_width(track::kerb_width, kerb, {});
    full_width(0, paint.asphalt.scaled(light), {.grain = paint.grain});
}

void paint_tyre_marks(const Slice& slice, const RoadPaint& paint, int lanes) {
    const Colour dark = paint.asphalt.scaled(tyre_mark_light);
    const Colour mark =
        dark.with_alpha(tyre_mark_opacity * slice.within(tyre_marks_range / 3, tyre_marks_range));
    for (int lane = 0; lane < lanes && mark.a > 0; ++lane) {
        const double centre = (2.0 * lane + 1) / lanes - 1;
        for (const double wheel : {-wheel_track, wheel_track}) {
            paint_on_asphalt(slice, centre, wheel - tyre_mark_spread, wheel, dark.with_alpha(0), mark);
            paint_on_asphalt(slice, centre, wheel, wheel + tyre_mark_spread, mark, dark.with_alpha(0));
        }
    }
}

void paint_lines(const Slice& slice, const RoadPaint& paint, int lanes, float contrast) {
    const Colour line = paint.line.faded(slice.within(markings_range / 2, markings_range));
    const Colour dash = line.faded(lerp(0.5F, slice.odd() ? 1.0F : 0.0F, contrast));
    for (const Side side : track::both_sides) {
        slice.verge(side, -edge_line_inset - line_width, -edge_line_inset, line, line);
    }
    for (int lane = 1; lane < lanes && dash.a > 0; ++lane) {
        paint_on_asphalt(slice, 2.0 * lane / lanes - 1, -line_width / 2, line_width / 2, dash, dash);
    }
}

/// Each layer opens from the same point, within a painted line.
void paint_island(const Slice& slice, const RoadPaint& paint, Colour kerb) {
    const auto layer = [&](double inset, Colour colour, const Finish& finish) {
        const auto across = [&](const Cut& cut) {
            const double half_width = std::max(0.0, cut.island - inset * ramp(0.0, 1.0, cut.island));
            return Across{{-half_width, 0, colour}, {half_width, 0, colour}};
        };
        slice.ribbon(across, finish);
    };
    const track::Median& median = slice.theme().median;
    layer(-edge_line_inset - line_width, paint.line, {});
    layer(-edge_line_inset, paint.asphalt.scaled(gutter_light), {});
    layer(0, kerb, {});
    layer(island_kerb_width, median.colour.scaled(island_lip_light), {});
    layer(island_kerb_width + line_width, median.colour, {.grain = median.grain});
}

/// The striped wedge that leads up to a fork's nose. It is only paint.
void paint_gore(const Slice& slice, const RoadPaint& paint, Colour stripe) {
    const track::Road& road = *slice.near().road;
    if (road.signboards.empty() || slice.far().distance <= road.length - gore_length) {
        return;
    }
    const auto wedge = [&](double extra, Colour colour) {
        slice.ribbon([&](const Cut& cut) {
            const double half_width =
                (track::shoulder_width + extra) * ramp(road.length - gore_length, road.length, cut.distance);
            return Across{{-half_width, 0, colour}, {half_width, 0, colour}};
        });
    };
    wedge(line_width, paint.line);
    wedge(0, stripe);
}

bool is_start_or_goal(const Cut& cut) {
    const track::Road& road = *cut.road;
    const bool at_goal = !road.closed && cut.segment + chequered_segments >= road.segment_count();
    return !road.id.empty() && (cut.segment < chequered_segments ||
                                (at_goal && road.checkpoints.back().kind == track::GateKind::goal));
}

void paint_chequers(const Slice& slice, const RoadPaint& paint) {
    const Colour light = paint.line;
    for (int cell = 0; cell < chequers; ++cell) {
        const Colour colour =
            (cell % 2 == 0) == slice.odd() ? light : paint.asphalt.scaled(dark_chequer_light);
        const double width = 2 * slice.near().half_width / chequers;
        paint_on_asphalt(slice, 2.0 * cell / chequers - 1, 0, width, colour, colour);
    }
}

void paint_carriageway(const Slice& slice) {
    const Cut& near = slice.near();
    const int lanes = near.road->joints[near.segment].lanes;
    const float contrast = slice.within(stripes_fade_from, stripes_fade_to);
    const RoadPaint paint = paint_of(slice);
    paint_surface(slice, paint, contrast);
    paint_tyre_marks(slice, paint, lanes);
    if (is_start_or_goal(near)) {
        paint_chequers(slice, paint);
    } else if (near.ahead < markings_range) {
        paint_lines(slice, paint, lanes, contrast);
    }
    if (near.island > 0 || slice.far().island > 0) {
        paint_island(slice, paint, kerb_colour(slice, paint, contrast));
    }
    paint_gore(slice, paint, kerb_colour(slice, paint, contrast));
}

Cut twin_of(Cut cut) {
    cut.centre = cut.beside({cut.twin, 0, 0}).centre;
    return cut;
}

} // namespace

void paint_road(const FrameContext& frame, const ThemeArt& art, const Cut& near, const Cut& far) {
    if (near.twin == 0) {
        paint_carriageway(Slice(frame, art, near, far));
        return;
    }
    // Where a fork's ways pass out of sight, they sink into the colour of the ground.
    const Colour ground = median_colour(near);
    if (const float presence = std::min(far.opacity, twin_presence(far.distance)); presence > 0) {
        const Cut twin_near = twin_of(near);
        const Cut twin_far = twin_of(far);
        paint_carriageway(Slice(frame, art, twin_near, twin_far).veiled(ground, presence));
    }
    paint_carriageway(Slice(frame, art, near, far).veiled(ground, far.opacity));
}

void paint_skid_mark(const FrameContext& frame, const SkidMark& mark, const Sighting& from,
                     const Sighting& to) {
    constexpr double half_width = 0.13;
    constexpr Colour rubber = rgb(0x14101c);
    constexpr float darkest = 0.6F;
    const Colour colour = rubber.with_alpha(darkest * mark.darkness * from.opacity_within(skid_range));
    const std::array<Point, 4> points{from.at(mark.from.offset - half_width),
                                      from.at(mark.from.offset + half_width),
                                      to.at(mark.to.offset + half_width), to.at(mark.to.offset - half_width)};
    frame.behind(to.crest, bounds_of(points), [&] {
        frame.list.emplace_back(two_tone(points, colour, colour, SmoothEdges::second_and_fourth));
    });
}

} // namespace sundrift::render
