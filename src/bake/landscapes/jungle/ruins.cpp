#include "landscapes/jungle/ruins.hpp"

#include "landscapes/jungle/flora.hpp"
#include "scenery/noise.hpp"
#include "scenery/signs.hpp"

namespace sundrift::bake::jungle {
namespace {

constexpr Material sandstone = matt(hex(0xffc49c));
constexpr Material ochre = matt(hex(0xe05838));
constexpr Material jade{.colour = hex(0x20d0b0), .emission = 0.3F};
constexpr Material hollow = matt(hex(0x302838));
constexpr Foliage creeper{emerald.shaded, emerald.sunlit, hex(0xff48a0), 0.22F, 0.36F};

/// Courses of blocks this tall, streaked by rain and mossy where it collects.
Decal weathered(float course) {
    return [=](SurfacePoint& point) {
        const glm::vec3 place = point.position / course;
        const float row = place.y + 100;
        const float along = (place.x + place.z) / 1.7F + 100 + cell_value(0, static_cast<int>(row));
        const bool joint = glm::fract(row) < 0.08F || glm::fract(along) < 0.045F;
        const float grit = noise(place * 5.0F);
        const float tone = 0.74F + 0.16F * cell_value(static_cast<int>(along), static_cast<int>(row)) +
                           0.14F * noise(place * glm::vec3{2, 0.2, 2}, 1) + 0.06F * grit;
        const float damp =
            0.7F * noise(place * glm::vec3{0.5, 0.3, 0.5}, 2) + 0.2F * grit + 0.26F * point.normal.y;
        point.material.colour = glm::mix(point.material.colour * (joint ? 0.68F : 1), hex(0x58ac38),
                                         smooth_ramp(0.55F, 0.64F, damp)) *
                                tone;
    };
}

/// A band of stepped frets in the plane z.
Mesh frieze(float half_width, float foot, float height, float z) {
    const int frets = static_cast<int>(half_width / height * 1.2F);
    Mesh band = block({-half_width, foot, z - 0.05F}, {half_width, foot + height, z}, ochre);
    for (int fret = 0; fret < frets; ++fret) {
        const float x = half_width * (2 * (fret + 0.5F) / frets - 1);
        band.add(box({x, foot + 0.3F * height, z}, glm::vec3{0.55, 0.16, 0.2} * height, sandstone));
        band.add(box({x, foot + 0.6F * height, z}, glm::vec3{0.22, 0.2, 0.2} * height, sandstone));
    }
    return band;
}

/// One storey of a pyramid or a tower, with a frieze and a cornice, round the line that is `middle` behind
/// the origin.
Mesh terrace(float half_width, float foot, float height, float middle) {
    const float cornice = 0.15F * height;
    Mesh storey = box({0, foot + height / 2, middle}, {half_width, height / 2, half_width}, sandstone);
    storey.add(box({0, foot + height - cornice / 2, middle},
                   {half_width + cornice, cornice / 2, half_width + cornice}, sandstone));
    const Mesh band = frieze(half_width, foot + 0.45F * height, 0.3F * height, middle - half_width);
    for (const float yaw : {-quarter_turn, 0.0F, quarter_turn}) {
        storey.add(band, turned({0, 0, middle}, upward, yaw));
    }
    return storey;
}

Mesh face() {
    Mesh half = ellipsoid({0.82, 3.5, -0.02}, {0.72, 0.2, 0.36}, sandstone, 0.6F, 6); // brow
    half.add(ellipsoid({0.82, 2.9, 0.04}, {0.54, 0.24, 0.2}, hollow, 1, 6));
    half.add(ellipsoid({0.82, 3, 0}, {0.56, 0.25, 0.26}, sandstone, 1, 6));      // closed lid
    half.add(ellipsoid({0.95, 2.15, 0.4}, {0.7, 0.6, 0.55}, sandstone, 1, 8));   // cheek
    half.add(ellipsoid({0.34, 2.12, -0.22}, {0.3, 0.24, 0.3}, sandstone, 1, 6)); // nostril
    half.add(ellipsoid({1.95, 2.7, 1}, {0.3, 0.9, 0.5}, sandstone, 0.5F, 6));    // ear
    half.add(lathe({2.05, 1.55, 0.4}, {{0, 0.1}, {0.26, 0.1}, {0.28, 0}, {0.52, 0}, {0.52, 0.6}}, jade,
                   Axis::z, 14));
    Mesh head = ellipsoid({0, 2.1, 1.6}, {1.85, 2.6, 1.65}, sandstone, 0.52F, 14);
    head.add_pair(half);
    head.add(tube(
        {{0, 3.5, 0.05}, {0, 2, -0.3}}, [](float, float down) { return lerp(0.2F, 0.36F, down); },
        sandstone));
    head.add(ellipsoid({0, 1.47, -0.08}, {0.88, 0.2, 0.32}, sandstone, 1, 8));
    head.add(ellipsoid({0, 1.28, -0.05}, {0.92, 0.1, 0.28}, hollow, 1, 6));
    head.add(ellipsoid({0, 1.07, -0.06}, {0.72, 0.22, 0.32}, sandstone, 1, 8));
    return head;
}

/// Creepers along a ledge, with some hanging from it.
Mesh overgrowth(glm::vec3 from, glm::vec3 to, float radius, float hang, Dice& dice) {
    Foliage foliage = creeper;
    foliage.leaf_length = 0.5F * radius;
    Mesh mesh = garland({from, to}, radius, foliage, dice);
    const int vines = 1 + static_cast<int>(glm::distance(from, to) / (1.4F * radius));
    for (int vine = 0; vine < vines; ++vine) {
        const glm::vec3 top = lerp(from, to, dice.unit()) - glm::vec3{0, 0, 0.6F * radius};
        mesh.add(liana(top, hang * dice.between(0.35F, 1), dice));
    }
    return mesh;
}

/// In a bowl whose foot is at the origin.
Mesh fire() {
    Mesh mesh = lathe({}, {{0.3, 0}, {0.75, 0.35}, {0.8, 0.5}}, sunny(hex(0xb87830)), Axis::y, 12);
    for (const glm::vec2 tongue : {glm::vec2{-0.36, 1.25}, {0.02, 1.9}, {0.36, 1.45}}) {
        const auto girth = [](float, float up) { return 0.36F * (1 - up) * (1 + 1.4F * up); };
        const std::vector<glm::vec3> path{{tongue.x, 0.4, 0},
                                          {tongue.x * 1.2F - 0.08F, 0.6F * tongue.y, 0},
                                          {tongue.x + 0.12F, tongue.y, 0}};
        mesh.add(tube(path, girth, vivid(chalk)).decorate([](SurfacePoint& point) {
            const float heat = ramp(0.3F, 1.0F, -point.normal.z) * (1 - point.uv.y);
            point.material = {.colour = glm::mix(hex(0xff6010), hex(0xfff888), heat), .emission = 1};
        }));
    }
    return mesh;
}

} // namespace

Mesh temple() {
    constexpr int tiers = 7;
    constexpr float base = 20;
    constexpr float setback = 2.1F;
    constexpr float rise = 3.6F;
    constexpr int steps = 42;
    constexpr float summit = tiers * rise - 1;
    constexpr float shrine_front = base - 4.6F;
    Dice dice(1);
    Mesh stone;
    Mesh extras;
    for (int tier = 0; tier < tiers; ++tier) {
        const float half_width = base - setback * tier;
        const float top = (tier + 1) * rise - 1;
        stone.add(terrace(half_width, top - rise, rise, base));
        for (const float side : {-1.0F, 1.0F}) {
            const float inner = lerp(5.5F, half_width, dice.between(0.2F, 0.85F));
            const float front = base - half_width - 0.4F;
            if (dice.chance(0.7F)) {
                extras.add(overgrowth({side * inner, top + 0.3F, front},
                                      {side * half_width, top + 0.3F, front}, 0.95F, 4.5F, dice));
            }
        }
    }
    const auto on_stair = [=](float up) {
        return glm::vec3{0, lerp(-1.0F, summit, up), lerp(-4.0F, (tiers - 1) * setback - 1, up)};
    };
    for (int step = 0; step < steps; ++step) {
        const glm::vec3 nose = on_stair((step + 1.0F) / steps);
        stone.add(block(nose + glm::vec3{-3.4, -0.8, 0}, nose + glm::vec3{3.4, 0, 4},
                        matt(sandstone.colour * (step % 2 == 0 ? 1.1F : 0.84F))));
        stone.add_pair(block(nose + glm::vec3{3.4, -1, -0.3}, nose + glm::vec3{4.4, 0.6, 4}, ochre));
    }
    stone.add(terrace(4.6F, summit, 4.2F, base));
    stone.add(terrace(5.2F, summit + 4.2F, 2.6F, base));
    stone.add(face(), placed({0, summit + 6.6F, shrine_front + 0.5F}, 0, 1.25F));
    extras.add(
        panel(rectangle({-1.3, summit}, {1.3, summit + 3.8F}), shrine_front - 0.7F, vivid(hex(0xffa028))));
    Mesh flame;
    flame.add(fire(), placed(on_stair(1) + glm::vec3{5.8, 0, 0.5}, 0, 1.9F));
    extras.add_pair(flame);
    stone.decorate(weathered(1.2F)).add(extras);
    return stone;
}

Mesh stone_head(int seed) {
    constexpr int plumes = 7;
    Dice dice(seed);
    Mesh head = face();
    head.add(terrace(1.9F, 3.75F, 1.3F, 1.7F));
    for (int plume = 0; plume < plumes; ++plume) {
        const float fan = 2.0F * plume / (plumes - 1) - 1;
        head.add(ellipsoid({0, 5.3, 0.6}, {0.34, 1.35F - 0.3F * std::abs(fan), 0.3},
                           plume % 2 == 0 ? sandstone : jade, 0.6F, 6),
                 turned({0, 2.6, 0}, {0, 0, 1}, 0.55F * fan));
    }
    head.decorate(weathered(1.5F));
    const float side = seed % 2 == 0 ? 1 : -1;
    head.add(overgrowth({1.3F * side, 5.1, -0.3}, {2.2F * side, 4.9, 0}, 0.42F, 3.6F, dice));
    Mesh ruin;
    ruin.add(fern(1.7F, hex(0x28b048), seed), placed({-1.9F * side, -0.2, -0.8}));
    ruin.add(head, rolled(0.07F * side));
    return ruin;
}

Mesh brazier(int seed) {
    Dice dice(seed);
    Mesh pillar = terrace(0.8F, -0.4F, 1.3F, 0.5F);
    pillar.add(box({0, 1.8, 0.5}, {0.55, 1, 0.5}, sandstone));
    pillar.add(face(), placed({0, 1.1, -0.15}, 0, 0.32F));
    pillar.add(terrace(0.68F, 2.6F, 0.9F, 0.5F));
    pillar.decorate(weathered(0.55F));
    pillar.add(overgrowth({0.45, 3.4, -0.2}, {0.8, 3.3, 0}, 0.24F, 2, dice));
    pillar.add(fire(), placed({0, 3.5, 0.5}));
    return pillar;
}

Mesh temple_gate() {
    constexpr float tower = 10;
    constexpr float half_tower = 2.3F;
    constexpr int corbels = 4;
    constexpr float spring = 7;
    constexpr float lintel = spring + corbels * 0.8F;
    Dice dice(3);
    Mesh pier = terrace(half_tower + 0.2F, -0.6F, 2.6F, half_tower);
    pier.add(box({0, 6, half_tower}, {half_tower, 5, half_tower}, sandstone));
    pier.add(face(), placed({0, 2.4, -0.5}, 0, 1));
    for (int storey = 0; storey < 3; ++storey) {
        pier.add(terrace(half_tower + 0.2F - 0.6F * storey, lintel + 1.9F * storey, 1.9F, half_tower));
    }
    Mesh half;
    half.add(pier, placed({tower, 0, -0.4}));
    for (int corbel = 0; corbel < corbels; ++corbel) {
        const float foot = spring + 0.8F * corbel;
        half.add(
            block({tower - half_tower - 1.1F * (corbel + 1), foot, 0}, {tower, foot + 0.8F, 3}, sandstone));
    }
    Mesh gate = block({-tower, lintel, 0}, {tower, lintel + 2.4F, 3}, sandstone);
    gate.add(frieze(tower - half_tower, lintel + 0.5F, 1.3F, 0));
    gate.add(block({-tower, lintel + 2.2F, -0.4}, {tower, lintel + 2.7F, 3}, sandstone));
    gate.add_pair(half);
    gate.decorate(weathered(0.8F));
    gate.add(stone_head(2), placed({0, lintel + 1.2F, -1}, 0, 0.9F));
    gate.add(overgrowth({-tower - 2, lintel + 2.4F, -0.9}, {-5, lintel + 2.9F, -0.5}, 0.6F, 5.5F, dice));
    gate.add(overgrowth({4.5, lintel + 2.9F, -0.5}, {7.5, lintel + 2.7F, -0.7}, 0.6F, 5, dice));
    return gate;
}

Mesh bridge_frame() {
    constexpr float mast = 8.2F;
    constexpr float top = 12;
    constexpr Material lacquered = sunny(hex(0xe04828));
    constexpr Material rope = sunny(hex(0xf0d088));
    Dice dice(5);
    Mesh half = rod({{mast, -1, 0}, {mast, top + 0.6F, 0}}, 0.4F, lacquered);
    half.add(rod({{mast, top - 4.6F, 0}, {mast - 2.8F, top - 2, 0}}, 0.2F, lacquered));
    half.add(lathe({mast, top + 0.6F, 0}, {{0.62, 0}, {0, 1.1}}, jade, Axis::y, 8));
    for (const float height : {1.2F, top - 4.6F, top - 2, top - 0.4F}) {
        half.add(rod({{mast, height - 0.3F, 0}, {mast, height + 0.3F, 0}}, 0.47F, rope)
                     .decorate(stripes({0, 5}, {rope.colour, timber})));
    }
    Mesh frame;
    frame.add_pair(half);
    for (const float height : {top - 2, top - 0.4F}) {
        frame.add(rod({{-mast - 1.2F, height, 0.1}, {mast + 1.2F, height, 0.1}}, 0.28F, lacquered));
    }
    frame.add(face(), placed({0, top - 2.5F, -0.8}, 0, 0.6F));
    frame.add(overgrowth({-mast, top, -0.3}, {-3.5, top - 0.1F, -0.3}, 0.42F, 4, dice));
    frame.add(overgrowth({5, top - 0.1F, -0.3}, {mast, top, -0.3}, 0.42F, 4, dice));
    return frame;
}

Mesh overgrown_gantry(std::string_view text, Rgb colour, Rgb accent) {
    constexpr glm::vec3 corner{8.7, 9.3, -0.4};
    Dice dice(7);
    Mesh mesh = gantry(text, colour, accent);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 top = corner * glm::vec3{side, 1, 1};
        mesh.add(overgrowth(top, top - glm::vec3{2 * side, 0, 0}, 0.42F, 3.4F, dice));
        mesh.add(garland({{top.x, 1.4, top.z}, {top.x - 0.3F, 4, top.z}, {top.x + 0.2F, 6.6, top.z}}, 0.4F,
                         creeper, dice));
    }
    return mesh;
}

} // namespace sundrift::bake::jungle
