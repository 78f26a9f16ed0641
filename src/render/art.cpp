#include "sundrift/render/art.hpp"

#include <algorithm>
#include <future>
#include <map>

namespace sundrift::render {

ThemeArt::ThemeArt(const track::Theme& theme, std::shared_ptr<const Landscape> landscape)
    : theme_(&theme), landscape_(std::move(landscape)) {
    for (const track::Prop& each : theme.props) {
        prop_variants_.push_back(landscape_->props.variants(each.name));
    }
    for (const track::GroundGrain& each : theme.grains) {
        grain_textures_.push_back(&landscape_->grains.picture(each.name).texture);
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
    const std::span<const Picture> variants = landscape_->backdrops.variants(backdrop.picture);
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
    std::map<std::string, std::array<std::future<Atlas>, 3>> loading;
    for (const track::Theme& theme : themes) {
        if (!loading.contains(theme.atlas)) {
            loading[theme.atlas] = {begin_loading(theme.atlas), begin_loading(theme.atlas + "-backdrop"),
                                    begin_loading(theme.atlas + "-grain", Texture::Edges::repeat)};
        }
    }
    std::vector<std::future<Atlas>> cars;
    for (const std::string& body : car_bodies) {
        cars.push_back(begin_loading("car-" + body));
    }

    Art art{Font(begin_loading("font").get()), InterfaceArt(begin_loading("interface").get())};
    std::map<std::string, std::shared_ptr<const Landscape>> landscapes;
    for (auto& [name, atlases] : loading) {
        landscapes[name] =
            std::make_shared<Landscape>(Landscape{atlases[0].get(), atlases[1].get(), atlases[2].get()});
    }
    for (const track::Theme& theme : themes) {
        art.themes.emplace_back(theme, landscapes.at(theme.atlas));
    }
    for (std::future<Atlas>& car : cars) {
        art.cars.emplace_back(car.get());
    }
    return art;
}

} // namespace sundrift::render
