#pragma once

#include "sundrift/render/texture.hpp"

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

namespace sundrift::platform {

/// Where a texture lies in the GPU's memory, from one mip level down. Each level has a clear border.
///
///     +---------------+
///     |    finest     |
///     |               |
///     +-------+---+-+-+
///     | next  |...| |
///     +-------+---+
struct Berth {
    /// Texels from one of the lower levels to the next, beyond half the width of the level above.
    static constexpr int level_gap = 3;

    int page = 0;
    int x = 0; ///< of the finest level's first texel
    int y = 0;
    PixelSize size;         ///< of that level
    std::size_t finest = 0; ///< its number among the texture's levels

    /// Of the level that is `below` the finest. The shader has the same sum.
    int x_of(int below) const {
        return below == 0 ? x : x + size.width - (size.width >> (below - 1)) + level_gap * (below - 1);
    }
    int y_of(int below) const { return below == 0 ? y : y + size.height + 2; }
};

/// The plan of the GPU's texture memory: square pages, filled shelf by shelf. When the last is full, the
/// oldest is emptied, and whatever on it is still in use is sent again. So the textures of a stage that has
/// passed leave by themselves, and nobody has to say so.
class TexturePages {
public:
    struct Shipment {
        const render::Texture* texture = nullptr;
        Berth berth;
    };

    /// `before_emptying` is called while the berths given so far still hold.
    TexturePages(int side, int count, std::function<void()> before_emptying);

    /// A berth with the level `finest`, or with the finest that fits a page.
    Berth berth_for(const render::Texture& texture, std::size_t finest);

    /// What has been given a berth but has yet to be sent there. The caller sends it and clears it.
    std::vector<Shipment>& shipments() { return shipments_; }

private:
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };

    /// Gives the top left corner on the page being filled.
    std::optional<PixelRect> claim(PixelSize size);
    void turn_page();

    int side_;
    int count_;
    std::function<void()> before_emptying_;
    int page_ = 0;
    std::vector<Shelf> shelves_;                      ///< of that page
    std::unordered_map<std::uint64_t, Berth> berths_; ///< by the texture's serial number
    std::vector<Shipment> shipments_;
};

} // namespace sundrift::platform
