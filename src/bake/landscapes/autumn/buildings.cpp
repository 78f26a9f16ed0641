#include "landscapes/autumn/buildings.hpp"

#include "landscapes/autumn/undergrowth.hpp"
#include "scenery/noise.hpp"
#include "scenery/stonework.hpp"

namespace sundrift::bake::autumn {
namespace {

constexpr Rgb pine_log = hex(0xa86840);
constexpr Rgb dark_oak = hex(0x583028);
constexpr Rgb fieldstone = hex(0xb8b8b8);
constexpr Rgb slate = hex(0x406898);
constexpr Rgb whitewash = hex(0xf4f8f0);
constexpr Rgb barn_red = hex(0xc82828);

constexpr float bridge_post = 8.5F; // from the middle of the road, m
constexpr float bridge_eaves = 7.6F;
constexpr float bridge_attic = 1.6F; // boarded above the beams, so that no sky shows between frames
constexpr float bridge_rise = 3.2F;

/// Upright planks that face the eye.
Mesh boarding(const ConvexPolygon& outline, float z, Rgb colour) {
    constexpr float plank_width = 0.5F;
    return panel(outline, z, {.colour = colour, .emission = 0.45F}).decorate([](SurfacePoint& point) {
        const float plank = point.position.x / plank_width;
        point.material.colour *=
            glm::fract(plank) < 0.12F ? 0.62F : lerp(0.85F, 1.08F, cell_value(static_cast<int>(plank), 0));
    });
}

/// A lamplit window in a wall that faces the eye.
Mesh lit_window(glm::vec3 centre, glm::vec2 half) {
    Mesh window = box(centre, {half + 0.1F, 0.06}, sunny(chalk));
    for (const glm::vec2 corner : rectangle(-half, half)) {
        const glm::vec2 middle = centre;
        window.add(panel(rectangle(middle + glm::sign(corner) * 0.04F, middle + corner), centre.z - 0.07F,
                         vivid(hex(0xffc848))));
    }
    return window;
}

/// Shingles with bargeboards, over a gable `half_width` wide at z = 0 whose eaves are level with the origin.
Mesh gable_roof(float half_width, float rise, float depth, Rgb colour, const Material& bargeboard) {
    constexpr float overhang = 0.8F;
    const glm::vec3 eave{half_width + overhang, -overhang * rise / half_width, -overhang};
    const glm::vec3 peak{0, rise, -overhang};
    const glm::vec3 back{0, 0, depth + 2 * overhang};
    const glm::vec3 board = upward * (0.3F + 0.035F * half_width);
    Mesh slope;
    slope.add_quad(eave + board, eave + board + back, peak + board + back, peak + board, sunny(colour));
    slope.decorate([](SurfacePoint& point) {
        const glm::vec2 shingle = glm::vec2{point.position.z, point.position.y} / 0.4F + 50.0F;
        const float tone = cell_value(static_cast<int>(shingle.x), static_cast<int>(shingle.y));
        point.material.colour *= glm::fract(shingle.y) < 0.2F ? 0.7F : lerp(0.85F, 1.1F, tone);
    });
    slope.add_quad(eave, peak, peak + board, eave + board, bargeboard);
    slope.add_quad(eave, eave + back, eave + back + board, eave + board, bargeboard);
    return slope.paired();
}

void draw_timbers(SurfacePoint& point) {
    constexpr glm::vec2 bay{1.6, 2.6};
    const float along = std::abs(point.normal.x) > 0.5F ? point.position.z : point.position.x;
    const glm::vec2 cell = glm::vec2{std::abs(along) + bay.x / 2, point.position.y} / bay;
    const glm::vec2 within = glm::fract(cell);
    const bool brace = static_cast<int>(cell.x) % 2 == 1 && std::abs(within.x - within.y) < 0.09F;
    if (within.x < 0.07F || within.x > 0.93F || within.y < 0.1F || brace) {
        point.material.colour = dark_oak;
    }
}

Mesh turret(glm::vec3 foot, float radius, float height) {
    const float crown = radius * 1.22F;
    Mesh tower = lathe({}, {{radius, -8}, {radius, height - 4}, {crown, height - 3}, {crown, height}},
                       sunny(whitewash));
    tower.decorate(stone_courses({1.6, 0.8}));
    const float tip = height + radius * 4;
    tower.add(
        lathe({}, {{crown + 0.5F, height}, {crown * 0.6F, height + radius * 1.2F}, {0, tip}}, sunny(slate)));
    tower.add(rod({upward * (tip - 1), upward * (tip + 3)}, 0.1F, sunny(dark_oak)));
    tower.add(panel({{0, tip + 3}, {3.2, tip + 2.3F}, {0, tip + 1.6F}}, 0, vivid(hex(0xe82830))));
    for (int floor = 0; floor * 6.0F < height - 6; ++floor) {
        tower.add(stone_window({0, height - 2.6F - floor * 6, floor == 0 ? -crown : -radius}, {0.9, 1.8},
                               whitewash));
    }
    return tower.moved(placed(foot));
}

/// Its gable is to the front.
Mesh great_hall(glm::vec3 size) {
    const float half = size.x / 2;
    Mesh hall = block({-half, -8, 0}, {half, size.y, size.z}, sunny(whitewash));
    hall.add(panel({{-half, size.y}, {half, size.y}, {0, size.y + size.x * 0.8F}}, 0, sunny(whitewash)));
    hall.decorate(stone_courses({1.6, 0.8}));
    hall.add(gable_roof(half, size.x * 0.8F, size.z, slate, sunny(slate * 0.7F)), placed(upward * size.y));
    for (int floor = 1; floor * 4.5F < size.y; ++floor) {
        const float y = size.y + 1 - floor * 4.5F;
        for (const float across : {-0.6F, 0.0F, 0.6F}) {
            hall.add(stone_window({across * half, y, 0}, {1.1, 2.2}, whitewash));
        }
        for (int bay = 1; bay * 3.5F < size.z - 1; ++bay) {
            for (const float side : {-1.0F, 1.0F}) {
                hall.add(stone_window({}, {1.1, 2.2}, whitewash),
                         placed({side * half, y, bay * 3.5F}, -side * quarter_turn));
            }
        }
    }
    return hall;
}

} // namespace

Mesh log_cabin(Rgb roof) {
    constexpr float half_width = 3.6F;
    constexpr float depth = 8;
    constexpr float rise = 3;
    constexpr float log_radius = 0.2F;
    constexpr int wall_logs = 9;
    constexpr float eaves = 2 * log_radius * wall_logs;
    Dice dice(1);
    Mesh cabin = stone_block({-half_width - 0.2F, -0.8, -0.2}, {half_width + 0.2F, 0.3, depth}, fieldstone);
    for (int course = 1; course * 2 * log_radius < eaves + rise; ++course) {
        const float y = course * 2 * log_radius;
        const float reach = y > eaves ? half_width * (1 - (y - eaves) / rise) : half_width + 0.45F;
        const Material wood = sunny(pine_log * dice.between(0.8F, 1.15F));
        cabin.add(rod({{-reach - 0.05F, y, 0}, {reach + 0.05F, y, 0}}, log_radius * 1.08F, wood));
        if (course < wall_logs) {
            cabin.add_pair(rod({{half_width, y + log_radius, -0.45}, {half_width, y + log_radius, depth}},
                               log_radius * 1.08F, wood));
            cabin.add_pair(
                panel(circle({half_width, y + log_radius}, log_radius), -0.46F, sunny(hex(0xf0c888))));
        }
    }
    cabin.add(gable_roof(half_width, rise, depth, roof, sunny(hex(0xf8e8c8))), placed(upward * eaves));
    cabin.add_pair(lit_window({2.1, 2, -0.25}, {0.55, 0.55}));
    cabin.add(lit_window({0, eaves + 0.9F, -0.25}, {0.45, 0.45}));
    for (const float z : {2.2F, 5.6F}) {
        cabin.add(lit_window({}, {0.6, 0.55}), placed({-half_width - 0.25F, 2, z}, quarter_turn));
    }
    cabin.add(block({-0.6, 0.3, -0.3}, {0.6, 2.6, 0}, sunny(hex(0xc82830))));
    cabin.add(stone_block({-2.4, eaves, 2}, {-1.4, eaves + rise + 1, 3}, fieldstone));
    return cabin;
}

Mesh water_mill() {
    constexpr float half_width = 4.8F;
    constexpr float stone_storey = 5.2F;
    constexpr float eaves = 10.4F;
    constexpr float rise = 5.6F;
    constexpr float depth = 10;
    Mesh mill = block({-half_width, stone_storey, -0.3}, {half_width, eaves, depth}, sunny(whitewash));
    mill.add(panel({{-half_width, eaves}, {half_width, eaves}, {0, eaves + rise}}, -0.3F, sunny(whitewash)));
    mill.decorate(draw_timbers);
    mill.add(stone_block({0.3F - half_width, -1.6, 0}, {half_width - 0.3F, stone_storey, depth}, fieldstone));
    mill.add(gable_roof(half_width, rise, depth, slate, sunny(dark_oak)), placed({0, eaves, -0.3}));
    for (const glm::vec2 place :
         {glm::vec2{0, 11.9}, {0, 9.2}, {-3.2, 9.2}, {3.2, 9.2}, {0, 6.6}, {-3.2, 6.6}, {3.2, 6.6}, {0, 3}}) {
        mill.add(lit_window({place, -0.35}, {0.5, 0.65}));
    }
    mill.add(stone_window({2.6, 0, 0}, {1.6, 3}, fieldstone));
    mill.add(stone_block({-7.4, -1.6, 0.5}, {-5.8, 3.4, 2}, fieldstone));
    mill.add(block({-9, 7.3, 0.2}, {-half_width, 7.9, 1.4}, sunny(pine_log)));

    mill.add(block({-11.4, -1.6, -0.4}, {-half_width, -0.5, 0}, vivid(hex(0x58c0d0))));
    return mill;
}

Mesh mill_wheel() {
    constexpr float radius = 3.9F;
    constexpr int paddles = 20;
    Mesh wheel = bead({}, 0.6F, sunny(dark_oak));
    for (const float ring : {radius - 0.3F, radius - 1.3F}) {
        wheel.add(lathe({}, {{ring - 0.34F, -0.1}, {ring, -0.1}}, sunny(pine_log), Axis::z, 40));
    }
    for (int paddle = 0; paddle < paddles; ++paddle) {
        const float from = paddle % 2 == 0 ? 0 : radius - 1.4F;
        wheel.add(block({-0.12, from, 0}, {0.12, radius + 0.2F, 0.3}, sunny(dark_oak)),
                  rolled(full_turn * paddle / paddles));
    }
    return wheel;
}

Mesh bridge_truss() {
    constexpr float wall = bridge_post + 0.9F;
    constexpr float attic = bridge_eaves + bridge_attic;
    const Material beam = sunny(hex(0xb07040));
    Mesh half =
        block({bridge_post - 0.25F, -0.2, 0}, {bridge_post + 0.25F, bridge_eaves, 0.5}, sunny(barn_red));
    half.add(block({0, bridge_eaves - 0.5F, -0.1}, {wall, bridge_eaves, 0.4}, beam));
    half.add(rod({{bridge_post, bridge_eaves - 2.8F, 0}, {bridge_post - 2.6F, bridge_eaves - 0.3F, 0}}, 0.18F,
                 beam));
    half.add(rod({{0, bridge_eaves, 0}, {bridge_post / 2, bridge_eaves + bridge_rise / 2, 0}}, 0.16F, beam));
    half.add(boarding({{0, bridge_eaves}, {wall, bridge_eaves}, {wall, attic}, {0, attic + bridge_rise}},
                      0.3F, dark_oak));
    half.add(box({bridge_post - 0.55F, 4, 0}, {0.17, 0.26, 0.17}, vivid(hex(0xffd868))));
    half.add(box({bridge_post - 0.5F, 4.3, 0}, {0.26, 0.05, 0.22}, matt(dark_oak)));
    Mesh frame;
    frame.add(gable_roof(wall, bridge_rise, 0, dark_oak, sunny(dark_oak)), placed({0, attic, 0.8}));
    frame.add_pair(half);
    return frame;
}

Mesh bridge_gable() {
    constexpr float wall = bridge_post + 4; // wide and tall enough to hide the headwall of a tunnel
    constexpr float jamb = bridge_post - 0.4F;
    constexpr float head = bridge_eaves - 0.6F;
    constexpr float eaves = 12;
    constexpr float chamfer = 2.2F;
    constexpr float rise = 5.4F;
    constexpr glm::vec3 sign{0, 10, -0.2};
    constexpr Material trim = vivid(hex(0xfff4e0));
    Mesh half = boarding(rectangle({jamb, 0}, {wall, head}), 0, barn_red);
    half.add(boarding({{jamb, head - chamfer}, {jamb, head}, {jamb - chamfer, head}}, 0, barn_red));
    half.add(boarding({{0, head}, {wall, head}, {wall, eaves}, {0, eaves + rise}}, 0, barn_red));
    const std::array<glm::vec3, 4> opening{
        {{jamb, 0, 0}, {jamb, head - chamfer, 0}, {jamb - chamfer, head, 0}, {0, head, 0}}};
    for (std::size_t corner = 1; corner < opening.size(); ++corner) {
        half.add(rod({opening.at(corner - 1), opening.at(corner)}, 0.2F, trim));
    }
    half.add(block({wall - 0.3F, 0, -0.15}, {wall, eaves, 0}, trim));
    half.add(lit_window({(jamb + wall) / 2, 4.4, -0.1}, {0.7, 1}));
    half.add(stone_block({jamb - 0.2F, -0.4, -0.5}, {wall + 1, 1.3, 0}, fieldstone));
    Mesh gable = box(sign, {6.4, 1.2, 0.1}, trim);
    gable.add(
        lettering("AMBER MERE", sign - glm::vec3{0, 0, 0.15}, {11.6, 1.5}, vivid(dark_oak), {.slant = 0}));
    gable.add(lit_window({0, eaves + 1.4F, -0.1}, {0.9, 0.9}));
    gable.add(gable_roof(wall, rise, 0, slate, trim), placed(upward * eaves));
    gable.add_pair(half);
    return gable;
}

Mesh forest_castle() {
    constexpr float crag = 15;
    constexpr glm::vec2 skirts{42, 22};
    constexpr int trees = 110;
    Mesh castle;
    castle.add(great_hall({13, 20, 24}), placed({-8, crag, -4}, 0.6F));
    castle.add(great_hall({9, 11, 14}), placed({14, crag, -6}, -0.5F));
    castle.add(turret({6, crag, 4}, 3.3F, 38));
    castle.add(turret({-16, crag, -1}, 2.2F, 26));
    castle.add(turret({-2, crag, -9}, 2, 22));
    castle.add(turret({23, crag, -4}, 2.8F, 15));
    castle.add(turret({-24, crag, -8}, 2.8F, 11));
    castle.add(stone_block({-24, crag - 10, -13}, {24, crag + 3, 0}, hex(0xe0e0d8)));
    castle.add(battlements({48, 4}, hex(0xe0e0d8)), placed({0, crag + 3, -11}));
    castle.add(lathe({0, 0, 16}, {{skirts.x * 0.9F, -6}, {24, crag - 4}}, matt(dark_oak)));
    Dice dice(2);
    for (int tree = 0; tree < trees; ++tree) {
        const float down = static_cast<float>(tree) / trees;
        const glm::vec3 plan = -level_direction(glm::fract(tree * golden_share) * half_turn);
        const glm::vec3 crown{plan.x * lerp(28.0F, skirts.x, down), lerp(crag - 4, -4.0F, down),
                              plan.z * lerp(12.0F, skirts.y, down) - 8};
        Canopy canopy = dice.pick(std::array{scarlet_leaves, orange_leaves, golden_leaves});
        canopy.leaf_length = 0.9F;
        castle.add(leaf_spray(crown, {4.2, 3.6}, canopy, 0, dice));
    }
    return castle;
}

} // namespace sundrift::bake::autumn
