#pragma once

#include "staged_race.hpp"

#include <memory>

namespace sundrift::game {

/// The computer's run that goes on behind the menus: through the tour by a new route each time, unless it is
/// asked to show a track.
class Demonstration {
public:
    Demonstration(const Content& content, const render::Art& art, const render::ViewOptions& options)
        : content_(content), art_(art), options_(options) {}

    /// Begins one if there is none.
    StagedRace& race();
    /// Goes over to a run on this track, unless it is on one.
    void show(const track::TrackFile& track);
    void tick();
    void stop() { race_.reset(); }

private:
    void begin(const track::TrackFile& track, sim::Mode mode);

    const Content& content_;
    const render::Art& art_;
    const render::ViewOptions& options_;
    Random lots_{0};
    std::unique_ptr<StagedRace> race_;
};

} // namespace sundrift::game
