#pragma once

#include "scenery/prop.hpp"
#include "scenery/signs.hpp"

// Where props are seen from.
namespace sundrift::bake {

/// The place of the eye, in metres from a prop. A landscape names a few, and gives each prop one of them with
/// its pixels to the metre: `ahead(60)`, or `beside(Hand::left, 30)`.
struct Viewpoint {
    float aside = 0; ///< how far to the right of the eye the prop stands
    float height = 2.6F;
    float distance = 40;

    constexpr View operator()(float pixels_per_metre, float yaw = 0) const {
        return (*this)(Hand::right, pixels_per_metre, yaw);
    }

    /// For the left of the road, the place and the yaw are mirrored.
    constexpr View operator()(Hand side, float pixels_per_metre, float yaw = 0) const {
        const auto sign = static_cast<float>(side);
        return {.eye = {-aside * sign, height, -distance},
                .yaw = yaw * sign,
                .pixels_per_metre = pixels_per_metre};
    }
};

/// For land that is flat to the horizon.
namespace open_plain {
inline constexpr Viewpoint ahead{.distance = 45};
inline constexpr Viewpoint beside{.aside = 20, .distance = 60};
inline constexpr Viewpoint afar{.height = 0, .distance = 400};
} // namespace open_plain

/// For a road between trees and fields, whose props are passed closely.
namespace country_lane {
inline constexpr Viewpoint ahead{.height = 2.8F, .distance = 34};
inline constexpr Viewpoint beside{.aside = 26, .height = 4, .distance = 60};
} // namespace country_lane

namespace mountain_pass {
inline constexpr Viewpoint ahead{.distance = 40};
inline constexpr Viewpoint beside{.aside = 24, .distance = 55};
} // namespace mountain_pass

/// Adds a model that is made for the right of the road as `name`-right, or mirrored as `name`-left.
template <class Model, class... Arguments>
void add_facing_road(PropList& list, Viewpoint beside, Hand side, const std::string& name,
                     float pixels_per_metre, Model model, Arguments... arguments) {
    const auto facing_the_road = [=] {
        glm::mat4 mirror{1.0F};
        mirror[0][0] = static_cast<float>(side);
        return model(arguments...).moved(mirror);
    };
    list.add(name + (side == Hand::left ? "-left" : "-right"), beside(side, pixels_per_metre),
             facing_the_road);
}

} // namespace sundrift::bake
