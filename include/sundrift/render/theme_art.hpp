#pragma once

#include "sundrift/render/atlas.hpp"
#include "sundrift/track/theme.hpp"

namespace sundrift::render {

/// A prop's pictures, each kind in its variants. All but the body may have none.
struct PropArt {
    std::span<const Picture> body;
    std::span<const Picture> glow;
    std::span<const Picture> flow;
    std::span<const Picture> rotor;
    std::span<const Picture> rotor_glow;
};

/// The pictures of one theme, found by the theme's own ids.
class ThemeArt {
public:
    /// The theme and the grains must outlive it. Throws `FileError` if an atlas lacks a picture that the
    /// theme names.
    ThemeArt(const track::Theme& theme, Atlas props, Atlas backdrops, const Atlas& grains);

    const track::Theme& theme() const { return *theme_; }
    const PropArt& layers(track::PropId id) const { return prop_art_[static_cast<std::size_t>(id)]; }
    const Picture& prop(track::PropId id, std::size_t variant) const;
    const Picture& backdrop(const track::Backdrop& backdrop) const;
    const Texture& grain(track::GrainId id) const { return *grain_textures_[static_cast<std::size_t>(id)]; }

private:
    const track::Theme* theme_;
    Atlas props_;
    Atlas backdrops_;
    std::vector<PropArt> prop_art_;
    std::vector<const Texture*> grain_textures_;
};

} // namespace sundrift::render
