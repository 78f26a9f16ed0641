#include "atlas/contact_sheet.hpp"

#include "atlas/surface.hpp"
#include "sundrift/core/atlas_index.hpp"
#include "sundrift/core/file_error.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <cctype>

namespace sundrift::bake {
namespace fs = std::filesystem;
namespace {

constexpr int columns = 10;
constexpr int cell = 200; // pixels a side
constexpr int margin = 6;
constexpr float capital_height = 9;
constexpr int label_height = 20;
constexpr std::uint32_t background = 0xff586880; // shows both dark and pale edges

struct BakedAtlas {
    std::vector<AtlasEntry> entries;
    Surface image{nullptr, SDL_FreeSurface};
};

BakedAtlas open_atlas(const fs::path& sprites, const std::string& name) {
    BakedAtlas atlas{read_atlas_index(sprites / (name + ".toml"))};
    const fs::path file = sprites / (name + (fs::exists(sprites / (name + ".webp")) ? ".webp" : ".png"));
    atlas.image.reset(IMG_Load(file.string().c_str()));
    if (!atlas.image) {
        throw FileError({file}, SDL_GetError());
    }
    return atlas;
}

void paste(const BakedAtlas& atlas, const AtlasEntry& entry, glm::vec2 corner, float zoom,
           SDL_Surface& sheet) {
    const SDL_Rect from{entry.rect.x, entry.rect.y, entry.rect.width, entry.rect.height};
    const glm::ivec2 size{glm::vec2{from.w, from.h} * zoom + 1.0F};
    SDL_Rect to{static_cast<int>(corner.x), static_cast<int>(corner.y), size.x, size.y};
    SDL_BlitScaled(atlas.image.get(), &from, &sheet, &to);
}

void label(const BakedAtlas& font, const std::string& words, glm::vec2 pen, SDL_Surface& sheet) {
    for (const char letter : words) {
        const std::string name = std::string("fill:") + static_cast<char>(std::toupper(letter));
        if (const auto glyph = std::ranges::find(font.entries, name, &AtlasEntry::name);
            glyph != font.entries.end()) {
            const float zoom = capital_height / glyph->pixels_per_unit;
            paste(font, *glyph, pen - glyph->origin * zoom, zoom, sheet);
            pen.x += glyph->advance * capital_height;
        }
    }
}

} // namespace

Image contact_sheet(const fs::path& sprites, std::span<const std::string> atlases,
                    const fs::path& font_folder) {
    const BakedAtlas font = open_atlas(font_folder, "font");
    std::vector<BakedAtlas> opened;
    int count = 0;
    for (const std::string& name : atlases) {
        count += static_cast<int>(opened.emplace_back(open_atlas(sprites, name)).entries.size());
    }
    Image image({columns * cell, std::max(1, (count + columns - 1) / columns) * cell}, background);
    const Surface sheet = surface_over(image);
    const glm::vec2 room{cell - 2 * margin, cell - margin - label_height};
    int place = 0;
    for (const BakedAtlas& atlas : opened) {
        for (const AtlasEntry& entry : atlas.entries) {
            const glm::vec2 corner{glm::ivec2{place % columns, place / columns} * cell + margin};
            const glm::vec2 size{entry.rect.width, entry.rect.height};
            const float zoom = std::min({1.0F, room.x / size.x, room.y / size.y});
            paste(atlas, entry, corner + (room - size * zoom) * glm::vec2{0.5F, 1}, zoom, *sheet);
            label(font, entry.name, corner + glm::vec2{0, room.y + margin + capital_height}, *sheet);
            ++place;
        }
    }
    return image;
}

} // namespace sundrift::bake
