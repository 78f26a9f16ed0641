#pragma once

#include "csv_rows.hpp"

#include <optional>

namespace sundrift::roadworks {

struct Column {
    std::size_t index = 0;
    double unit = 1; ///< in metres, or in degrees
};

struct Columns {
    Column east;
    Column north;
    std::optional<Column> height;
    bool in_degrees = false;
    bool height_is_z = false; ///< as in x, y, z, where some programs mean y to be the height
};

/// The columns of a position, if the row is a header that names them.
std::optional<Columns> columns_named_by(const Row& row);

} // namespace sundrift::roadworks
