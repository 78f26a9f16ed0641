#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/game/settings.hpp"

#include <functional>

// Every setting's key, type and limits, given once for both reading and writing.
namespace sundrift::game {

struct SettingField {
    std::string key;
    std::string value;   ///< as TOML
    std::string comment; ///< may be empty
    /// Throws `FileError`, and then has changed nothing.
    std::function<void(const TomlValue&)> read;
};

struct SettingTable {
    std::string name; ///< its parts are joined by dots
    std::string comment;
    std::vector<SettingField> fields;
    /// Reads a key that is not among the fields. Empty for a table that has no such keys.
    std::function<void(const TomlValue&)> read_other;
};

/// They read into `settings`, which must outlive them.
std::vector<SettingTable> tables_of(Settings& settings);

/// Of the ASCII letters alone, whatever the locale.
std::string lower_case(std::string text);

} // namespace sundrift::game
