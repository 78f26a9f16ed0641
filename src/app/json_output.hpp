#pragma once

#include <nlohmann/json.hpp>

#include <cmath>
#include <ostream>

namespace sundrift::app {

using Json = nlohmann::ordered_json;

/// Rounds a figure to thousandths.
inline double reported(double value) {
    return std::round(value * 1000) / 1000;
}

inline void print(std::ostream& output, const Json& json) {
    output << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

} // namespace sundrift::app
