#pragma once

#include "scenery/prop.hpp"
#include "scenery/signs.hpp"
#include "scenery/woodland.hpp"

// What a country road needs whichever country it is in: its signs, and the views that its props are seen in.
namespace sundrift::bake {

constexpr View from_the_front(float pixels_per_metre) {
    return {.eye = {0, 2.8, -34}, .pixels_per_metre = pixels_per_metre};
}

/// For what stands well back on one `side`, and shows the wall that faces the road.
constexpr View from_the_road(Hand side, float pixels_per_metre) {
    return {.eye = {-26 * static_cast<float>(side), 4, -60}, .pixels_per_metre = pixels_per_metre};
}

/// Adds a model that is made for the right of the road as `name`-right, or mirrored as `name`-left.
template <class Model, class... Arguments>
void add_beside(PropList& list, Hand side, const std::string& name, float pixels_per_metre, Model model,
                Arguments... arguments) {
    const auto facing_the_road = [=] {
        glm::mat4 mirror{1.0F};
        mirror[0][0] = static_cast<float>(side);
        Mesh mesh;
        mesh.add(model(arguments...), mirror);
        return mesh;
    };
    list.add(name + (side == Hand::left ? "-left" : "-right"), from_the_road(side, pixels_per_metre),
             facing_the_road);
}

struct Signwriting {
    Rgb board{0.0F};
    Rgb letters{0.0F}; ///< and arrows
    Rgb posts = timber;
    Rgb roof{0.0F};
    Canopy garland; ///< climbs the gantries
};

/// Adds every chevron, warning and gantry that a theme must have, in painted wood.
void add_wooden_signs(PropList& list, const Signwriting& style);

/// Adds a loose skein of birds that fly to the right, as the frames of one wingbeat.
void add_skein(PropList& list, const std::string& name, int birds, Rgb plumage, Rgb wing_tips);

} // namespace sundrift::bake
