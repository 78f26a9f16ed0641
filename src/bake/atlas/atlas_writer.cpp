#include "atlas/atlas_writer.hpp"

#include "atlas/png.hpp"
#include "atlas/webp.hpp"
#include "sundrift/core/file_error.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace sundrift::bake {
namespace {

std::uint32_t to_byte(float channel) {
    return static_cast<std::uint32_t>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
}

/// A clear pixel has no colour, so that it compresses well.
std::uint32_t to_straight_alpha(const glm::vec4& pixel) {
    const std::uint32_t alpha = to_byte(pixel.a);
    if (alpha == 0) {
        return 0;
    }
    const glm::vec4 colour = pixel / pixel.a;
    return alpha << 24U | to_byte(colour.r) << 16U | to_byte(colour.g) << 8U | to_byte(colour.b);
}

/// What can be seen and one pixel round it, which may lie outside the picture.
PixelRect bordered_bounds(const Picture& picture) {
    glm::ivec2 low{picture.size.width, picture.size.height};
    glm::ivec2 high{-1};
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            if (to_byte(picture.at(x, y).a) > 0) {
                low = {std::min(low.x, x), std::min(low.y, y)};
                high = {std::max(high.x, x), std::max(high.y, y)};
            }
        }
    }
    if (high.x < 0) {
        return {0, 0, 2, 2};
    }
    return {low.x - 1, low.y - 1, high.x - low.x + 3, high.y - low.y + 3};
}

Image cut_out(const Picture& picture, const PixelRect& rect) {
    Image image({rect.width, rect.height});
    for (int y = std::max(rect.y, 0); y < std::min(rect.y + rect.height, picture.size.height); ++y) {
        for (int x = std::max(rect.x, 0); x < std::min(rect.x + rect.width, picture.size.width); ++x) {
            image.at(x - rect.x, y - rect.y) = to_straight_alpha(picture.at(x, y));
        }
    }
    return image;
}

/// About square, and wide enough for the widest picture.
int atlas_width(std::span<const AtlasEntry> entries) {
    double area = 0;
    int widest = 1;
    for (const AtlasEntry& entry : entries) {
        area += static_cast<double>(entry.rect.width) * entry.rect.height;
        widest = std::max(widest, entry.rect.width);
    }
    return std::max(widest, static_cast<int>(std::ceil(std::sqrt(area))));
}

/// Drops the pictures in, tallest first, each where the skyline of those before it is lowest.
PixelSize arrange(std::span<AtlasEntry> entries) {
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return entries[a].rect.height > entries[b].rect.height;
    });

    const int width = atlas_width(entries);
    std::vector<int> skyline(width, 0);
    PixelSize used{1, 1};
    for (const std::size_t index : order) {
        PixelRect& rect = entries[index].rect;
        const auto top_at = [&](int x) {
            return *std::max_element(skyline.begin() + x, skyline.begin() + x + rect.width);
        };
        rect.x = 0;
        for (int x = 1; x + rect.width <= width; ++x) {
            if (skyline[x] != skyline[x - 1] && top_at(x) < top_at(rect.x)) {
                rect.x = x;
            }
        }
        rect.y = top_at(rect.x);
        std::fill_n(skyline.begin() + rect.x, rect.width, rect.y + rect.height);
        used = {std::max(used.width, rect.x + rect.width), std::max(used.height, rect.y + rect.height)};
    }
    return used;
}

} // namespace

void AtlasWriter::add(std::string name, const Picture& picture, const EntryDetails& details) {
    const PixelRect rect = details.edges == Edges::trimmed
                               ? bordered_bounds(picture)
                               : PixelRect{0, 0, picture.size.width, picture.size.height};
    images_.push_back(cut_out(picture, rect));
    entries_.push_back({
        .name = std::move(name),
        .rect = rect,
        .origin = picture.origin - glm::vec2(rect.x, rect.y),
        .pixels_per_unit = picture.pixels_per_unit,
        .yaw = details.yaw,
        .pitch = details.pitch,
        .advance = details.advance,
    });
}

Atlas AtlasWriter::pack() const {
    Atlas atlas{.entries = entries_};
    atlas.image = Image(arrange(atlas.entries));
    for (std::size_t index = 0; index < images_.size(); ++index) {
        const PixelRect& rect = atlas.entries[index].rect;
        for (int y = 0; y < rect.height; ++y) {
            const auto row = images_[index].pixels.begin() + static_cast<std::ptrdiff_t>(y) * rect.width;
            std::copy_n(row, rect.width, &atlas.image.at(rect.x, rect.y + y));
        }
    }
    return atlas;
}

void AtlasWriter::write(const std::filesystem::path& assets, std::string_view name,
                        ImageFormat format) const {
    const std::filesystem::path folder = assets / "sprites";
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw FileError({folder}, error.message());
    }
    const Atlas atlas = pack();
    if (format == ImageFormat::png) {
        write_png(folder / (std::string(name) + ".png"), atlas.image);
    } else {
        write_webp(folder / (std::string(name) + ".webp"), atlas.image);
    }
    write_atlas_index(folder / (std::string(name) + ".toml"), atlas.entries);
}

} // namespace sundrift::bake
