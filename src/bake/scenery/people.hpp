#pragma once

#include "scenery/parts.hpp"

namespace sundrift::bake {

enum class Pose { standing, waving, cheering };

/// A holidaymaker for the middle distance, 1.7 m tall, who stands on the origin and faces the eye.
Mesh person(Pose pose, Dice& dice);

/// One of the colours of a summer crowd.
Rgb holiday_colour(Dice& dice);

} // namespace sundrift::bake
