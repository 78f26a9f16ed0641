#include "landscapes/city/towers.hpp"

#include "landscapes/city/palette.hpp"
#include "landscapes/city/street.hpp"
#include "scenery/neon.hpp"
#include "scenery/noise.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::city {
namespace {

constexpr float shop_height = 5;

/// How a wall is divided into windows, and lit.
struct Curtain {
    glm::vec2 bay;  ///< the width and height of one window's share of the wall, m
    glm::vec2 pane; ///< the part of that which is glass
    Rgb wall;
    Rgb rooms; ///< the colour of a lit window
    Rgb trim;  ///< of its tubes, and of the light that washes up from the street
    int seed = 0;
};

/// Rooms are lit in runs, brightest at the ceiling; a dark pane mirrors the glow of the sky.
Decal glazing(const Curtain& curtain, float wash_height) {
    return [=](SurfacePoint& point) {
        const glm::vec3 at = point.position;
        const float wash = std::exp(-std::max(0.0F, at.y) / wash_height);
        const float side = lerp(1.0F, 0.68F, std::abs(point.normal.x));
        const glm::vec2 place = glm::vec2{at.x + at.z + 500, at.y + 100} / curtain.bay;
        const glm::vec2 within = glm::fract(place);
        const glm::ivec2 room{place};
        const bool is_glass =
            within.x < curtain.pane.x && within.y < curtain.pane.y && std::abs(point.normal.y) < 0.5F;
        const float use =
            0.6F * cell_value(room.x / 3, room.y, curtain.seed) + 0.4F * cell_value(room.x, room.y, 7);
        if (!is_glass) {
            const float ledge = within.y > 0.9F ? 1.4F : 1;
            point.material = {.colour = (curtain.wall * ledge + curtain.trim * 0.3F * wash) * side,
                              .emission = 0.75F};
        } else if (use > 0.57F) {
            const Rgb tint = glm::mix(curtain.rooms, curtain.trim,
                                      0.6F * std::pow(cell_value(room.x / 3, room.y, 3), 3.0F));
            const float level = lerp(0.7F, 1.0F, cell_value(room.x, room.y, 5)) *
                                lerp(0.8F, 1.15F, within.y / curtain.pane.y);
            point.material = luminous(tint * level * std::sqrt(side), 0.16F);
        } else {
            const float sheen =
                noise(glm::vec2{place.x * 0.12F + place.y * 0.1F, place.y * 0.08F}, curtain.seed);
            point.material =
                luminous((midnight + curtain.wall * 0.5F * sheen + curtain.trim * 0.2F * wash) * side, 0);
        }
    };
}

/// A tube round a square plan, whose middle is `centre`.
Mesh cornice(glm::vec3 centre, float half_width, float thickness, Rgb colour) {
    return box(centre, {half_width + thickness, thickness / 2, half_width + thickness}, neon(colour));
}

enum class Crown { spire, mast, lantern, wedge };

struct Tower {
    float half_width;
    float height;
    int tiers;
    Crown crown;
    bool lit_corners;
};

Mesh crown(Crown kind, float half_width, Rgb colour) {
    Mesh top;
    if (kind == Crown::spire) {
        const std::vector<glm::vec2> outline{
            {1.3F * half_width, 0}, {0.35F * half_width, 1.5F * half_width}, {0, 5 * half_width}};
        top.add(lathe({}, outline, luminous(colour * 0.8F, 0.4F), Axis::y, 4)
                    .decorate(stripes({4, 12}, {colour, colour * 0.5F})),
                placed({}, quarter_turn / 2));
    } else if (kind == Crown::wedge) {
        const std::vector<glm::vec2> edge{{-half_width, 0}, {half_width, 1.6F * half_width}, {half_width, 0}};
        top.add(panel(edge, -half_width, luminous(colour * 0.4F, 0.2F)));
        top.add(neon_line(edge, -half_width, 0.3F, colour));
    } else if (kind == Crown::lantern) {
        for (const float ring : {1.0F, 0.75F, 0.5F}) {
            const float y = (1.15F - ring) * 2 * half_width;
            top.add(lathe({0, y, 0}, {{ring * half_width, 0}, {ring * half_width, 0.7}}, neon(colour)));
            top.add(lathe({}, {{0.9F * ring * half_width, 0}, {0.9F * ring * half_width, y}},
                          vivid(colour * 0.3F)));
        }
    } else {
        top.add(box({}, glm::vec3{0.55, 0.4, 0.55} * half_width, matt(hex(0x484080))));
        top.add(beam({}, {0, 3 * half_width, 0}, 0.4F, vivid(hex(0x8878c0))));
        top.add(bead({0, 3 * half_width, 0}, 0.8F, neon(hex(0xff2030))));
    }
    return top;
}

Mesh tiered_tower(const Tower& tower, const Curtain& curtain) {
    constexpr float setback = 0.76F;
    Mesh mesh;
    float foot = -skirt_depth;
    float half = tower.half_width;
    for (int tier = 1; tier <= tower.tiers; ++tier) {
        const float top = tier == tower.tiers ? tower.height : lerp(foot, tower.height, 0.66F);
        mesh.add(block({-half, foot, -half}, {half, top, half}, matt(chalk))
                     .decorate(glazing(curtain, tower.height / 4)));
        mesh.add(cornice({0, top, 0}, half, 0.55F, curtain.trim));
        for (const float z : {-half, half}) {
            if (tower.lit_corners) {
                mesh.add_pair(beam({half, foot, z}, {half, top, z}, 0.4F, neon(curtain.trim)));
            }
        }
        foot = top;
        half *= setback;
    }
    mesh.add(crown(tower.crown, half / setback, curtain.trim), placed({0, tower.height, 0}));
    return mesh;
}

/// `coarseness` enlarges the windows, so that a far building does not shimmer.
Curtain curtain_wall(int seed, float coarseness) {
    constexpr std::array walls{hex(0x221e5c), hex(0x301860), hex(0x162460), hex(0x381c58)};
    constexpr std::array<glm::vec2, 3> panes{{{0.7, 0.55}, {0.94, 0.48}, {0.56, 0.8}}};
    return {.bay = glm::vec2{1.25, 1.7} * coarseness,
            .pane = panes.at(seed % panes.size()),
            .wall = walls.at(seed % walls.size()),
            .rooms = seed % 3 == 1 ? hex(0x98e8ff) : lamplight,
            .trim = neon_colours.at(seed % neon_colours.size()),
            .seed = seed};
}

/// A lit window under an awning and a name, 5 m wide, with passers-by dark against it.
Mesh shop(Dice& dice) {
    constexpr std::array names{"NOODLES", "VINYL", "SUSHI", "BAR",   "PIZZA",
                               "GAMES",   "CAFE",  "24 H",  "TACOS", "HI-FI"};
    constexpr float half = 2.2F;
    const Rgb colour = dice.pick(neon_colours);
    Mesh front =
        panel(rectangle({-half, 0.35}, {half, 3}), -0.1F, matt(chalk)).decorate([=](SurfacePoint& point) {
            const glm::vec2 place =
                glm::vec2{point.position.x + half, point.position.y} / glm::vec2{1.1, 0.75};
            const bool is_ware = glm::fract(place.y) <
                                 0.5F * cell_value(static_cast<int>(place.x * 4), static_cast<int>(place.y));
            const Rgb room = glm::mix(colour * 0.75F, lamplight, ramp(0.0F, 3.2F, point.position.y));
            point.material =
                glm::fract(place.x) < 0.07F ? matt(midnight) : luminous(room * (is_ware ? 0.7F : 1), 0.16F);
        });
    Mesh awning;
    awning.add_quad({-half, 3.5, 0}, {half, 3.5, 0}, {half, 2.7, -1.1}, {-half, 2.7, -1.1}, vivid(colour));
    front.add(awning.decorate(stripes({11, 0}, {colour * 0.85F, hex(0x382060)})));
    front.add(lettering(dice.pick(names), {0, 4.15, -0.2}, {4, 0.75}, neon(dice.pick(neon_colours)),
                        {.weight = 1.5F}));
    for (int walker = dice.seed() % 3; walker < 3; ++walker) {
        const glm::vec3 foot{dice.spread(half), 0, -1.5};
        front.add(silhouette(dice), placed(foot));
    }
    return front;
}

/// Letters one above another on a board that stands out from a wall. Its origin is the middle of its foot.
Mesh blade_sign(std::string_view word, float letter_height, Rgb frame, Rgb letters) {
    const float pitch = 1.35F * letter_height;
    const float half_height = (word.size() + 0.4F) * pitch / 2;
    Mesh sign = neon_board({0, half_height, 0}, {0.85F * letter_height, half_height}, frame);
    for (std::size_t letter = 0; letter < word.size(); ++letter) {
        sign.add(lettering(word.substr(letter, 1), {0, 2 * half_height - (letter + 0.7F) * pitch, -0.1},
                           glm::vec2{1.2F, 1.0F} * letter_height, neon(letters),
                           {.weight = 1.5F, .slant = 0}));
    }
    return sign;
}

struct Block {
    float height;
    std::string_view blade;
    std::string_view roof_sign; ///< a low block has one; a tall one has a screen instead
};

constexpr std::array<Block, block_designs> blocks{{
    {32, "HOTEL", ""},
    {17, "DISCO", "STARLUX"},
    {28, "NOVA", ""},
    {15, "CLUB", "ARCADE"},
    {25, "RAMEN", ""},
    {30, "VOLT", ""},
    {16, "JAZZ", "CINEMA"},
    {26, "CASINO", ""},
    {14, "LIVE", "KARAOKE"},
}};

} // namespace

