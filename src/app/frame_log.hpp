#pragma once

#include "json_output.hpp"
#include "percentile.hpp"

namespace sundrift::app {

/// How evenly the window's frames came, for `--json`. Times are in seconds.
class FrameLog {
public:
    void begin(bool on_gpu, double opening) {
        on_gpu_ = on_gpu;
        opening_ = opening;
    }

    void add(double work, double interval, double hz, double scale) {
        constexpr double lateness = 1.5; // of a frame's time
        work_.push_back(work);
        seconds_ += interval;
        late_ += interval * hz > lateness ? 1 : 0;
        least_scale_ = std::min(least_scale_, scale);
    }

    Json json() const {
        return {{"count", work_.size()},
                {"per_second", reported(seconds_ > 0 ? static_cast<double>(work_.size()) / seconds_ : 0)},
                {"late", late_},
                {"median_ms", reported(1000 * percentile(work_, 0.5))},
                {"p99_ms", reported(1000 * percentile(work_, 0.99))},
                {"renderer", on_gpu_ ? "gpu" : "cpu"},
                {"least_scale", least_scale_},
                {"first_ms", reported(1000 * (opening_ + (work_.empty() ? 0 : work_.front())))}};
    }

private:
    bool on_gpu_ = false;
    double opening_ = 0;
    std::vector<double> work_;
    double seconds_ = 0;
    int late_ = 0;
    double least_scale_ = 1;
};

} // namespace sundrift::app
