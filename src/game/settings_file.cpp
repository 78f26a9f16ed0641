#include "sundrift/game/settings_file.hpp"

#include "setting_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

using Faults = std::vector<std::string>;

constexpr int most_lines_to_mend = 2000;

bool is_toml(std::string_view text) {
    try {
        TomlValue::parse(text, {});
        return true;
    } catch (const FileError&) {
        return false;
    }
}

/// The key of a line that begins as `key = value`; otherwise empty.
std::string_view key_of(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string_view key = line.substr(0, line.find_first_of(" \t=#[{"));
    const std::size_t next = line.find_first_not_of(" \t", key.size());
    return next != std::string_view::npos && line[next] == '=' ? key : std::string_view{};
}

/// TOML refuses a whole file for one value such as `0,5`, `True` or a word with no quotes. This gives the
/// text without such lines, so that each costs only itself.
std::string mended(std::string_view text, const fs::path& file, Faults& faults) {
    std::string whole;
    for (int number = 1; !text.empty() && number <= most_lines_to_mend; ++number) {
        std::string line(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(line.size());
        const std::string key(key_of(line));
        if (!key.empty() && !is_toml(line)) {
            line = lower_case(line);
        }
        if (!key.empty() && !is_toml(line)) {
            faults.emplace_back(
                FileError({file, number},
                          fmt::format("'{}' has a value that cannot be read: write a number as 0.5, "
                                      "a switch as true or false, and text in quotes",
                                      key))
                    .what());
            line = "\n";
        }
        whole += line;
    }
    return whole.append(text);
}

class Reader {
public:
    explicit Reader(SettingsReading& reading) : reading_(reading), tables_(tables_of(reading.settings)) {}

    /// `name` is empty for the root.
    void read(const TomlValue& table, const std::string& name) {
        for (const TomlValue& member : table.members()) {
            try {
                read_member(member, name);
            } catch (const FileError& error) {
                reading_.faults.emplace_back(error.what());
            }
        }
    }

private:
    void read_member(const TomlValue& member, const std::string& table_name) {
        const std::string key = lower_case(member.key());
        const std::string path = table_name.empty() ? key : table_name + "." + key;
        if (!reading_.lines.emplace(path, member.place().line).second && !member.is_table()) {
            member.fail(fmt::format("'{}' is already set on line {}", member.key(), reading_.lines[path]));
        }
        if (path == "format") {
            reading_.format = member.integer({1, std::numeric_limits<int>::max()});
        } else if (std::ranges::count(tables_, path, &SettingTable::name) > 0) {
            read(member, path);
        } else if (const auto table = std::ranges::find(tables_, table_name, &SettingTable::name);
                   table == tables_.end()) {
            refuse(member, tables_, &SettingTable::name);
        } else if (const auto field = std::ranges::find(table->fields, key, &SettingField::key);
                   field != table->fields.end()) {
            field->read(member);
        } else if (table->read_other) {
            table->read_other(member);
        } else {
            refuse(member, table->fields, &SettingField::key);
        }
    }

    template <class Thing>
    static void refuse(const TomlValue& member, const std::vector<Thing>& known, std::string Thing::*name) {
        std::vector<std::string> names;
        std::ranges::transform(known, std::back_inserter(names), name);
        member.fail(
            fmt::format("unknown key '{}'; the keys here are: {}", member.key(), fmt::join(names, ", ")));
    }

    SettingsReading& reading_;
    std::vector<SettingTable> tables_;
};

} // namespace

SettingsReading read_settings(std::string_view text, const fs::path& file) {
    SettingsReading reading;
    const std::string whole = is_toml(text) ? std::string(text) : mended(text, file, reading.faults);
    // If mending did not help, the first fault of the text as it stands is the one to report.
    Reader(reading).read(TomlValue::parse(is_toml(whole) ? whole : text, file), "");
    return reading;
}

std::string to_text(const Settings& settings) {
    Settings copy = settings;
    std::string text = fmt::format(
        "# Sundrift's settings. Edit them while the game is closed.\nformat = {}\n", settings_format);
    for (const SettingTable& table : tables_of(copy)) {
        text += table.comment.empty() ? "\n" : fmt::format("\n# {}\n", table.comment);
        text += fmt::format("[{}]\n", table.name);
        for (const SettingField& field : table.fields) {
            const std::string line = fmt::format("{} = {}", field.key, field.value);
            text += field.comment.empty() ? line + "\n" : fmt::format("{:<26} # {}\n", line, field.comment);
        }
    }
    return text;
}

} // namespace sundrift::game