Mesh city_block(int design, Hand side) {
    constexpr float half = 7.5F;
    constexpr glm::vec3 middle{0, 0, half};
    const Block& plan = blocks.at(design);
    const Curtain curtain = curtain_wall(design, 1);
    const Rgb accent = neon_colours.at((design + 1) % neon_colours.size());
    const float roadward = -static_cast<float>(side);
    Dice dice(design);
    Mesh mesh = block({-half, shop_height, 0}, {half, plan.height, 2 * half}, matt(chalk))
                    .decorate(glazing(curtain, 11));
    mesh.add(block({-half, -skirt_depth, 0}, {half, shop_height, 2 * half}, vivid(hex(0x20164c))));
    for (const float yaw : {0.0F, -roadward * quarter_turn}) {
        for (const float x : {-5.0F, 0.0F, 5.0F}) {
            mesh.add(shop(dice), turned(middle, upward, yaw) * placed({x, 0, 0}));
        }
    }
    mesh.add(cornice(middle + upward * shop_height, half, 0.14F, accent));
    mesh.add(cornice(middle + upward * plan.height, half, 0.26F, curtain.trim));
    const float letter_height = plan.height > 20 ? 2 : 1.4F;
    mesh.add(blade_sign(plan.blade, letter_height, curtain.trim, accent),
             placed({roadward * (half + 0.4F), 6.2, -0.6}));
    if (plan.roof_sign.empty()) {
        mesh.add(video_screen({4, 3}, design), placed({roadward * 0.6F, 11.5, -0.4}));
        mesh.add(cornice(middle + upward * (plan.height - 2.2F), half, 0.14F, accent));
        mesh.add_pair(beam({half, shop_height, 0}, {half, plan.height, 0}, 0.16F, neon(curtain.trim)));
    } else {
        mesh.add(girder({-half, plan.height + 1, 1.5}, {half, plan.height + 1, 1.5}, {1.6, 1.6},
                        vivid(hex(0x483878))));
        mesh.add(lettering(plan.roof_sign, {0, plan.height + 2.4F, 0}, {2 * half, 2.6}, neon(accent),
                           {.weight = 1.6F}));
        mesh.add(neon_emblem(design / 2, 3), placed({roadward * 2, 10, -0.5}));
    }
    return mesh;
}

