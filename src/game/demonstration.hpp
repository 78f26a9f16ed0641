#pragma once

#include "staged_race.hpp"

#include <memory>

namespace sundrift::game {

/// The computer's run through the tour that goes on behind the menus. Each takes a new route.
class Demonstration {
public:
    Demonstration(const Content& content, const render::Art& art) : content_(content), art_(art) {}

    /// Begins one if there is none.
    StagedRace& race();
    void tick();
    void stop() { race_.reset(); }

private:
    const Content& content_;
    const render::Art& art_;
    Random lots_{0};
    std::unique_ptr<StagedRace> race_;
};

} // namespace sundrift::game
