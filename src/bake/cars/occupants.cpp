#include "cars/occupants.hpp"

#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "mesh/curves.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/geometry_blend.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <cmath>

namespace sundrift::bake {
namespace {

constexpr Material his_skin{.colour = hex(0xc88858), .gloss = 0.15F, .emission = 0.14F};
constexpr Material her_skin{.colour = hex(0xe8a47c), .gloss = 0.15F, .emission = 0.14F};
constexpr Material silk{.colour = hex(0x28e0d0), .emission = 0.4F};
constexpr glm::vec3 skull_radii{0.083F, 0.108F, 0.1F};
constexpr glm::vec3 head_centre{0, 0.165F, 0.025F};
constexpr glm::vec3 x_axis{1, 0, 0};
constexpr glm::vec3 y_axis{0, 1, 0};
constexpr glm::vec3 z_axis{0, 0, 1};

float between(Random& random, float low, float high) {
    return static_cast<float>(random.between(low, high));
}

Mesh limb(const std::vector<glm::vec3>& path, const Profile& radius, const Material& material) {
    return tube(path, [&](float, float v) { return radius(v); }, material, {12, 28});
}

/// From the waist, over sloping shoulders, to the top of the neck.
Mesh torso(float shoulder_span, const Material& skin) {
    const float side = shoulder_span / 2;
    const Profile half_width{{-0.42F, 0.72F * side}, {-0.2F, 0.84F * side},   {-0.095F, side},
                             {-0.05F, 0.9F * side},  {-0.015F, 0.52F * side}, {0.02F, 0.056F},
                             {0.06F, 0.044F},        {0.13F, 0.046F}};
    const Profile half_depth{
        {-0.42F, 0.1F}, {-0.16F, 0.115F}, {-0.05F, 0.085F}, {0.03F, 0.05F}, {0.13F, 0.046F}};
    const auto surface = [&](float u, float v) {
        const float y = lerp(-0.42F, 0.13F, v);
        return glm::vec3{half_width(y) * std::cos(u * full_turn), y, half_depth(y) * std::sin(u * full_turn)};
    };
    return grid({28, 44}, surface, skin);
}

/// A skull that narrows to the jaw, with ears, a nose and sunglasses. The origin is its centre.
Mesh head(const Material& skin) {
    Mesh whole = ellipsoid({}, skull_radii, skin);
    whole.deform([](const glm::vec3& point) {
        const float jaw = smooth_ramp(0.0F, -skull_radii.y, point.y);
        return glm::vec3{point.x * (1 - 0.2F * jaw), point.y, point.z + 0.035F * jaw};
    });
    whole.add(ellipsoid({0, -0.022F, 0.1F}, {0.014F, 0.026F, 0.022F}, skin, 1, 5));
    Mesh side = ellipsoid({0.082F, -0.015F, 0}, {0.01F, 0.026F, 0.017F}, skin, 1, 5);
    side.add(ellipsoid({0.038F, 0.008F, 0.088F}, {0.036F, 0.022F, 0.014F}, stuff::plastic, 0.6F, 5));
    side.add(rod({{0.07F, 0.018F, 0.088F}, {0.086F, 0.016F, 0.04F}, {0.087F, 0.01F, -0.005F}}, 0.005F,
                 stuff::plastic));
    whole.add_pair(side);
    return whole;
}

/// A point just off the skull: `round` it from the back, and `down` from the crown, in radians.
glm::vec3 on_scalp(float round, float down, float lift) {
    const glm::vec3 direction{std::sin(round) * std::sin(down), std::cos(down),
                              -std::cos(round) * std::sin(down)};
    return direction * (skull_radii + lift);
}

Mesh lock_of_hair(const std::vector<glm::vec3>& path, float thickness, const Rgb& colour) {
    const auto tapered = [thickness](float, float v) {
        return thickness * std::sin((0.22F + 0.78F * v) * half_turn);
    };
    return tube(path, tapered, {colour, 0.3F, 0.12F}, {5, 3 * static_cast<int>(path.size())});
}

Mesh scalp(const Rgb& colour) {
    return ellipsoid({0, 0.02F, -0.016F}, skull_radii * glm::vec3{1.03F, 0.92F, 0.98F}, {colour});
}

/// Short at the nape, longer on top, and combed back by the wind.
Mesh tousled_hair() {
    constexpr int locks = 170;
    constexpr Rgb dark = hex(0x241814);
    Random random{11};
    Mesh hair = scalp(dark);
    for (int i = 0; i < locks; ++i) {
        const float round = between(random, -half_turn, half_turn);
        const float hairline = lerp(1.85F, 0.85F, smooth_ramp(0.7F, 2.0F, std::abs(round)));
        const float down = hairline * std::sqrt(between(random, 0, 1));
        const float length = smooth_ramp(1.7F, 0.6F, down);
        const glm::vec3 root = on_scalp(round, down, 0.002F);
        const glm::vec3 out = unit(root);
        const glm::vec3 wind{between(random, -0.1F, 0.4F), -0.5F, -1};
        const glm::vec3 flow = unit(wind - out * glm::dot(wind, out)) * lerp(0.04F, 0.085F, length);
        const glm::vec3 lift = out * (0.004F + length * between(random, 0.004F, 0.018F));
        const Rgb colour = glm::mix(dark, hex(0x7c5030), length * between(random, 0.1F, 1));
        hair.add(lock_of_hair({root, root + 0.5F * flow + lift, root + flow + 0.7F * lift}, 0.013F, colour));
    }
    return hair;
}

/// Swept back from the brow and blown out to one side in a few loose waves.
Mesh streaming_hair() {
    constexpr int locks = 130;
    constexpr Rgb dark = hex(0x9c5820);
    Random random{5};
    Mesh hair = scalp(dark);
    for (int i = 0; i < locks; ++i) {
        const float angle = between(random, -2.1F, 2.1F);
        const float length = between(random, 0.55F, 1);
        const glm::vec3 stray{between(random, -0.02F, 0.02F), between(random, -0.025F, 0.025F), 0};
        const glm::vec3 out = glm::vec3{std::sin(angle), std::cos(angle), 0} * skull_radii;
        const float wave = 0.022F * std::sin(2.5F * angle);
        const std::vector<glm::vec3> path{
            0.72F * out + glm::vec3{0, 0.015F, 0.065F},
            1.1F * out + glm::vec3{0, 0.005F, -0.02F},
            0.8F * out + glm::vec3{0.012F, -0.005F, -0.11F},
            0.6F * out + glm::vec3{0.07F * length, -0.035F + wave, -0.11F - 0.1F * length},
            0.55F * out + stray + glm::vec3{0.13F * length, 0.025F - wave, -0.11F - 0.2F * length},
            0.7F * out + 2.0F * stray + glm::vec3{0.22F * length, 0.03F + wave, -0.11F - 0.3F * length}};
        hair.add(lock_of_hair(path, 0.017F, glm::mix(dark, hex(0xf8d080), between(random, 0.15F, 1))));
    }
    return hair;
}

/// An arm modelled straight along +x from the shoulder, then bent at the elbow and the wrist.
Mesh raised_arm() {
    constexpr float elbow = 0.27F;
    constexpr float wrist = 0.51F;
    const Profile girth{{0, 0.03F},      {0.08F, 0.05F},  {0.3F, 0.043F},
                        {0.52F, 0.033F}, {0.66F, 0.036F}, {1, 0.021F}};
    Mesh arm = limb({{-0.03F, 0, 0}, {wrist + 0.01F, 0, 0}}, girth, her_skin);
    arm.add(ellipsoid({wrist + 0.045F, 0, 0}, {0.052F, 0.036F, 0.015F}, her_skin, 0.8F, 6));
    const Profile finger{{0, 0.011F}, {0.85F, 0.0085F}, {1, 0.002F}};
    for (const float across : {-1.0F, -0.33F, 0.33F, 1.0F}) {
        const float reach = wrist + 0.168F - 0.02F * across * across;
        arm.add(
            limb({{wrist + 0.07F, 0.024F * across, 0}, {reach, 0.036F * across, 0.012F}}, finger, her_skin));
    }
    arm.add(limb({{wrist + 0.025F, 0.02F, 0}, {wrist + 0.09F, 0.068F, 0.012F}}, finger, her_skin));
    arm.add(ellipsoid({wrist - 0.04F, 0, 0}, {0.012F, 0.031F, 0.031F}, {hex(0xffd040), 0.6F, 0.3F}, 0.6F, 6));

    const glm::mat4 upper = turned({}, z_axis, 0.62F) * turned({}, y_axis, -0.3F);
    const glm::mat4 fore = upper * turned({elbow, 0, 0}, z_axis, 0.72F);
    const glm::mat4 hand = fore * turned({wrist, 0, 0}, z_axis, -0.22F);
    const std::array bones{upper, fore, hand};
    return arm.deform([&](const glm::vec3& point) {
        const float past_elbow = smooth_ramp(elbow - 0.06F, elbow + 0.06F, point.x);
        const float past_wrist = smooth_ramp(wrist - 0.03F, wrist + 0.03F, point.x);
        return blend_vertex(point, bones, std::array{1 - past_elbow, past_elbow - past_wrist});
    });
}

/// A flat ribbon along +x, whose points pass from one gust's matrix to the next's and back.
Mesh scarf_tail(float length, float phase) {
    const auto ribbon = [length](float u, float v) {
        const float width = 0.085F * std::sin((0.14F + 0.8F * u * u) * half_turn);
        return glm::vec3{u * length, (v - 0.5F) * width, 0};
    };
    const auto bands = [](SurfacePoint& point) {
        if (point.uv.x > 0.66F && in_stripe(point.uv.x, 0.11F, 0.4F)) {
            point.material.colour = Rgb{1.0F};
        }
    };
    const std::array gusts{turned({}, z_axis, 0.06F) * turned({}, x_axis, 0.8F),
                           turned({}, z_axis, -0.05F) * turned({}, x_axis, 0.1F)};
    return grid({40, 3}, ribbon, silk).decorate(bands).deform([&](const glm::vec3& point) {
        return blend_vertex(point, gusts, std::array{0.5F + 0.5F * std::sin(21 * point.x + phase)});
    });
}

} // namespace

Mesh driver(glm::vec3 steering_wheel, float wheel_radius) {
    constexpr Material jacket{.colour = hex(0x1c78d8), .emission = 0.12F};
    constexpr Material piping{.colour = hex(0xf4f4f0), .emission = 0.2F};
    Mesh man = torso(0.46F, his_skin).decorate([=](SurfacePoint& point) {
        // Creases run from the spine up towards each shoulder.
        const float crease = std::sin(75 * (point.position.y - 0.7F * std::abs(point.position.x)));
        point.normal.y += 0.3F * crease * smooth_ramp(-0.06F, -0.14F, point.position.y);
        if (point.position.y < 0.025F) {
            point.material = std::abs(point.position.y + 0.095F - 0.15F * std::abs(point.position.x)) < 0.009F
                                 ? piping
                                 : jacket;
        }
    });
    man.add(lathe({}, {{0.072F, 0}, {0.06F, 0.03F}, {0.068F, 0.052F}}, piping));

    const glm::vec3 grip = steering_wheel + glm::vec3{0.85F, 0.5F, 0} * wheel_radius;
    Mesh arm = limb({{0.17F, -0.075F, -0.03F}, {0.225F, -0.11F, 0.06F}, {0.27F, -0.21F, 0.28F}, grip},
                    {{0, 0.035F}, {0.2F, 0.062F}, {0.65F, 0.05F}, {1, 0.032F}}, jacket);
    arm.add(ellipsoid(grip, {0.036F, 0.044F, 0.046F}, his_skin, 0.8F, 6));
    man.add_pair(arm);

    Mesh face = head(his_skin);
    face.add(tousled_hair());
    man.add(face, placed(head_centre, 0.22F, 1.08F));
    return man;
}

Mesh passenger() {
    Mesh woman = torso(0.39F, her_skin).decorate([](SurfacePoint& point) {
        const bool on_strap = std::abs(std::abs(point.position.x) - 0.105F) < 0.02F;
        if (point.position.y < -0.11F || on_strap) {
            point.material = {hex(0xfff8f0), 0, 0.25F};
        }
    });
    woman.add(limb(
        {{-0.14F, -0.07F, -0.01F}, {-0.19F, -0.11F, 0.01F}, {-0.22F, -0.3F, 0.1F}, {-0.15F, -0.38F, 0.3F}},
        {{0, 0.03F}, {0.25F, 0.047F}, {0.65F, 0.036F}, {1, 0.026F}}, her_skin));
    woman.add(raised_arm(), placed({0.15F, -0.07F, 0}));

    woman.add(ellipsoid({0, 0.035F, 0}, {0.066F, 0.028F, 0.068F}, silk, 0.8F, 8));
    const glm::vec3 knot{0.045F, 0.035F, -0.04F};
    woman.add(scarf_tail(0.78F, 0), placed(knot, 0.92F) * turned({}, z_axis, -0.03F));
    woman.add(scarf_tail(0.56F, 2.4F), placed(knot, 0.98F) * turned({}, z_axis, -0.14F));

    Mesh face = head(her_skin);
    face.add(streaming_hair());
    woman.add(face, placed(head_centre, -0.12F, 1.04F) * turned({}, z_axis, 0.1F));
    return woman;
}

} // namespace sundrift::bake
