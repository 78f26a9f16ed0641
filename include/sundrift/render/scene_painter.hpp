#pragma once

#include "sundrift/render/art.hpp"
#include "sundrift/render/seen_things.hpp"

#include <vector>

namespace sundrift::render {

struct FrameContext;

/// Turns a scene into draw commands that cover a view: the backdrop, and then the ground and all that stands
/// on it, from far to near. Keep one for each view, so that its scratch space is used again.
/// It paints nothing outside the view.
class ScenePainter {
public:
    void paint(const Scene& scene, const Art& art, const PixelRect& view, DrawList& list);

    /// The road as it was last painted.
    const RoadProjector& projector() const { return projector_; }

private:
    enum class Kind : std::uint8_t {
        ground,
        skid,
        prop_shadow,
        pool,
        beam,
        car_shadow,
        lineside,
        portal,
        barriers,
        prop,
        signboard,
        weather,
        car,
        rocketry,
    };

    /// One thing to paint. `index` counts cuts, `props_`, `boards_`, `skids_`, `cars_` or `rocketry_`,
    /// according to its kind.
    struct Job {
        float order = 0; ///< the greatest is painted first
        Kind kind = Kind::ground;
        std::uint32_t index = 0;
    };

    void queue(double order, Kind kind, std::size_t index);
    void queue_slices();
    void find_props(const FrameContext& frame);
    void queue_props(const FrameContext& frame);
    void queue_signboards();
    void queue_skids(std::span<const SkidMark> marks);
    void queue_cars(const FrameContext& frame, std::span<const CarPose> cars);
    void queue_rocketry(const Scene& scene);
    void run(const FrameContext& frame, const Job& job) const;

    RoadProjector projector_;
    std::vector<SeenProp> props_;
    std::vector<SeenBoard> boards_;
    std::vector<SeenSkid> skids_;
    std::vector<SeenCar> cars_;
    std::vector<SeenRocketry> rocketry_;
    std::vector<Glint> glints_;
    std::vector<Job> jobs_;
};

} // namespace sundrift::render
