#pragma once

#include "sundrift/game/rocket_trails.hpp"
#include "sundrift/game/skid_trail.hpp"
#include "sundrift/render/scene_painter.hpp"
#include "sundrift/replay/ghost.hpp"

#include <vector>

namespace sundrift::game {

/// A camera on one entrant. It remembers the last two ticks, and shows any moment between them.
class RaceView {
public:
    /// What the feed refers to must outlive it, as must the art and the options.
    RaceView(const RaceFeed& race, const render::Art& art, const render::ViewOptions& options,
             std::size_t entrant, render::Viewpoint viewpoint = {});

    /// Call after each of the race's ticks, forwards or back. A ghost must have been brought to that tick.
    void tick(const replay::Ghost* ghost = nullptr);

    render::Viewpoint viewpoint() const { return viewpoint_; }
    /// The camera glides there.
    void look_from(render::Viewpoint viewpoint) { viewpoint_ = viewpoint; }
    /// From now on whoever leads has a marker.
    void mark_the_leader() { leader_marked_ = true; }
    /// From now on the entrant's car is seen to swing through `turn` radians as it slows to a halt.
    void slide_to_a_halt(double turn);

    /// The moment `share` of the way from the last tick but one to the last. It lasts until the next call.
    render::Scene scene(double share);

    void paint(const render::Scene& scene, const PixelRect& view, render::DrawList& list);
    /// The road as it was last painted.
    const render::RoadProjector& projector() const { return painter_.projector(); }

private:
    struct Slide {
        double turn = 0;
        double began = 0; ///< race time
    };

    render::CarPose pose_of_entrant(std::size_t index, double share) const;
    render::Marker marker_of(std::size_t index) const;

    RaceFeed race_;
    const render::Art& art_;
    const render::ViewOptions& options_;
    std::size_t entrant_;
    render::Viewpoint viewpoint_;
    render::ChaseCamera camera_;
    render::CameraPose camera_before_;
    sim::RaceState before_;
    sim::RaceState now_;
    std::optional<sim::Car> ghost_before_;
    std::optional<sim::Car> ghost_now_;
    std::vector<render::CarPose> poses_;
    SkidTrail skid_trail_;
    RocketTrails rocket_trails_;
    std::optional<Slide> slide_;
    bool leader_marked_ = false;
    render::ScenePainter painter_;
};

} // namespace sundrift::game
