#include "sundrift/render/art.hpp"

#include <algorithm>
#include <future>

namespace sundrift::render {

ThemeArt::ThemeArt(const track::Theme& theme, Atlas props, Atlas backdrops, Atlas grains)
    : theme_(&theme), props_(std::move(props)), backdrops_(std::move(backdrops)), grains_(std::move(grains)) {
    for (const track::Prop& each : theme.props) {
        prop_variants_.push_back(props_.variants(each.name));
    }
    for (const track::GroundGrain& each : theme.grains) {
        grain_textures_.push_back(&grains_.picture(each.name).texture);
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

InterfaceArt::InterfaceArt(Atlas interface_atlas)
    : atlas(std::move(interface_atlas)), logo(&atlas.picture("logo")), glow(&atlas.picture("glow")),
      disc(&atlas.picture("disc")), ring(&atlas.picture("ring")), spark(&atlas.picture("spark")),
      puffs(atlas.variants("puff")) {}

const ThemeArt& Art::of(const track::Theme& theme) const {
    return *std::ranges::find_if(themes, [&](const ThemeArt& art) { return &art.theme() == &theme; });
}

Art load_art(const std::filesystem::path& assets, std::span<const track::Theme> themes,
             std::span<const std::string> car_bodies, ImageLoader load) {
    const auto begin_loading = [&](const std::string& name, Texture::Edges edges = Texture::Edges::clear) {
        return std::async(std::launch::async, [=] { return Atlas(assets / "sprites" / name, load, edges); });
    };
    std::vector<std::array<std::future<Atlas>, 3>> landscapes;
    for (const track::Theme& theme : themes) {
        landscapes.push_back({begin_loading(theme.id), begin_loading(theme.id + "-backdrop"),
                              begin_loading(theme.id + "-grain", Texture::Edges::repeat)});
    }
    std::vector<std::future<Atlas>> cars;
    for (const std::string& body : car_bodies) {
        cars.push_back(begin_loading("car-" + body));
    }

    Art art{Font(begin_loading("font").get()), InterfaceArt(begin_loading("interface").get())};
    for (std::size_t index = 0; index < themes.size(); ++index) {
        auto& [props, backdrops, grains] = landscapes[index];
        art.themes.emplace_back(themes[index], props.get(), backdrops.get(), grains.get());
    }
    for (std::future<Atlas>& car : cars) {
        art.cars.emplace_back(car.get());
    }
    return art;
}

} // namespace sundrift::render
