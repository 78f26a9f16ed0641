#include "recipes.hpp"

#include "cars/car_recipes.hpp"
#include "lettering/font.hpp"
#include "lettering/interface.hpp"
#include "music/music_recipe.hpp"
#include "scenery/coast.hpp"
#include "scenery/grains.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace sundrift::bake {
namespace {

struct PropAtlas {
    std::string name;
    std::vector<Prop> props;
};

std::vector<PropAtlas> landscapes() {
    return {
        {"coast", coast_props()},
        {"coast-backdrop", coast_backdrops()},
    };
}

Recipe atlas_recipe(const std::string& name, const std::function<AtlasWriter()>& make) {
    return {name, [=](const std::filesystem::path& assets) { make().write(assets, name); }};
}

Recipe prop_recipe(const PropAtlas& atlas) {
    return atlas_recipe(atlas.name, [props = atlas.props] { return prop_atlas(props); });
}

} // namespace

std::vector<Recipe> recipes() {
    std::vector<Recipe> list{
        atlas_recipe("font", font_atlas),
        atlas_recipe("interface", interface_atlas),
        atlas_recipe("coast-grain", coast_grain_atlas),
    };
    for (const PropAtlas& atlas : landscapes()) {
        list.push_back(prop_recipe(atlas));
    }
    for (const std::string& body : car_bodies()) {
        list.push_back(
            {"car-" + body, [body](const std::filesystem::path& assets) { bake_car(body, assets); }});
    }
    list.push_back({"music", bake_music});
    return list;
}

Recipe preview_recipe(const std::vector<std::string>& prop_names) {
    PropAtlas preview{"preview"};
    for (const std::string& name : prop_names) {
        const std::size_t found_before = preview.props.size();
        for (const PropAtlas& atlas : landscapes()) {
            std::copy_if(atlas.props.begin(), atlas.props.end(), std::back_inserter(preview.props),
                         [&](const Prop& prop) { return prop.name == name; });
        }
        if (preview.props.size() == found_before) {
            throw std::invalid_argument("there is no prop \"" + name +
                                        "\"; each atlas's .toml file names its props");
        }
    }
    return prop_recipe(preview);
}

} // namespace sundrift::bake
