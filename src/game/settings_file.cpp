#include "sundrift/game/settings_file.hpp"

#include "setting_fields.hpp"
#include "sundrift/core/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <optional>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_lines_to_salvage = 2000;

std::optional<TomlValue> parsed(std::string_view text, const fs::path& file) {
    try {
        return TomlValue::parse(text, file);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

/// Each with its line end, and without its indent.
std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.push_back(std::string(line.substr(std::min(line.find_first_not_of(" \t"), line.size()))) +
                        '\n');
    }
    return lines;
}

/// The key of a line that begins as `key =` or `"key" =`; otherwise empty.
std::string_view key_of(std::string_view line) {
    const bool quoted = line.starts_with('"') || line.starts_with('\'');
    const std::size_t end = line.find_first_of("=#[{", quoted ? line.find(line[0], 1) : 0);
    if (end == std::string_view::npos || line[end] != '=') {
        return {};
    }
    return line.substr(0, line.substr(0, end).find_last_not_of(" \t") + 1);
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
                note(error);
            }
        }
    }

    /// TOML refuses a whole file for one `0,5`, `True` or repeated key. This reads each setting as a file of
    /// its own, so that a fault costs no other. Tells whether any line made sense.
    bool salvage(const std::vector<std::string>& lines, const fs::path& file) {
        std::string above; // the lines so far, all blank but for the table's heading
        bool under_good_heading = true;
        bool made_sense = false;
        for (std::size_t at = 0; at < lines.size();) {
            const std::size_t count = length_of_setting(std::span(lines).subspan(at));
            const std::string text = fmt::format("{}", fmt::join(std::span(lines).subspan(at, count), ""));
            const FilePlace place{file, static_cast<int>(at) + 1};
            at += count;
            if (text.starts_with('[')) {
                above = std::string(at - 1, '\n') + text;
                under_good_heading = parsed(above, file).has_value();
                if (!under_good_heading) {
                    note({place, "this heading cannot be read, so the settings under it are not used"});
                }
                continue;
            }
            if (under_good_heading && text.find_first_of("#\r\n") != 0) {
                made_sense = read_alone(above, text, place) || made_sense;
            }
            above.append(count, '\n');
        }
        return made_sense;
    }

private:
    void note(const FileError& error) {
        if (std::ranges::count(reading_.faults, std::string(error.what())) == 0) {
            reading_.faults.emplace_back(error.what());
        }
    }

    /// In lines. A list that is left open runs on to the next key or heading.
    static std::size_t length_of_setting(std::span<const std::string> lines) {
        if (key_of(lines[0]).empty() || lines[0].find('[') == std::string::npos || parsed(lines[0], {})) {
            return 1;
        }
        const auto next = std::find_if(lines.begin() + 1, lines.end(), [](const std::string& line) {
            return line.starts_with('[') || !key_of(line).empty();
        });
        return static_cast<std::size_t>(next - lines.begin());
    }

    bool read_alone(const std::string& above, const std::string& text, const FilePlace& place) {
        for (const std::string& spelling : {text, lower_case(text)}) {
            if (const std::optional<TomlValue> root = parsed(above + spelling, place.file)) {
                read(*root, "");
                return true;
            }
        }
        note({place, key_of(text).empty()
                         ? "this line is not a setting, which is written as key = value"
                         : fmt::format("'{}' has a value that cannot be read: write a number as 0.5, "
                                       "a switch as true or false, and text in quotes",
                                       key_of(text))});
        return false;
    }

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
        std::vector<std::string_view> names;
        std::ranges::transform(known, std::back_inserter(names), name);
        member.fail(fmt::format("unknown key '{}'{}; the keys here are: {}", member.key(),
                                suggestion_for(member.key(), names), fmt::join(names, ", ")));
    }

    SettingsReading& reading_;
    std::vector<SettingTable> tables_;
};

} // namespace

SettingsReading read_settings(std::string_view text, const fs::path& file) {
    SettingsReading reading;
    Reader reader(reading);
    try {
        reader.read(TomlValue::parse(text, file), "");
    } catch (const FileError&) {
        constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
        text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        const std::vector<std::string> lines = lines_of(text);
        if (lines.size() > most_lines_to_salvage || !reader.salvage(lines, file)) {
            throw;
        }
    }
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
