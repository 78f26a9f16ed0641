#include "weather_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"

namespace sundrift::render {
namespace {

using track::WeatherKind;

// Specks repeat across the road, and only the repeat that is centred on the camera is painted. In metres.
constexpr double field_width = 26;
constexpr track::Spread lens_fade{1.8, 3.5};
constexpr double least_streak = 0.0004; // half its width, in radians
constexpr double flutter_rate = 1.7;    // rad/s
constexpr double tumble_rate = 6;

constexpr int veils_per_segment = 2;
constexpr Vec2 veil_half_size{5, 0.9};
constexpr float veil_opacity = 0.6F;
constexpr track::Spread veil_fade{6, 16};

/// How one kind of weather moves and looks. Lengths are in metres.
struct Habit {
    int count = 0;      ///< over a segment, at its thickest
    double ceiling = 0; ///< the height that it fills
    double fall = 0;    ///< m/s
    double flutter = 0;
    double radius = 0;
    double exposure = 0; ///< s for which a streak trails behind it
    double rush = 0;     ///< how far a streak also trails down the road, as if driven through
    float opacity = 1;
    Blend blend = Blend::over;
};

constexpr Habit rain{.count = 125,
                     .ceiling = 8,
                     .fall = 15,
                     .radius = 0.013,
                     .exposure = 0.044,
                     .rush = 0.6,
                     .opacity = 0.75F};
constexpr Habit snow{
    .count = 200, .ceiling = 8, .fall = 1.6, .flutter = 0.35, .radius = 0.055, .opacity = 0.95F};
constexpr Habit sand{.count = 150,
                     .ceiling = 2.4,
                     .fall = 0.3,
                     .flutter = 0.2,
                     .radius = 0.005,
                     .exposure = 0.05,
                     .rush = 0.5,
                     .opacity = 0.5F};
constexpr Habit petals{.count = 70, .ceiling = 8, .fall = 1.1, .flutter = 0.6, .radius = 0.095};
constexpr Habit embers{
    .count = 55, .ceiling = 8, .fall = -1.5, .flutter = 0.7, .radius = 0.055, .blend = Blend::add};

/// In the order of `WeatherKind`.
constexpr std::array habits{rain, snow, sand, petals, embers};

struct Speck {
    Sighting sighting;
    double phase = 0; ///< radians
    double size = 1;
    Colour colour;
};

/// Nothing if it is behind the lens, or has faded at an edge of its field.
std::optional<Speck> draw_speck(const Slice& slice, const track::Weather& weather, const Habit& habit,
                                Random& random) {
    const Cut& cut = slice.near();
    const double along = cut.road->distance_of(cut.segment) + random.unit() * cut.road->segment_length();
    const double across = random.unit();
    const double up = random.unit();
    const double phase = random.between(0, 100);
    const double size = random.between(0.65, 1.3);
    const double deeper = along - cut.distance;
    if (cut.depth() + deeper < lens_fade.low) {
        return std::nullopt;
    }

    const double time = slice.time();
    const double road_right = cut.centre.camera.x + deeper * std::sin(cut.heading);
    const double blown = weather.wind * size * time + habit.flutter * std::sin(time * flutter_rate + phase);
    const double aside = fraction_of(across + (blown + road_right) / field_width) - 0.5;
    const double height = fraction_of(up - habit.fall * size * time / habit.ceiling);
    const Sighting sighting =
        cut.beside({aside * field_width - cut.centre.camera.x, height * habit.ceiling, deeper});
    const double opacity = ramp(0.5, 0.4, std::abs(aside)) * ramp(1.0, 0.8, height) *
                           ramp(0.0, 0.03, height) * ramp(lens_fade.low, lens_fade.high, sighting.depth()) *
                           ramp(weather_range, weather_range / 2, cut.ahead + deeper);
    const Colour colour = mix(weather.first, weather.second, static_cast<float>(fraction_of(phase)));
    return Speck{sighting, phase, size, colour.faded(habit.opacity * static_cast<float>(opacity))};
}

void paint_streak(const FrameContext& frame, const Speck& speck, const Habit& habit, double wind) {
    const Point head = speck.sighting.at(0);
    const Point tail =
        speck.sighting.beside({-wind * habit.exposure, habit.fall * habit.exposure, habit.rush}).at(0);
    const float half_width = static_cast<float>(
        std::max(least_streak * frame.projector.focal_length(), habit.radius * speck.sighting.centre.scale));
    const Point side = glm::normalize(Point{head.y - tail.y, tail.x - head.x}) * half_width;
    frame.list.emplace_back(
        two_tone({head - side, head + side, tail + side, tail - side}, speck.colour, speck.colour.faded(0)));
}

/// It spins, and narrows and darkens as it turns edge on.
void paint_petal(const FrameContext& frame, const Speck& speck, float radius) {
    const double turn = frame.time * tumble_rate * speck.size + speck.phase;
    const auto face = static_cast<float>(std::abs(std::sin(turn)));
    const Point half{radius, radius * lerp(0.25F, 1.0F, face)};
    frame.list.emplace_back(Quad{&frame.art.shapes.atlas.picture("petal").texture,
                                 turned_corners({-half, half}, speck.sighting.at(0), turn / 3),
                                 {speck.colour.scaled(lerp(0.8F, 1.0F, face))}});
}

void paint_speck(const FrameContext& frame, const track::Weather& weather, const Habit& habit,
                 const Speck& speck) {
    const Point at = speck.sighting.at(0);
    const auto radius = static_cast<float>(habit.radius * speck.size * speck.sighting.centre.scale);
    const Box box{at - radius, at + radius};
    if (!frame.shows(box) || at.y >= speck.sighting.crest.clip_row(box)) {
        return;
    }
    if (habit.exposure > 0) {
        paint_streak(frame, speck, habit, weather.wind);
    } else if (weather.kind == WeatherKind::petals) {
        paint_petal(frame, speck, radius);
    } else {
        frame.list.emplace_back(Sprite{&frame.art.shapes.atlas.picture("pool").texture,
                                       box,
                                       {.tint = speck.colour, .blend = habit.blend}});
    }
}

/// Blown sand also travels in low clouds.
void paint_veil(const FrameContext& frame, const Speck& speck) {
    const std::span<const Picture> puffs = frame.art.shapes.puffs;
    const Point half{veil_half_size * speck.size * speck.sighting.centre.scale};
    const Box box{speck.sighting.at(0) - half, speck.sighting.at(0) + half};
    const float nearness = fade_in(veil_fade, speck.sighting.depth());
    if (nearness > 0 && frame.shows(box)) {
        frame.list.emplace_back(
            Sprite{.texture = &puffs[static_cast<std::size_t>(speck.phase) % puffs.size()].texture,
                   .box = box,
                   .shade = {speck.colour.faded(veil_opacity * nearness)},
                   .clip_row = speck.sighting.crest.clip_row(box)});
    }
}

void paint_fall(const Slice& slice, const track::Weather& weather, float share) {
    const Habit& habit = habits[static_cast<std::size_t>(weather.kind)];
    const int count = share > 0 ? static_cast<int>(static_cast<float>(habit.count) * weather.amount) : 0;
    Random random(slice.near().segment, static_cast<std::uint64_t>(weather.kind));
    for (int index = 0; index < count; ++index) {
        std::optional<Speck> speck = draw_speck(slice, weather, habit, random);
        if (!speck || speck->colour.a == 0) {
            continue;
        }
        speck->colour = speck->colour.faded(share);
        if (weather.kind == WeatherKind::sand && index < veils_per_segment) {
            paint_veil(slice.frame(), *speck);
        } else {
            paint_speck(slice.frame(), weather, habit, *speck);
        }
    }
}

} // namespace

void paint_weather(const Slice& slice) {
    const Air& air = slice.air();
    if (!slice.near().district->tunnel) {
        paint_fall(slice, air.from->weather, 1 - air.share);
        paint_fall(slice, air.to->weather, air.share);
    }
}

} // namespace sundrift::render
