#pragma once

namespace sundrift::render {

/// How a player likes the world shown. None of it changes a race. Each is a share of the usual amount.
struct ViewOptions {
    double shake = 1;         ///< 0..1, as are the next three
    double lean = 1;          ///< into bends
    double zoom = 1;          ///< with speed and boost
    double flashes = 1;       ///< of blasts, sparks and fireworks, and speed lines
    double field_of_view = 1; ///< 0.8..1.3
    double draw_distance = 1; ///< 0.5..1, of scenery; the road and cars keep theirs

    bool operator==(const ViewOptions&) const = default;
};

} // namespace sundrift::render
