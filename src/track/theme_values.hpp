#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/theme.hpp"

#include <functional>
#include <span>

// The kinds of value that recur all through a theme's file.
namespace sundrift::track {

inline constexpr Limits share{0, 1};

inline float single(const TomlValue& value, Limits limits) {
    return static_cast<float>(value.number(limits));
}

inline Vec2 read_pair(const TomlValue& value, Limits limits) {
    const auto pair = value.list(2);
    return {pair[0].number(limits), pair[1].number(limits)};
}

/// In rad/s, from a table's `rpm`.
inline double read_turning_rate(const TomlValue& table) {
    return table.number_or("rpm", 0, {-120, 120}) * 2 * pi / 60;
}

inline GrainId grain_named(const TomlValue& name, const Theme& theme) {
    return static_cast<GrainId>(name.choice_among<GroundGrain>(theme.grains, &GroundGrain::name));
}

inline PropId prop_named(const TomlValue& name, std::span<const Prop> props) {
    return static_cast<PropId>(name.choice_among(props, &Prop::name));
}

/// What `read` makes of a table's member, if it has that key.
template <class Read>
auto read_if(const TomlValue& table, std::string_view key, Read read) {
    const TomlValue* value = table.find(key);
    return value != nullptr ? std::optional(std::invoke(read, *value)) : std::nullopt;
}

} // namespace sundrift::track
