#include "landscapes/canyon/ghost_town.hpp"

#include "scenery/noise.hpp"
#include "scenery/parts.hpp"

namespace sundrift::bake::canyon {
namespace {

constexpr Rgb driftwood = hex(0xa87858);
constexpr Rgb cream = hex(0xffe8b8);
constexpr Material beam = sunny(hex(0x784838));
constexpr float floor_height = 3.2F;

/// Boards that are stacked along `across`, whose length is their number to the metre. The paint is peeling.
Decal boards(glm::vec3 across, Rgb paint) {
    return [=](SurfacePoint& point) {
        const float board = glm::dot(point.position, across) + 100;
        const float wear = noise(point.position * (0.8F + 1.5F * glm::abs(across)));
        const Rgb face = glm::mix(paint, driftwood, smooth_ramp(0.62F, 0.72F, wear));
        const float gap = glm::fract(board) < 0.14F ? 0.66F : 1;
        point.material = {.colour = face * gap * lerp(0.86F, 1.05F, cell_value(static_cast<int>(board), 0)),
                          .emission = 0.38F};
    };
}

Mesh clapboard(glm::vec3 corner, glm::vec3 opposite, Rgb paint) {
    return block(corner, opposite, {}).decorate(boards({0, 3.2, 0}, paint));
}

Mesh window(glm::vec2 centre, bool lit) {
    constexpr glm::vec2 half_size{0.55, 0.8};
    Mesh mesh =
        panel(rectangle(centre - half_size - 0.13F, centre + half_size + 0.13F), -0.03F, sunny(cream));
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        mesh.add(panel(rectangle(centre + corner * 0.04F, centre + corner * half_size), -0.05F,
                       {.colour = lit ? hex(0xffc848) : hex(0x382050), .emission = 1}));
    }
    return mesh;
}

Mesh porch(const Storefront& front) {
    constexpr float reach = 2;
    const float half_width = front.width / 2;
    Mesh mesh = clapboard({-half_width, -skirt_depth, -reach}, {half_width, 0.3, 0}, driftwood);
    Mesh roof;
    roof.add_quad({-half_width - 0.2F, floor_height - 0.35F, -reach - 0.2F},
                  {half_width + 0.2F, floor_height - 0.35F, -reach - 0.2F},
                  {half_width, floor_height + 0.35F, 0}, {-half_width, floor_height + 0.35F, 0}, {});
    mesh.add(roof.decorate(boards({2.6, 0, 0}, hex(0xb85038))));
    for (const float x : {half_width - 0.1F, 1.1F}) {
        mesh.add_pair(rod({{x, 0, -reach}, {x, floor_height - 0.3F, -reach}}, 0.09F, sunny(cream)));
    }
    mesh.add_pair(railing({1.1, 0.3, -reach}, {half_width, 0.3, -reach}, 0.9F, 0.35F, beam));
    return mesh;
}

/// Four legs that draw in from `foot` to `head` of half-width, braced in bays.
Mesh trestle(float height, float foot, float head, float leg_radius) {
    constexpr int bays = 3;
    const auto corner = [=](int leg, int level) {
        const float up = static_cast<float>(level) / bays;
        return level_direction(leg * quarter_turn + 0.5F) * lerp(foot, head, up) +
               upward * lerp(-0.3F, height, up);
    };
    Mesh frame;
    for (int leg = 0; leg < 4; ++leg) {
        frame.add(rod({corner(leg, 0), corner(leg, bays)}, leg_radius, beam));
        for (int bay = 0; bay < bays; ++bay) {
            frame.add(rod({corner(leg, bay), corner(leg + 1, bay + 1)}, leg_radius / 2, beam));
            frame.add(rod({corner(leg, bay + 1), corner(leg + 1, bay + 1)}, leg_radius / 2, beam));
        }
    }
    return frame;
}

Mesh cartwheel(glm::vec3 hub, float radius) {
    constexpr int spokes = 6;
    constexpr Material paint = sunny(hex(0xe8a840));
    Mesh wheel = lathe(hub, {{radius, 0.1}, {radius, 0}, {radius - 0.09F, 0}}, paint, Axis::z);
    for (int spoke = 0; spoke < spokes; ++spoke) {
        wheel.add(rod({hub - upward * radius, hub + upward * radius}, 0.03F, paint),
                  turned(hub, {0, 0, 1}, spoke * half_turn / spokes));
    }
    return wheel;
}

} // namespace

