#include "praise.hpp"

#include <algorithm>

namespace sundrift::game {

void PraiseList::praise(std::string_view phrase, double points) {
    const auto shown = std::ranges::find(lines_, phrase, &render::Praise::phrase);
    render::Praise& line = shown != lines_.end() ? *shown : lines_.emplace_back();
    line.phrase = phrase;
    line.points = sim::Score::shown(points);
    line.age = 0;
}

void PraiseList::tick(const sim::Entrant& entrant, std::size_t index, std::span<const sim::Event> events) {
    constexpr double notable_slipstream = 0.6;
    constexpr double notable_height = 0.3; // m
    const auto& [car, standing] = entrant;
    for (render::Praise& line : lines_) {
        line.age += tick_seconds;
    }
    std::erase_if(lines_, [](const render::Praise& line) { return line.age > render::praise_seconds; });
    if (standing.status != sim::Status::racing || car.crash.under_way()) {
        lines_.clear();
        last_score_ = standing.score;
        return;
    }
    for (const sim::Event& event : events) {
        if (event.entrant == index && event.kind == sim::EventKind::near_miss) {
            praise("hud.praise.near_miss", standing.score.overtakes - last_score_.overtakes);
        } else if (event.entrant == index && event.kind == sim::EventKind::drift) {
            drifts_before_ = last_score_.drifts;
        } else if (event.entrant == index && event.kind == sim::EventKind::quarry_hurt) {
            praise("hud.praise.hit", 0);
        }
    }
    if (car.drift.into) {
        praise("hud.praise.drift", standing.score.drifts - drifts_before_);
    }
    if (car.slipstream.value > notable_slipstream) {
        praise("hud.praise.slipstream", 0);
    }
    if (car.flight.height > notable_height && car.flight.rise > 0) {
        praise("hud.praise.airborne", 0);
    }
    last_score_ = standing.score;
}

} // namespace sundrift::game
