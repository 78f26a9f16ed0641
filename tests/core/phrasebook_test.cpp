#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/phrasebook.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <algorithm>
#include <set>

namespace sundrift {
namespace {

namespace fs = std::filesystem;

fs::path text_folder() {
    return fs::path(SUNDRIFT_SOURCE_DIR) / "assets" / "text";
}

/// Each key, followed by the placeholders of its phrase in order of number.
std::set<std::string> outline(const Phrasebook& words) {
    std::set<std::string> lines;
    for (const auto& [key, phrase] : words.phrases()) {
        std::string line = key;
        for (const char* placeholder : {"{0}", "{1}", "{2}", "{3}"}) {
            line += phrase.find(placeholder) != std::string::npos ? placeholder : "";
        }
        lines.insert(line);
    }
    return lines;
}

/// What begins a string in the game's source and looks like a key, or like the first part of one.
std::set<std::string> keys_in_source(const std::set<std::string>& areas) {
    std::set<std::string> keys;
    for (const char* module : {"core", "render", "game"}) {
        for (const auto& entry :
             fs::recursive_directory_iterator(fs::path(SUNDRIFT_SOURCE_DIR) / "src" / module)) {
            const std::string code = entry.is_regular_file() ? read_file(entry.path(), 1) : "";
            for (std::size_t quote = code.find('"'); quote != std::string::npos;
                 quote = code.find('"', quote + 1)) {
                const std::string key =
                    code.substr(quote + 1, code.find_first_of("\"{ \n", quote + 1) - quote - 1);
                const std::size_t dot = key.find('.');
                const bool is_file = key.ends_with(".hpp") || key.find(".toml") != std::string::npos;
                if (dot != std::string::npos && areas.contains(key.substr(0, dot)) && !is_file) {
                    keys.insert(key);
                }
            }
        }
    }
    return keys;
}

} // namespace

TEST_CASE("a phrase takes its arguments in the language's own order") {
    const test::ScratchFolder folder;
    folder.write("hud.toml", "format = 1\nlap = '{1}: {0}/{0} {2} {'\n[news]\ngo = '¡Ya!'");
    const Phrasebook words(folder.path());
    CHECK(words("hud.lap", 3, "{0}") == "{0}: 3/3 {2} {");
    CHECK(words("hud.news.go") == "¡Ya!");
    CHECK(words("hud.absent") == "{hud.absent}");

    folder.write("menu.toml", "format = 1\nback = 3");
    CHECK_THROWS_WITH(
        Phrasebook(folder.path()),
        (folder.path() / "menu.toml:2: 'back' needs text in quotes here, not a number").string());
}

TEST_CASE("numbers are written as each language writes them") {
    const Phrasebook english(text_folder() / "en");
    std::string ordinals;
    for (const int number : {1, 2, 3, 4, 11, 13, 20, 21}) {
        ordinals += english.ordinal(number) + " ";
    }
    CHECK(ordinals == "1st 2nd 3rd 4th 11th 13th 20th 21st ");
    CHECK(english.decimal(2.46, 1) == "2.5");
    CHECK(Phrasebook(text_folder() / "it").decimal(2.46, 1) == "2,5");
    CHECK(Phrasebook(text_folder() / "es").ordinal(2) == "2º");
}

TEST_CASE("every language has the same phrases, with the same placeholders") {
    const std::set<std::string> english = outline(Phrasebook(text_folder() / "en"));
    for (const std::string& language : languages_in(text_folder())) {
        std::vector<std::string> differences;
        std::ranges::set_symmetric_difference(english, outline(Phrasebook(text_folder() / language)),
                                              std::back_inserter(differences));
        CAPTURE(language);
        CHECK_THAT(differences, Catch::Matchers::Equals(std::vector<std::string>{}));
    }
}

TEST_CASE("every phrase that the source names exists") {
    const Phrasebook english(text_folder() / "en");
    std::set<std::string> areas;
    for (const auto& [key, phrase] : english.phrases()) {
        areas.insert(key.substr(0, key.find('.')));
    }
    const std::set<std::string> keys = keys_in_source(areas);
    CHECK(keys.size() > 50);
    for (const std::string& key : keys) {
        const auto next = english.phrases().lower_bound(key);
        const bool begins_some = (key.ends_with('.') || key.ends_with('_')) &&
                                 next != english.phrases().end() && next->first.starts_with(key);
        CAPTURE(key);
        CHECK((english.has(key) || begins_some));
    }
}

} // namespace sundrift
