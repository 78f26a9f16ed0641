#include "sundrift/render/car_art.hpp"

#include "sundrift/core/units.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

/// In the order of `Mood`.
constexpr std::array<std::string_view, 4> mood_layers{"calm", "thrilled", "shaken", "triumphant"};
/// A crew that was baked further round than this would not fit its seats.
constexpr auto crew_tolerance = static_cast<float>(from_degrees(8));

// Each of these is as bad as the others in a row of views.
constexpr double pitch_mismatch = from_degrees(4);
constexpr double yaw_shortfall = from_degrees(7);
constexpr double enlargement = 0.29;      ///< as a logarithm: a view from further off is blurred
constexpr double excess_nearness = 0.083; ///< 1/m: one from nearer has too much perspective

Vec3 point_of(const Picture& mark) {
    const AtlasEntry& entry = mark.entry;
    const double level = std::cos(entry.pitch);
    return Vec3{std::sin(entry.yaw) * level, std::sin(entry.pitch), std::cos(entry.yaw) * level} *
           static_cast<double>(entry.advance);
}

CarMarks marks_in(const Atlas& atlas) {
    CarMarks marks{point_of(atlas.picture("corner")), point_of(atlas.picture("tyre")),
                   point_of(atlas.picture("indicator"))};
    for (const Picture& seats : atlas.find("seats")) {
        marks.seats = point_of(seats);
    }
    for (const Picture& tip : atlas.find("exhaust")) {
        marks.exhausts.push_back(point_of(tip));
    }
    return marks;
}

/// The pictures of a layer that were baked at `pitch` and nearest to `yaw`, if that is within `tolerance`.
Beats beats_at(std::span<const Picture> layer, float yaw, float pitch, float tolerance = 0) {
    Beats found;
    for (const Picture& picture : layer) {
        const auto miss = static_cast<float>(std::abs(std::remainder(picture.entry.yaw - yaw, 2 * pi)));
        if (picture.entry.pitch != pitch || miss > tolerance) {
            continue;
        }
        if (!found.empty() && found.front()->entry.yaw != picture.entry.yaw) {
            found.clear();
        }
        found.push_back(&picture);
        tolerance = miss;
    }
    return found;
}

/// `side` is -1 for the mirror image.
CarView view_of(const Atlas& atlas, const Picture& body, float side) {
    const AtlasEntry& entry = body.entry;
    const auto layer = [&](std::string_view name) {
        return beats_at(atlas.find(name), entry.yaw, entry.pitch);
    };
    if (layer("paint").empty() || layer("lamps").empty() || entry.advance <= 0 || entry.pitch <= 0) {
        atlas.fail("a view of the body needs its paint, its lamps, and the eye's pitch and height");
    }
    CarView view{.body = &body,
                 .paint = layer("paint").front(),
                 .lamps = layer("lamps").front(),
                 .rear_rim = layer("rear-rim"),
                 .front_wheel = {layer("wheel-left"), layer("wheel-ahead"), layer("wheel-right")},
                 .yaw = entry.yaw * side,
                 .distance = entry.advance / std::tan(entry.pitch),
                 .height = entry.advance,
                 .mirrored = side < 0};
    if (view.mirrored) {
        std::ranges::reverse(view.front_wheel);
    }
    for (Beats& steered : view.front_wheel) {
        if (steered.empty()) {
            steered = layer("wheel-ahead");
        }
    }
    for (std::size_t mood = 0; mood < mood_layers.size(); ++mood) {
        const Beats own = beats_at(atlas.find(mood_layers[mood]), view.yaw, entry.pitch, crew_tolerance);
        view.crew[mood] = own.empty() ? view.crew.front() : own;
    }
    return view;
}

} // namespace

CarArt::CarArt(Atlas atlas)
    : atlas_(std::move(atlas)), shadow_(&atlas_.picture("shadow")), marks_(marks_in(atlas_)) {
    for (const Picture& body : atlas_.variants("body")) {
        const CarView view = view_of(atlas_, body, 1);
        auto row = std::ranges::find(rows_, body.entry.pitch, &Row::pitch);
        if (row == rows_.end()) {
            row = rows_.insert(row, {body.entry.pitch, view.distance});
        }
        row->widest_yaw = std::max(row->widest_yaw, view.yaw);
        row->views.push_back(view);
        if (view.yaw > 0) {
            row->views.push_back(view_of(atlas_, body, -1));
        }
    }
}

const CarView& CarArt::view(double yaw, double pitch, double distance) const {
    const auto unlikeness = [=](const Row& row) {
        const double too_far = std::log(row.distance / distance) / enlargement;
        const double too_near = (1 / row.distance - 1 / distance) / excess_nearness;
        const double out_of_reach = std::max(0.0, std::abs(yaw) - row.widest_yaw) / yaw_shortfall;
        return std::abs(row.pitch - pitch) / pitch_mismatch + std::max(too_far, too_near) +
               out_of_reach * out_of_reach;
    };
    const Row& row = *std::ranges::min_element(rows_, {}, unlikeness);
    return *std::ranges::min_element(row.views, {},
                                     [=](const CarView& each) { return std::abs(each.yaw - yaw); });
}

} // namespace sundrift::render
