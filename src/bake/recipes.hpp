#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace sundrift::bake {

/// One thing that the baker can make.
struct Recipe {
    std::string name;
    std::function<void(const std::filesystem::path& assets)> bake;
    /// Files and folders of the repository that it is made from. What they include counts too.
    std::vector<std::string> inputs;
};

std::vector<Recipe> recipes();

/// Bakes only the props of these names, into the atlas `preview`. Throws `std::invalid_argument` for a name
/// that no landscape has.
Recipe preview_recipe(const std::vector<std::string>& prop_names);

} // namespace sundrift::bake
