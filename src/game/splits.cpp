#include "splits.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {
namespace {

constexpr int sectors = 4;

} // namespace

void Splits::add(int number, double ended, std::optional<double> behind) {
    splits_.push_back({number, ended - (splits_.empty() ? 0 : splits_.back().ended), ended, behind});
}

void Splits::follow_laps(const sim::Standing& standing, const replay::Ghost* ghost) {
    for (std::size_t lap = splits_.size(); lap < standing.lap_ends.size(); ++lap) {
        std::optional<double> behind;
        if (ghost != nullptr && lap < ghost->standing().lap_ends.size()) {
            behind = standing.lap_ends[lap] - ghost->standing().lap_ends[lap];
        }
        add(static_cast<int>(lap) + 1, standing.lap_ends[lap], behind);
    }
}

void Splits::follow_sectors(const RaceFeed& race, const sim::Standing& standing, const replay::Ghost* ghost) {
    const int number = static_cast<int>(splits_.size()) + 1;
    const double mark = race.setup.start_road().checkpoints.back().distance * number / sectors;
    const double before = std::exchange(last_distance_, standing.distance).value_or(standing.distance);
    if (number < sectors && before < mark && standing.distance >= mark) {
        const double ended = race.state.time() - tick_seconds * ramp(standing.distance, before, mark);
        add(number, ended, ghost != nullptr ? std::optional(ghost->lead_over(mark, ended)) : std::nullopt);
    } else if (number == sectors && standing.status == sim::Status::finished) {
        add(number, standing.ended_at,
            ghost != nullptr ? std::optional(standing.ended_at - ghost->standing().ended_at) : std::nullopt);
    }
}

void Splits::follow(const RaceFeed& race, std::size_t entrant, const replay::Ghost* ghost) {
    const sim::Standing& standing = race.state.entrants[entrant].standing;
    std::erase_if(splits_, [&race](const SplitTime& split) { return split.ended > race.state.time(); });
    laps_ = race.setup.start_road().closed;
    if (laps_ && race.setup.mode != sim::Mode::pursuit) {
        follow_laps(standing, ghost);
    } else if (race.setup.mode == sim::Mode::trial) {
        follow_sectors(race, standing, ghost);
    }
}

void Splits::add_lines(std::vector<render::BoardLine>& shown, const Phrasebook& words,
                       std::size_t most) const {
    const auto quickest = std::ranges::min_element(splits_, {}, &SplitTime::seconds);
    for (const SplitTime& split : all().last(std::min(most, splits_.size()))) {
        render::BoardLine& line = shown.emplace_back(render::BoardLine{
            words(laps_ ? "hud.news.lap" : "hud.sector", split.number), render::clock_text(split.seconds)});
        if (split.behind) {
            line.note = render::gap_text(words, *split.behind);
            line.note_ink = *split.behind < 0 ? render::gaining_ink : render::inks::alarm;
        } else if (laps_ && splits_.size() > 1 && &split == &*quickest) {
            line.note = words("hud.best");
            line.note_ink = render::gaining_ink;
        }
    }
}

} // namespace sundrift::game
