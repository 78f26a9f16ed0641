#pragma once

#include "sundrift/input/source.hpp"

#include <map>

namespace sundrift::input {

/// Finds out what a player wants to bind. A button or a pad's axis is known when it is pressed. A raw axis is
/// calibrated too: it is known once it has been moved as far as is to count in full, and has come back to
/// rest.
class Listener {
public:
    void hear(const Signal& signal);
    /// Advances one tick.
    void step();

    const std::optional<Source>& found() const { return found_; }
    /// Whether a raw axis is out on its way.
    bool under_way() const;

private:
    struct Sweep {
        /// Where the movement began.
        double start() const;
        /// The furthest point from there.
        double peak() const;
        bool moved() const;

        RawAxis axis;
        double now = 0;
        std::optional<double>
            first; ///< after its first tick; until it is touched, an axis may read as anything
        double lowest = 0;
        double highest = 0;
        bool analogue = false; ///< it has been seen between its middle and an end
        bool centred = false;  ///< it has been seen in its middle
        double resting_at = 0;
        int resting_ticks = 0;
    };

    std::map<std::pair<PadId, int>, Sweep> sweeps_;
    std::optional<Source> found_;
};

} // namespace sundrift::input
