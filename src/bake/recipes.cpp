#include "recipes.hpp"

#include "lettering/font.hpp"
#include "lettering/interface.hpp"
#include "scenery/grains.hpp"

namespace sundrift::bake {
namespace {

Recipe atlas_recipe(const std::string& name, const std::function<AtlasWriter()>& make) {
    return {name, [=](const std::filesystem::path& assets) { make().write(assets, name); }};
}

} // namespace

std::vector<Recipe> recipes() {
    std::vector<Recipe> list{
        atlas_recipe("font", font_atlas),
        atlas_recipe("interface", interface_atlas),
        atlas_recipe("coast-grain", coast_grain_atlas),
    };
    return list;
}

} // namespace sundrift::bake
