#include "csv_columns.hpp"
#include "numerals.hpp"
#include "sundrift/core/encoding.hpp"
#include "survey.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr std::size_t sample_rows = 200;
constexpr std::size_t sample_bytes = 200'000;
constexpr std::string_view header_advice =
    "head the columns x and y (metres east and north) or latitude and longitude, and optionally height";

bool is_numeral(std::string_view cell) {
    return number_from(cell, '.') || number_from(cell, ',');
}

bool holds_a_point(const Row& row) {
    return std::ranges::count_if(row.cells, is_numeral) >= 2;
}

bool is_comment(const Row& row) {
    const std::string_view first = row.cells.front();
    if (!first.starts_with('#') || row.cells.size() == 1) {
        return first.starts_with('#');
    }
    const bool is_label = first.find_first_of("0123456789") == 1; // "#12"
    const bool is_spreadsheet_error = first == "#N/A" || (first.find(' ') == std::string_view::npos &&
                                                          first.find_first_of("!?") == first.size() - 1);
    return !is_label && !is_spreadsheet_error;
}

/// The first rows, by which the rest are understood.
std::vector<Row> sample_of(std::string_view text, char separator) {
    RowReader reader(text.substr(0, sample_bytes), separator);
    std::vector<Row> rows;
    for (Row row; rows.size() < sample_rows && reader.read(row);) {
        rows.push_back(row);
    }
    return rows;
}

/// A comma comes late, since it may be a decimal mark, and a space last, since it may be padding.
char separator_of(std::string_view text) {
    constexpr std::string_view separators = "\t;|, ";
    constexpr std::ptrdiff_t header_weight = 3; // so that a header outweighs rows that only happen to part
    std::vector<std::ptrdiff_t> scores;
    for (const char separator : separators) {
        const std::vector<Row> rows = sample_of(text, separator);
        const auto points = std::ranges::count_if(rows, holds_a_point);
        const bool headed =
            std::ranges::any_of(rows, [](const Row& row) { return columns_named_by(row).has_value(); });
        scores.push_back(headed ? header_weight * points + 1 : points);
    }
    const std::ptrdiff_t best = std::ranges::max(scores);
    const auto good =
        std::ranges::find_if(scores, [best](std::ptrdiff_t score) { return 2 * score >= best; });
    return separators[good - scores.begin()];
}

class CsvReader {
public:
    CsvReader(std::string_view text, Survey& survey)
        : survey_(survey), text_(text), separator_(separator_of(text)), sample_(sample_of(text, separator_)) {
    }

    void read() {
        find_columns();
        find_decimal_mark();
        survey_.in_degrees = columns_.in_degrees;
        survey_.begin_part();
        RowReader reader(text_, separator_);
        for (Row row; reader.read(row);) {
            if (row.line >= first_line_) {
                take(row);
            }
        }
        if (survey_.parts.back().points.empty()) {
            survey_.fail(first_line_ - 1, "no rows of positions follow this header");
        }
        if (!columns_.in_degrees) {
            refuse_doubtful_axes();
        }
    }

private:
    void find_columns() {
        for (const Row& row : sample_) {
            if (const std::optional<Columns> columns = columns_named_by(row)) {
                columns_ = *columns;
                first_line_ = row.line + 1;
                header_cells_ = row.cells.size();
                return;
            }
        }
        guess_columns();
    }

    /// With no header they are x, y and perhaps the height, after any column of labels or row numbers.
    void guess_columns() {
        std::vector<Row> data;
        std::ranges::copy_if(sample_, std::back_inserter(data),
                             [](const Row& row) { return holds_a_point(row) && !is_comment(row); });
        if (data.empty()) {
            survey_.fail(0, "holds no rows of positions; a road is read from CSV, GPX or GeoJSON");
        }
        const std::size_t width = data[data.size() / 2].cells.size();
        first_line_ = data.front().line;
        for (const Row& row : sample_) {
            if (row.line < first_line_ && row.cells.size() == width &&
                std::ranges::none_of(row.cells, &std::string_view::empty)) {
                survey_.fail(row.line, fmt::format("this header names no position; {}", header_advice));
            }
        }
        const std::size_t first = width > 2 && is_labels(data) ? 1 : 0;
        columns_ = {.east = {first}, .north = {first + 1}};
        if (width == first + 3) {
            columns_.height = Column{first + 2};
            columns_.height_is_z = true;
        }
        const auto is_whole = [](std::string_view cell) { return cell.find('.') == std::string_view::npos; };
        if (separator_ == ',' && width > first + 3 && std::ranges::all_of(data, [&](const Row& row) {
                return std::ranges::all_of(row.cells, is_whole);
            })) {
            survey_.fail(first_line_,
                         fmt::format("these commas may part columns or mark decimals; {}", header_advice));
        }
    }

