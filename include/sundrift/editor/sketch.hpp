#pragma once

#include "sundrift/core/map.hpp"
#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

#include <cstdint>
#include <vector>

namespace sundrift::editor {

/// Unlike `TrackFile::closed`, this holds for a circuit that has no points yet.
inline bool is_circuit(const track::TrackFile& track) {
    return track.sections.empty();
}

/// From a section's start to its end, in the frame of its start.
Vec3 chord_of(const track::Section& section);

/// A length of road that cannot be driven.
struct Flaw {
    enum class Kind : std::uint8_t { too_tight, too_steep };

    Kind kind = Kind::too_tight;
    double from = 0;
    double to = 0;
    double worst_at = 0;
    double worst = 0; ///< a radius, or a gradient
};

/// A place on the map, in road coordinates.
struct Roadside {
    double distance = 0;
    double offset = 0; ///< right of the centre
};

/// The shape of a track, whether or not it can be driven.
struct Sketch {
    explicit Sketch(const track::TrackFile& track);

    /// False while there are too few points for a road, or it is too short or too long.
    bool traced() const { return !road.joints.empty(); }

    // These need a traced road.
    Roadside nearest(const Vec3& place) const;
    Vec3 on_map(const Roadside& place) const;
    /// The keyframe at which the stretch that holds a distance begins.
    std::size_t keyframe_before(double distance) const;

    /// A circuit's points; or an open road's start, and the end of each section.
    std::vector<Vec3> keyframes;
    std::vector<double> distances; ///< of the keyframes along a traced road
    track::Road road;              ///< only its centre line and its usual width
    std::vector<Flaw> flaws;       ///< bends first
};

} // namespace sundrift::editor
