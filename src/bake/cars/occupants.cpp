#include "cars/occupants.hpp"

#include "cars/heads.hpp"
#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "mesh/curves.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/geometry_blend.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>

#include <array>
#include <cmath>

// Each person faces +z, with the origin at the base of the neck.
namespace sundrift::bake {
namespace {

constexpr glm::vec3 head_centre{0, 0.165F, 0.025F};
constexpr glm::vec3 nape{0, 0.07F, 0};
constexpr glm::vec3 hips{0, -0.42F, 0};
constexpr glm::vec3 x_axis{1, 0, 0};
constexpr glm::vec3 z_axis{0, 0, 1};

// Along an arm, from the shoulder.
constexpr float elbow = 0.27F;
constexpr float wrist = 0.51F;

enum class Hand : std::uint8_t { open, closed };

/// Where each bone of an arm points: outwards, up and ahead.
struct Reach {
    glm::vec3 upper{0.0F};
    glm::vec3 fore{0.0F};
    Hand hand = Hand::closed;
};

constexpr Reach steering{{0.25F, -0.4F, 0.9F}, {-0.3F, 0.2F, 0.95F}};
constexpr Reach in_lap{{0.25F, -1, 0.3F}, {-0.35F, -0.3F, 1}};
constexpr Reach on_door{{0.8F, -0.55F, 0.25F}, {0.1F, 0.05F, 1}};
constexpr Reach in_the_wind{{0.7F, 0.65F, 0.25F}, {0.2F, 1, 0.1F}, Hand::open};
constexpr Reach waving_out{{0.55F, 0.85F, 0.1F}, {0.5F, 1, 0}, Hand::open};
constexpr Reach waving_in{{0.45F, 0.9F, 0.1F}, {-0.05F, 1, 0}, Hand::open};
constexpr Reach fist_drawn{{0.9F, 0.35F, 0.2F}, {-0.1F, 1, 0.1F}};
constexpr Reach fist_raised{{0.4F, 1, 0.15F}, {0.1F, 1, 0.1F}};
constexpr Reach on_head{{0.7F, 0.6F, 0.45F}, {-1, 0.6F, -0.4F}, Hand::open};
constexpr Reach flailing{{1, 0.15F, 0.3F}, {0.55F, 0.8F, 0.1F}, Hand::open};

/// Angles are radians: forwards, and to the right.
struct Posture {
    Reach left;
    Reach right;
    float stoop = 0;
    float lean = 0;
    float head_turn = 0;
    float head_tilt = 0;
};

Posture drivers_posture(Mood mood, int beat) {
    switch (mood) {
    case Mood::thrilled:
        return {steering, steering, 0.07F, 0.04F, -0.1F, 0.14F};
    case Mood::shaken:
        return {flailing, steering, 0.14F, -0.14F, -0.5F, -0.4F};
    case Mood::triumphant:
        return {beat == 0 ? fist_raised : fist_drawn, steering, 0, 0, 0.9F, 0};
    case Mood::calm:
        break;
    }
    return {steering, steering, 0, 0, 0.12F, 0};
}

Posture passengers_posture(Mood mood, int beat) {
    const Reach waving = beat == 0 ? waving_out : waving_in;
    switch (mood) {
    case Mood::thrilled:
        return {fist_drawn, in_the_wind, 0, 0.03F, -0.2F, -0.14F};
    case Mood::shaken:
        return {on_head, on_head, 0.2F, 0.1F, 0.2F, 0.25F};
    case Mood::triumphant:
        return {waving, waving, -0.03F, 0, -0.5F, 0};
    case Mood::calm:
        break;
    }
    return {in_lap, on_door, 0, 0, -0.15F, -0.07F};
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

/// At the end of an arm that lies along +x.
Mesh hand(Hand grip, const Material& skin) {
    if (grip == Hand::closed) {
        return ellipsoid({wrist + 0.04F, 0, 0}, {0.05F, 0.042F, 0.036F}, skin, 0.8F, 6);
    }
    Mesh palm = ellipsoid({wrist + 0.045F, 0, 0}, {0.052F, 0.036F, 0.015F}, skin, 0.8F, 6);
    const Profile girth{{0, 0.011F}, {0.85F, 0.0085F}, {1, 0.002F}};
    const auto finger = [&](glm::vec3 root, glm::vec3 tip) {
        return tube({root, tip}, [&](float, float v) { return girth(v); }, skin, {6, 7});
    };
    for (const float across : {-1.0F, -0.33F, 0.33F, 1.0F}) {
        const float tip = wrist + 0.168F - 0.02F * across * across;
        palm.add(finger({wrist + 0.07F, 0.024F * across, 0}, {tip, 0.036F * across, 0.012F}));
    }
    palm.add(finger({wrist + 0.025F, 0.02F, 0}, {wrist + 0.09F, 0.068F, 0.012F}));
    return palm;
}

/// The turn about `pivot` that takes one direction to another.
glm::mat4 swung(glm::vec3 pivot, glm::vec3 from, glm::vec3 to) {
    return turned(pivot, unit(glm::cross(from, to)), std::acos(glm::dot(unit(from), unit(to))));
}

/// A right arm, modelled straight along +x from the shoulder and then bent at the elbow.
Mesh arm(const Reach& reach, const Material& sleeve, const Material& skin, float build) {
    const Profile girth{{0, 0.03F},      {0.08F, 0.05F},  {0.3F, 0.043F},
                        {0.52F, 0.034F}, {0.66F, 0.036F}, {1, 0.022F}};
    const auto radius = [&](float, float v) { return build * girth(v); };
    Mesh whole = tube({{-0.03F, 0, 0}, {wrist + 0.01F, 0, 0}}, radius, sleeve, {12, 28});
    whole.add(hand(reach.hand, skin));

    const glm::mat4 upper = swung({}, x_axis, reach.upper);
    const std::array bones{upper, swung(unit(reach.upper) * elbow, reach.upper, reach.fore) * upper};
    return whole.deform([&](const glm::vec3& point) {
        return blend_vertex(point, bones, std::array{smooth_ramp(elbow + 0.06F, elbow - 0.06F, point.x)});
    });
}

/// A flat ribbon along +x, whose points pass from one gust's matrix to the next's and back.
Mesh scarf_tail(float length, float phase, const Material& silk) {
    const auto ribbon = [length](float u, float v) {
        const float width = 0.085F * std::sin((0.14F + 0.8F * u * u) * half_turn);
        return glm::vec3{u * length, (v - 0.5F) * width, 0};
    };
    const auto bands = [](SurfacePoint& point) {
        if (point.uv.x > 0.66F && in_stripe(point.uv.x, 0.11F, 0.4F)) {
            point.material.colour = Rgb{1.0F};
        }
    };
    const std::array gusts{rolled(0.06F) * pitched(0.8F), rolled(-0.05F) * pitched(0.1F)};
    return grid({40, 3}, ribbon, silk).decorate(bands).deform([&](const glm::vec3& point) {
        return blend_vertex(point, gusts, std::array{0.5F + 0.5F * std::sin(21 * point.x + phase)});
    });
}

/// What differs between the two of them.
struct Physique {
    Mesh trunk;
    Mesh head;
    Material sleeve;
    Material skin;
    float shoulder = 0; ///< from the spine to where an arm begins, m
    float build = 1;    ///< the girth of an arm
};

Mesh posed(const Physique& person, const Posture& posture) {
    constexpr float head_size = 1.06F;
    const glm::mat4 right_shoulder = placed({person.shoulder, -0.072F, 0});
    Mesh upright = person.trunk;
    upright.add(arm(posture.right, person.sleeve, person.skin, person.build), right_shoulder);
    upright.add(arm(posture.left, person.sleeve, person.skin, person.build),
                glm::scale(glm::mat4{1.0F}, {-1, 1, 1}) * right_shoulder);
    upright.add(person.head,
                turned(nape, z_axis, -posture.head_tilt) * placed(head_centre, posture.head_turn, head_size));
    return upright.moved(turned(hips, x_axis, posture.stoop) * turned(hips, z_axis, -posture.lean));
}

Physique driver(const Outfit& outfit) {
    const Material jacket{.colour = outfit.cloth, .emission = 0.12F};
    const Material piping{.colour = outfit.accent, .emission = 0.2F};
    Mesh trunk = torso(0.46F, skin_of(outfit)).decorate([=](SurfacePoint& point) {
        // Creases run from the spine up towards each shoulder.
        const float crease = std::sin(75 * (point.position.y - 0.7F * std::abs(point.position.x)));
        point.normal.y += 0.3F * crease * smooth_ramp(-0.06F, -0.14F, point.position.y);
        const float from_yoke = point.position.y + 0.095F - 0.15F * std::abs(point.position.x);
        if (point.position.y < 0.025F) {
            point.material = std::abs(from_yoke) < 0.009F ? piping : jacket;
        }
    });
    trunk.add(lathe({}, {{0.072F, 0}, {0.06F, 0.03F}, {0.068F, 0.052F}}, piping));
    return {trunk, mans_head(outfit), jacket, skin_of(outfit), 0.175F, 1.3F};
}

/// One who wears a helmet wears overalls too.
Physique passenger(const Outfit& outfit, float phase) {
    const Material top{.colour = outfit.cloth, .emission = 0.25F};
    const Material silk{.colour = outfit.accent, .emission = 0.4F};
    const bool in_overalls = outfit.headgear == Headgear::helmet;
    Mesh trunk = torso(0.39F, skin_of(outfit)).decorate([=](SurfacePoint& point) {
        const bool on_strap = std::abs(std::abs(point.position.x) - 0.105F) < 0.02F;
        if (point.position.y < (in_overalls ? 0.03F : -0.11F) || on_strap) {
            point.material = top;
        }
    });
    trunk.add(ellipsoid({0, 0.035F, 0}, {0.066F, 0.028F, 0.068F}, silk, 0.8F, 8));
    if (!in_overalls) {
        const glm::vec3 knot{0.045F, 0.035F, -0.04F};
        trunk.add(scarf_tail(0.62F, phase, silk), placed(knot, 0.92F) * rolled(0.02F));
        trunk.add(scarf_tail(0.46F, phase + 2.4F, silk), placed(knot, 0.98F) * rolled(-0.12F));
    }
    return {trunk, womans_head(outfit, phase), in_overalls ? top : skin_of(outfit), skin_of(outfit), 0.15F,
            1};
}

/// With its dials, from the driver's neck.
Mesh steering_wheel() {
    constexpr glm::vec3 centre{0, -0.215F, 0.55F};
    constexpr float radius = 0.165F;
    constexpr float grip = 0.018F;
    Mesh controls = lathe(centre, {{radius - grip, 0}, {radius, -grip}, {radius + grip, 0}, {radius, grip}},
                          stuff::plastic, Axis::z, 28);
    controls.add(box(centre, {radius, 0.016F, 0.006F}, stuff::steel));
    controls.add(ellipsoid(centre + glm::vec3{0, -0.02F, 0.26F}, {0.18F, 0.07F, 0.1F}, stuff::soot, 1, 8));
    return controls;
}

} // namespace

Mesh crew_mesh(const Crew& crew, Mood mood, int beat) {
    constexpr float flutter = 2.2F; // radians from one beat to the other
    constexpr float his_extra_height = 0.015F;
    const glm::mat4 his_seat = placed({-crew.neck.x, crew.neck.y + his_extra_height, crew.neck.z});
    Mesh both;
    both.add(steering_wheel(), his_seat);
    both.add(posed(driver(crew.driver), drivers_posture(mood, beat)), his_seat);
    both.add(
        posed(passenger(crew.passenger, flutter * static_cast<float>(beat)), passengers_posture(mood, beat)),
        placed(crew.neck));
    return both;
}

} // namespace sundrift::bake
