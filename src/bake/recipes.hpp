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
};

std::vector<Recipe> recipes();

} // namespace sundrift::bake
