#pragma once

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift {

class TomlValue;

/// All the words of one language. The key "hud.lap" is `lap` in the language's `hud.toml`.
class Phrasebook {
public:
    using Phrases = std::map<std::string, std::string, std::less<>>;

    Phrasebook() = default;
    /// From the files of a folder that is named for the language, such as "es". Throws `FileError`.
    explicit Phrasebook(const std::filesystem::path& folder);

    /// The phrase, with the arguments in place of {0}, {1} and so on. An unknown key gives itself in braces.
    template <class... Arguments>
    std::string operator()(std::string_view key, const Arguments&... arguments) const {
        return filled(key, std::array<std::string, sizeof...(arguments)>{fmt::format("{}", arguments)...});
    }

    /// A number with so many decimals, as the language writes it.
    std::string decimal(double number, int decimals) const;
    /// Such as "3rd".
    std::string ordinal(int number) const;

    bool has(std::string_view key) const { return phrases_.contains(key); }
    const Phrases& phrases() const { return phrases_; }
    const std::string& language() const { return language_; }

private:
    void add(const std::string& prefix, const TomlValue& table);
    std::string filled(std::string_view key, std::span<const std::string> arguments) const;

    std::string language_;
    Phrases phrases_;
};

/// The names of the languages' folders, sorted. Throws `FileError`.
std::vector<std::string> languages_in(const std::filesystem::path& text_folder);

} // namespace sundrift
