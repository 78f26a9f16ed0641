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

/// A light on a prop.
struct Lamp {
    Vec2 at{0.0}; ///< in the prop's model, m
    Colour colour;
    double halo = 0; ///< the radius of its glare, m
    double pool = 0; ///< the radius of its light on the ground, m
};

/// A part of a prop that turns, face on.
struct Rotor {
    Vec2 hub{0.0};    ///< in the prop's model, m
    double rate = 0;  ///< rad/s, clockwise
    float squash = 1; ///< its width, as a share of its height
};

/// A kind of scenery. Its name is that of its pictures in the theme's atlas.
struct Prop {
    std::string name;
    double radius = 0;   ///< of what a car can hit, m; 0 lets cars through
    double clearing = 0; ///< as a landmark or a gantry, how far to each side it keeps other scenery away, m
    Motion motion = Motion::still;
    bool casts_shadow = false;
    float haze = 1;  ///< how much of the air's haze it takes
    double span = 0; ///< between the legs of one that stands astride the road, as modelled; otherwise 0
    std::optional<Lamp> lamp;
    std::optional<Rotor> rotor;
    double frame_rate = 0; ///< above 0, its variants are the frames of a loop
    double circle = 0;     ///< the radius at which it wheels round its place, m
    double flow = 0;       ///< m/s at which its flowing layer slides down
    float reflection = 0;  ///< the opacity of its image in ground that mirrors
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

/// Props that move along a flank, alone or in files. Nothing can hit them.
struct TravellerRule : SceneryRule {
    double speed = 0;   ///< m/s along the road
    int count = 1;      ///< in each file
    double spacing = 0; ///< within a file, m
};

/// A repeating texture on the ground. Its name is that of its picture in the theme's grain atlas.
struct GroundGrain {
    std::string name;
    Vec2 size{1.0}; ///< of one repeat: across and along the road, m
    float strength = 0;
    double drift = 0; ///< m/s towards the road
    double flow = 0;  ///< m/s along it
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
    float mirror = 0; ///< how far the sky shows in it
};

/// One level stripe of a barrier's face.
struct BarrierStripe {
    float bottom = 0;
    float top = 0;
    Colour lower;
    Colour upper;
};

/// A luminous tube along a barrier.
struct BarrierGlow {
    double height = 0;
    Colour colour;
};

/// A rail or a wall, drawn where cars are stopped.
struct Barrier {
    std::string name;
    std::vector<BarrierStripe> stripes;
    Colour post_colour;
    float post_width = 0;
    float post_height = 0;
    std::optional<BarrierGlow> glow;
};

struct WallPoint {
    double out = 0;
    double height = 0;
    Colour colour;
};

/// A cliff, a hedge or a retaining wall: one unbroken surface along a flank.
struct Wall {
    static constexpr std::size_t max_points = 8;

    std::vector<WallPoint> profile; ///< from its foot upwards
    GrainId grain{};
    double rough = 0; ///< from masonry, at 0, to crags
};

/// Wires or cables, hung from posts that stand at the multiples of `every` along the road.
struct Wire {
    std::optional<PropId> post;
    double every = 0;
    double out = 0;
    std::vector<double> heights; ///< at the posts
    double sag = 0;
    double width = 0;
    Colour colour;
    bool hangers = false; ///< it carries a bridge's deck
    std::optional<Colour> bulbs;
};

/// One side of a district.
struct Flank {
    static constexpr std::size_t max_bands = 7;

