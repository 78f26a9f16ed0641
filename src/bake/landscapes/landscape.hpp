#pragma once

#include "scenery/prop.hpp"

namespace sundrift::bake {

/// The pictures of one theme. The folder `landscapes/NAME` defines `Landscape NAME::landscape()`, and keeps
/// its models in that namespace.
struct Landscape {
    std::vector<Prop> props;     ///< what stands beside the road
    std::vector<Prop> backdrops; ///< what stands on the horizon
};

struct NamedLandscape {
    std::string_view name;
    Landscape (*make)();
};

/// In order of name.
std::vector<NamedLandscape> landscapes();

} // namespace sundrift::bake
