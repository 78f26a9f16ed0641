#include "landscapes/coast/boats.hpp"

#include "scenery/people.hpp"

namespace sundrift::bake::coast {
namespace {

constexpr Rgb cabin_glass = hex(0x183c78);

struct Hull {
    float length = 0;
    float beam = 0;
    float freeboard = 0; ///< amidships; the bow is higher
    Rgb colour = chalk;
    Rgb stripe = navy;
};

/// Lumps of white water along the side, trailing off astern.
Mesh wake(const Hull& shape) {
    constexpr int lumps = 60;
    Dice dice(1);
    Mesh foam;
    for (int lump = 0; lump < lumps; ++lump) {
        const float along = dice.between(-0.72F, 0.44F);
        const float size = shape.length * dice.between(0.02F, 0.045F);
        const float out = shape.beam * 0.46F * ramp(0.46F, 0.1F, along) + dice.between(0, 0.3F);
        const float height =
            size * lerp(0.14F, 0.5F, ramp(0.1F, 0.45F, std::abs(along + 0.05F)) * ramp(-0.75F, -0.4F, along));
        foam.add(ellipsoid({along * shape.length, 0, -out}, {size * 1.6F, height, size}, vivid(hex(0xf0fcff)),
                           1, 4));
    }
    return foam;
}

Mesh hull(const Hull& shape) {
    const Profile half_beam{{0, 0.38}, {0.4, 0.5}, {0.75, 0.36}, {1, 0}};
    const auto side = [&](float along, float up) {
        const float sheer = shape.freeboard * (1 + 0.55F * along * along * along);
        return glm::vec3{(along - 0.5F) * shape.length * lerp(0.86F, 1.0F, up), up * sheer,
                         -half_beam(along) * shape.beam * lerp(0.82F, 1.0F, std::sqrt(up))};
    };
    Mesh near_side = grid({24, 6}, side, sunny(shape.colour)).decorate([=](SurfacePoint& point) {
        const float up = point.uv.y;
        point.material.colour = up > 0.9F ? chalk : (up > 0.72F || up < 0.16F ? shape.stripe : shape.colour);
        point.material.emission = 0.45F;
    });
    const auto half_deck = [&](float along, float out) { return side(along, 0.95F) * glm::vec3{1, 1, out}; };
    const auto half_transom = [&](float out, float up) { return side(0, up) * glm::vec3{1, 1, out}; };
    near_side.add(grid({24, 1}, half_deck, sunny(hex(0xe8c890))));
    near_side.add(grid({1, 4}, half_transom, sunny(shape.colour)));

    glm::mat4 mirror{1.0F};
    mirror[2][2] = -1;
    Mesh mesh = wake(shape);
    mesh.add(near_side);
    mesh.add(near_side, mirror);
    return mesh;
}

/// A rounded deckhouse with a band of windows, whose top is swept back by `rake` for each metre of height.
Mesh deckhouse(glm::vec3 centre, glm::vec3 half_size, float rake) {
    Mesh house = ellipsoid(centre, half_size, sunny(chalk), 0.3F, 14);
    house.deform([=](const glm::vec3& point) {
        return point -
               glm::vec3{rake * (point.y - centre.y) * ramp(-half_size.x, half_size.x, point.x - centre.x), 0,
                         0};
    });
    return house.decorate([=](SurfacePoint& point) {
        const glm::vec3 place = (point.position - centre) / half_size;
        if (place.y > 0 && place.y < 0.58F && place.x > -0.8F && glm::fract(place.x * 2.5F) > 0.1F) {
            point.material = glossy(cabin_glass);
        }
    });
}

/// Cloth between a straight luff and a clew. It bulges by `belly`, and its free edge by `roach`.
Mesh sail_cloth(glm::vec3 tack, glm::vec3 head, glm::vec3 clew, glm::vec3 belly, glm::vec3 roach) {
    const auto surface = [&](float u, float v) {
        const float fullness = std::sin(std::pow(v, 1.3F) * half_turn * 0.999F);
        const glm::vec3 leech = lerp(clew, head, v) + roach * fullness;
        return lerp(lerp(tack, head, v), leech, u) + belly * (std::sin(u * half_turn) * (1 - v * v));
    };
    return grid({10, 20}, surface, {.colour = chalk, .emission = 0.6F});
}

} // namespace

Mesh sailboat(Rgb hull_colour, Rgb sail, Rgb stripe) {
    constexpr glm::vec3 masthead{0.3, 11, 0};
    Dice dice(2);
    Mesh boat = hull({8, 2.5F, 0.85F, hull_colour, sail});
    boat.add(deckhouse({0.2, 1, 0}, {1.5, 0.42, 0.75}, 1));
    boat.add(rod({{0.5, 0.8, 0}, masthead}, 0.06F, sunny(chalk)));
    boat.add(rod({{0.5, 1.85, 0}, {-3.5, 1.95, -0.3}}, 0.06F, sunny(timber)));
    boat.add(sail_cloth({0.45, 1.95, 0}, masthead, {-3.4, 2.05, -0.3}, {0, 0, -0.6}, {-0.9, 0, 0})
                 .decorate(stripes({0, 14}, {chalk, chalk, sail, chalk, chalk, hex(0xf0f0f0), chalk, chalk,
                                             hex(0xf0f0f0), chalk, chalk, stripe, chalk, chalk})));
    boat.add(
        sail_cloth({0.9, 1.7, -0.3}, masthead - upward * 0.7F, {4.2, 1.6, 0}, {0.2, 0, -1.2}, {2.2, 0, 0})
            .decorate(stripes({0, 7}, {sail, sail, stripe, chalk, stripe, sail, sail})));
    boat.add(panel({{0.3, 11}, {0.3, 11.4}, {-0.6, 11.2}}, 0, vivid(sail)));
    boat.add(person(Pose::standing, dice), placed({-2.7, 0.2, -0.4}));
    return boat;
}

Mesh motor_yacht() {
    constexpr int portholes = 7;
    Mesh boat = hull({24, 5.4F, 2.1F, chalk, navy});
    boat.add(deckhouse({-1, 3, 0}, {7.4, 1.25, 2.1}, 1.9F));
    boat.add(deckhouse({-2.2, 4.9, 0}, {4.4, 0.95, 1.7}, 1.7F));
    boat.add(ellipsoid({-3, 4.2, 0}, {7.4, 0.13, 2.3}, sunny(chalk), 0.4F));
    boat.add(ellipsoid({-3.6, 5.9, 0}, {4.6, 0.12, 1.9}, sunny(chalk), 0.4F));
    boat.add(rod({{-2.6, 5.9, 0}, {-3.8, 7.3, 0}}, 0.25F, sunny(chalk)));
    boat.add(rod({{-3.8, 7.3, 0}, {-4.1, 8.8, 0}}, 0.05F, sunny(chalk)));
    boat.add(bead({-5.2, 6.4, 0}, 0.5F, sunny(chalk)));
    boat.add(railing({5, 2.5, -2}, {11.7, 3.2, -0.1}, 0.7F, 1.1F, sunny(chalk)));
    boat.add(railing({-10, 4.3, -2}, {-6, 4.3, -2.1}, 0.7F, 0.8F, sunny(chalk)));
    boat.add(rod({{-11.6, 2, 0}, {-12.2, 4, 0}}, 0.04F, sunny(chalk)));
    boat.add(panel({{-12.2, 4}, {-13.4, 3.6}, {-13.2, 2.9}, {-12, 3.3}}, 0, vivid(hex(0xf03848))));
    for (int porthole = 0; porthole < portholes; ++porthole) {
        boat.add(ellipsoid({-6.5F + 1.4F * porthole, 1.05, -2.4}, {0.36, 0.14, 0.25}, glossy(cabin_glass),
                           0.6F, 5));
    }
    return boat;
}

Mesh fishing_boat(Rgb hull_colour, Rgb stripe) {
    constexpr int flags = 9;
    constexpr glm::vec3 masthead{0.9, 5.4, 0};
    constexpr glm::vec3 stem{4, 2.1, 0};
    constexpr glm::vec3 derrick_tip{-3.4, 4.4, 0};
    Dice dice(3);
    Mesh boat = hull({8, 2.8F, 1.05F, hull_colour, stripe});
    boat.add(deckhouse({-1.4, 1.9, 0}, {1.05, 1.05, 0.8}, 0.1F));
    boat.add(box({-1.4, 2.95, 0}, {1.25, 0.08, 0.95}, sunny(stripe)));
    boat.add(rod({{-1.9, 3, 0}, {-1.9, 3.7, 0}}, 0.13F, matt(navy)));
    boat.add(rod({{0.9, 1, 0}, masthead}, 0.07F, sunny(timber)));
    boat.add(rod({{0.9, 2.4, 0}, derrick_tip}, 0.05F, sunny(timber)));
    boat.add(rod({{3.75, 1, 0}, stem}, 0.09F, sunny(stripe)));
    boat.add(rod({stem, masthead}, 0.02F, matt(navy)));
    boat.add(rod({masthead, derrick_tip}, 0.02F, matt(navy)));
    for (int flag = 0; flag < flags; ++flag) {
        const glm::vec2 from = lerp(masthead, stem, (flag + 0.1F) / flags);
        const glm::vec2 to = lerp(masthead, stem, (flag + 0.9F) / flags);
        boat.add(panel({from, to, from - glm::vec2{0.1, 0.6}}, 0, vivid(holiday_colour(dice))));
    }
    for (const float x : {-2.4F, -1.0F, 0.4F}) {
        boat.add(bead({x, 0.62, -1.45}, 0.2F, sunny(hex(0xff8020))));
    }
    boat.add(ellipsoid({-3.1, 1.1, 0}, {0.7, 0.45, 0.8}, matt(hex(0xd86040)), 1, 6));
    boat.add(person(Pose::waving, dice), placed({1.8, 0.6, -0.4}));
    return boat;
}

} // namespace sundrift::bake::coast
