#pragma once

#include "sundrift/render/scene.hpp"

#include <optional>
#include <vector>

namespace sundrift::game {

/// The latest marks that some cars' rear tyres have left. They are only for the eye, so they are not part of
/// a race's state.
class SkidTrail {
public:
    explicit SkidTrail(std::size_t cars) : tyres_(cars) {}

    /// Call once a tick for each car.
    void follow(const track::Course& course, const track::Route& route, std::size_t car,
                const render::CarPose& pose);

    std::span<const render::SkidMark> marks() const { return marks_; }

private:
    std::vector<track::Sided<std::optional<track::Position>>> tyres_; ///< where each one's last mark ended
    std::vector<render::SkidMark> marks_;
    std::size_t oldest_ = 0;
};

} // namespace sundrift::game
