#include "csv_columns.hpp"

#include "sundrift/core/spelling.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace sundrift::roadworks {
namespace {

using Names = std::initializer_list<std::string_view>;

/// A heading, such as "# Pos_X (km)", reduced to what it names.
struct Heading {
    std::string name;
    double unit = 1;
};

bool is_among(std::string_view word, Names names) {
    return std::ranges::find(names, word) != names.end();
}

std::optional<double> metres_in(std::string_view unit) {
    constexpr std::array<std::pair<std::string_view, double>, 7> units{{{"km", 1000},
                                                                        {"cm", 0.01},
                                                                        {"mm", 0.001},
                                                                        {"ft", 0.3048},
                                                                        {"feet", 0.3048},
                                                                        {"yd", 0.9144},
                                                                        {"mi", 1609.344}}};
    for (const auto& [name, metres] : units) {
        if (name == unit) {
            return metres;
        }
    }
    return std::nullopt;
}

Heading heading_from(std::string_view cell) {
    constexpr std::size_t longest_heading = 64;
    const std::string text = lower_case(cell.substr(0, longest_heading)) + ' ';
    Heading heading;
    std::string word;
    for (const char letter : text) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            word += letter;
            continue;
        }
        if (const std::optional<double> unit = metres_in(word)) {
            heading.unit = *unit;
        } else if (!is_among(word,
                             {"m", "metres", "meters", "deg", "degrees", "dd", "decimal", "in", "gps", "pos",
                              "position", "point", "coord", "coordinate", "wgs84", "utm", "ref"})) {
            heading.name += word;
        }
        word.clear();
    }
    return heading;
}

/// The first of `names` that heads a column wins.
std::optional<Column> column_among(std::span<const Heading> headings, Names names) {
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(headings, name, &Heading::name); found != headings.end()) {
            return Column{static_cast<std::size_t>(found - headings.begin()), found->unit};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Columns> columns_named_by(const Row& row) {
    std::vector<Heading> headings(row.cells.size());
    std::ranges::transform(row.cells, headings.begin(), heading_from);
    const auto height =
        column_among(headings, {"height", "elevation", "altitude", "ele", "elev", "alt", "up", "h"});
    const auto z = column_among(headings, {"z", "zm"});
    const auto longitude =
        column_among(headings, {"longitude", "lon", "lng", "long", "longitud", "longitudine"});
    const auto latitude = column_among(headings, {"latitude", "lat", "latitud", "latitudine"});
    if (longitude && latitude) {
        return Columns{*longitude, *latitude, height ? height : z, true};
    }
    const auto east = column_among(headings, {"east", "easting", "x", "xm"});
    const auto north = column_among(headings, {"north", "northing", "y", "ym"});
    if (east && north) {
        return Columns{*east, *north, height ? height : z, false,
                       !height && z && headings[north->index].name == "y"};
    }
    return std::nullopt;
}

} // namespace sundrift::roadworks
