#pragma once

#include "sundrift/core/colour.hpp"
#include "sundrift/core/file_error.hpp"

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift {

/// The values that a number may take, both ends included.
struct Limits {
    double low = 0;
    double high = 0;
};

/// A value in a TOML file, read strictly: a wrong type, a number out of range and a missing or unknown key
/// each throw a `FileError` with the line and the key.
class TomlValue {
public:
    /// The root table of a file of at most 4 MB, with lines of at most 16 KB.
    static TomlValue read(const std::filesystem::path& file);
    /// The same from text; `file` names it in errors.
    static TomlValue parse(std::string_view text, const std::filesystem::path& file);

    double number(Limits limits) const;
    int integer(Limits limits) const;
    bool flag() const;
    const std::string& text() const;
    /// From "#RRGGBB".
    Colour colour() const;
    /// Which of `names` the text is.
    std::size_t choice(std::span<const std::string_view> names) const;
    /// Which of `things` the text names.
    template <class Thing>
    std::size_t choice_among(std::span<const Thing> things, std::string Thing::*name) const {
        std::vector<std::string_view> names;
        for (const Thing& thing : things) {
            names.emplace_back(thing.*name);
        }
        return choice(names);
    }

    bool is_table() const { return kind_ == Kind::table; }
    bool is_text() const { return kind_ == Kind::text; }
    bool is_list() const { return kind_ == Kind::list; }
    std::span<const TomlValue> list() const;
    /// A list of exactly `count` values.
    std::span<const TomlValue> list(std::size_t count) const;

    /// A table's values, each of which knows its `key()`.
    std::span<const TomlValue> members() const;
    const TomlValue& at(std::string_view name) const;
    /// Null if the table has no such key.
    const TomlValue* find(std::string_view name) const;
    double number_or(std::string_view name, double fallback, Limits limits) const;
    int integer_or(std::string_view name, int fallback, Limits limits) const;
    bool flag_or(std::string_view name, bool fallback) const;
    /// Empty if the table has no such key.
    std::span<const TomlValue> list_or_none(std::string_view name) const;

    /// Refuses a table that has any other key.
    void allow_keys(std::initializer_list<std::string_view> names) const;
    /// Refuses a table whose `format` is missing or above `newest`. Gives the format.
    int require_format(int newest) const;

    const std::string& key() const { return key_; }
    FilePlace place() const { return {*file_, line_}; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    enum class Kind : std::uint8_t { table, list, text, integer, fraction, flag, date };
    friend struct TomlConverter;

    void require(Kind kind, std::string_view wanted) const;

    Kind kind_ = Kind::table;
    int line_ = 0;
    double number_ = 0;
    std::string key_;
    std::string text_;
    std::vector<TomlValue> children_;
    std::shared_ptr<const std::filesystem::path> file_;
};

} // namespace sundrift