Mesh skyscraper(int design) {
    constexpr std::array<Tower, skyscraper_designs> towers{{
        {12, 92, 3, Crown::spire, false},
        {10, 70, 1, Crown::wedge, true},
        {13, 78, 3, Crown::lantern, false},
        {11, 58, 2, Crown::mast, true},
        {14, 52, 1, Crown::mast, false},
        {10, 84, 2, Crown::lantern, true},
        {11, 66, 3, Crown::spire, true},
    }};
    return tiered_tower(towers.at(design), curtain_wall(design, 1.7F));
}

Mesh needle() {
    constexpr float pod = 128;
    const Profile shaft{{0, 13}, {0.2, 6.5}, {0.6, 3.2}, {1, 3.6}};
    Mesh tower = tube({{0, -skirt_depth, 0}, {0, pod, 0}}, [&](float, float v) { return shaft(v); },
                      matt(chalk), {16, 24});
    tower.decorate([](SurfacePoint& point) {
        const Rgb flood = glm::mix(magenta, cyan, point.uv.y);
        const bool is_rib = std::abs(glm::fract(point.uv.x * 5 + point.uv.y * 6) - 0.5F) < 0.1F ||
                            std::abs(glm::fract(point.uv.x * 5 - point.uv.y * 6) - 0.5F) < 0.1F;
        point.material = is_rib ? luminous(flood * 0.8F + 0.2F, 0.6F) : luminous(flood * 0.25F, 0);
    });
    tower.add(lathe({0, pod, 0}, {{3.6, -6}, {14, 0}, {14, 5}, {8, 8}, {3, 13}}, vivid(violet * 0.5F),
                    Axis::y, 32));
    tower.add(lathe({0, pod, 0}, {{14.2, 1.2}, {14.2, 3.8}}, luminous(lamplight, 0.4F), Axis::y, 32)
                  .decorate(stripes({64, 0}, {lamplight, lamplight, midnight})));
    for (const glm::vec2 ring : {glm::vec2{16, -0.5}, {14.5, 5.2}, {6, 16}, {4, 22}, {2.5, 28}}) {
        tower.add(lathe({0, pod, 0}, {ring, ring + glm::vec2{0, 0.9}}, neon(magenta), Axis::y, 32));
    }
    tower.add(lathe({0, pod, 0}, {{2, 13}, {0.2, 62}}, luminous(cyan, 0.6F)));
    return tower;
}

