#pragma once

#include "sundrift/core/atlas_index.hpp"
#include "sundrift/render/draw_list.hpp"
#include "sundrift/render/texture.hpp"

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace sundrift::render {

/// Reads an image, or throws `FileError`. It may be called from several threads at once.
using ImageLoader = Image (*)(const std::filesystem::path&);

struct Picture {
    AtlasEntry entry;
    Texture texture;

    /// What it covers with its origin at `origin`, drawn at `scale` pixels to the unit.
    Box box(Point origin, float scale) const {
        const float zoom = scale / entry.pixels_per_unit;
        const Point low = origin - entry.origin * zoom;
        return {low, low + Point{entry.rect.width, entry.rect.height} * zoom};
    }
};

/// The pictures of one baked image. They stay where they are when the atlas is moved.
class Atlas {
public:
    /// The image's index lies beside it, with the extension ".toml". Throws `FileError`.
    Atlas(const std::filesystem::path& image_file, ImageLoader load,
          Texture::Edges edges = Texture::Edges::clear);

    /// All the pictures of a name, in the order of the index. Throws `FileError` if there are none.
    std::span<const Picture> variants(std::string_view name) const;
    const Picture& picture(std::string_view name) const { return variants(name).front(); }
    /// Empty if there are none.
    std::span<const Picture> find(std::string_view name) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::filesystem::path index_file_;
    std::vector<Picture> pictures_; ///< in order of name
};

} // namespace sundrift::render
