#pragma once

#include "atlas/picture.hpp"
#include "sundrift/core/atlas_index.hpp"
#include "sundrift/core/image.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift::bake {

enum class Edges {
    trimmed, ///< cut down to what is visible, with a clear border of one pixel
    whole,   ///< kept as it is, for a texture that tiles
};

enum class ImageFormat {
    png,  ///< exact, for lettering and grains
    webp, ///< a quarter of the size, for scenery and cars
};

/// What an entry records besides its picture. See `AtlasEntry`.
struct EntryDetails {
    float yaw = 0;
    float pitch = 0;
    float advance = 0;
    Edges edges = Edges::trimmed;
};

/// Pictures packed into one image, and where each lies.
struct Atlas {
    Image image;
    std::vector<AtlasEntry> entries; ///< in the order in which they were added
};

/// Collects named pictures and packs them. Pictures that share a name are variants.
class AtlasWriter {
public:
    void add(std::string name, const Picture& picture, const EntryDetails& details = {});

    Atlas pack() const;

    /// Writes `assets/sprites/NAME.toml` and the image beside it. Throws `FileError` when it cannot.
    void write(const std::filesystem::path& assets, std::string_view name, ImageFormat format) const;

private:
    std::vector<AtlasEntry> entries_;
    std::vector<Image> images_;
};

} // namespace sundrift::bake
