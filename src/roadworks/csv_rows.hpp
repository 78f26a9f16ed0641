#pragma once

#include <string_view>
#include <vector>

namespace sundrift::roadworks {

struct Row {
    int line = 0;
    std::vector<std::string_view> cells; ///< without their quotes; empty ones at the end are left off

    std::string_view cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

/// Cuts text into rows and cells, and passes over blank rows. Lines may end in any way. With ' ' for a
/// separator, a run of spaces is one.
class RowReader {
public:
    RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    /// False at the end of the text.
    bool read(Row& row);

private:
    std::string_view read_cell();
    bool ends_cell(std::size_t index) const;

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    int line_ = 1;
};

} // namespace sundrift::roadworks
