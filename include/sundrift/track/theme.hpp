#pragma once

#include "sundrift/core/colour.hpp"
#include "sundrift/core/space.hpp"
#include "sundrift/track/side.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A landscape as data: what lies beside a road, and the light and sky over it. "Out" is always metres
// outwards from the edge of the asphalt.
namespace sundrift::track {

/// A range to draw a random number from.
struct Spread {
    double low = 0;
    double high = 0;
};

enum class Motion : std::uint8_t {
    still,
    sway, ///< bends in the wind
    bob,  ///< floats on water or air
};

/// A kind of scenery. Its name is that of its pictures in the theme's atlas.
struct Prop {
    std::string name;
    double radius = 0;   ///< of what a car can hit, m; 0 lets cars through
    double clearing = 0; ///< as a landmark or a gantry, how far to each side it keeps other scenery away, m
    Motion motion = Motion::still;
    bool casts_shadow = false;
    float haze = 1; ///< how much of the air's haze it takes
};

/// An index into `Theme::props`.
enum class PropId : std::uint16_t {};

/// Where one prop stands, across the road.
struct Stand {
    PropId prop{};
    Spread out;
    Spread scale{1, 1};
    Spread lift;             ///< above the ground, m
    bool from_shore = false; ///< `out` counts from the water's edge instead
};

/// Repeats a prop along a flank.
struct SceneryRule {
    Stand stand;
    Spread every; ///< m along the road
};

/// A repeating texture on the ground. Its name is that of its picture in the theme's grain atlas.
struct GroundGrain {
    std::string name;
    Vec2 size{1.0}; ///< of one repeat: across and along the road, m
    float strength = 0;
    double drift = 0; ///< m/s towards the road
};

/// An index into `Theme::grains`.
enum class GrainId : std::uint8_t {};

enum class GroundKind : std::uint8_t {
    land,  ///< its outer edge keeps its height above the road
    shore, ///< runs down to sea level, further out the higher the road is
    water,
};

/// A strip of ground that runs beside the road.
struct GroundBand {
    GroundKind kind = GroundKind::land;
    double width = 0;
    double height = 0; ///< of a land band's outer edge above the road
    Colour inner;
    Colour outer;
    GrainId grain{};
};

/// One level stripe of a barrier's face.
struct BarrierStripe {
    float bottom = 0;
    float top = 0;
    Colour lower;
    Colour upper;
};

/// A rail or a wall, drawn where cars are stopped.
struct Barrier {
    std::string name;
    std::vector<BarrierStripe> stripes;
    Colour post_colour;
    float post_width = 0;
    float post_height = 0;
};

/// One side of a district.
struct Flank {
    static constexpr std::size_t max_bands = 7;

    double reach = 0;               ///< how far out a car can go
    std::optional<Barrier> barrier; ///< without one, the scenery should show the reach
    double meander = 0;             ///< how far the water's edge wanders, m
    std::vector<GroundBand> ground;
    std::vector<SceneryRule> scenery;
};

/// A stretch of a landscape with a character of its own.
struct District {
    std::string name;
    Sided<Flank> flanks;
};

struct SkyStop {
    float elevation = 0; ///< the tangent of the angle above the horizon
    Colour colour;
};

/// A picture on the horizon.
struct Backdrop {
    std::string picture;
    std::size_t variant = 0;
    double bearing = 0;  ///< radians right of the start's heading
    float width = 0;     ///< radians
    float elevation = 0; ///< of its foot, radians
    Colour haze;
    float haze_top = 0;
    float haze_foot = 0;
};

/// Backdrops that slide together. A far layer slides more slowly than the road turns.
struct BackdropLayer {
    double parallax = 1;
    double drift = 0; ///< rad/s
    std::vector<Backdrop> pictures;
};

struct Sky {
    std::vector<SkyStop> stops; ///< from the horizon upwards
    Colour below;               ///< what lies beyond the end of the ground
    Colour glow;
    double glow_bearing = 0;
    float glow_elevation = 0;
    std::vector<BackdropLayer> layers; ///< from far to near
};

struct Haze {
    Colour colour;
    float distance = 1; ///< over which it reaches 63% of `most`, m
    float most = 0;
    float over_water = 0; ///< water's share of it
};

struct Shadows {
    Colour colour;
    float opacity = 0;
    Vec2 cast{0.0}; ///< where a point 1 m up falls: m to the right, and m ahead
};

struct RoadPaint {
    Colour asphalt;
    Colour shoulder;
    Colour line;
    Colour kerb;
    Colour kerb_stripe;
    GrainId grain{};
};

/// The ground that opens between the two ways of a fork.
struct Median {
    Colour colour;
    GrainId grain{};
    PropId nose{}; ///< stands at its tip
    std::vector<SceneryRule> scenery;
};

/// What lies on the road, and takes a little of its grip.
enum class Surface : std::uint8_t { dry, wet, snowy, sandy };

struct Theme {
    std::string id;
    std::string name;
    std::string atlas;    ///< the name of its pictures, which themes that differ only in their light share
    Colour light = white; ///< multiplies the ground and all that stands on it
    Colour accent;        ///< of the HUD
    Sky sky;
    Haze haze;
    Shadows shadows;
    RoadPaint road;
    Surface surface = Surface::dry;
    Median median;
    std::vector<GroundGrain> grains;
    std::vector<Prop> props;
    std::vector<District> districts;

    const Prop& prop(PropId which) const { return props[static_cast<std::size_t>(which)]; }
    const GroundGrain& grain(GrainId which) const { return grains[static_cast<std::size_t>(which)]; }
    /// Throws `std::out_of_range` if there is none. Every theme has the signs and gantries.
    PropId prop_named(std::string_view prop_name) const;
};

/// The file's name, less its extension, is the theme's id. A file that is `based_on` another beside it gives
/// only a new light and sky. Throws `FileError`.
Theme read_theme(const std::filesystem::path& file);

} // namespace sundrift::track
