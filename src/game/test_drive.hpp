#pragma once

#include "screen.hpp"
#include "sundrift/game/race_view.hpp"
#include "sundrift/render/tilt_panel.hpp"

namespace sundrift::game {

/// A car on an empty road, on which to try a scheme of controls. For as long as it lasts, every device drives
/// it. The steering help keeps it going while the player's hands are on the menu.
class TestDrive {
public:
    /// It takes the road that the backdrop is on, whose pictures are loaded already.
    TestDrive(Shared& shared, Backdrop backdrop);
    TestDrive(const TestDrive&) = delete;
    TestDrive& operator=(const TestDrive&) = delete;
    ~TestDrive();

    input::SchemeId scheme() const { return scheme_; }
    void try_scheme(input::SchemeId scheme);
    /// The pad or wheel last used, or else any that is plugged in. Null if there is none.
    const input::PadInfo* pad() const;

    void tick(CarInput input);
    /// Oldest first.
    std::span<const render::TiltReading> history() const { return history_; }
    /// Paints the road and the car, and gives the accent of their landscape.
    Colour paint(const FrameTarget& target);

private:
    void begin();

    Shared& shared_;
    RaceRequest request_;
    std::optional<Race> race_;
    std::optional<RaceView> view_;
    input::SchemeId scheme_ = input::solo_scheme;
    std::optional<input::PadId> pad_;
    std::array<render::TiltReading, 150> history_{};
    int ticks_ = 0;
};

} // namespace sundrift::game
