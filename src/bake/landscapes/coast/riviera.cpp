#include "landscapes/coast/riviera.hpp"

#include "scenery/building.hpp"
#include "scenery/rocks.hpp"
#include "scenery/trees.hpp"

namespace sundrift::bake::coast {
namespace {

using enum Storey;

constexpr Rgb aegean_blue = hex(0x1868e8);
constexpr Foliage garden_green{.leaf_length = 0.26F};

struct Villa {
    ColourScheme scheme;
    std::vector<Wing> wings;
    glm::vec3 climber_foot{0.0F}; ///< where a flowering climber starts up a corner
    glm::vec3 tree_foot{0.0F};
    bool tree_is_palm = false;
};

std::array<Villa, villa_designs> villas() {
    return {{
        {.scheme = {.roof = aegean_blue},
         .wings = {{{-1, 0, 1.5}, {7.2, 7}, {entrance, arched}, Roof::parapet},
                   {{3.6, 0, 0}, {4.6, 5}, {shuttered}, Roof::pergola},
                   {{-1.4, 6.2, 2.5}, {4.6, 4.6}, {arched}, Roof::dome}},
         .climber_foot = {-4.6, 0, 1.3},
         .tree_foot = {6.2, 0, 6}},
        {.scheme = {.wall = hex(0xffd890), .joinery = hex(0x209868), .blossom = hex(0xf03848)},
         .wings = {{{1.4, 0, 0.6}, {9.2, 7}, {arcade, shuttered}, Roof::hipped},
                   {{-4, 0, 0}, {3.4, 3.4}, {entrance, balconies, arcade}, Roof::spire}},
         .climber_foot = {5.9, 0, 0.4},
         .tree_foot = {-6, 0, 6}},
        {.scheme = {.wall = hex(0xffb4a8),
                    .joinery = hex(0x28a8b8),
                    .awning = hex(0x18a0c0),
                    .blossom = hex(0xc050f0)},
         .wings = {{{-1.6, 0, 1.2}, {7, 7}, {entrance, gallery, shuttered}, Roof::hipped},
                   {{3.8, 0, 0}, {4.6, 6}, {arcade}, Roof::terrace}},
         .climber_foot = {-5.1, 0, 1},
         .tree_foot = {5.4, 0, 7},
         .tree_is_palm = true},
        {.scheme = {.joinery = hex(0x10b0c8), .awning = hex(0xffb818), .blossom = hex(0xff7828)},
         .wings = {{{0, 0, 0}, {11.4, 8}, {glazed}, Roof::parapet},
                   {{2.2, 3.1, 1}, {7, 7}, {glazed}, Roof::parapet},
                   {{-3.4, 3.6, 0.2}, {4.2, 6}, {}, Roof::terrace},
                   {{3.2, 6.2, 2}, {4.6, 5}, {gallery}, Roof::pergola}},
         .climber_foot = {5.7, 0, 0},
         .tree_foot = {-3, 0, 9},
         .tree_is_palm = true},
        {.scheme = {.wall = hex(0xfff0d8),
                    .joinery = hex(0x5878e0),
                    .roof = hex(0xe86038),
                    .blossom = hex(0xb868ff)},
         .wings = {{{-2.6, 0, 0}, {5.6, 8}, {entrance, balconies}, Roof::gabled},
                   {{3, 0, 1.6}, {6.8, 5.5}, {shops, arcade}, Roof::hipped}},
         .climber_foot = {0.3, 0, 0},
         .tree_foot = {6.8, 0, 1}},
        {.scheme = {.wall = hex(0xb8e4f8), .joinery = hex(0x2050b0), .roof = hex(0xffb830)},
         .wings = {{{0, 0, 1}, {6.8, 7}, {arcade, gallery}, Roof::pergola},
                   {{-4.4, 0, 0}, {3, 4}, {shuttered, arched}, Roof::dome},
                   {{4.4, 0, 0}, {3, 4}, {shuttered, balconies, arched}, Roof::dome}},
         .climber_foot = {-5.9, 0, 0},
         .tree_foot = {-2, 0, 9}},
    }};
}

struct Townhouse {
    ColourScheme scheme;
    float width = 0;
    std::vector<Storey> storeys;
    Roof roof = Roof::hipped;
    std::string_view trade;
};

std::array<Townhouse, townhouse_designs> townhouses() {
    return {{
        {{.wall = hex(0xffc050), .joinery = hex(0x188860)},
         7,
         {shops, shuttered, balconies, shuttered},
         Roof::hipped,
         "GELATO"},
        {{.wall = hex(0xf87860), .joinery = hex(0x207890), .awning = hex(0x18a068), .blossom = chalk},
         6.8F,
         {shops, shuttered, shuttered, balconies},
         Roof::gabled,
         "CAFE DU PORT"},
        {{.wall = hex(0xffc0cc), .joinery = hex(0x4878d0), .awning = hex(0x2868e0)},
         7.4F,
         {shops, arched, gallery},
         Roof::pergola,
         "FLEURS"},
        {{.wall = hex(0x90dcd0), .joinery = hex(0xe05848), .awning = hex(0xffa818), .blossom = hex(0xffd030)},
         6.8F,
         {shops, shuttered, balconies, arcade},
         Roof::hipped,
         "SURF & SAIL"},
        {{.wall = hex(0xffe8b8), .joinery = hex(0x8858c0), .awning = hex(0xe83878), .blossom = hex(0xf04040)},
         9,
         {shops, shuttered, balconies},
         Roof::hipped,
         "TRATTORIA"},
    }};
}

/// A stone wall with shrubs spilling over it, which also hides the foundations.
Mesh front_garden(float half_width, Rgb blossom, Dice& dice) {
    constexpr float front = -1.8F;
    constexpr int shrubs = 5;
    Mesh garden = masonry({-half_width, -skirt_depth, front}, {half_width, 0.15, 8});
    garden.add(
        block({-half_width - 0.08F, 0.15, front - 0.08F}, {half_width + 0.08F, 0.27, 8}, sunny(chalk)));
    for (int shrub = 0; shrub < shrubs; ++shrub) {
        Foliage foliage = garden_green;
        foliage.blossom = blossom;
        foliage.in_bloom = shrub % 2 == 0 ? 0 : 0.6F;
        const glm::vec2 size{dice.between(1.1F, 1.6F), dice.between(1.4F, 2.1F)};
        const float across = lerp(-0.92F, 0.85F, shrub / (shrubs - 1.0F)) + dice.spread(0.08F);
        garden.add(bush(size, foliage, dice.seed()), placed({across * half_width, -0.85, front - 0.6F}));
    }
    garden.add(garland({{-half_width, 0, 0}, {-half_width, 0, 8}}, 0.9F, garden_green, dice));
    return garden;
}

Mesh signboard(std::string_view text, glm::vec3 centre, glm::vec2 half_size, Rgb colour) {
    Mesh sign = box(centre, {half_size + 0.06F, 0.1}, vivid(chalk));
    sign.add(box(centre, {half_size, 0.12}, vivid(colour)));
    sign.add(lettering(text, centre - glm::vec3{0, 0, 0.14}, half_size * glm::vec2{1.8, 1.35}, vivid(chalk)));
    return sign;
}

Mesh pennant(glm::vec3 foot, Rgb colour) {
    Mesh flag = rod({foot, foot + upward * 3.2F}, 0.05F, sunny(chalk));
    flag.add(panel({{0, 2.2}, {1.9, 2.55}, {0, 3.15}}, 0, vivid(colour)), placed(foot));
    return flag;
}

Mesh cross(glm::vec3 foot) {
    Mesh mesh = box(foot + upward * 0.8F, {0.07, 0.8, 0.07}, sunny(chalk));
    mesh.add(box(foot + upward * 1.15F, {0.42, 0.07, 0.07}, sunny(chalk)));
    return mesh;
}

Mesh clock_face(glm::vec3 centre) {
    Mesh clock = panel(circle({}, 0.95F), 0, sunny(aegean_blue));
    clock.add(panel(circle({}, 0.78F), -0.02F, vivid(chalk)));
    clock.add(rod({{0, 0, -0.06}, {0.42, 0.48, -0.06}}, 0.045F, matt(navy)));
    clock.add(rod({{0, 0, -0.06}, {-0.38, 0.24, -0.06}}, 0.055F, matt(navy)));
    return clock.moved(placed(centre));
}

} // namespace

Mesh villa(int design) {
    const Villa plan = villas().at(design);
    Dice dice(design);
    Mesh mesh = building(plan.wings, plan.scheme, dice);
    mesh.add(front_garden(6.4F, plan.scheme.blossom, dice));

    const glm::vec3 foot = plan.climber_foot;
    const glm::vec3 inward{-sign_of(foot.x), 0, 0};
    mesh.add(garland({foot, foot + upward * 2.0F, foot + upward * 3.2F + inward * 0.4F,
                      foot + upward * 3.2F + inward * 2.2F},
                     0.5F, climber(plan.scheme.blossom), dice));
    mesh.add(plan.tree_is_palm ? palm({9.5F, 0.6F, 2.7F, design}) : cypress(10, design),
             placed(plan.tree_foot));
    return mesh;
}

Mesh townhouse(int design) {
    const Townhouse plan = townhouses().at(design);
    Dice dice(design + villa_designs);
    Mesh mesh = building({{{}, {plan.width, 7}, plan.storeys, plan.roof}}, plan.scheme, dice);
    mesh.add(signboard(plan.trade, {0, 3.2, -0.45}, {2.3, 0.36}, plan.scheme.joinery * 0.8F));
    mesh.add(masonry({-plan.width / 2 - 1.2F, -skirt_depth, -1.4}, {plan.width / 2 + 0.2F, 0, 7}));
    mesh.add(garland({{-plan.width / 2 - 1.1F, -0.5, 6},
                      {-plan.width / 2 - 1, -0.5, -1.3},
                      {0, -0.6, -1.6},
                      {plan.width / 2, -0.5, -1.5}},
                     0.55F, {.blossom = plan.scheme.blossom, .in_bloom = 0.25F, .leaf_length = 0.22F}, dice));
    return mesh;
}

Mesh hotel() {
    constexpr ColourScheme scheme{
        .wall = hex(0xfff0dc), .joinery = hex(0x2860b8), .awning = hex(0xff5848), .roof = hex(0x30c0b0)};
    const std::vector<Storey> tower{arcade, balconies, shuttered, balconies, arched};
    Dice dice(1);
    Mesh mesh =
        building({{{0, 0, 1}, {14, 9}, {shops, gallery, balconies, balconies, arcade}, Roof::parapet},
                  {{-9, 0, 0}, {4.6, 4.6}, tower, Roof::dome},
                  {{-8.6, 0, 4.6}, {4.6, 5.4}, {arcade, balconies, shuttered, balconies}, Roof::parapet},
                  {{9, 0, 0}, {4.6, 4.6}, tower, Roof::dome}},
                 scheme, dice);
    mesh.add(signboard("GRAND AZUR", {0, 17.1, 1}, {5.6, 0.95}, hex(0xf03868)));
    for (const float x : {-4.0F, 0.0F, 4.0F}) {
        mesh.add(pennant({x, 17.4, 1.4}, x == 0 ? hex(0xffc020) : aegean_blue));
    }
    mesh.add(front_garden(6, scheme.blossom, dice), placed({-6, 0, 0}));
    mesh.add(front_garden(6, hex(0xffd030), dice), placed({6, 0, 0.01}));
    mesh.add(palm({6.5F, -0.4F, 2.5F, 3}), placed({-5.5, 0, -1.4}));
    mesh.add(palm({7.2F, 0.4F, 2.5F, 4}), placed({5.5, 0, -1.4}));
    return mesh;
}

Mesh church() {
    constexpr ColourScheme scheme{.trim = hex(0xffe8b8), .roof = aegean_blue};
    constexpr glm::vec3 tower_foot{-4.4, 0, 0};
    Dice dice(2);
    Mesh mesh = building({{{1, 0, 0.6}, {7.2, 9}, {entrance, arched}, Roof::parapet},
                          {{1.4, 6.2, 2.2}, {6.8, 6.8}, {arched}, Roof::dome},
                          {tower_foot, {3.4, 3.4}, {arched, arched}, Roof::parapet}},
                         scheme, dice);
    mesh.add(plastered({-6, 6.2, 0.1}, {-2.8, 10, 3.3}, chalk));
    mesh.add(clock_face({tower_foot.x, 8.4, 0.05}));
    for (int side = 0; side < 4; ++side) {
        mesh.add(archway({3.2, storey_height}, 1.8F, 0.5F, sunny(chalk)),
                 placed({tower_foot.x, 10, 1.7}, side * quarter_turn) * placed({0, 0, -1.6}));
    }
    mesh.add(box({tower_foot.x, 10, 1.7}, {1.8, 0.1, 1.8}, sunny(scheme.trim)));
    mesh.add(lathe({tower_foot.x, 11.2, 0.7}, {{0.55, 0}, {0.38, 0.25}, {0.3, 0.8}, {0.05, 1}, {0.05, 1.8}},
                   sunny(hex(0xe8a828))));
    mesh.add(building({{{tower_foot.x, 13.1, 0}, {3.4, 3.4}, {}, Roof::dome}}, scheme, dice));
    mesh.add(cross({tower_foot.x, 16.3, 1.7}));
    mesh.add(cross({1.4, 14.1, 5.6}));
    mesh.add(front_garden(6.4F, scheme.blossom, dice));
    mesh.add(cypress(9, 4), placed({6, 0, 1}));
    return mesh;
}

Mesh windmill() {
    constexpr float tower_height = 8;
    constexpr float axis_depth = 2.8F; // behind its front
    Dice dice(3);
    Mesh mesh =
        lathe({0, 0, axis_depth}, {{2.95, -skirt_depth}, {2.4, tower_height}}, sunny(chalk), Axis::y, 32);
    mesh.add(lathe({0, tower_height, axis_depth}, {{2.4, 0}, {2.75, -0.1}, {1.6, 1.5}, {0, 2.7}},
                   sunny(hex(0xd0a058)), Axis::y, 32)
                 .decorate(stripes({90, 0}, {hex(0xd8a860), hex(0xb88848), hex(0xe0b870)})));
    mesh.add(storey_fittings(entrance, 2, {}, dice), placed({0, 0, axis_depth}, 0.4F) * placed({0, 0, -2.9}));
    mesh.add(storey_fittings(shuttered, 2, {}, dice),
             placed({0, 3.4, axis_depth}, 0.4F) * placed({0, 0, -2.68}, 0, 0.7F));
    mesh.add(rod({{0, tower_height + 0.3F, 0}, {0, tower_height + 0.3F, 1.3}}, 0.16F, matt(timber)));
    mesh.add(garland({{-3.2, -0.4, 3}, {-2.4, -0.5, 0}, {0, -0.7, -0.9}, {3, -0.4, 1}}, 0.75F,
                     {.blossom = hex(0xffd030), .in_bloom = 0.3F, .leaf_length = 0.24F}, dice));
    return mesh;
}

Mesh windmill_sails() {
    constexpr int spars = 10;
    constexpr float radius = 4.9F;
    constexpr glm::vec3 hub{0.0F};
    const auto spar_tip = [](float spar) {
        const float angle = full_turn * spar / spars;
        return glm::vec3{std::cos(angle), std::sin(angle), 0} * radius;
    };
    Mesh wheel = bead(hub, 0.3F, matt(timber));
    for (int spar = 0; spar < spars; ++spar) {
        wheel.add(rod({hub, spar_tip(spar)}, 0.06F, matt(timber * 0.8F)));
        wheel.add(rod({spar_tip(spar), spar_tip(spar + 1)}, 0.025F, matt(timber * 0.8F)));
        const glm::vec3 clew = lerp(hub, spar_tip(spar + 0.8F), 0.84F) + glm::vec3{0, 0, 0.3};
        wheel.add_triangle(lerp(hub, spar_tip(spar), 0.25F), spar_tip(spar), clew,
                           {.colour = spar % 2 == 0 ? hex(0xfff0d0) : hex(0xff7050), .emission = 0.5F});
    }
    return wheel;
}

Mesh lighthouse() {
    constexpr Rgb red = hex(0xf03438);
    constexpr glm::vec2 shaft_foot{3, 1}; // radius and height
    constexpr glm::vec2 shaft_head{1.8, 19.5};
    constexpr float gallery_height = 20.4F;
    constexpr float rail_radius = 2.7F;
    constexpr float lantern_sill = 21.5F;
    constexpr float lantern_top = 23.6F;
    constexpr int sides = 32;
    constexpr int posts = 12;
    Dice dice(4);
    Mesh mesh = lathe({}, {shaft_foot, shaft_head}, sunny(chalk), Axis::y, sides)
                    .decorate(stripes({0, 5}, {chalk, red}));
    mesh.add(lathe({}, {{3.7, -skirt_depth}, {3.5, 1}, {3, 1.3}}, sunny(hex(0xe0c8a0)), Axis::y, sides));
    mesh.add(lathe(
        {}, {{1.8, 19.3}, {2.8, 20.1}, {2.8, gallery_height}, {1.5, gallery_height}, {1.5, lantern_sill}},
        sunny(chalk), Axis::y, sides));
    mesh.add(lathe({}, {{1.35, lantern_sill}, {1.35, lantern_top}}, vivid(hex(0x58b0e0)), Axis::y, sides));
    mesh.add(ellipsoid({0, 22.5, -0.9}, {0.65, 0.8, 0.65}, vivid(hex(0xfff4b0))));
    mesh.add(lathe({}, {{1.3, 23.5}, {1.85, lantern_top}, {1.2, 24.5}, {0.25, 25.1}, {0, 26}}, glossy(red),
                   Axis::y, sides));
    for (int post = 0; post < posts; ++post) {
        const glm::vec3 out = level_direction(full_turn * post / posts);
        const glm::vec3 next = level_direction(full_turn * (post + 1) / posts);
        mesh.add(railing(out * rail_radius + upward * gallery_height,
                         next * rail_radius + upward * gallery_height, 1, 0.4F, sunny(red)));
        mesh.add(rod({out * 1.4F + upward * lantern_sill, out * 1.4F + upward * lantern_top}, 0.05F,
                     sunny(chalk)));
    }
    for (const float height : {6.0F, 9.7F, 13.4F, 17.0F}) {
        const float radius = lerp(shaft_foot.x, shaft_head.x, ramp(shaft_foot.y, shaft_head.y, height));
        mesh.add(panel(arch_outline({0, height}, 0.6F, 1.2F), -radius - 0.02F, sunny(navy)));
    }
    mesh.add(building({{{-4.8, 0, -2}, {5, 5}, {entrance}, Roof::hipped}}, {.joinery = red}, dice));
    for (const float x : {-7.0F, -3.4F, 0.2F, 3.4F}) {
        mesh.add(boulders(dice.between(1.2F, 1.6F), {}, static_cast<int>(x + 8)), placed({x, -1.1, -4.6}));
    }
    return mesh;
}

} // namespace sundrift::bake::coast
