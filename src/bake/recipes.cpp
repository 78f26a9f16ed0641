#include "recipes.hpp"

#include "cars/bodies.hpp"
#include "cars/car_atlas.hpp"
#include "interface/icon.hpp"
#include "interface/interface.hpp"
#include "landscapes/landscape.hpp"
#include "lettering/font.hpp"
#include "music/music_recipe.hpp"
#include "scenery/grains.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace sundrift::bake {
namespace {

std::vector<std::filesystem::path> files_of(const std::vector<std::string>& atlases,
                                            const std::string& extension) {
    const std::filesystem::path sprites = "sprites";
    std::vector<std::filesystem::path> files;
    for (const std::string& atlas : atlases) {
        files.push_back(sprites / (atlas + ".toml"));
        files.push_back(sprites / (atlas + extension));
    }
    return files;
}

Recipe exact_recipe(const std::string& name, const std::function<AtlasWriter()>& make,
                    std::vector<std::string> inputs = {}) {
    const auto bake = [=](const Folders& folders) { make().write(folders.assets, name, ImageFormat::png); };
    return {name, bake, std::move(inputs), files_of({name}, ".png")};
}

Recipe icon_recipe() {
    const auto bake = [](const Folders& folders) { bake_icon(car_model("roadster"), folders.assets); };
    return {"icon", bake, {"src/bake/interface/icon.cpp", "src/bake/cars/roadster.cpp"}, icon_files()};
}

Recipe landscape_recipe(const NamedLandscape& named) {
    const std::string name(named.name);
    const std::string backdrop = name + "-backdrop";
    const auto bake = [name, backdrop, make = named.make](const Folders& folders) {
        const Landscape landscape = make();
        prop_atlas(landscape.props).write(folders.assets, name, ImageFormat::webp);
        prop_atlas(landscape.backdrops).write(folders.assets, backdrop, ImageFormat::webp);
    };
    return {name, bake, {"src/bake/landscapes/" + name}, files_of({name, backdrop}, ".webp")};
}

Recipe car_recipe(const std::string& body) {
    const std::string name = "car-" + body;
    const auto bake = [body, name](const Folders& folders) {
        car_atlas(car_model(body)).write(folders.assets, name, ImageFormat::webp);
    };
    return {name,
            bake,
            {"src/bake/cars/car_atlas.cpp", "src/bake/cars/" + body + ".cpp"},
            files_of({name}, ".webp")};
}

Recipe song_recipe(const std::string& song) {
    const auto bake = [song](const Folders& folders) {
        bake_song(song, folders.repository / "assets", folders.assets);
    };
    return {"music-" + song,
            bake,
            {"src/bake/music", "assets/music/band.toml", "assets/music/scores/" + song + ".toml"},
            {baked_file_of(song)}};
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
        exact_recipe("interface", interface_atlas, {"src/bake/interface/interface.cpp"}),
        exact_recipe("grain", grain_atlas, {"src/bake/scenery/grains.cpp"}),
        icon_recipe(),
    };
    std::ranges::transform(landscapes(), std::back_inserter(list), landscape_recipe);
    std::ranges::transform(car_bodies(), std::back_inserter(list), car_recipe);
    std::ranges::transform(songs(), std::back_inserter(list), song_recipe);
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
