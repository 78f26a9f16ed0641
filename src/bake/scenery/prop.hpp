#pragma once

#include "atlas/atlas_writer.hpp"
#include "paint/impostor.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace sundrift::bake {

/// One picture of a landscape, not yet made. Props that share a name are variants.
struct Prop {
    std::string name;
    std::function<Picture()> picture;
};

/// A landscape's props, all in one light. Nothing is modelled until a prop's picture is asked for.
class PropList {
public:
    explicit PropList(const Light& light) : light_(light) {}

    /// Adds the mesh that `model(arguments...)` makes. Its unit is the metre.
    template <class Model, class... Arguments>
    void add(const std::string& name, const View& view, Model model, Arguments... arguments) {
        props_.push_back(
            {name, [view, model = std::move(model), light = light_, ... arguments = std::move(arguments)] {
                 return render_impostor(model(arguments...), view, light).colour;
             }});
    }

    /// Adds the frames of a loop. The model's last argument is the beat, which runs from 0 to 1.
    template <class Model, class... Arguments>
    void add_loop(const std::string& name, int frames, const View& view, Model model,
                  const Arguments&... arguments) {
        for (int frame = 0; frame < frames; ++frame) {
            add(name, view, model, arguments..., static_cast<float>(frame) / frames);
        }
    }

    /// Adds a picture that is made in some other way.
    void add(Prop prop) { props_.push_back(std::move(prop)); }

    const Light& light() const { return light_; }
    const std::vector<Prop>& props() const { return props_; }

private:
    Light light_;
    std::vector<Prop> props_;
};

inline AtlasWriter prop_atlas(std::span<const Prop> props) {
    AtlasWriter atlas;
    for (const Prop& prop : props) {
        atlas.add(prop.name, prop.picture());
    }
    return atlas;
}

} // namespace sundrift::bake