Mesh store(const Storefront& front, Hand side) {
    constexpr float depth = 7;
    constexpr float parapet = 2.5F;
    const float half_width = front.width / 2;
    const float eaves = front.storeys * floor_height;
    const float top = eaves + parapet;
    Dice dice(static_cast<int>(front.name.size()));
    Mesh mesh = clapboard({-half_width, 0, 0}, {half_width, top, 0.25}, front.paint);
    mesh.add(clapboard({0.2F - half_width, -skirt_depth, 0.25}, {half_width - 0.2F, eaves + 0.6F, depth},
                       driftwood));
    mesh.add(clapboard({-half_width / 2, top, 0}, {half_width / 2, top + 0.8F, 0.25}, front.paint));
    mesh.add(box({0, top, 0}, {half_width + 0.25F, 0.12, 0.3}, sunny(cream)));
    mesh.add(box({0, top + 0.8F, 0}, {half_width / 2 + 0.25F, 0.12, 0.3}, sunny(cream)));
    mesh.add(box({0, top - 1.1F, 0}, {half_width - 0.6F, 0.7, 0.08}, vivid(cream)));
    mesh.add(lettering(front.name, {0, top - 1.1F, -0.1}, {front.width - 1.9F, 0.95}, vivid(hex(0x782038)),
                       {.slant = 0}));
    mesh.add(panel(rectangle({-0.7, 0.3}, {0.7, 2.6}), -0.03F, vivid(hex(0x381838))));
    mesh.add_pair(panel({{0.04, 1}, {0.7, 1}, {0.7, 1.8}, {0.04, 2.1}}, -0.06F, vivid(driftwood)));
    for (int storey = 0; storey < front.storeys; ++storey) {
        for (const float across : {-0.62F, 0.0F, 0.62F}) {
            if (storey > 0 || across != 0) {
                mesh.add(window({across * half_width, storey * floor_height + 1.7F}, dice.chance(0.55F)));
            }
        }
    }
    mesh.add(porch(front));
    return mesh.moved(placed({}, 0.15F * static_cast<float>(side)));
}

Mesh water_tower() {
    constexpr float deck = 8;
    constexpr float radius = 2.7F;
    constexpr float tank_height = 4.2F;
    Mesh tower = trestle(deck, 3.4F, 2.4F, 0.17F);
    tower.add(lathe(upward * deck, {{0, 0}, {radius, 0}, {radius, tank_height}}, {})
                  .decorate(boards({2.6, 0, 0}, hex(0xc85040))));
    for (const float hoop : {0.5F, tank_height - 0.7F}) {
        tower.add(lathe(upward * (deck + hoop), {{radius + 0.04F, 0}, {radius + 0.04F, 0.16}}, matt(navy)));
    }
    tower.add(
        lathe(upward * (deck + tank_height), {{0, 0}, {radius + 0.4F, 0}, {0, 1.7}}, sunny(hex(0x48a0a0))));
    tower.add(lettering("EMBER", {0, deck + 2.1F, -radius - 0.05F}, {4.2, 1.2}, vivid(cream), {.slant = 0}));
    return tower;
}

Mesh wind_pump() {
    constexpr glm::vec3 hub{0, 9.4, -0.6};
    Mesh pump = trestle(hub.y, 1.7F, 0.2F, 0.09F);
    pump.add(rod({hub, hub + glm::vec3{2.6, 0, 0.6}}, 0.06F, beam));
    pump.add(panel({{2.2, -0.2}, {3.7, -0.65}, {3.7, 0.65}, {2.2, 0.2}}, 0.5F, sunny(hex(0x38b0a8))),
             placed(hub));
    return pump;
}

Mesh wind_wheel() {
    constexpr int blades = 16;
    Mesh wheel = lathe({}, {{1.25, 0.05}, {1.35, 0.05}}, beam, Axis::z);
    for (int blade = 0; blade < blades; ++blade) {
        const Material paint = vivid(blade % 2 == 0 ? cream : hex(0xd84838));
        wheel.add(panel({{0, 0}, {0.28, 2}, {-0.28, 2}}, 0, paint), rolled(blade * full_turn / blades));
    }
    return wheel;
}

Mesh covered_wagon() {
    constexpr float half_length = 2;
    constexpr int hoops = 4;
    const auto canvas = [](float u, float v) {
        const float sag = 1 - 0.07F * std::abs(std::sin(u * hoops * half_turn));
        const float flare = 1 + 0.12F * std::sin(v * half_turn);
        return glm::vec3{(2 * u - 1) * half_length * flare, 1.6F + 1.6F * sag * std::sin(v * half_turn),
                         0.85F - 0.9F * std::cos(v * half_turn)};
    };
    Mesh wagon = clapboard({-half_length, 0.8, 0}, {half_length, 1.6, 1.7}, hex(0x388890));
    wagon.add(grid({32, 12}, canvas, {.colour = cream, .emission = 0.35F}));
    for (const float z : {-0.15F, 1.8F}) {
        wagon.add(cartwheel({-1.25, 0.8, z}, 0.85F));
        wagon.add(cartwheel({1.3, 0.62, z}, 0.66F));
    }
    wagon.add(rod({{half_length, 0.8, 0.8}, {half_length + 1.8F, 0, 0.8}}, 0.06F, beam));
    return wagon;
}

Mesh telegraph_pole() {
    constexpr float height = 9;
    Mesh pole = lathe({}, {{0.18, -0.3}, {0.12, height}, {0, height}}, beam, Axis::y, 10);
    for (const float arm : {height - 0.6F, height - 1.5F}) {
        pole.add(box({0, arm, -0.15}, {1.15, 0.07, 0.06}, beam));
        for (const float x : {0.5F, 1.02F}) {
            pole.add_pair(ellipsoid({x, arm + 0.17F, -0.15}, {0.06, 0.11, 0.06}, vivid(hex(0xa0e0d8)), 1, 4));
        }
    }
    pole.add_pair(rod({{0, height - 2.3F, -0.15}, {0.7, height - 1.5F, -0.15}}, 0.03F, beam));
    return pole;
}

} // namespace sundrift::bake::canyon
