#include "sundrift/track/compiler.hpp"

#include "fork.hpp"
#include "road_builder.hpp"
#include "road_signs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace sundrift::track {
namespace {

constexpr std::size_t most_stages = 16; // a route has a bit for each of 32 roads, and a stage is two

/// Adds a stage and all that lies beyond it to a course. A stage that two routes reach is added once.
class TourBuilder {
public:
    /// With no stages to choose from, every track ends in a goal.
    explicit TourBuilder(std::span<const TrackFile> stages) : stages_(stages) {}

    Course build(const TrackFile& first) && {
        const RoadId start = add_stage(first).road;
        const RoadId grid = course_.add(plain_road(course_.road(start), course_.road(start).joints.front()));
        course_.link(grid, start);
        course_.set_grid(grid);
        return std::move(course_);
    }

private:
    /// A stage in the course, and how many a car drives from its start to a goal.
    struct Added {
        RoadId road{};
        std::size_t stages = 1;
    };

    const TrackFile* follow(const TrackFile& track, const Exit& exit) const {
        const auto found = std::ranges::find(stages_, exit.id, &TrackFile::id);
        if (found == stages_.end() || found->closed()) {
            track.fail(exit.line, fmt::format("the exit \"{}\" is not one of the game's stages", exit.id));
        }
        if (std::ranges::find(path_, &*found) != path_.end() || path_.size() >= most_stages) {
            track.fail(exit.line, fmt::format("the exit \"{}\" does not lead to a goal within {} stages",
                                              exit.id, most_stages));
        }
        return &*found;
    }

    Added add_stage(const TrackFile& track) {
        if (const auto known = added_.find(&track); known != added_.end()) {
            return known->second;
        }
        path_.push_back(&track);
        const Added added =
            track.exits && !stages_.empty() ? add_forking_stage(track) : add_last_stage(track);
        path_.pop_back();
        return added_[&track] = added;
    }

    RoadId add_furnished(Road road, const TrackFile& track) {
        if (&track == path_.front()) {
            raise_start_gantry(road);
        }
        furnish(road, track.landmarks);
        return course_.add(std::move(road));
    }

    Added add_last_stage(const TrackFile& track) {
        const RoadId stage = add_furnished(lay_road(track), track);
        const RoadId after = course_.add(plain_road(course_.road(stage), course_.road(stage).joints.back()));
        course_.link(stage, after);
        course_.link(after, after);
        return {stage};
    }

    Added add_forking_stage(const TrackFile& track) {
        const Sided<const TrackFile*> exits{follow(track, track.exits->left),
                                            follow(track, track.exits->right)};
        const RoadId stage = add_furnished(lay_forking_road(track, exits), track);
        const Sided<Added> next{add_stage(*exits.left), add_stage(*exits.right)};
        if (next.left.stages != next.right.stages) {
            track.fail(track.exits->left.line, fmt::format("both exits must be equally far from a goal; the "
                                                           "left is {} stages from one and the right {}",
                                                           next.left.stages, next.right.stages));
        }
        add_fork(stage, {next.left.road, next.right.road});
        return {stage, next.left.stages + 1};
    }

    void add_fork(RoadId stage, const Sided<RoadId>& next) {
        const Sided<RoadId> ways{static_cast<RoadId>(course_.roads().size()),
                                 static_cast<RoadId>(course_.roads().size() + 1)};
        for (const Side side : both_sides) {
            course_.add(
                build_branch(course_.road(stage), side, course_.road(next[side]), ways[opposite(side)]));
            course_.link(stage, ways[side], sign_of(side) * branch_offset);
            course_.link(ways[side], next[side]);
        }
    }

    std::span<const TrackFile> stages_;
    Course course_;
    std::map<const TrackFile*, Added> added_;
    std::vector<const TrackFile*> path_; ///< from the first stage to the one being added
};

} // namespace

Road compile_road(const TrackFile& track) {
    Road road = lay_road(track);
    raise_start_gantry(road);
    furnish(road, track.landmarks);
    return road;
}

Course compile_course(const TrackFile& track, std::span<const TrackFile> stages) {
    if (!track.closed()) {
        return TourBuilder(stages).build(track);
    }
    Course course;
    const RoadId lap = course.add(compile_road(track));
    course.link(lap, lap);
    return course;
}

} // namespace sundrift::track
