#pragma once

#include "sundrift/core/image.hpp"

#include <glm/vec2.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

// The baker writes each atlas as an image with an index, NAME.toml, and the game reads them back.
namespace sundrift {

/// One picture of an atlas. Pictures that share a name are variants of a prop, or views of a car.
struct AtlasEntry {
    std::string name;
    PixelRect rect;
    glm::vec2 origin{0.0F};    ///< where the model's origin lies, in pixels from the rect's top left
    float pixels_per_unit = 1; ///< per metre for a model, per capital height for a glyph
    float yaw = 0;             ///< a car's view: how far its nose is turned to the right, radians
    float pitch = 0;           ///< a car's view: how far above the road the eye is, radians
    float advance = 0;         ///< a glyph: from its origin to the next one's, in capital heights
};

std::vector<AtlasEntry> read_atlas_index(const std::filesystem::path& file);
void write_atlas_index(const std::filesystem::path& file, std::span<const AtlasEntry> entries);

} // namespace sundrift
