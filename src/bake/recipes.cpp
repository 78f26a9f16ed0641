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

Recipe exact_recipe(const std::string& name, const std::function<AtlasWriter()>& make) {
    return {name, [=](const std::filesystem::path& assets) { make().write(assets, name, ImageFormat::png); }};
}

Recipe prop_recipe(const std::string& name, const std::vector<Prop>& props) {
    return {name, [=](const std::filesystem::path& assets) {
                prop_atlas(props).write(assets, name, ImageFormat::webp);
            }};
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
        exact_recipe("font", font_atlas),
        exact_recipe("interface", interface_atlas),
        exact_recipe("grain", grain_atlas),
    };
    for (const auto& [name, make] : landscapes()) {
        const Landscape landscape = make();
        list.push_back(prop_recipe(std::string(name), landscape.props));
        list.push_back(prop_recipe(std::string(name) + "-backdrop", landscape.backdrops));
    }
    for (const std::string& body : car_bodies()) {
        list.push_back(
            {"car-" + body, [body](const std::filesystem::path& assets) { bake_car(body, assets); }});
    }
    for (const std::string& song : songs()) {
        list.push_back(
            {"music-" + song, [song](const std::filesystem::path& assets) { bake_song(song, assets); }});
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
