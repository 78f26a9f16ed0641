#include "record_rules.hpp"

#include <cmath>

namespace sundrift::game {

bool is_shipped(const track::TrackFile& track, const Content& content) {
    const track::TrackFile* shipped = content.catalogue.find(track.id);
    return shipped != nullptr && shipped->file == track.file;
}

bool counts_for_records(const Race& race, const Content& content) {
    const RaceRequest& request = race.request();
    return !request.driver && request.mode == sim::Mode::arcade && race.setup().entries.size() == 1 &&
           !request.track.closed() && is_shipped(request.track, content);
}

std::optional<HighScore> enter_run(Shared& shared, const Race& race) {
    const RaceRequest& request = race.request();
    const sim::Standing& standing = race.own().standing;
    const bool got_somewhere = standing.checkpoints > 0 || standing.status == sim::Status::finished;
    if (!counts_for_records(race, shared.content) || !got_somewhere) {
        return std::nullopt;
    }
    const HighScore score{
        .initials = shared.profile.records.records().last_initials,
        .points = standing.score.total(),
        .milliseconds = static_cast<int>(std::floor(standing.ended_at * 1000)),
        .finished = standing.status == sim::Status::finished,
        .difficulty = request.difficulty,
        .car = car_of(request, shared.content.garage).id,
        .route = race.stages_reached(),
    };
    return shared.profile.records.enter(score) ? std::optional(score) : std::nullopt;
}

} // namespace sundrift::game
