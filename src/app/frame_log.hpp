#pragma once

#include "json_output.hpp"
#include "percentile.hpp"

namespace sundrift::app {

/// How evenly the window's frames came, for `--json`.
class FrameLog {
public:
    void add(double work, double interval, double hz) {
        constexpr double lateness = 1.5; // of a frame's time
        work_.push_back(work);
        seconds_ += interval;
        late_ += interval * hz > lateness ? 1 : 0;
    }

    Json json() const {
        return {{"count", work_.size()},
                {"per_second", reported(seconds_ > 0 ? static_cast<double>(work_.size()) / seconds_ : 0)},
                {"late", late_},
                {"median_ms", reported(1000 * percentile(work_, 0.5))},
                {"p99_ms", reported(1000 * percentile(work_, 0.99))}};
    }

private:
    std::vector<double> work_;
    double seconds_ = 0;
    int late_ = 0;
};

} // namespace sundrift::app
