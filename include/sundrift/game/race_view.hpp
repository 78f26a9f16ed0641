#pragma once

#include "sundrift/game/race.hpp"
#include "sundrift/game/skid_trail.hpp"
#include "sundrift/render/scene_painter.hpp"

#include <vector>

namespace sundrift::game {

/// A camera on one entrant. It remembers the last two ticks, and shows any moment between them.
class RaceView {
public:
    /// Both must outlive it.
    RaceView(const Race& race, const render::Art& art, std::size_t entrant, render::Viewpoint viewpoint = {});

    /// Call after each of the race's ticks.
    void tick(render::Viewpoint viewpoint = {});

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
    /// Has the pictures for this stage and the next loaded, and the rest freed.
    void order_art();

    render::CarPose pose_of_entrant(std::size_t index, double share) const;

    const Race& race_;
    const render::Art& art_;
    std::size_t entrant_;
    render::ChaseCamera camera_;
    render::CameraPose camera_before_;
    sim::RaceState before_;
    sim::RaceState now_;
    std::vector<render::CarPose> poses_;
    SkidTrail skid_trail_;
    std::optional<Slide> slide_;
    render::ScenePainter painter_;
    std::optional<track::RoadId> art_ordered_for_;
};

} // namespace sundrift::game
