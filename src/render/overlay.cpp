#include "sundrift/render/overlay.hpp"

#include "sundrift/core/units.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::render {
namespace {

constexpr Colour path_colour = rgb(0x40ffc0);
constexpr Colour keyframe_colour = rgb(0xffe030);
constexpr Colour sphere_colour = rgb(0xff60e0);
constexpr double label_range = 160;

bool within(const Stretch& stretch, double distance) {
    return distance >= stretch.from && distance <= stretch.to &&
           stretch.ahead + distance - stretch.from < car_range;
}

/// A length at a sighting, in layout units, but never too small to see or so large that it hides the road.
float marker_size(const Canvas& canvas, const Sighting& sighting, double metres) {
    return std::clamp(static_cast<float>(metres * sighting.centre.scale) / canvas.pixels_per_unit(), 1.2F,
                      14.0F);
}

} // namespace

void draw_driving_line(const Canvas& canvas, const RoadProjector& projector, const Stretch& stretch,
                       const KeyframePath& path) {
    const auto on_line = [&](const Sighting& sighting, double distance) {
        return canvas.from_pixels(sighting.at(path.at(distance).offset));
    };
    const std::span<const Cut> cuts = projector.cuts();
    for (std::size_t index = stretch.first_cut; index < stretch.last_cut; ++index) {
        const Cut& near = cuts[index];
        const Cut& far = cuts[index + 1];
        if (within(stretch, far.distance)) {
            canvas.line(on_line(near, near.distance), on_line(far, far.distance), 2, path_colour);
        }
    }
    for (const Keyframe& sample : path.samples()) {
        if (within(stretch, sample.distance)) {
            const Sighting sighting = projector.sight(stretch, sample.distance);
            canvas.disc(on_line(sighting, sample.distance), marker_size(canvas, sighting, 0.07), path_colour);
        }
    }
    for (const Keyframe& keyframe : path.keyframes()) {
        if (!within(stretch, keyframe.distance)) {
            continue;
        }
        const Sighting sighting = projector.sight(stretch, keyframe.distance);
        const Point foot = on_line(sighting, keyframe.distance);
        const Point head = canvas.from_pixels(sighting.at(keyframe.offset, 1.6));
        canvas.line(foot, head, 2, keyframe_colour);
        canvas.disc(head, 1.5F + marker_size(canvas, sighting, 0.2), keyframe_colour);
        if (sighting.ahead < label_range) {
            canvas.text(fmt::format("{:.0f} KM/H", to_kmh(keyframe.speed)), head - Point{0, 16},
                        {.size = 11, .ink = inks::gold, .align = Align::centre});
        }
    }
}

void draw_checkpoint_spheres(const Canvas& canvas, const RoadProjector& projector, const Stretch& stretch) {
    for (const track::Checkpoint& checkpoint : stretch.road->checkpoints) {
        if (!within(stretch, checkpoint.distance)) {
            continue;
        }
        const Sighting sighting = projector.sight(stretch, checkpoint.distance);
        const Point centre = canvas.from_pixels(sighting.at(0));
        const float radius =
            static_cast<float>(checkpoint.radius * sighting.centre.scale) / canvas.pixels_per_unit();
        canvas.disc(centre, radius, sphere_colour.with_alpha(0.22F));
        canvas.ring(centre, radius, sphere_colour);
    }
}

void draw_target(const Canvas& canvas, const RoadProjector& projector, const track::Position& car,
                 const track::Position& target, Colour colour) {
    const std::optional<Sighting> from = projector.sight(car);
    const std::optional<Sighting> to = projector.sight(target);
    if (!from || !to || to->ahead > car_range) {
        return;
    }
    const Point mark = canvas.from_pixels(to->at(target.offset));
    const float radius = marker_size(canvas, *to, 0.22);
    canvas.line(canvas.from_pixels(from->at(car.offset, 0.8)), mark, 2, colour);
    canvas.disc(mark, radius + 2, white);
    canvas.disc(mark, radius, colour);
}

void draw_frame_times(const Canvas& canvas, std::span<const FrameTime> frames) {
    constexpr Box panel{{34, 190}, {294, 290}};
    constexpr float budget = 1.0F / 60;
    constexpr float units_per_budget = 36;
    if (frames.empty()) {
        return;
    }
    canvas.rectangle(panel, palette::panel, palette::panel);
    const float floor = panel.high.y - 8;
    const float bar_width = (panel.high.x - panel.low.x - 20) / frames_in_graph;
    const auto top_of = [&](float seconds) {
        return floor - units_per_budget * std::min(1.5F, seconds / budget);
    };
    FrameTime total;
    float worst = 0;
    float x = panel.low.x + 10;
    for (const FrameTime& frame : frames) {
        total = {total.work + frame.work, total.interval + frame.interval};
        worst = std::max(worst, frame.work);
        const Colour colour = frame.work > budget ? palette::alarm : path_colour;
        canvas.rectangle({{x, top_of(frame.work)}, {x + bar_width, floor}}, colour, colour);
        x += bar_width;
    }
    canvas.line({panel.low.x + 10, top_of(budget)}, {x, top_of(budget)}, 1, white);
    const auto count = static_cast<float>(frames.size());
    const TextStyle small{.size = 10, .outlined = false};
    canvas.text(total.interval > 0 ? fmt::format("{:.1f} FPS", count / total.interval) : "NO WINDOW",
                panel.low + Point{10, 19}, small);
    canvas.text(fmt::format("FRAME {:.1f} MS, WORST {:.1f}", 1000 * total.work / count, 1000 * worst),
                panel.low + Point{10, 36}, small);
}

} // namespace sundrift::render
