#pragma once

#include "sundrift/render/chase_camera.hpp"
#include "sundrift/render/draw_list.hpp"
#include "sundrift/track/terrain.hpp"

#include <limits>
#include <optional>
#include <span>
#include <vector>

// The road's centre line goes through a real camera, but widths, offsets and heights are laid out parallel to
// the screen. That keeps the level stripes of an arcade road on an honest world.
namespace sundrift::render {

/// How far along the road the ground is drawn, and the tallest scenery.
inline constexpr double ground_range = 1400;
/// Cars have faded out by this far along it.
inline constexpr double car_range = 700;

/// The nearest brow that has hidden some of the road: between its ends, nothing beyond it shows below its
/// row.
struct Crest {
    float row = std::numeric_limits<float>::infinity();
    float left = 0;
    float right = 0;

    /// The row below which something that fills `box` is hidden.
    float clip_row(const Box& box) const {
        return box.low.x >= left && box.high.x <= right ? row : std::numeric_limits<float>::infinity();
    }
};

/// What tunnels do to a place, and to the view of it.
struct Cover {
    float shelter = 0;    ///< how far the daylight is shut out there
    Colour light = white; ///< multiplies all that is there
    double behind = 0;    ///< metres of tunnel between the camera and there, which hold no haze
};

/// A point of the centre line, as seen.
struct Sighting {
    ProjectedPoint centre;
    double ahead = 0;   ///< along the road from the nearest point drawn
    double heading = 0; ///< of the road, right of the camera's, in -pi..pi
    double climb = 0;   ///< of the road, up the camera's own y for each metre of depth
    float opacity = 1;  ///< of what stands here; it fades where the road turns out of the view
    Crest crest;
    Cover cover;

    double depth() const { return centre.camera.z; }
    /// The pixel `offset` metres right of the centre and `height` above it.
    Point at(double offset, double height = 0) const {
        return {centre.screen.x + offset * centre.scale, centre.screen.y - height * centre.scale};
    }
    /// `opacity` for something that fades in from `range` metres ahead.
    float opacity_within(double range) const;
    /// A place a few metres from here: `step` is to the right, above the road and deeper into the view.
    Sighting beside(const Vec3& step) const;
};

/// A line across the road. The ground is drawn in slices, each from one cut to the next.
struct Cut : Sighting {
    const track::Road* road = nullptr;
    double distance = 0;
    std::size_t segment = 0;                   ///< that begins here, or that this lies within
    const track::District* district = nullptr; ///< of that segment
    double half_width = 0;
    double island = 0;         ///< half its width
    track::Sided<double> edge; ///< from the centre to where each flank begins
    double twin = 0;           ///< the offset of a fork's other way, or 0
    track::Sided<track::Terrain> terrain;
};

/// The part of one road that is in view, with the camera carried into that road's frame.
struct Stretch {
    track::RoadId id{};
    const track::Road* road = nullptr;
    double from = 0;
    double to = 0;
    double ahead = 0; ///< at `from`
    double camera_heading = 0;
    double camera_climb = 0;
    Projection projection;
    std::size_t first_cut = 0;
    std::size_t last_cut = 0;
};

/// A tunnel has a pair of lamps at the start of every so many segments.
inline constexpr std::size_t segments_per_tunnel_lamp = 6;

/// In 0..1: the light along a tunnel swells a little towards each lamp.
float lamplight_at(const Cut& cut);

/// How much of a fork's other way shows, at a distance along one's own.
float twin_presence(double distance);

/// Walks the road ahead of a camera until its depth stops growing. It is a view's scratch space, and never
/// writes to the track.
class RoadProjector {
public:
    void project(const track::Course& course, const track::Route& route, const CameraPose& pose,
                 const PixelRect& view);

    /// From near to far. Where two roads meet, each has a cut of its own.
    std::span<const Cut> cuts() const { return cuts_; }
    std::span<const Stretch> stretches() const { return stretches_; }
    /// The last cut, carried straight on to the horizon.
    const Cut& farthest() const { return farthest_; }

    /// A distance within a stretch.
    Sighting sight(const Stretch& stretch, double distance) const;
    /// Nothing if the position is neither on the road in view nor on the other way of a fork.
    std::optional<Sighting> sight(const track::Position& position) const;

    const PixelRect& view() const { return view_; }
    double focal_length() const { return focal_length_; }
    float horizon_row() const { return horizon_row_; }

private:
    /// Hides what stands beyond a place, until it is lifted.
    struct Veil {
        double ahead = 0;
        double lifted = 1;
    };

    void veil_beyond_fork(double nose_ahead, double past);
    bool walk(Stretch& stretch);
    bool add_cut(const Stretch& stretch, double distance);

    std::vector<Cut> cuts_;
    std::vector<Stretch> stretches_;
    Cut farthest_;
    PixelRect view_;
    double focal_length_ = 1;
    float horizon_row_ = 0;

    // What the walk has met so far.
    double range_ = 0; ///< less than `ground_range` where a fork hides what lies beyond it
    Veil veil_;
    double least_facing_ = 1;
    Crest highest_;
    Crest crest_;
};

} // namespace sundrift::render
