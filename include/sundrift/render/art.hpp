#pragma once

#include "sundrift/render/car_art.hpp"
#include "sundrift/render/font.hpp"
#include "sundrift/render/theme_art.hpp"

#include <memory>
#include <span>
#include <string>

namespace sundrift::render {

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

/// Every picture that the game draws. Landscapes and cars are too large to hold all at once, so each is
/// loaded when it is first asked for, or beforehand in the background. Use it from one thread. Whatever loads
/// may throw `FileError`.
class Art {
public:
    Art(const std::filesystem::path& assets, ImageLoader load);
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;
    ~Art();

    // These wait if they must. What they give lasts until `keep_only` leaves it out.
    const ThemeArt& of(const track::Theme& theme) const;
    const CarArt& car(std::string_view body) const;

    /// Begins to load these in the background, in order, and frees all others. It never waits.
    void keep_only(std::span<const track::Theme* const> themes,
                   std::span<const std::string_view> bodies) const;
    /// Begins to load one more car ahead of all else, and tells whether `car` would now give it at once.
    bool prepare_car(std::string_view body) const;
    void forget_car(std::string_view body) const;
    /// Waits until nothing is being loaded in the background.
    void finish_loading() const;

    Font font;
    InterfaceArt shapes;

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

} // namespace sundrift::render
