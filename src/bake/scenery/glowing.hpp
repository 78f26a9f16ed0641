#pragma once

#include "scenery/prop.hpp"

namespace sundrift::bake {

/// Adds a prop, and as `NAME-glow` the bloom of its materials' `glow`, which the game adds over it.
void add_with_glow(PropList& list, const std::string& name, View view, std::function<Mesh()> model);

/// The same for the mesh that `model(arguments...)` makes.
template <class Model, class... Arguments>
void add_glowing(PropList& list, const std::string& name, const View& view, Model model,
                 Arguments... arguments) {
    add_with_glow(list, name, view, [model = std::move(model), ... arguments = std::move(arguments)] {
        return model(arguments...);
    });
}

} // namespace sundrift::bake
