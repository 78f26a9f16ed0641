#pragma once

#include "sundrift/core/keyframes.hpp"
#include "sundrift/sim/garage.hpp"
#include "sundrift/track/course.hpp"

#include <vector>

namespace sundrift::ai {

/// The speed to take a bend at with a share of full lock, in a drift if that is quicker; at most the top
/// speed. `bend` is its curvature divided by the grip.
double bend_speed(const sim::Handling& handling, double bend, double lock);

/// Where to be, and how fast, all over a course: a path of keyframes for each road. It is the track file's
/// own line where there is one. Otherwise it swings out before a bend, keeps inside through it, and touches
/// the kerb at an apex past its middle; it brakes for the bends that `handling` cannot hold even in a drift;
/// and it has a keyframe at every checkpoint.
class DrivingLine {
public:
    DrivingLine(const track::Course& course, const sim::Handling& handling);

    /// Its speed wherever no bend holds it back.
    double top_speed() const { return top_speed_; }
    const KeyframePath& path(track::RoadId road) const { return paths_[static_cast<std::size_t>(road)]; }
    Keyframe at(const track::Position& position) const { return path(position.road).at(position.distance); }

private:
    std::vector<KeyframePath> paths_;
    double top_speed_;
};

} // namespace sundrift::ai
