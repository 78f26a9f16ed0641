#include "sundrift/render/art.hpp"

#include "shelf.hpp"

#include <future>

namespace sundrift::render {

InterfaceArt::InterfaceArt(Atlas interface_atlas)
    : atlas(std::move(interface_atlas)), logo(&atlas.picture("logo")), glow(&atlas.picture("glow")),
      disc(&atlas.picture("disc")), ring(&atlas.picture("ring")), spark(&atlas.picture("spark")),
      puffs(atlas.variants("puff")) {}

/// The shelves go first, so the worker skips what it has not begun, and the grains outlast it.
struct Art::Store {
    Store(const std::filesystem::path& sprites, ImageLoader load)
        : grains(std::async(std::launch::async,
                            [=] { return Atlas(sprites / "grain.png", load, Texture::Edges::repeat); })),
          themes(
              [=, this](const track::Theme* theme) {
                  return ThemeArt(*theme, Atlas(sprites / (theme->id + ".webp"), load),
                                  Atlas(sprites / (theme->id + "-backdrop.webp"), load), grains.get());
              },
              worker),
          cars(
              [=](const std::string& body) {
                  return CarArt(Atlas(sprites / ("car-" + body + ".webp"), load));
              },
              worker) {}

    std::shared_future<Atlas> grains; ///< not needed until a landscape has been decoded
    Worker worker;
    Shelf<const track::Theme*, ThemeArt> themes;
    Shelf<std::string, CarArt> cars;
};

Art::Art(const std::filesystem::path& assets, ImageLoader load)
    : font(Atlas(assets / "sprites" / "font.png", load)),
      shapes(Atlas(assets / "sprites" / "interface.png", load)),
      store_(std::make_unique<Store>(assets / "sprites", load)) {}

Art::~Art() = default;

const ThemeArt& Art::of(const track::Theme& theme) const {
    return store_->themes.get(&theme);
}

const CarArt& Art::car(std::string_view body) const {
    return store_->cars.get(body);
}

void Art::keep_only(std::span<const track::Theme* const> themes,
                    std::span<const std::string_view> bodies) const {
    store_->themes.drop_all_but(themes);
    store_->cars.drop_all_but(bodies);
    for (const track::Theme* theme : themes) {
        store_->themes.order(theme);
    }
    for (const std::string_view body : bodies) {
        store_->cars.order(body);
    }
}

void Art::forget_car(std::string_view body) const {
    store_->cars.drop_if([body](const std::string& key) { return key == body; });
}

void Art::finish_loading() const {
    const auto done = std::make_shared<std::promise<void>>();
    store_->worker.post([done] { done->set_value(); });
    done->get_future().wait();
}

bool Art::prepare_car(std::string_view body) const {
    return store_->cars.order(body, Worker::Turn::next);
}

} // namespace sundrift::render
