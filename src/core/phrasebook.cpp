#include "sundrift/core/phrasebook.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/toml_value.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift {
namespace {

constexpr int text_format = 1;

} // namespace

Phrasebook::Phrasebook(const std::filesystem::path& folder) : language_(folder.filename().string()) {
    for (const std::filesystem::path& file : files_in(folder, ".toml")) {
        const TomlValue root = TomlValue::read(file);
        root.require_format(text_format);
        add(file.stem().string(), root);
    }
}

void Phrasebook::add(const std::string& prefix, const TomlValue& table) {
    for (const TomlValue& member : table.members()) {
        const std::string key = prefix + "." + member.key();
        if (member.is_table()) {
            add(key, member);
        } else if (member.key() != "format") {
            phrases_[key] = member.text();
        }
    }
}

std::string Phrasebook::filled(std::string_view key, std::span<const std::string> arguments) const {
    const auto found = phrases_.find(key);
    if (found == phrases_.end()) {
        return fmt::format("{{{}}}", key);
    }
    std::string words;
    for (std::string_view rest = found->second; !rest.empty();) {
        const bool braced = rest.size() > 2 && rest[0] == '{' && rest[2] == '}';
        const std::size_t index = braced ? static_cast<std::size_t>(rest[1] - '0') : arguments.size();
        const bool is_argument = index < arguments.size();
        words += is_argument ? std::string_view(arguments[index]) : rest.substr(0, 1);
        rest.remove_prefix(is_argument ? 3 : 1);
    }
    return words;
}

std::string Phrasebook::decimal(double number, int decimals) const {
    std::string figures = fmt::format("{:.{}f}", number, decimals);
    if (const std::size_t point = figures.find('.'); point != std::string::npos) {
        figures.replace(point, 1, (*this)("language.decimal_mark"));
    }
    return figures;
}

std::string Phrasebook::ordinal(int number) const {
    const bool teen = number / 10 % 10 == 1;
    fmt::memory_buffer buffer; // a string would be allocated every frame
    fmt::format_to(std::back_inserter(buffer), "language.ordinal_{}", number % 10);
    const std::string_view special(buffer.data(), buffer.size());
    return (*this)(!teen && has(special) ? special : "language.ordinal", number);
}

std::vector<std::string> languages_in(const std::filesystem::path& text_folder) {
    std::vector<std::string> languages;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(text_folder, error)) {
        if (entry.is_directory(error)) {
            languages.push_back(entry.path().filename().string());
        }
    }
    if (languages.empty()) {
        throw FileError({text_folder}, "holds no language's folder");
    }
    std::ranges::sort(languages);
    return languages;
}

} // namespace sundrift
