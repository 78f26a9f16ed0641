#include "scenery/drylands.hpp"

#include "atlas/painting.hpp"
#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::drylands {
namespace {

void add_stalk(Mesh& mesh, glm::vec3 foot, glm::vec3 reach, Rgb root, Rgb tip) {
    constexpr int joints = 4;
    constexpr float half_width = 0.024F;
    const glm::vec3 normal = unit(upward + reach * glm::vec3{2, 0, 2});
    const auto edge = [&](int joint, float side) {
        const float up = static_cast<float>(joint) / joints;
        const glm::vec3 middle = foot + reach * glm::vec3{up * (0.4F + 0.6F * up), up, up};
        return Vertex{middle + glm::vec3{side * half_width * (1 - 0.85F * up), 0, 0}, normal};
    };
    for (int joint = 0; joint < joints; ++joint) {
        const Material material{.colour = glm::mix(root, tip, joint / (joints - 1.0F)),
                                .emission = 0.45F,
                                .finish = Finish::leaf};
        mesh.add_triangle({edge(joint, -1), edge(joint, 1), edge(joint + 1, 1)}, material);
        mesh.add_triangle({edge(joint, -1), edge(joint + 1, 1), edge(joint + 1, -1)}, material);
    }
}

/// `beat` is the height of its wing tips, in -1..1.
Mesh bird(Rgb plumage, float beat) {
    const Material feathers = vivid(plumage);
    Mesh mesh = ellipsoid({}, {0.55, 0.11, 0.11}, feathers, 1, 4);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 wrist{0.42F * side, 0.2F + 0.25F * beat};
        const glm::vec2 tip{1.15F * side, 0.1F + 0.65F * beat};
        mesh.add(panel({{0, -0.1}, wrist - glm::vec2{0, 0.2}, wrist, {0, 0.08}}, 0, feathers));
        mesh.add(panel({wrist - glm::vec2{0, 0.2}, tip, wrist}, 0, feathers));
    }
    return mesh;
}

Mesh skein(Rgb plumage, int birds, float phase) {
    constexpr float spacing = 1.7F;
    Dice dice(birds);
    Mesh mesh;
    for (int index = 0; index < birds; ++index) {
        const float arm = index % 2 == 0 ? 0.45F : -0.3F;
        const glm::vec3 place{(birds / 2.0F - index) * spacing, arm * index + dice.spread(0.4F), 0};
        mesh.add(bird(plumage, std::sin(phase + index * golden_angle)), placed(place));
    }
    return mesh;
}

Picture blank_sky(PixelSize size) {
    Picture picture(size);
    picture.origin = glm::vec2(size.width / 2, size.height);
    picture.pixels_per_unit = size.width;
    return picture;
}

Mesh chevron(Hand pointing, const Livery& livery) {
    constexpr glm::vec2 centre{0, 1.9};
    constexpr glm::vec2 half_size{0.9, 0.6};
    constexpr float border = 0.06F;
    Mesh sign = panel(rectangle(centre - half_size, centre + half_size), 0, vivid(livery.arrow));
    sign.add(panel(rectangle(centre - half_size + border, centre + half_size - border), -0.01F,
                   vivid(livery.board)));
    sign.add(lettering(pointing == Hand::left ? "<<" : ">>", {centre, -0.02}, {1.45, 0.95},
                       vivid(livery.arrow), {.weight = 2.7F, .slant = 0, .spacing = 0.4F}));
    sign.add_pair(block({0.46, -0.3, 0.02}, {0.56, centre.y, 0.1}, sunny(timber)));
    return sign;
}

Mesh cased_gantry(std::string_view text, const Livery& livery) {
    constexpr glm::vec3 leg{8.6, 0, 0.4};
    Mesh mesh = gantry(text, livery.banner, livery.accent);
    const Mesh pier = livery.pier();
    mesh.add(pier, placed(leg));
    mesh.add(pier, placed(leg * glm::vec3{-1, 1, 1}));
    return mesh;
}

} // namespace

float to_crack(glm::vec2 place) {
    const glm::ivec2 home{glm::floor(place)};
    float nearest = 9;
    float second = 9;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = home + glm::ivec2{neighbour % 3 - 1, neighbour / 3 - 1};
        const glm::vec2 jitter{cell_value(cell.x, cell.y, 1), cell_value(cell.x, cell.y, 2)};
        const float distance = glm::distance(glm::vec2{cell} + 0.15F + 0.7F * jitter, place);
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    return (second - nearest) / 2;
}

Mesh shard(glm::vec3 foot, glm::vec3 radii, Rgb colour, int seed) {
    constexpr Steps facets{7, 3};
    const auto surface = [&](float u, float v) {
        const int side = static_cast<int>(std::lround(u * facets.u)) % facets.u;
        const int ring = static_cast<int>(std::lround(v * facets.v));
        const float bulge = lerp(0.75F, 1.15F, cell_value(ring == facets.v ? 0 : side, ring, seed));
        const float latitude = lerp(-0.15F, quarter_turn, v);
        const glm::vec3 out = level_direction((side + 0.4F * ring) * full_turn / facets.u + seed);
        return foot +
               radii * bulge * (out * std::cos(latitude) + upward * std::min(0.85F, std::sin(latitude)));
    };
    return grid(facets, surface, {.colour = colour, .emission = 0.12F}).facet();
}

