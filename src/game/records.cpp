#include "sundrift/game/records.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

bool in_table(const HighScore& score, std::string_view first_stage, sim::Difficulty difficulty) {
    return score.route.front() == first_stage && score.difficulty == difficulty;
}

bool same_contest(const Best& one, const Best& other) {
    return one.contest == other.contest && one.id == other.id && one.difficulty == other.difficulty &&
           one.assists.any() == other.assists.any() && one.stamp == other.stamp;
}

} // namespace

bool HighScore::same_run(const HighScore& other) const {
    HighScore renamed = other;
    renamed.initials = initials;
    return renamed == *this;
}

std::vector<HighScore> Records::table(std::string_view first_stage, sim::Difficulty difficulty) const {
    std::vector<HighScore> rows = scores_;
    std::erase_if(rows, [&](const HighScore& score) { return !in_table(score, first_stage, difficulty); });
    return rows;
}

bool Records::enter(const HighScore& score) {
    const auto is_it = [&score](const HighScore& other) { return other.same_run(score); };
    if (const auto known = std::ranges::find_if(scores_, is_it); known != scores_.end()) {
        known->initials = score.initials;
        return true;
    }
    scores_.insert(std::ranges::upper_bound(scores_, score.points, std::greater{}, &HighScore::points),
                   score);
    std::size_t places = 0;
    const auto beyond = std::ranges::find_if(scores_, [&](const HighScore& other) {
        return in_table(other, score.route.front(), score.difficulty) && ++places > places_in_a_table;
    });
    if (beyond != scores_.end()) {
        scores_.erase(beyond);
    }
    return std::ranges::any_of(scores_, is_it);
}

bool Records::enter(const Best& best) {
    const auto known =
        std::ranges::find_if(bests_, [&best](const Best& other) { return same_contest(best, other); });
    if (known != bests_.end()) {
        if (known->result <= best.result) {
            return false;
        }
        bests_.erase(known);
    }
    bests_.insert(std::ranges::upper_bound(bests_, best.result, {}, &Best::result), best);
    return true;
}

bool Records::enter(const CupRun& run) {
    const auto known = std::ranges::find(cup_runs_, run.cup, &CupRun::cup);
    if (known != cup_runs_.end() && known->revision >= run.revision) {
        return false;
    }
    (known != cup_runs_.end() ? *known : cup_runs_.emplace_back()) = run;
    return true;
}

void Records::merge(const Records& other) {
    const auto enter_one = [this](const auto& row) { enter(row); };
    std::ranges::for_each(other.scores_, enter_one);
    std::ranges::for_each(other.bests_, enter_one);
    std::ranges::for_each(other.cup_runs_, enter_one);
}

std::vector<Best> Records::bests(Contest contest, std::string_view id) const {
    std::vector<Best> rows = bests_;
    std::erase_if(rows, [&](const Best& best) { return best.contest != contest || best.id != id; });
    return rows;
}

const CupRun* Records::run_of(std::string_view cup) const {
    const auto found = std::ranges::find(cup_runs_, cup, &CupRun::cup);
    return found != cup_runs_.end() ? &*found : nullptr;
}

} // namespace sundrift::game
