// Text into `TomlValue`s. This is the only file that includes toml++.
#include "sundrift/core/files.hpp"
#include "sundrift/core/toml_value.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace sundrift {
namespace {

constexpr std::size_t max_file_megabytes = 4;
constexpr std::size_t kilobyte = 1024;
constexpr std::size_t max_line_bytes = 16 * kilobyte;
constexpr int max_key_parts = 16;
constexpr int max_values = 600'000;

int line_at(std::string_view text, std::size_t index) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, index), '\n'));
}

void check_encoding(std::string_view text, const std::filesystem::path& file) {
    const bool marked = text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
    if (marked || text.substr(0, 2).find('\0') != std::string_view::npos) {
        throw FileError({file, 1}, "this is not UTF-8 text (UTF-16, perhaps); save it as UTF-8");
    }
}

void check_line_lengths(std::string_view text, const std::filesystem::path& file) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (end - start > max_line_bytes) {
            throw FileError({file, line_at(text, start)},
                            fmt::format("the line is over the limit of {} KB", max_line_bytes / kilobyte));
        }
        start = end + 1;
    }
}

/// The index of the last character of the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool multi_line = text.substr(start).starts_with(triple);
    const std::string_view fence = std::string_view(triple).substr(0, multi_line ? 3 : 1);
    std::size_t index = start + fence.size();
    while (index < text.size() && !text.substr(index).starts_with(fence)) {
        index += quote == '"' && text[index] == '\\' ? 2 : 1;
    }
    // A multi-line string may end in quotes of its own, just inside its fence.
    return multi_line ? std::min(text.find_first_not_of(quote, index), text.size()) - 1 : index;
}

/// toml++ recurses once for each part of a dotted key, without a limit, so a long one overflows the stack.
/// And a value that takes two bytes in a file takes two hundred in memory.
void check_structure(std::string_view text, const std::filesystem::path& file) {
    int parts = 1;
    int values = 0; // one for each comma, key and list
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if ((letter == ',' || letter == '=' || letter == '[') && ++values > max_values) {
            throw FileError({file, line_at(text, index)},
                            fmt::format("the file is over the limit of {} values", max_values));
        }
        if (letter == '"' || letter == '\'') {
            index = end_of_string(text, index);
        } else if (letter == '#') {
            index = std::min(text.find('\n', index), text.size()) - 1;
        } else if (letter == ',' || letter == '=' || letter == '\n') {
            parts = 1;
        } else if (letter == '.' && ++parts > max_key_parts) {
            throw FileError({file, line_at(text, index)},
                            fmt::format("a key has over {} parts", max_key_parts));
        }
    }
}

} // namespace

struct TomlConverter {
    std::shared_ptr<const std::filesystem::path> file;

    /// The values of a list take its key, so that an error in one can name it.
    TomlValue convert(const toml::node& node, std::string_view key) const {
        using Kind = TomlValue::Kind;
        TomlValue value;
        value.file_ = file;
        value.key_ = key;
        value.line_ = static_cast<int>(node.source().begin.line);
        if (const toml::table* table = node.as_table()) {
            for (const auto& [name, member] : *table) {
                value.children_.push_back(convert(member, name.str()));
            }
            std::ranges::stable_sort(value.children_, {}, &TomlValue::line_);
        } else if (const toml::array* array = node.as_array()) {
            value.kind_ = Kind::list;
            value.children_.reserve(array->size());
            for (const toml::node& element : *array) {
                value.children_.push_back(convert(element, key));
            }
        } else if (const auto* text = node.as_string()) {
            value.kind_ = Kind::text;
            value.text_ = text->get();
        } else if (const auto* integer = node.as_integer()) {
            value.kind_ = Kind::integer;
            value.number_ = static_cast<double>(integer->get());
        } else if (const auto* fraction = node.as_floating_point()) {
            value.kind_ = Kind::fraction;
            value.number_ = fraction->get();
        } else if (const auto* flag = node.as_boolean()) {
            value.kind_ = Kind::flag;
            value.number_ = flag->get() ? 1 : 0;
        } else {
            value.kind_ = Kind::date;
        }
        return value;
    }
};

TomlValue TomlValue::read(const std::filesystem::path& file) {
    return parse(read_file(file, max_file_megabytes), file);
}

TomlValue TomlValue::parse(std::string_view text, const std::filesystem::path& file) {
    check_encoding(text, file);
    check_line_lengths(text, file);
    check_structure(text, file);
    try {
        const TomlConverter converter{std::make_shared<const std::filesystem::path>(file)};
        TomlValue root = converter.convert(toml::parse(text), "");
        root.line_ = 0;
        return root;
    } catch (const toml::parse_error& error) {
        throw FileError({file, static_cast<int>(error.source().begin.line)}, error.description());
    }
}

} // namespace sundrift
