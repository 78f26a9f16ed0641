#pragma once

#include "screen.hpp"
#include "sundrift/ai/driving_line.hpp"
#include "sundrift/editor/session.hpp"

namespace sundrift::game::editing {

/// The driver's view: the player's car, gliding along the computer drivers' line.
class Ride {
public:
    /// It frees the pictures of all other landscapes and cars, so it must not be made in the middle of a
    /// frame.
    Ride(const Shared& shared, std::shared_ptr<const editor::GoodRoad> road, double distance);

    const std::shared_ptr<const editor::GoodRoad>& road() const { return road_; }
    const KeyframePath& line() const { return line_.path(track::Course::start); }
    const sim::Handling& handling() const { return handling_; }
    double distance() const { return position_.distance; }
    /// For one pass at the line's speeds.
    double seconds() const { return seconds_; }

    /// It drives on, unless there is a place for it to stand at.
    void tick(std::optional<double> stand_at);
    void paint(const PixelRect& view, render::DrawList& list);

private:
    track::Position on_line(double distance) const;

    const Shared& shared_;
    std::shared_ptr<const editor::GoodRoad> road_;
    CarChoice car_;
    sim::Handling handling_;
    std::string_view body_;
    ai::DrivingLine line_;
    track::Position position_;
    double speed_ = 0;
    double seconds_ = 0;
    double time_ = 0;
    render::ChaseCamera camera_;
    render::ScenePainter painter_;
};

} // namespace sundrift::game::editing
