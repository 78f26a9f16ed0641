#include "rocketry_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"

namespace sundrift::render {
namespace {

// In metres.
constexpr double heart_height = 0.9;
constexpr float flash_radius = 9;
constexpr float wave_radius = 8;
constexpr double true_size_range = 45;
constexpr track::Spread lens_fade{3, 8};

constexpr Colour wave_colour = rgb(0xfff0c0);
constexpr Colour flash_colour = rgb(0xff8830);
constexpr float wave_flatness = 0.16F;
// Shares of a blast's life.
constexpr float wave_ends = 0.5F;
constexpr float flash_ends = 0.3F;

/// A blast as it is seen.
struct Burst {
    Point heart;
    float scale = 0; ///< pixels to the metre
    float age = 0;   ///< 0..1
    float opacity = 0;
    float flashes = 0;
};

/// 0..1, quick at first.
float spread_at(float age) {
    return 1 - (1 - age) * (1 - age) * (1 - age);
}

Colour fire_colour(float cooling) {
    constexpr std::array colours{rgb(0xfffce0), rgb(0xffd838), rgb(0xff7818), rgb(0xc82820), rgb(0x403048)};
    const float place = std::clamp(cooling, 0.0F, 0.999F) * (colours.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    return mix(colours[index], colours[index + 1], place - static_cast<float>(index));
}

/// The outer billows come first, and are the first to cool and dwindle, so the heart stays bright in a wreath
/// of smoke.
void paint_fireball(const FrameContext& frame, const Burst& burst) {
    constexpr int billows = 30;
    constexpr float reach = 3.2F;
    constexpr float rise = 2.4F;
    const InterfaceArt& shapes = frame.art.shapes;
    const float spread = spread_at(burst.age);
    const Point heart = burst.heart - Point{0, rise * burst.age * burst.age} * burst.scale;
    Random random(1);
    for (int billow = 0; billow < billows; ++billow) {
        const float outer = 1 - static_cast<float>(billow) / billows;
        const double angle = billow * golden_angle;
        const Point at = heart + Point{std::cos(angle), 0.6 * std::sin(angle) - 0.35} *
                                     (reach * outer * lerp(0.25F, 1.0F, spread) * burst.scale);
        const float radius =
            static_cast<float>(random.between(0.65, 1.15)) * lerp(0.5F, 1.1F, spread) * burst.scale;
        const float cooling = 0.4F * outer + burst.age * (0.45F + outer) + 0.2F * (1 - burst.flashes);
        const float left = ramp(1.0F - 0.3F * outer, 0.45F - 0.2F * outer, burst.age);
        frame.blob(shapes.puffs[random.below(shapes.puffs.size())], at, 1.5F * radius,
                   {fire_colour(cooling + 0.25F).faded(0.6F * burst.opacity * ramp(1.0F, 0.5F, burst.age))});
        if (left > 0) {
            frame.blob(
                *shapes.disc, at, radius * std::sqrt(left),
                {fire_colour(cooling - 0.1F).faded(burst.opacity), fire_colour(cooling + 0.25F), 0, 1});
        }
    }
}

void paint_shards(const FrameContext& frame, const Burst& burst) {
    constexpr int shards = 26;
    constexpr float droop = 2.6F;       // m
    constexpr float half_width = 0.07F; // m
    constexpr float tail_lag = 0.55F;   // of the head's age
    const Colour colour = fire_colour(burst.age * 0.7F).faded(burst.opacity * ramp(0.85F, 0.5F, burst.age));
    Random random(2);
    for (int shard = 0; shard < shards; ++shard) {
        const double angle = random.between(-1.08 * pi, 0.08 * pi);
        const Point ray = Point{std::cos(angle), std::sin(angle)};
        const auto reach = static_cast<float>(random.between(3, 7.5));
        const auto place = [&](float age) {
            return burst.heart + (ray * reach * spread_at(age) + Point{0, droop * age * age}) * burst.scale;
        };
        const Point head = place(burst.age);
        const Point side = Point{-ray.y, ray.x} * (half_width * burst.scale);
        const Point tail = place(burst.age * tail_lag);
        frame.list.emplace_back(two_tone({head - side, head + side, tail, tail}, colour, colour.faded(0)));
    }
}

} // namespace

void paint_seen(const FrameContext& frame, const SeenBlast& blast) {
    const Sighting& sighting = blast.sighting;
    const double offset = blast.blast->position.offset;
    const Burst burst{
        .heart = sighting.at(offset, heart_height),
        .scale = generous_scale(sighting, true_size_range),
        .age = static_cast<float>(ramp(0.0, blast_seconds, blast.blast->age)),
        .opacity = presence_of(sighting, lens_fade),
        .flashes = static_cast<float>(frame.options.flashes),
    };
    const float reach = flash_radius * burst.scale;
    frame.behind(sighting.crest, {burst.heart - reach, burst.heart + reach}, [&] {
        const InterfaceArt& shapes = frame.art.shapes;
        const float wave = ramp(0.0F, wave_ends, burst.age);
        frame.blob(*shapes.ring, sighting.at(offset),
                   Point{1, wave_flatness} * (wave_radius * spread_at(wave) * burst.scale),
                   {wave_colour.faded(burst.opacity * (1 - wave))});
        paint_shards(frame, burst);
        paint_fireball(frame, burst);
        if (const float flash = burst.opacity * burst.flashes * ramp(flash_ends, 0.0F, burst.age);
            flash > 0) {
            frame.blob(*shapes.glow, burst.heart, reach,
                       {.tint = flash_colour.faded(0.6F * flash), .blend = Blend::add});
            frame.blob(*shapes.spark, burst.heart, reach * 0.45F,
                       {.tint = white.faded(flash * flash), .blend = Blend::add});
        }
    });
}

} // namespace sundrift::render
