#pragma once

#include "demonstration.hpp"

namespace sundrift::game {

/// Takes the demonstration to the track that a menu is on, once the player has stopped there. Loading a
/// landscape takes a moment, which must not slow someone who is passing through the list.
class TrackPreview {
public:
    /// Call once a tick.
    void rest_on(const track::TrackFile& track, Demonstration& demo) {
        constexpr int patience = ticks_per_second * 2 / 5;
        ticks_ = &track == track_ ? std::min(ticks_ + 1, patience) : 0;
        track_ = &track;
        if (ticks_ == patience) {
            demo.show(track);
        }
    }

private:
    const track::TrackFile* track_ = nullptr;
    int ticks_ = 0;
};

} // namespace sundrift::game
