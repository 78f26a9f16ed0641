#include "sundrift/render/theme_art.hpp"

namespace sundrift::render {

ThemeArt::ThemeArt(const track::Theme& theme, Atlas props, Atlas backdrops, const Atlas& grains)
    : theme_(&theme), props_(std::move(props)), backdrops_(std::move(backdrops)) {
    for (const track::Prop& each : theme.props) {
        prop_variants_.push_back(props_.variants(each.name));
    }
    for (const track::GroundGrain& each : theme.grains) {
        grain_textures_.push_back(&grains.picture(each.name).texture);
    }
    // Better to miss a picture now than in the middle of a race.
    for (const track::BackdropLayer& layer : theme.sky.layers) {
        for (const track::Backdrop& each : layer.pictures) {
            backdrop(each);
        }
    }
}

const Picture& ThemeArt::prop(track::PropId id, std::size_t variant) const {
    const std::span<const Picture> variants = prop_variants_[static_cast<std::size_t>(id)];
    return variants[variant % variants.size()];
}

const Picture& ThemeArt::backdrop(const track::Backdrop& backdrop) const {
    const std::span<const Picture> variants = backdrops_.variants(backdrop.picture);
    return variants[backdrop.variant % variants.size()];
}

} // namespace sundrift::render
