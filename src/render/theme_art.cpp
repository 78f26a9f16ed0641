#include "sundrift/render/theme_art.hpp"

#include <fmt/format.h>

namespace sundrift::render {

ThemeArt::ThemeArt(const track::Theme& theme, Atlas props, Atlas backdrops, const Atlas& grains)
    : theme_(&theme), props_(std::move(props)), backdrops_(std::move(backdrops)) {
    for (const track::Prop& each : theme.props) {
        const auto layer = [&](const char* suffix, bool needed) {
            return needed ? props_.variants(each.name + suffix) : std::span<const Picture>{};
        };
        prop_art_.push_back({props_.variants(each.name), props_.find(each.name + "-glow"),
                             layer("-flow", each.flow != 0), layer("-rotor", each.rotor.has_value()),
                             props_.find(each.name + "-rotor-glow")});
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
    const std::span<const Picture> variants = layers(id).body;
    return variants[variant % variants.size()];
}

const Picture& ThemeArt::backdrop(const track::Backdrop& backdrop) const {
    const std::span<const Picture> variants = backdrops_.variants(backdrop.picture);
    if (backdrop.variant >= variants.size()) {
        backdrops_.fail(
            fmt::format("the picture \"{}\" has no variant {}", backdrop.picture, backdrop.variant));
    }
    return variants[backdrop.variant];
}

} // namespace sundrift::render
