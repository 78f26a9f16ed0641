#pragma once

#include "sundrift/render/canvas.hpp"

#include <optional>
#include <string>

namespace sundrift::render {

/// One of so many.
struct Count {
    int value = 0;
    int of = 0;
};

/// What the instruments read.
struct Dashboard {
    double speed = 0; ///< m/s
    float revs = 0;   ///< 0..1
    int gear = 1;
    float tilt = 0; ///< radians to the right
    bool tilt_by_motion = false;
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
    Count gate; ///< the one to pass next, within the lap or the stage
};

void draw_readouts(const Canvas& canvas, const Readouts& readouts, Colour accent);
void draw_dashboard(const Canvas& canvas, const Dashboard& dashboard, Colour accent);

/// Such as 1'07"25.
std::string clock_text(double seconds);
/// Such as "3RD".
std::string ordinal_text(int number);

} // namespace sundrift::render
