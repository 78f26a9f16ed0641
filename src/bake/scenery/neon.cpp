#include "scenery/neon.hpp"

#include "scenery/sign_sets.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake {
namespace {

constexpr Rgb board_colour = hex(0x140c2c);
constexpr Material dark_steel = sunny(hex(0x686488));

Mesh lit_chevrons(Hand pointing, Rgb colour) {
    constexpr float height = 2;
    Mesh sign = neon_board({0, height, 0}, {0.95, 0.65}, colour);
    sign.add_pair(block({0.46, -0.3, 0.1}, {0.55, height, 0.2}, dark_steel));
    add_chevrons(sign, pointing, height, -0.05F, 0.27F, luminous(colour * 0.8F + 0.2F, 0.5F));
    return sign;
}

Mesh lit_bend_sign(Hand pointing) {
    constexpr Rgb amber = hex(0xffc020);
    constexpr glm::vec3 centre{0, 3.7, 0};
    const auto towards = static_cast<float>(pointing);
    Mesh sign;
    sign.add(neon_board(centre, {1.25, 1.25}, amber), turned(centre, {0, 0, 1}, quarter_turn / 2));
    sign.add_pair(block({0.42, -0.3, 0.1}, {0.56, centre.y, 0.2}, dark_steel));
    Mesh arrow = neon_line({{-0.4, -0.8}, {-0.4, -0.1}, {-0.2, 0.2}, {0.3, 0.35}}, 0, 0.15F, amber);
    arrow.add(panel({{0.1, 0.82}, {0.36, -0.14}, {0.92, 0.52}}, 0, neon(amber)));
    glm::mat4 facing = placed(centre - glm::vec3{0, 0, 0.2});
    facing[0][0] = towards;
    sign.add(arrow, facing);
    return sign;
}

Mesh lit_gantry(std::string_view text, Rgb colour, Rgb accent) {
    constexpr float leg = gantry_leg;
    constexpr float low = gantry_clearance;
    constexpr float high = 9;
    constexpr glm::vec3 middle{0, (low + high) / 2, -0.4};
    Mesh half;
    half.add_quad({leg - 1.7F, low + 0.2F, -0.45}, {leg + 0.1F, low + 0.2F, -0.45},
                  {leg + 0.1F, high - 0.2F, -0.45}, {leg - 1.7F, high - 0.2F, -0.45}, vivid(chalk));
    half.decorate(stripes({4, 4}, {chalk, board_colour}));
    half.add(girder({leg, -0.4, 0.2}, {leg, high, 0.2}, {0.6, 0.6}, dark_steel));
    half.add(neon_line({{leg, 0.5}, {leg, low}}, -0.3F, 0.06F, accent));
    Mesh mesh = neon_board(middle, {leg + 0.4F, (high - low) / 2}, colour);
    mesh.add_pair(half);
    mesh.add(lettering(text, middle - glm::vec3{0, 0, 0.1}, {12, 1.3},
                       {.colour = chalk, .emission = 1, .glow = accent * 0.8F}));
    return mesh;
}

} // namespace

Mesh neon_line(const std::vector<glm::vec2>& points, float z, float radius, Rgb colour) {
    Mesh line;
    for (std::size_t point = 1; point < points.size(); ++point) {
        line.add(rod({{points[point - 1], z}, {points[point], z}}, radius, neon(colour)));
        line.add(bead({points[point], z}, radius, neon(colour)));
    }
    return line;
}

Mesh neon_board(glm::vec3 centre, glm::vec2 half_size, Rgb colour) {
    const glm::vec2 middle = centre;
    ConvexPolygon edge = rectangle(middle - half_size, middle + half_size);
    Mesh board = panel(edge, centre.z, luminous(board_colour + colour * 0.08F, 0));
    edge.push_back(edge.front());
    board.add(neon_line(edge, centre.z, 0.05F * std::min(half_size.x, half_size.y), colour));
    return board;
}

void add_lit_signs(PropList& list, Rgb chevrons, Rgb colour, Rgb accent) {
    const SignSet signs{
        .start = {30, colour, accent},
        .checkpoint = {40, colour, accent},
        .goal = {40, accent, colour},
        .chevron_pixels = 90,
        .bend_pixels = 54,
        .chevron_model = [=](Hand pointing) { return lit_chevrons(pointing, chevrons); },
        .bend_model = lit_bend_sign,
        .gantry_model = lit_gantry,
        .glows = true,
    };
    add_road_signs(list, signs);
}

} // namespace sundrift::bake
