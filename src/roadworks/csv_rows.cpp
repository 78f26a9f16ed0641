#include "csv_rows.hpp"

#include "numerals.hpp"

#include <algorithm>

namespace sundrift::roadworks {
namespace {

constexpr std::size_t most_columns = 2000;
constexpr std::size_t longest_quotation = 2000;

} // namespace

bool RowReader::ends_cell(std::size_t index) const {
    return index >= text_.size() || text_[index] == separator_ || text_[index] == '\n' ||
           text_[index] == '\r';
}

std::string_view RowReader::read_cell() {
    at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
    if (at_ < text_.size() && text_[at_] == '"') {
        const std::string_view rest = text_.substr(at_ + 1, longest_quotation);
        std::size_t close = rest.find('"');
        while (close != std::string_view::npos && rest.substr(close).starts_with("\"\"")) {
            close = rest.find('"', close + 2);
        }
        // A quote that does not close a whole cell is just a letter.
        if (close != std::string_view::npos &&
            (ends_cell(at_ + close + 2) || text_[at_ + close + 2] == ' ')) {
            line_ += static_cast<int>(std::ranges::count(rest.substr(0, close), '\n'));
            for (at_ += close + 2; !ends_cell(at_);) {
                ++at_;
            }
            return trimmed(rest.substr(0, close));
        }
    }
    const std::size_t start = at_;
    while (!ends_cell(at_)) {
        ++at_;
    }
    return trimmed(text_.substr(start, at_ - start));
}

bool RowReader::read(Row& row) {
    row.cells.clear();
    while (row.cells.empty() && at_ < text_.size()) {
        row.line = line_;
        for (bool more = true; more;) {
            const std::string_view cell = read_cell();
            if (row.cells.size() < most_columns) {
                row.cells.push_back(cell);
            }
            more = at_ < text_.size() && text_[at_] == separator_;
            at_ = std::min(at_ + 1, text_.size());
        }
        at_ += text_.substr(at_ - 1).starts_with("\r\n") ? 1 : 0;
        ++line_;
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
    }
    return !row.cells.empty();
}

} // namespace sundrift::roadworks