Mesh scree(Rgb colour, int seed) {
    constexpr int pebbles = 7;
    Dice dice(seed);
    Mesh heap = shard({0, 0, 0.5}, {1.1, dice.between(1, 1.5F), 1}, colour, seed);
    for (int pebble = 0; pebble < pebbles; ++pebble) {
        const float size = dice.between(0.2F, 0.62F);
        const glm::vec3 foot{dice.spread(1.6F), 0, dice.between(-0.8F, 0)};
        const Rgb tint = colour * dice.between(0.85F, 1.1F);
        heap.add(shard(foot, glm::vec3{1.2, 1.1, 1} * size, tint, dice.seed()));
    }
    return heap;
}

Mesh dry_grass(const Tussocks& tussocks, int seed) {
    constexpr int blades = 46;
    constexpr float tussock_spacing = 0.28F;
    const int count = 1 + static_cast<int>(2 * tussocks.size.x / tussock_spacing);
    Dice dice(seed);
    Mesh grass;
    for (int tussock = 0; tussock < count; ++tussock) {
        const float across = 2 * (tussock + dice.unit()) / count - 1;
        const glm::vec3 middle{across * tussocks.size.x, -0.05, dice.spread(0.4F)};
        const float height = tussocks.size.y * dice.between(0.7F, 1) * (1 - 0.5F * across * across);
        for (int blade = 0; blade < blades; ++blade) {
            const glm::vec3 lean = dice.within({tussocks.splay, 0, tussocks.splay});
            const glm::vec3 reach = unit(upward + lean) * (height * dice.between(0.5F, 1));
            const glm::vec3 foot = middle + lean * 0.2F;
            add_stalk(grass, foot, reach, tussocks.root, tussocks.tip * dice.between(0.8F, 1));
            if (reach.y > 0.9F * height) {
                add_leaf(grass, foot + reach * 0.96F, unit(upward + lean * 3.0F) * 0.26F, {0.03, 0, 0},
                         upward, tussocks.tip * 1.15F);
            }
        }
    }
    return grass;
}

void add_flock(PropList& list, Rgb plumage, int birds) {
    constexpr int frames = 6;
    for (int frame = 0; frame < frames; ++frame) {
        list.add("birds", distant(16), skein, plumage, birds, full_turn * frame / frames);
    }
}

Picture low_sun(Colour top, Colour foot, float mistiness) {
    Picture picture = blank_sky({440, 440});
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float inside = 0.495F - glm::distance(place, {0, 0.5});
        const float bars = smooth_ramp(0.5F, 0.75F, noise(place * glm::vec2{1.2, 34}));
        const float mist = mistiness * bars * ramp(0.6F, 0.1F, place.y);
        return mix(foot, top, smooth_ramp(0.0F, 0.8F, place.y - 0.3F * mist))
            .with_alpha(ramp(0.0F, 0.008F, inside) * (1 - 0.35F * mist));
    });
    return picture;
}

Picture sun_halo(Colour colour) {
    Picture picture = blank_sky({160, 160});
    paint_over(picture, [&](int x, int y) {
        const float nearness = ramp(0.5F, 0.0F, glm::distance(place_of(picture, x, y), {0, 0.5}));
        return colour.with_alpha(nearness * nearness);
    });
    return picture;
}

Picture streak_cloud(Colour top, Colour underside, int seed) {
    constexpr int streaks = 13;
    constexpr PixelSize size{800, 120};
    constexpr float tallness = static_cast<float>(size.height) / size.width;
    Picture picture = blank_sky(size);
    Dice dice(seed);
    for (int streak = 0; streak < streaks; ++streak) {
        const glm::vec2 radii{dice.between(0.12F, 0.3F), dice.between(0.005F, 0.017F)};
        const glm::vec2 centre{dice.spread(0.48F - radii.x),
                               tallness * lerp(0.72F, 0.16F, static_cast<float>(streak) / streaks)};
        const int edge_seed = dice.seed();
        paint_over(picture, [&](int x, int y) {
            const glm::vec2 place = place_of(picture, x, y);
            const glm::vec2 within = (place - centre) / radii;
            const float thickness = 1 - within.x * within.x;
            if (thickness <= 0 || std::abs(within.y) > 2.5F) {
                return top.with_alpha(0);
            }
            const float ragged = fractal_noise(place * glm::vec2{22, 70}, 3, edge_seed);
            const float limit = thickness * (within.y > 0 ? 0.1F + 2.2F * ragged : 0.2F + 0.7F * ragged);
            const float cover = smooth_ramp(0.0F, 0.3F, limit - std::abs(within.y));
            return mix(underside, top, smooth_ramp(-0.5F, 0.7F, within.y + ragged - 0.5F)).with_alpha(cover);
        });
    }
    return picture;
}

void add_road_signs(PropList& list, const Livery& livery) {
    list.add("chevron-left", head_on(100), chevron, Hand::left, livery);
    list.add("chevron-right", head_on(100), chevron, Hand::right, livery);
    list.add("bend-left", head_on(60), bend_sign, Hand::left);
    list.add("bend-right", head_on(60), bend_sign, Hand::right);
    list.add("gantry-start", head_on(38), cased_gantry, "START", livery);
    list.add("gantry-checkpoint", head_on(42), cased_gantry, "CHECKPOINT", livery);
    list.add("gantry-goal", head_on(42), cased_gantry, "GOAL", livery);
}

} // namespace sundrift::bake::drylands