    static bool is_labels(const std::vector<Row>& data) {
        const std::optional<double> first = number_from(data.front().cell(0));
        const std::optional<double> last = number_from(data.back().cell(0));
        return !is_numeral(data.front().cell(0)) ||
               (first && last && *last - *first == static_cast<double>(data.size() - 1));
    }

    void find_decimal_mark() {
        int commas = 0;
        int points = 0;
        bool any_comma = false;
        bool any_whole = false;
        for (const Row& row : sample_) {
            for (const Column& column :
                 {columns_.east, columns_.north, columns_.height.value_or(columns_.east)}) {
                const std::string_view cell = row.cell(column.index);
                if (row.line >= first_line_ && is_numeral(cell)) {
                    commas += decimal_mark_of(cell) == ',' ? 1 : 0;
                    points += decimal_mark_of(cell) == '.' ? 1 : 0;
                    any_comma |= cell.find(',') != std::string_view::npos;
                    any_whole |= cell.find_first_of(".,") == std::string_view::npos;
                }
            }
        }
        // "1,234" beside "987" is a thousand and more, unless commas cannot part the cells.
        const bool undecided = commas + points == 0 && any_comma && (separator_ != ',' || !any_whole);
        decimal_mark_ = commas > points || undecided ? ',' : '.';
    }

    void take(const Row& row) {
        const std::string_view east = row.cell(columns_.east.index);
        const std::string_view north = row.cell(columns_.north.index);
        if (is_comment(row) || (east.empty() && north.empty())) {
            return;
        }
        const std::optional<double> x = number_from(east, decimal_mark_);
        const std::optional<double> z = number_from(north, decimal_mark_);
        const bool begun = !survey_.parts.back().points.empty();
        if (!x && !z && !is_numeral(east) && !is_numeral(north)) {
            // Units under the header, the header again, or a footer, which must then be the end.
            if (begun && !stray_ && !columns_named_by(row)) {
                stray_ = row;
            }
            return;
        }
        if (stray_) {
            refuse(*stray_, columns_.east);
        }
        if (!x || !z) {
            refuse(row, x ? columns_.north : columns_.east);
        }
        if (separator_ == ',' && header_cells_ > 0 && row.cells.size() >= header_cells_ + 2) {
            survey_.fail(row.line,
                         fmt::format("the row has {} cells and the header {}; if commas mark decimals, "
                                     "part the columns with semicolons",
                                     row.cells.size(), header_cells_));
        }
        survey_.add(*x * columns_.east.unit, *z * columns_.north.unit, height_in(row), row.line);
    }

    double height_in(const Row& row) const {
        const std::string_view cell = columns_.height ? row.cell(columns_.height->index) : "";
        const std::optional<double> height = cell.empty() ? std::nullopt : number_from(cell, decimal_mark_);
        if (height && !std::isfinite(*height)) {
            survey_.fail(row.line,
                         "a height must be a finite number; leave the cell empty if it is not known");
        }
        if (!height && cell.find_first_of("0123456789") != std::string_view::npos) {
            refuse(row, *columns_.height);
        }
        return height ? *height * columns_.height->unit : unknown_height;
    }

    [[noreturn]] void refuse(const Row& row, const Column& column) const {
        constexpr std::size_t shown_bytes = 40;
        std::string cell = valid_text(row.cell(column.index), shown_bytes);
        std::ranges::replace_if(
            cell, [](unsigned char letter) { return letter < ' '; }, ' ');
        survey_.fail(row.line,
                     fmt::format("column {} needs a number{}, not \"{}\"", column.index + 1,
                                 is_numeral(cell) ? " with the same decimal mark as the rest" : "", cell));
    }

    /// A wrong guess at either of these would mirror the map.
    void refuse_doubtful_axes() const {
        constexpr double widest_degrees = 2;
        constexpr double furthest_degrees = 180;
        constexpr double flattest_map = 0.25;
        const std::vector<Vec3>& points = survey_.parts.back().points;
        if (points.size() < 2) {
            return;
        }
        Vec3 low = points.front();
        Vec3 high = low;
        for (const Vec3& point : points) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
        const Vec3 size = high - low;
        if (std::max(size.x, size.z) < widest_degrees &&
            std::max(std::abs(low.x), std::abs(low.z)) <= furthest_degrees) {
            survey_.fail(0, "the positions look like degrees, in one order or the other; head the columns "
                            "latitude and longitude");
        }
        if (columns_.height_is_z && size.z < flattest_map * size.y && size.y > flattest_map * size.x) {
            survey_.fail(
                0,
                "y varies far less than z, so it may be the height; head the columns east, north and height");
        }
    }

    Survey& survey_;
    std::string_view text_;
    char separator_;
    std::vector<Row> sample_;
    Columns columns_;
    int first_line_ = 0;
    std::size_t header_cells_ = 0;
    char decimal_mark_ = '.';
    std::optional<Row> stray_;
};

} // namespace

void read_csv(std::string_view text, Survey& survey) {
    CsvReader(text, survey).read();
}

} // namespace sundrift::roadworks
