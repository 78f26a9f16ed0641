#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace sundrift::app {

/// The least of `values` that `share` of them do not exceed; 0 if there are none.
inline double percentile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    std::ranges::sort(values);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
    return values[std::max<std::size_t>(rank, 1) - 1];
}

} // namespace sundrift::app
