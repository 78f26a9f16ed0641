#pragma once

#include "sundrift/render/canvas.hpp"

#include <optional>
#include <string>

namespace sundrift::render {

/// A share of a split screen has the compact HUD, which keeps to what matters most and writes it larger.
enum class HudStyle : std::uint8_t { full, compact };

constexpr Point layout_of(HudStyle style) {
    return style == HudStyle::full ? usual_layout : Point{760, 480};
}

/// One of so many.
struct Count {
    int value = 0;
    int of = 0;
};

/// What the instruments read.
struct Dashboard {
    double speed = 0; ///< m/s
    float revs = 0;   ///< 0..1
    std::string gear;
    std::string_view gear_hint; ///< the control to press, when a manual is in the wrong gear
    float tilt = 0;             ///< radians to the right
    bool tilt_by_motion = false;
};

struct BoostGauge {
    float charge = 0; ///< 0..1
    float least = 0;  ///< that can be lit
    bool lit = false;
    std::string_view hint; ///< the control that lights it
};

/// A word of praise that rises beside the car, such as "NEAR MISS".
struct Praise {
    std::string phrase; ///< its key
    long points = 0;    ///< not shown if 0
    double age = 0;     ///< s since it was last earned
};

/// What the top of the screen says. A mode leaves out what it does not have.
struct Readouts {
    std::string_view track_name;
    double race_time = 0;
    std::optional<double> clock;
    std::optional<long> score;
    std::optional<Count> place;
    std::optional<Count> lap;
    std::optional<Count> stage;
    Count gate;          ///< the one to pass next, within the lap or the stage
    std::string caption; ///< in place of the count of stages, laps or gates
    HudStyle style = HudStyle::full;
};

void draw_readouts(const Canvas& canvas, const Readouts& readouts, Colour accent);
void draw_dashboard(const Canvas& canvas, const Dashboard& dashboard, Colour accent);

/// The speed and the gear alone.
void draw_compact_dashboard(const Canvas& canvas, const Dashboard& dashboard, Colour accent);

void draw_boost_gauge(const Canvas& canvas, const BoostGauge& gauge, double time,
                      HudStyle style = HudStyle::full);
/// In a column, the first lowest. Each has faded by `praise_seconds`.
void draw_praise(const Canvas& canvas, std::span<const Praise> praise);
inline constexpr double praise_seconds = 1.1;

/// Streaks that rush out from the middle of the view. `strength` is in 0..1.
void draw_speed_lines(const Canvas& canvas, float strength, Colour colour, double time);

/// A name that is cut short at about a width, where it would otherwise have to be too small to read.
std::string shortened(const Font& font, std::string_view name, float size, float max_width);

/// Such as 1'07"25.
std::string clock_text(double seconds);
/// Such as +0.42, which is behind.
std::string gap_text(const Phrasebook& words, double seconds, int decimals = 2);

} // namespace sundrift::render
