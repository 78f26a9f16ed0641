#include "sundrift/core/encoding.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/spelling.hpp"
#include "survey.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace sundrift::roadworks {
namespace {

/// An object or a list that the parser is within.
struct Scope {
    bool in_coordinates = false;
    std::size_t items = 0;      ///< of a list, so far
    std::size_t first_part = 0; ///< of those that are found within it
    std::string key;            ///< of an object's latest member
    std::string type;
    std::string name;
};

/// Takes the parser's events, so that memory goes only on the points. Members come in any order, so every
/// list of positions is kept until its object has said what type it is.
class GeoJsonReader {
public:
    GeoJsonReader(std::string_view text, Survey& survey) : text_(text), survey_(survey) {}

    bool null() { return other_value(); }
    bool boolean(bool /*value*/) { return other_value(); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return other_value(); }
    bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return number(value); }

    bool string(std::string& text) {
        Scope& scope = scopes_.back();
        if (scope.key == "type") {
            scope.type = lower_case(text.substr(0, longest_value));
        } else if (scope.key == "name") {
            scope.name = valid_text(text, longest_value);
        }
        return other_value();
    }

    bool key(std::string& text) {
        scopes_.back().key = lower_case(text.substr(0, longest_value));
        return true;
    }

    bool start_object(std::size_t /*size*/) { return enter({}); }

    bool end_object() {
        const Scope object = leave();
        const auto first = survey_.parts.begin() + static_cast<std::ptrdiff_t>(object.first_part);
        if (scopes_.back().key == "properties") {
            scopes_.back().name = object.name;
        } else if (object.type == "multipoint") {
            survey_.parts.erase(first, survey_.parts.end());
        } else {
            std::for_each(first, survey_.parts.end(), [&](Part& part) {
                part.ring |= object.type.ends_with("polygon");
                part.name = part.name.empty() ? object.name : part.name;
            });
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        const Scope& outer = scopes_.back();
        return enter({.in_coordinates = outer.in_coordinates || outer.key == "coordinates"});
    }

    bool end_array() {
        leave();
        Scope& line = scopes_.back();
        if (!position_.empty() && line.in_coordinates) {
            if (position_.size() < 2) {
                survey_.fail(0, "a position needs a longitude and a latitude");
            }
            if (line.items == 1 || survey_.parts.empty()) {
                survey_.begin_part();
            }
            survey_.add(position_[0], position_[1], position_.size() > 2 ? position_[2] : unknown_height, 0);
        }
        position_.clear();
        return true;
    }

    bool parse_error(std::size_t at, const std::string& /*token*/, const nlohmann::json::exception& error) {
        constexpr int number_overflow = 406;
        const std::string_view before = text_.substr(0, at == 0 ? 0 : at - 1);
        const int line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
        if (error.id == number_overflow) {
            survey_.fail(line, "a number is not finite");
        }
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        survey_.fail(line, at > text_.size() ? "the file is cut short"
                                             : fmt::format("broken JSON at column {}", column));
    }

private:
    bool enter(Scope scope) {
        if (scopes_.size() == deepest_nesting) {
            survey_.fail(0, "its lists are nested too deeply");
        }
        ++scopes_.back().items;
        scope.first_part = survey_.parts.size();
        scopes_.push_back(std::move(scope));
        return true;
    }

    Scope leave() {
        Scope scope = std::move(scopes_.back());
        scopes_.pop_back();
        return scope;
    }

    bool number(double value) {
        if (scopes_.back().in_coordinates && position_.size() < 3) {
            position_.push_back(value);
        }
        return true;
    }

    bool other_value() const {
        if (scopes_.back().in_coordinates && position_.size() < 2) {
            survey_.fail(0, "'coordinates' must hold numbers, with no quotes round them");
        }
        return true;
    }

    std::string_view text_;
    Survey& survey_;
    std::vector<Scope> scopes_{Scope{}}; ///< the first stands for the file
    std::vector<double> position_;
};

/// The parser holds a value several times over while it reads it.
void refuse_huge_values(std::string_view text, const Survey& survey) {
    constexpr std::size_t longest_token = 8 * megabyte;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size() && text.size() > longest_token; ++at) {
        quoted ^= text[at] == '"';
        start = text[at] == ',' && !quoted ? at : start;
        at += text[at] == '\\' ? 1 : 0;
        if (at > start + longest_token) {
            survey.fail(0, fmt::format("a value is over the limit of {} MB", longest_token / megabyte));
        }
    }
}

} // namespace

void read_geojson(std::string_view text, Survey& survey) {
    refuse_huge_values(text, survey);
    GeoJsonReader reader(text, survey);
    nlohmann::json::sax_parse(text, &reader, nlohmann::json::input_format_t::json, true, true);
    if (survey.parts.empty()) {
        survey.fail(0, "holds no LineString, MultiLineString or Polygon");
    }
    // Beside a line, an area is a car park or a boundary.
    if (!std::ranges::all_of(survey.parts, &Part::ring)) {
        std::erase_if(survey.parts, [](const Part& part) { return part.ring; });
    }
}

} // namespace sundrift::roadworks
