#pragma once

#include "scenery/views.hpp"
#include "scenery/woodland.hpp"

// The chevrons, bend warnings and gantries that every theme must have.
namespace sundrift::bake {

struct Banner {
    float pixels_per_metre = 0;
    Rgb colour{0.0F};
    Rgb accent{0.0F};
};

struct SignSet {
    Viewpoint seen_from;
    Banner start;
    Banner checkpoint;
    Banner goal;
    float chevron_pixels = 96; ///< to the metre
    float bend_pixels = 60;
    std::function<Mesh(Hand pointing)> chevron_model = chevron_board;
    std::function<Mesh(Hand pointing)> bend_model = bend_sign;
    std::function<Mesh(std::string_view text, Rgb colour, Rgb accent)> gantry_model = gantry;
    bool glows = false; ///< whether each sign gets a glow layer
};

void add_road_signs(PropList& list, const SignSet& signs);

struct Signwriting {
    Rgb board{0.0F};
    Rgb letters{0.0F}; ///< and arrows
    Rgb posts = timber;
    Rgb roof{0.0F};
    Canopy garland; ///< climbs the gantries
};

/// In painted wood, for a country road.
SignSet wooden_signs(Viewpoint seen_from, const Signwriting& style);

struct Livery {
    Rgb board{0.0F}; ///< of a chevron
    Rgb arrow{0.0F};
    Rgb banner{0.0F}; ///< of a gantry
    Rgb accent{0.0F};
    Mesh (*pier)() = nullptr; ///< stands on the origin, and cases each of a gantry's legs
};

/// In a landscape's own colours, with piers of its own under the gantries.
SignSet liveried_signs(Viewpoint seen_from, const Livery& livery);

} // namespace sundrift::bake
