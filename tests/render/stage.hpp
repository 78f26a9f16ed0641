#pragma once

#include "sundrift/platform/images.hpp"
#include "sundrift/render/scene_painter.hpp"
#include "support/pictures.hpp"
#include "support/tracks.hpp"

#include <algorithm>
#include <vector>

namespace sundrift::test {

inline const render::Art& stage_art() {
    static const render::Art loaded(assets_folder(), platform::load_image);
    return loaded;
}

/// A scene on a straight road, for a test to put things in.
struct Stage {
    static constexpr double camera_at = 500; // m

    track::Course course = course_from(long_straight);
    render::CameraPose camera = render::ChaseCamera(course, {.distance = camera_at}).pose();
    render::ViewOptions options;
    std::vector<render::CarPose> cars;
    std::vector<render::RocketPose> rockets;
    std::vector<render::PickupPose> pickups;
    std::vector<render::Blast> blasts;

    static track::Position place(double ahead, double offset = 0) {
        return {.distance = camera_at + ahead, .offset = offset};
    }

    static render::CarPose car(double ahead, double offset = 0) {
        return {.art = &stage_art().car("coupe"), .paint = rgb(0xf01420), .position = place(ahead, offset)};
    }

    render::Scene scene() const {
        return {&course, {}, camera, cars, 1, {}, rockets, pickups, blasts, options};
    }

    render::DrawList list(const PixelRect& view) const {
        render::DrawList commands;
        render::ScenePainter().paint(scene(), stage_art(), view, commands);
        return commands;
    }

    Image picture(PixelSize size = {480, 270}) const {
        return painted(list({0, 0, size.width, size.height}), size);
    }
};

/// The pixels in which two pictures plainly differ.
struct Change {
    int count = 0;
    int left = 1 << 20;
    int top = 1 << 20;
    int right = 0; ///< one past the last, as is `bottom`
    int bottom = 0;

    Change(const Image& before, const Image& after, int least = 24) {
        for (int y = 0; y < before.size.height; ++y) {
            for (int x = 0; x < before.size.width; ++x) {
                if (before.at(x, y) != after.at(x, y) &&
                    difference(before.at(x, y), after.at(x, y)) >= least) {
                    ++count;
                    left = std::min(left, x);
                    top = std::min(top, y);
                    right = std::max(right, x + 1);
                    bottom = std::max(bottom, y + 1);
                }
            }
        }
    }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
};

} // namespace sundrift::test
