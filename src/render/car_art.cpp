#include "sundrift/render/car_art.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

const Picture* same_angle(std::span<const Picture> layer, const Picture& body) {
    const auto found = std::ranges::find_if(layer, [&](const Picture& picture) {
        return picture.entry.yaw == body.entry.yaw && picture.entry.pitch == body.entry.pitch;
    });
    return found == layer.end() ? nullptr : &*found;
}

} // namespace

CarArt::CarArt(Atlas atlas) : atlas_(std::move(atlas)), shadow_(&atlas_.picture("shadow")) {
    const std::span<const Picture> bodies = atlas_.variants("body");
    const bool one_sided =
        std::ranges::none_of(bodies, [](const Picture& body) { return body.entry.yaw < 0; });
    for (const Picture& body : bodies) {
        CarView view{&body, same_angle(atlas_.variants("paint"), body),
                     same_angle(atlas_.find("lamps"), body), body.entry.yaw};
        if (view.paint == nullptr) {
            atlas_.fail("a view of the body has no paint layer");
        }
        auto row = std::ranges::find(rows_, body.entry.pitch, &Row::pitch);
        if (row == rows_.end()) {
            row = rows_.insert(row, {body.entry.pitch});
        }
        row->views.push_back(view);
        if (one_sided && view.yaw > 0) {
            view.yaw = -view.yaw;
            view.mirrored = true;
            row->views.push_back(view);
        }
    }
}

const CarView& CarArt::view(float yaw, float pitch) const {
    const Row& row =
        *std::ranges::min_element(rows_, {}, [=](const Row& each) { return std::abs(each.pitch - pitch); });
    return *std::ranges::min_element(row.views, {},
                                     [=](const CarView& each) { return std::abs(each.yaw - yaw); });
}

} // namespace sundrift::render
