#include "travellers.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/track/districts.hpp"
#include "sundrift/track/draw.hpp"

namespace sundrift::render {
namespace {

constexpr double end_fade = 80; // m from an open road's ends

/// One rule, on one flank.
struct Belt {
    const track::District* district = nullptr;
    track::Side side = track::Side::left;
    const track::TravellerRule* rule = nullptr;
    std::uint64_t seed = 0;
};

/// From one file to the next, on average.
double pitch_of(const track::TravellerRule& rule) {
    return (rule.every.low + rule.every.high) / 2;
}

/// The files that go round a circuit are the same ones on every lap.
std::uint64_t stream_of(std::int64_t file, const track::Road& road, double pitch) {
    const std::int64_t lap = std::llround(road.length / pitch);
    return static_cast<std::uint64_t>(road.closed ? (file % lap + lap) % lap : file);
}

/// The leader of a convoy is the first variant, and those behind it take the others in turn.
std::uint16_t id_in_convoy(int place, std::size_t variants) {
    return static_cast<std::uint16_t>(place == 0 || variants < 2 ? 0 : 1 + (place - 1) % (variants - 1));
}

void find_file(const FrameContext& frame, const Stretch& stretch, const Belt& belt, std::int64_t file,
               std::vector<SeenProp>& found) {
    const track::Road& road = *stretch.road;
    const track::TravellerRule& rule = *belt.rule;
    const ThemeArt& art = frame.art.of(*road.theme);
    const double pitch = fitted_spacing(road, pitch_of(rule));
    Random random(belt.seed, stream_of(file, road, pitch));
    const double stray = random.between(0, pitch_of(rule) - rule.every.low);
    const double leader = static_cast<double>(file) * pitch + stray + rule.speed * frame.time;
    const double own_out = draw(random, rule.stand.out);
    const double lift = draw(random, rule.stand.lift);
    const auto scale = static_cast<float>(draw(random, rule.stand.scale));
    const bool in_order = rule.count > 1 && road.theme->prop(rule.stand.prop).frame_rate == 0;

    for (int place = 0; place < rule.count; ++place) {
        const auto any_id = static_cast<std::uint16_t>(random.bits());
        const double distance = leader - sign_of(rule.speed) * place * rule.spacing;
        if (distance < stretch.from || distance >= stretch.to) {
            continue;
        }
        const double presence =
            track::presence_of(*belt.district, road.district_at(distance)) *
            (road.closed ? 1 : ramp(0.0, end_fade, std::min(distance, road.length - distance)));
        if (presence > 0) {
            const track::Terrain terrain = terrain_at(road, distance, belt.side);
            const double out = own_out + (rule.stand.from_shore ? terrain.shore_out() : 0);
            const double offset = sign_of(belt.side) * (road.at(distance).edge(belt.side) + out);
            const std::uint16_t id =
                in_order ? id_in_convoy(place, art.layers(rule.stand.prop).body.size()) : any_id;
            found.push_back({{distance, static_cast<float>(offset),
                              static_cast<float>(terrain.height_at(out) + lift), scale, rule.stand.prop, id},
                             &art,
                             frame.projector.sight(stretch, distance)});
            found.back().sighting.opacity *= static_cast<float>(presence);
        }
    }
}

void find_on_belt(const FrameContext& frame, const Stretch& stretch, const Belt& belt,
                  std::vector<SeenProp>& found) {
    const track::TravellerRule& rule = *belt.rule;
    const double pitch = fitted_spacing(*stretch.road, pitch_of(rule));
    const double margin = pitch_of(rule) + rule.count * rule.spacing;
    const auto file_at = [&](double distance) {
        return static_cast<std::int64_t>(std::floor((distance - rule.speed * frame.time) / pitch));
    };
    for (std::int64_t file = file_at(stretch.from - margin); file <= file_at(stretch.to + margin); ++file) {
        find_file(frame, stretch, belt, file, found);
    }
}

} // namespace

void find_travellers(const FrameContext& frame, const Stretch& stretch, std::vector<SeenProp>& found) {
    if (stretch.road->branch) {
        return;
    }
    std::uint64_t seed = 0;
    for (const track::District& district : stretch.road->theme->districts) {
        for (const track::Side side : track::both_sides) {
            for (const track::TravellerRule& rule : district.flanks[side].travellers) {
                find_on_belt(frame, stretch, {&district, side, &rule, ++seed}, found);
            }
        }
    }
}

} // namespace sundrift::render
