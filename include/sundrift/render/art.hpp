#pragma once

#include "sundrift/render/car_art.hpp"
#include "sundrift/render/font.hpp"
#include "sundrift/track/theme.hpp"

#include <deque>
#include <memory>
#include <span>
#include <string>

namespace sundrift::render {

/// A landscape's pictures, which several themes may share.
struct Landscape {
    Atlas props;
    Atlas backdrops;
    Atlas grains;
};

/// The pictures of one theme, found by the theme's own ids.
class ThemeArt {
public:
    /// Throws `FileError` if an atlas lacks a picture that the theme names.
    ThemeArt(const track::Theme& theme, std::shared_ptr<const Landscape> landscape);

    const track::Theme& theme() const { return *theme_; }
    const Picture& prop(track::PropId id, std::size_t variant) const;
    const Picture& backdrop(const track::Backdrop& backdrop) const;
    const Texture& grain(track::GrainId id) const { return *grain_textures_[static_cast<std::size_t>(id)]; }

private:
    const track::Theme* theme_;
    std::shared_ptr<const Landscape> landscape_;
    std::vector<std::span<const Picture>> prop_variants_;
    std::vector<const Texture*> grain_textures_;
};

/// The logo, and white shapes whose unit is their radius.
struct InterfaceArt {
    explicit InterfaceArt(Atlas interface_atlas);

    Atlas atlas;
    const Picture* logo;
    const Picture* glow;
    const Picture* disc;
    const Picture* ring;
    const Picture* spark;
    std::span<const Picture> puffs;
};

/// Every picture that the game draws.
struct Art {
    Font font;
    InterfaceArt shapes;
    std::deque<ThemeArt> themes;
    std::deque<CarArt> cars; ///< in the order that their bodies were named

    const ThemeArt& of(const track::Theme& theme) const;
};

/// Loads the atlases side by side. The themes must outlive the result. Throws `FileError`.
Art load_art(const std::filesystem::path& assets, std::span<const track::Theme> themes,
             std::span<const std::string> car_bodies, ImageLoader load);

} // namespace sundrift::render
