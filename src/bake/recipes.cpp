#include "recipes.hpp"

#include "cars/car_recipes.hpp"
#include "landscapes/landscape.hpp"
#include "lettering/font.hpp"
#include "lettering/interface.hpp"
#include "music/music_recipe.hpp"
#include "scenery/grains.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace sundrift::bake {
namespace {

Recipe exact_recipe(const std::string& name, const std::function<AtlasWriter()>& make,
                    std::vector<std::string> inputs = {}) {
    return {name, [=](const std::filesystem::path& assets) { make().write(assets, name, ImageFormat::png); },
            std::move(inputs)};
}

Recipe landscape_recipe(const NamedLandscape& named) {
    const std::string name(named.name);
    const auto bake = [name, make = named.make](const std::filesystem::path& assets) {
        const Landscape landscape = make();
        prop_atlas(landscape.props).write(assets, name, ImageFormat::webp);
        prop_atlas(landscape.backdrops).write(assets, name + "-backdrop", ImageFormat::webp);
    };
    return {name, bake, {"src/bake/landscapes/" + name}};
}

/// `name` is a prop's own, or "LANDSCAPE/PROP".
std::vector<Prop> props_named(const std::string& name) {
    std::vector<Prop> found;
    for (const auto& [place, make] : landscapes()) {
        const std::string prefix = std::string(place) + "/";
        const auto is_named = [&](const Prop& prop) {
            return name == prop.name || name == prefix + prop.name;
        };
        const Landscape landscape = make();
        std::ranges::copy_if(landscape.props, std::back_inserter(found), is_named);
        std::ranges::copy_if(landscape.backdrops, std::back_inserter(found), is_named);
    }
    return found;
}

} // namespace

std::vector<Recipe> recipes() {
    std::vector<Recipe> list{
        exact_recipe("font", font_atlas, {"src/bake/lettering/font.cpp"}),
        exact_recipe("interface", interface_atlas, {"src/bake/lettering/interface.cpp"}),
        exact_recipe("grain", grain_atlas, {"src/bake/scenery/grains.cpp"}),
    };
    std::ranges::transform(landscapes(), std::back_inserter(list), landscape_recipe);
    for (const std::string& body : car_bodies()) {
        list.push_back({"car-" + body,
                        [body](const std::filesystem::path& assets) { bake_car(body, assets); },
                        {"src/bake/cars"}});
    }
    for (const std::string& song : songs()) {
        list.push_back(
            {"music-" + song,
             [song](const std::filesystem::path& assets) { bake_song(song, assets); },
             {"src/bake/music", "assets/music/band.toml", "assets/music/scores/" + song + ".toml"}});
    }
    return list;
}

Recipe preview_recipe(const std::vector<std::string>& prop_names) {
    std::vector<Prop> props;
    for (const std::string& name : prop_names) {
        const std::vector<Prop> found = props_named(name);
        if (found.empty()) {
            throw std::invalid_argument("there is no prop \"" + name +
                                        "\"; each atlas's .toml file names its props");
        }
        props.insert(props.end(), found.begin(), found.end());
    }
    return exact_recipe("preview", [props] { return prop_atlas(props); });
}

} // namespace sundrift::bake