Mesh terminal() {
    constexpr float half = 42;
    constexpr float height = 28;
    Mesh mesh = block({-half, -skirt_depth, 0}, {half, height, 10}, matt(chalk))
                    .decorate(glazing(curtain_wall(1, 1.2F), 9));
    mesh.add(neon_board({0, 16.5, -0.4}, {17, 3}, magenta));
    mesh.add(lettering("BAY CENTRAL", {0, 16.5, -0.6}, {30, 3.2}, neon(cyan), {.weight = 1.6F}));
    mesh.add(neon_line({{-half, 0}, {-half, height}, {half, height}, {half, 0}}, -0.2F, 0.2F, violet));
    mesh.add(video_screen({8, 6}, 0), placed({-29, 16, -0.4}));
    mesh.add(video_screen({8, 6}, 1), placed({29, 16, -0.4}));
    Dice dice(1);
    for (const float x : {-38.0F, -33.0F, -28.0F, -23.0F, 23.0F, 28.0F, 33.0F, 38.0F}) {
        mesh.add(shop(dice), placed({x, 0, 0}));
    }
    return mesh;
}

Mesh downtown(float height, int seed) {
    constexpr int towers = 48;
    constexpr float half_width = 450;
    constexpr std::array crowns{Crown::spire, Crown::mast, Crown::mast, Crown::lantern, Crown::wedge};
    Dice dice(seed);
    Mesh city;
    for (int index = 0; index < towers; ++index) {
        const float across = 2 * (index + 0.5F) / towers - 1;
        const int rank = index % 3;
        const float rise = lerp(0.3F, 1.0F, smooth_ramp(1.0F, 0.0F, std::abs(across))) * (0.4F + 0.3F * rank);
        const Tower tower{dice.between(9, 15), height * rise * dice.between(0.45F, 1), 1 + dice.seed() % 3,
                          rank == 0 ? Crown::mast : dice.pick(crowns), dice.chance(0.25F)};
        const glm::mat4 site =
            placed({across * half_width, skirt_depth, 40 * rank}, dice.between(0.2F, 0.6F));
        Curtain curtain = curtain_wall(dice.seed(), 2.6F);
        curtain.trim = dice.pick(std::array{magenta, violet, cyan, violet});
        city.add(tiered_tower(tower, curtain), site);
        city.add(bead({across * half_width, 2, -30}, 1.8F, neon(dice.pick(neon_colours))));
    }
    return city;
}

} // namespace sundrift::bake::city
