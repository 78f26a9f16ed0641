#include "sundrift/core/toml_value.hpp"

#include "sundrift/core/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace sundrift {

void TomlValue::fail(std::string_view cause) const {
    throw FileError(place(), cause);
}

void TomlValue::require(Kind kind, std::string_view wanted) const {
    constexpr std::array<std::string_view, 7> kind_names{"a table",    "a list",        "text",  "a number",
                                                         "a fraction", "true or false", "a date"};
    if (kind_ != kind) {
        fail(fmt::format("'{}' needs {} here, not {}", key_, wanted,
                         kind_names[static_cast<std::size_t>(kind_)]));
    }
}

double TomlValue::number(Limits limits) const {
    if (kind_ != Kind::integer) {
        require(Kind::fraction, "a number");
    }
    if (!std::isfinite(number_)) {
        fail(fmt::format("'{}' must be a finite number, not {}", key_, number_));
    }
    if (number_ < limits.low || number_ > limits.high) {
        fail(fmt::format("'{}' must be from {} to {}, not {}", key_, limits.low, limits.high, number_));
    }
    return number_ + 0.0; // -0 would be written as "-0", which TOML reads as plain 0
}

int TomlValue::integer(Limits limits) const {
    const double value = number(limits);
    if (value != std::floor(value)) {
        fail(fmt::format("'{}' must be a whole number, not {}", key_, value));
    }
    return static_cast<int>(value);
}

bool TomlValue::flag() const {
    require(Kind::flag, "true or false");
    return number_ != 0;
}

const std::string& TomlValue::text() const {
    require(Kind::text, "text in quotes");
    return text_;
}

Colour TomlValue::colour() const {
    const std::string& code = text();
    const char* const end = code.data() + code.size();
    std::uint32_t hex = 0;
    if (code.size() != 7 || code[0] != '#' || std::from_chars(code.data() + 1, end, hex, 16).ptr != end) {
        fail(fmt::format(R"('{}' must be a colour such as "#14CCDC", not "{}")", key_, code));
    }
    return rgb(hex);
}

std::size_t TomlValue::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        fail(fmt::format("unknown {} \"{}\"{}; the choices are: {}", key_, text_,
                         suggestion_for(text_, names), fmt::join(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::span<const TomlValue> TomlValue::list() const {
    if (kind_ == Kind::table) {
        fail(fmt::format("'{0}' needs a list here, not a table; a list of tables is headed [[{0}]]", key_));
    }
    require(Kind::list, "a list");
    return children_;
}

std::span<const TomlValue> TomlValue::list(std::size_t count) const {
    if (list().size() != count) {
        fail(fmt::format("'{}' needs a list of {} values here, not {}", key_, count, children_.size()));
    }
    return children_;
}

std::span<const TomlValue> TomlValue::members() const {
    require(Kind::table, "a table");
    return children_;
}

const TomlValue* TomlValue::find(std::string_view name) const {
    const auto table = members();
    const auto found = std::ranges::find(table, name, &TomlValue::key_);
    return found == table.end() ? nullptr : &*found;
}

const TomlValue& TomlValue::at(std::string_view name) const {
    const TomlValue* member = find(name);
    if (member == nullptr) {
        fail(fmt::format("the key '{}' is missing", name));
    }
    return *member;
}

double TomlValue::number_or(std::string_view name, double fallback, Limits limits) const {
    const TomlValue* member = find(name);
    return member != nullptr ? member->number(limits) : fallback;
}

int TomlValue::integer_or(std::string_view name, int fallback, Limits limits) const {
    const TomlValue* member = find(name);
    return member != nullptr ? member->integer(limits) : fallback;
}

bool TomlValue::flag_or(std::string_view name, bool fallback) const {
    const TomlValue* member = find(name);
    return member != nullptr ? member->flag() : fallback;
}

std::span<const TomlValue> TomlValue::list_or_none(std::string_view name) const {
    const TomlValue* member = find(name);
    return member != nullptr ? member->list() : std::span<const TomlValue>{};
}

void TomlValue::allow_keys(std::initializer_list<std::string_view> names) const {
    for (const TomlValue& member : members()) {
        if (std::ranges::find(names, member.key_) == names.end()) {
            member.fail(fmt::format("unknown key '{}'{}; the keys here are: {}", member.key_,
                                    suggestion_for(member.key_, names), fmt::join(std::span(names), ", ")));
        }
    }
}

int TomlValue::require_format(int newest) const {
    const TomlValue* value = find("format");
    if (value == nullptr) {
        constexpr std::array<std::string_view, 1> wanted{"format"};
        for (const TomlValue& member : members()) {
            if (const std::string suggestion = suggestion_for(member.key_, wanted); !suggestion.empty()) {
                member.fail(fmt::format("unknown key '{}'{}", member.key_, suggestion));
            }
        }
        fail(fmt::format("the key 'format' is missing; begin the file with: format = {}", newest));
    }
    const int format = value->integer({1, std::numeric_limits<int>::max()});
    if (format > newest) {
        value->fail(fmt::format(
            "format {} is newer than this version of the game, which reads up to format {}", format, newest));
    }
    return format;
}

} // namespace sundrift
