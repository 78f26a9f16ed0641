#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace sundrift::bake {

struct Folders {
    std::filesystem::path repository = ".";  ///< holds what recipes are made from
    std::filesystem::path assets = "assets"; ///< takes what they make
};

/// One thing that the baker can make.
struct Recipe {
    std::string name;
    std::function<void(const Folders&)> bake;
    /// Files and folders of the repository that it is made from. What they include counts too.
    std::vector<std::string> inputs;
    /// The files that it writes among the assets.
    std::vector<std::filesystem::path> outputs;
};

std::vector<Recipe> recipes();

/// Bakes only the props of these names, into the atlas `preview`. Throws `std::invalid_argument` for a name
/// that no landscape has.
Recipe preview_recipe(const std::vector<std::string>& prop_names);

} // namespace sundrift::bake
