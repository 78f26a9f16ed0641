#include "sundrift/render/atlas.hpp"

#include "sundrift/core/file_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace sundrift::render {

Atlas::Atlas(const std::filesystem::path& image_file, ImageLoader load, Texture::Edges edges)
    : index_file_(std::filesystem::path(image_file).replace_extension(".toml")) {
    std::vector<AtlasEntry> entries = read_atlas_index(index_file_);
    std::ranges::stable_sort(entries, {}, &AtlasEntry::name);
    const Image image = load(image_file);
    pictures_.reserve(entries.size());
    for (const AtlasEntry& entry : entries) {
        try {
            pictures_.push_back({entry, Texture(image, entry.rect, edges)});
        } catch (const std::invalid_argument& error) {
            fail(fmt::format("the picture \"{}\" does not fit {}: {}", entry.name,
                             image_file.filename().string(), error.what()));
        }
    }
}

std::span<const Picture> Atlas::find(std::string_view name) const {
    const auto name_of = [](const Picture& picture) { return std::string_view(picture.entry.name); };
    const auto first = std::ranges::lower_bound(pictures_, name, {}, name_of);
    return {first, std::ranges::upper_bound(first, pictures_.end(), name, {}, name_of)};
}

std::span<const Picture> Atlas::variants(std::string_view name) const {
    const std::span<const Picture> found = find(name);
    if (found.empty()) {
        fail(fmt::format("there is no picture named \"{}\"", name));
    }
    return found;
}

void Atlas::fail(std::string_view cause) const {
    throw FileError({index_file_}, cause);
}

} // namespace sundrift::render
