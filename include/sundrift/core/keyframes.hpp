#pragma once

#include <optional>
#include <span>
#include <vector>

namespace sundrift {

/// A point of a driving line, in road coordinates: a Lerp of these follows the road round its bends, where
/// a Lerp of world positions would cut across them.
struct Keyframe {
    double distance = 0; ///< along the road, m
    double offset = 0;   ///< right of its centre, m
    double speed = 0;    ///< m/s
};

/// A few keyframes, expanded by Lerp into a detailed path that is walked by distance.
class KeyframePath {
public:
    /// `keyframes` has at least one entry, in order of rising distance. Each span gives `steps` samples.
    /// With a `loop_length` the last keyframe leads back to the first, one lap on.
    KeyframePath(std::vector<Keyframe> keyframes, int steps, std::optional<double> loop_length);

    /// The path at a distance along the road. An open path holds its first and last values beyond its ends.
    Keyframe at(double distance) const;

    std::span<const Keyframe> keyframes() const { return keyframes_; }
    std::span<const Keyframe> samples() const { return samples_; }

private:
    std::vector<Keyframe> keyframes_;
    std::vector<Keyframe> samples_;
    std::optional<double> loop_length_;
};

} // namespace sundrift