    double reach = 0;                  ///< how far out a car can go
    std::optional<Barrier> barrier;    ///< without one, the scenery should show the reach
    double meander = 0;                ///< how far the water's edge wanders, m
    std::optional<double> water_level; ///< above the road; without one, water lies at sea level
    std::vector<GroundBand> ground;
    std::optional<Wall> wall;
    std::optional<Wire> wire;
    std::vector<SceneryRule> scenery;
    std::vector<TravellerRule> travellers;
};

/// Its walls stand at the reach of its district's flanks.
struct Tunnel {
    double height = 0; ///< at the crown
    Colour wall_foot;
    Colour wall_top;
    Colour roof;
    Colour lamp;
    Colour light;     ///< multiplies the road and the cars inside
    Colour face_foot; ///< of the portal, and of the mound over the tube
    Colour face_top;
    GrainId grain{};
    std::optional<PropId> portal; ///< a solid picture that the mouth is cut out of
};

/// On a bridge each flank's first band is the walkway, and its second runs level beneath the deck.
struct Bridge {
    Colour girder;
    double depth = 0; ///< of the girder, m
    Colour pier;
};

/// A stretch of a landscape with a character of its own.
struct District {
    std::string name;
    Sided<Flank> flanks;
    std::optional<Tunnel> tunnel;
    std::optional<Bridge> bridge;
};

struct SkyStop {
    float elevation = 0; ///< the tangent of the angle above the horizon
    Colour colour;
};

/// A picture on the horizon.
struct Backdrop {
    std::string picture;
    std::size_t variant = 0;
    double bearing = 0;  ///< radians right of the heading at its stage's start
    float width = 0;     ///< radians
    float elevation = 0; ///< of its foot, radians
    Colour haze;
    float haze_top = 0;
    float haze_foot = 0;
    double rate = 0; ///< rad/s at which it turns about its centre, clockwise
};

/// Backdrops that slide together. A far layer slides more slowly than the road turns.
struct BackdropLayer {
    double parallax = 1;
    double drift = 0; ///< rad/s
    bool additive = false;
    double sway = 0; ///< radians by which the top of each picture waves
    std::vector<Backdrop> pictures;
};

enum class SunShape : std::uint8_t { disc, moon, crescent };

/// The sun or the moon, at the centre of the sky's glow.
struct Sun {
    SunShape shape = SunShape::disc;
    float width = 0; ///< radians
    Colour top;
    Colour bottom;
};

/// What the ground makes of the sky. It follows from a theme's bands.
enum class Mirror : std::uint8_t { none, still, rippled };

struct Sky {
    std::vector<SkyStop> stops; ///< from the horizon upwards
    Colour below;               ///< what lies beyond the end of the ground
    Colour glow;
    double glow_bearing = 0;
    float glow_elevation = 0;
    float stars = 0; ///< their brightness
    std::optional<Sun> sun;
    Mirror mirror = Mirror::none;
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
    PropId nose{};                      ///< stands at its tip
    std::optional<PropId> island_plant; ///< grows along the island of a split carriageway
    std::vector<SceneryRule> scenery;
};

/// What lies on the road, and takes a little of its grip.
enum class Surface : std::uint8_t { dry, wet, snowy, sandy };

enum class WeatherKind : std::uint8_t { rain, snow, sand, petals, embers };

/// What falls or blows through the air. It is only seen.
struct Weather {
    WeatherKind kind = WeatherKind::rain;
    Colour first; ///< each speck's colour lies between these two
    Colour second;
    float amount = 0; ///< 0..1
    double wind = 0;  ///< m/s to the right
};

struct Theme {
    std::string id;
    std::string name;
    Colour car_light = white; ///< multiplies cars as well
    float headlights = 0;     ///< the strength of their beams
    Colour accent;            ///< of the HUD
    Sky sky;
    Haze haze;
    Shadows shadows;
    RoadPaint road;
    Surface surface = Surface::dry;
    Weather weather;
    Median median;
    std::vector<GroundGrain> grains;
    std::vector<Prop> props;
    std::vector<District> districts;

    const Prop& prop(PropId which) const { return props[static_cast<std::size_t>(which)]; }
    const GroundGrain& grain(GrainId which) const { return grains[static_cast<std::size_t>(which)]; }
    /// Throws `std::out_of_range` if there is none. Every theme has the signs and gantries.
    PropId prop_named(std::string_view prop_name) const;
};

/// The file's name, less its extension, is the theme's id, and the name of its atlases. Throws `FileError`.
Theme read_theme(const std::filesystem::path& file);

} // namespace sundrift::track
