#include "texture_pages.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::platform {
namespace {

/// A shelf takes nothing lower than this share of its height.
constexpr double least_shelf_use = 0.7;

PixelSize room_for(const render::Texture& texture, std::size_t finest) {
    const PixelSize size = texture.levels()[finest].size;
    const auto levels = static_cast<int>(texture.levels().size() - finest);
    constexpr int border_rows = 4; // above and below each of the two rows of levels
    return {size.width + Berth::level_gap * levels + 2, size.height + (size.height + 1) / 2 + border_rows};
}

} // namespace

TexturePages::TexturePages(int side, int count, std::function<void()> before_emptying)
    : side_(side), count_(count), before_emptying_(std::move(before_emptying)) {}

Berth TexturePages::berth_for(const render::Texture& texture, std::size_t finest) {
    PixelSize room = room_for(texture, finest);
    while (std::max(room.width, room.height) > side_) {
        room = room_for(texture, ++finest);
    }
    if (const auto found = berths_.find(texture.serial());
        found != berths_.end() && found->second.finest <= finest) {
        return found->second;
    }

    std::optional<PixelRect> place = claim(room);
    if (!place) {
        turn_page();
        place = claim(room);
    }
    const Berth berth{page_, place->x + 1, place->y + 1, texture.levels()[finest].size, finest};
    berths_[texture.serial()] = berth;
    shipments_.push_back({&texture, berth});
    return berth;
}

std::optional<PixelRect> TexturePages::claim(PixelSize size) {
    auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& each) {
        return size.height <= each.height && size.height >= each.height * least_shelf_use &&
               each.used + size.width <= side_;
    });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
        if (top + size.height > side_) {
            return std::nullopt;
        }
        // With some headroom, so that it suits neighbours a little taller as well as a little lower.
        const int height = std::min(size.height + size.height / 6, side_ - top);
        shelf = shelves_.insert(shelves_.end(), {top, height});
    }
    return PixelRect{std::exchange(shelf->used, shelf->used + size.width), shelf->top, size.width,
                     size.height};
}

void TexturePages::turn_page() {
    before_emptying_();
    page_ = (page_ + 1) % count_;
    shelves_.clear();
    std::erase_if(berths_, [this](const auto& entry) { return entry.second.page == page_; });
}

} // namespace sundrift::platform
