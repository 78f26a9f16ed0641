#include "record_rules.hpp"

#include "sundrift/core/hash.hpp"
#include "sundrift/game/championship.hpp"
#include "sundrift/track/compiler.hpp"

namespace sundrift::game {
namespace {

int milliseconds_of(const Race& race) {
    return to_milliseconds(race.own().standing.ended_at);
}

bool finished(const Race& race) {
    return race.own().standing.status == sim::Status::finished;
}

RuleStamp stamp_of(const track::Course& course) {
    return {sim::rules_version, replay::stamp_of(course).road};
}

/// A case that is tuned afresh is another contest, as a road that is redrawn is.
RuleStamp with_chase(RuleStamp stamp, const sim::Chase& chase) {
    Hasher terms;
    terms.add(stamp.road, chase.seconds, chase.head_start, chase.strength, chase.pace, chase.weave,
              chase.pickup_spacing);
    return {stamp.rules, terms.value()};
}

RuleStamp stamp_of(const sim::RaceSetup& setup, Contest contest) {
    if (contest == Contest::cup) {
        return {};
    }
    const RuleStamp road = stamp_of(setup.course);
    return contest == Contest::pursuit ? with_chase(road, setup.chase) : road;
}

RuleStamp stamp_of(Shared& shared, const track::TrackFile& track) {
    if (!shared.stamps.contains(&track)) {
        shared.stamps[&track] = stamp_of(track::compile_course(track));
    }
    return shared.stamps[&track];
}

/// `stamp_now` is slow at first, so it is called only if there is a time to compare.
template <class Stamp>
BestTimes parted(std::vector<Best> bests, Stamp stamp_now) {
    BestTimes times;
    for (Best& best : bests) {
        (best.stamp == stamp_now() ? times.current : times.earlier).push_back(std::move(best));
    }
    return times;
}

Best best_of(const Race& race, Contest contest, std::string id, int result) {
    const sim::Difficulty difficulty =
        contest == Contest::trial ? sim::Difficulty::normal : race.setup().difficulty;
    return {contest,
            std::move(id),
            result,
            difficulty,
            race.setup().entries[player].model,
            race.assists_used(),
            stamp_of(race.setup(), contest)};
}

std::optional<HighScore> enter_score(RecordBook& book, const Race& race) {
    if (race.own().standing.checkpoints == 0 && !finished(race)) {
        return std::nullopt;
    }
    const HighScore score{
        .initials = book.records().last_initials,
        .points = race.own().standing.score.total(),
        .milliseconds = milliseconds_of(race),
        .finished = finished(race),
        .difficulty = race.setup().difficulty,
        .car = race.setup().entries[player].model,
        .route = race.stages_reached(),
        .assists = race.assists_used(),
    };
    return book.enter(score) ? std::optional(score) : std::nullopt;
}

/// Tells whether it is a new best. One with assists must also beat the best without.
bool enter_best(RecordBook& book, const Best& best) {
    const bool outdone =
        std::ranges::any_of(book.records().bests(best.contest, best.id), [&best](const Best& known) {
            return known.difficulty == best.difficulty && known.stamp == best.stamp && !known.assists.any() &&
                   known.result <= best.result;
        });
    return book.enter(best) && !outdone;
}

/// Tells whether it is a new best. Any but the usual laps of one of the game's tracks has no record but its
/// ghost.
bool enter_trial(Shared& shared, const Race& race) {
    const track::TrackFile& track = race.request().track;
    const auto unaided = shared.replays.ghost(track, race.setup(), Aid::unaided);
    const bool outdone =
        unaided && unaided->replay.standings.front().ended_at <= race.own().standing.ended_at;
    const bool new_ghost = shared.replays.offer_as_ghost(track, race.setup(), race.replay());
    if (!has_medals(race) || !is_shipped(track, shared.content)) {
        return new_ghost && !outdone;
    }
    return enter_best(shared.profile.records, best_of(race, Contest::trial, track.id, milliseconds_of(race)));
}

/// The rivals that are still out count too, so a copy of the race brings them in.
void enter_round(RecordBook& book, Race race, const Round& round) {
    race.run_to_end();
    const CupRun run = with_race(book.records().run_of(round.cup->id), race);
    book.enter(run);
    if (is_over(run, *round.cup)) {
        Best best = best_of(race, Contest::cup, run.cup, place_in(run));
        best.assists = run.assists;
        book.enter(best);
    }
}

} // namespace

bool is_shipped(const track::TrackFile& track, const Content& content) {
    const track::TrackFile* shipped = content.catalogue.find(track.id);
    return shipped != nullptr && shipped->file == track.file;
}

bool counts_for_scores(const Race& race, const Content& content) {
    const RaceRequest& request = race.request();
    return !request.driver && request.mode == sim::Mode::arcade && race.setup().entries.size() == 1 &&
           !request.track.closed() && is_shipped(request.track, content);
}

bool has_medals(const Race& race) {
    return race.request().mode == sim::Mode::trial && race.setup().laps == race.request().track.laps;
}

BestTimes best_times(Shared& shared, const track::TrackFile& track) {
    return parted(shared.profile.records.records().bests(Contest::trial, track.id),
                  [&] { return stamp_of(shared, track); });
}

BestTimes best_times(Shared& shared, const Case& pursuit) {
    return parted(shared.profile.records.records().bests(Contest::pursuit, pursuit.id),
                  [&] { return with_chase(stamp_of(shared, *pursuit.track), pursuit.chase); });
}

void enter_results(Shared& shared, StagedRace& staged) {
    const Race& race = staged.race;
    const RaceRequest& request = race.request();
    if (request.driver) {
        return;
    }
    if (request.round) {
        enter_round(shared.profile.records, race, *request.round);
    } else if (counts_for_scores(race, shared.content)) {
        staged.high_score = enter_score(shared.profile.records, race);
        staged.awaits_initials = staged.high_score.has_value();
    } else if (request.mode == sim::Mode::trial && finished(race)) {
        staged.new_best = enter_trial(shared, race);
    } else if (request.mode == sim::Mode::pursuit && finished(race)) {
        const Case& solved = case_of(request, shared.content);
        staged.new_best = solved.track->file == request.track.file &&
                          enter_best(shared.profile.records,
                                     best_of(race, Contest::pursuit, solved.id, milliseconds_of(race)));
    }
}

} // namespace sundrift::game
