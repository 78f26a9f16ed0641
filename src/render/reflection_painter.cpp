#include "reflection_painter.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

// Ripples are measured as angles below the horizon, in radians.
constexpr double strip_angle = 0.003;
constexpr double ripple_count = 150;   // radians of phase for each root of an angle
constexpr double ripple_reach = 0.011; // sideways, for each root of an angle
constexpr double ripple_rate = 2.2;    // rad/s

float rippling(const Air& air) {
    const auto of = [](const track::Theme& theme) {
        return theme.sky.mirror == track::Mirror::rippled ? 1.0F : 0.0F;
    };
    return lerp(of(*air.from), of(*air.to), air.share);
}

/// In radians to the right. Nearer ripples are wider apart and reach further.
double ripple_at(double below_horizon, double time) {
    const double root = std::sqrt(std::max(0.0, below_horizon));
    const double phase = root * ripple_count;
    return ripple_reach * root *
           (std::sin(phase - time * ripple_rate) + 0.6 * std::sin(2.7 * phase + time * ripple_rate));
}

} // namespace

void paint_reflection(const FrameContext& frame, const Sprite& sprite, float mirror_row) {
    const Box image{{sprite.box.low.x, 2 * mirror_row - sprite.box.high.y},
                    {sprite.box.high.x, 2 * mirror_row - sprite.box.low.y}};
    if (!frame.shows(image)) {
        return;
    }
    const double focal_length = frame.projector.focal_length();
    const float ripples = rippling(frame.air);
    const float strip = ripples > 0
                            ? std::max(2.0F, std::round(static_cast<float>(strip_angle * focal_length)))
                            : frame.view().high.y;
    const float last = std::min(image.high.y, frame.view().high.y);
    float top = std::max({image.low.y, mirror_row, frame.view().low.y - strip});
    while (top < last) {
        const float bottom = std::min((std::floor(top / strip) + 1) * strip, last);
        const double angle = (std::floor(top / strip) * strip - frame.projector.horizon_row()) / focal_length;
        const float shift = ripples * static_cast<float>(ripple_at(angle, frame.time) * focal_length);
        const float left = (sprite.mirrored ? image.high.x : image.low.x) + shift;
        const float right = (sprite.mirrored ? image.low.x : image.high.x) + shift;
        frame.list.emplace_back(
            Quad{sprite.texture,
                 {{{left, bottom}, {right, bottom}, {right, top}, {left, top}}},
                 sprite.shade,
                 {{0, ramp(image.high.y, image.low.y, bottom)}, {1, ramp(image.high.y, image.low.y, top)}}});
        top = bottom;
    }
}

} // namespace sundrift::render
