#include "comma_locale.hpp"
#include "proofread.hpp"
#include "sundrift/core/files.hpp"
#include "support/catch.hpp"

namespace sundrift::game {
namespace {

using namespace std::chrono_literals;
using input::Control;

std::string sample() {
    return read_file(test::source_folder() / "tests/fixtures/settings.format-1.toml", 1);
}

Settings sample_settings() {
    Settings settings{"it",
                      render::SpeedUnit::mph,
                      1.2,
                      {true, false, 144, 0.7, {1600, 900}},
                      {0, 0.1, 0.2, 0.3, 1.15, 0.6},
                      {0.9, 0.35, 0.7, 0.6},
                      "off",
                      {true, true, 0.8, true, false},
                      {"ibex", "Lime", sim::Gears::manual, sim::Difficulty::hard, 19, false,
                       Split::side_by_side, "nine-gates"},
                      {true, true, true}};
    settings.controls.dead_zones["Old Pad v1.2"] = 0.24;
    input::Scheme& scheme = settings.controls.schemes[2];
    scheme = {scheme.bindings, {1.5, 0.3, 0.04}, true, true, true, 45, true, 0.2};
    scheme.bindings[Control::left] = {input::Key{74}, input::HalfAxis{input::PadAxis::right_stick_x, -1},
                                      input::RawAxis{"Wheel", 0, 0, -0.25}};
    scheme.bindings[Control::boost] = {input::MouseButton::middle,
                                       input::HalfAxis{input::PadAxis::left_trigger},
                                       input::RawButton{"Wheel", 5}};
    scheme.bindings[Control::view].clear();
    return settings;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// A user folder with a settings file in it.
struct Home {
    explicit Home(std::string_view text) : file(folder.write("settings.toml", text)) {}

    /// Opens the game's profile, turns the music down if asked, and closes it. Gives the settings as they
    /// were read.
    Settings run(bool changing = false) {
        Profile profile(folder.path(), [this](const std::string& warning) { warnings += warning + "\n"; });
        profile.store.vet(profile.settings, content());
        Settings read = profile.settings;
        profile.settings.volumes.music *= changing ? 0.5 : 1;
        return read;
    }
    std::string text(std::string_view suffix = "") const {
        return read_file(std::filesystem::path(file) += suffix, 1);
    }

    test::ScratchFolder folder;
    std::filesystem::path file;
    std::string warnings;
};

} // namespace

TEST_CASE("settings of format 1 keep opening, and come back the same from their own text") {
    const SettingsReading reading = read_settings(sample(), "settings.toml");
    CHECK_THAT(reading.faults, Catch::Matchers::Equals(std::vector<std::string>{}));
    CHECK(to_text(reading.settings) == to_text(sample_settings()));

    Settings odd = sample_settings();
    odd.radio = "a \"song\"\\ with\nñ\x7f";
    odd.controls.dead_zones["[x] = \"#"] = 0.1;
    for (const Settings& settings : {odd, Settings{}}) {
        CHECK(read_settings(to_text(settings), "settings.toml").settings == settings);
    }
}

TEST_CASE("settings do not depend on the locale") {
    const std::string usual = to_text(sample_settings());
    const test::CommaLocale comma;
    CHECK(to_text(read_settings(sample(), "settings.toml").settings) == usual);
}

TEST_CASE("a settings file as people save it gives the same settings") {
    std::string shouted = replaced(replaced(sample(), "true", "True"), "false", "FALSE");
    for (const auto& [old, with] : {std::pair{"[display]", "[Display]"},
                                    {"rivals", "RIVALS"},
                                    {"\"hard\"", "\"Hard\""},
                                    {"\"it\"", "\"IT\""},
                                    {"Lime", "lime"},
                                    {"mouse middle", "Mouse Middle"},
                                    {"format", "Format"}}) {
        shouted = replaced(shouted, old, with);
    }
    for (const std::string& text :
         {"\xef\xbb\xbf" + sample(), replaced(sample(), "\n", "\r\n"), replaced(sample(), " = ", "\t=  "),
          replaced(sample(), "format = 1", ""), shouted, replaced(shouted, "left = [", "left = [\n  "),
          "\xef\xbb\xbf" + replaced(shouted, "\n", "\r\n")}) {
        Home home(text);
        CHECK(home.run() == sample_settings());
        CHECK(home.warnings.empty());
        CHECK(home.text() == text);
    }
}

TEST_CASE(
    "a bad value falls back alone, with its key and line, and its file is kept when the game next saves") {
    const auto [good, bad, warning] = GENERATE(table<std::string, std::string, std::string>(
        {{"hud_size = 1.2", "hud_size = 9", ":6: 'hud_size' must be from 0.7 to 1.3"},
         {"hud_size = 1.2", "hud_size = nan", ":6: 'hud_size' must be a finite number"},
         {"hud_size = 1.2", "hud_size = 1,2", ":6: 'hud_size' has a value that cannot be read"},
         {"hud_size = 1.2", "hud_sise = 1.2",
          ":6: unknown key 'hud_sise' (did you mean 'hud_size'?); the keys here are: language"},
         {"hud_size = 1.2", "hud size", ":6: this line is not a setting"},
         {"\"Old Pad v1.2\" = 0.24", "\"Old Pad v1.2\" = 0,2",
          ":54: '\"Old Pad v1.2\"' has a value that cannot be read"},
         {"view = []", "view = [\n'c'", ":70: 'view' has a value that cannot be read"},
         {"vsync = false", "vsync = 'no'", ":10: 'vsync' needs true or false"},
         {"gears = \"manual\"", "gears = manual", ":41: 'gears' has a value that cannot be read"},
         {"language = \"it\"", "language = 'fr'", ":4: unknown language \"fr\"; the choices are: en, es, it"},
         {"car = \"ibex\"", "car = 'bus'", ":39: unknown car \"bus\""},
         {"view = []", "view = ['c', 'pad q']", ":70: 'view' names no key or button with \"pad q\""},
         {"view = []", "view = 'escape'", ":70: 'view' cannot have \"escape\""},
         {"view = []", "view = { device = 'W', axis = 0, rest = 1, full = 1 }",
          ":70: 'view' needs 'rest' and 'full'"}}));
    Home home(replaced(sample(), good, bad));
    CHECK(home.run(true) == read_settings(replaced(sample(), good, ""), "").settings);
    CHECK_THAT(home.warnings, test::contains("settings.toml" + warning));
    CHECK(home.text(".edited-1") == replaced(sample(), good, bad));

    home.warnings.clear();
    CHECK(home.run(true).volumes.music == 0.175);
    CHECK(home.warnings.empty());
    CHECK_FALSE(std::filesystem::exists(home.folder.path() / "settings.toml.edited-2"));
}

TEST_CASE("a file from before a setting was added is not taken for one that a person has edited") {
    std::string earlier = to_text(sample_settings());
    const std::size_t line = earlier.find("\nvsync");
    Home home(earlier.erase(line, earlier.find('\n', line + 1) - line));
    home.run(true);
    CHECK_THAT(home.text(), test::contains("vsync"));
    CHECK_FALSE(std::filesystem::exists(home.folder.path() / "settings.toml.edited-1"));
}

TEST_CASE("a key that is given twice, or a broken heading, costs nothing else") {
    Home twice(sample() + "[display]\nvsync = true\n");
    CHECK(twice.run() == sample_settings());
    CHECK_THAT(twice.warnings, test::contains("settings.toml:72: 'vsync' is already set on line 10"));

    Home broken(replaced(sample(), "[view]", "[view"));
    Settings rest = sample_settings();
    rest.view = {};
    CHECK(broken.run() == rest);
    CHECK_THAT(broken.warnings, test::contains("settings.toml:16: this heading cannot be read"));
}

TEST_CASE("a settings file that cannot be read is set aside, with the cause") {
    std::string utf16 = "\xff\xfe";
    for (const char letter : sample()) {
        utf16 += {letter, '\0'};
    }
    for (const auto& [text, cause] :
         {std::pair{utf16, "UTF-16"}, {"<settings>\n</settings>\n", "settings.toml:1: "}}) {
        Home home(text);
        CHECK(home.run(true) == Settings{});
        CHECK_THAT(home.warnings, test::contains(cause) && test::contains("settings.toml.damaged-1"));
        CHECK(home.text(".damaged-1") == text);
        CHECK(home.run().volumes.music == 0.5);
    }
}

TEST_CASE("a settings file that is cut off anywhere is read in part or refused") {
    const std::string text = sample();
    for (std::size_t length = 0; length < text.size(); length += 7) {
        try {
            const Settings settings = read_settings(text.substr(0, length), "settings.toml").settings;
            CHECK((length < text.find("[display]") || settings.language == "it"));
        } catch (const FileError& error) {
            CHECK_THAT(error.what(), test::contains("settings.toml:"));
        }
    }
}

TEST_CASE("a later game's settings are used as far as they are understood, and never written over") {
    const std::string text = replaced(sample(), "format = 1", "format = 2\nholograms = true");
    Home home(text);
    CHECK(home.run(true) == sample_settings());
    CHECK_THAT(home.warnings, test::contains("newer version"));
    CHECK(home.text() == text);
}

TEST_CASE("an option is remembered, but fullscreen from the command line is not") {
    const test::ScratchFolder folder;
    {
        Player person(std::nullopt, folder.path());
        person.profile.store.lend(person.profile.settings, &Settings::display,
                                  &render::DisplayOptions::fullscreen, true);
        for (const char* row : {"Options", "Assists", "No clock"}) {
            person.click(row);
        }
    }
    CHECK(Profile(folder.path()).settings == Settings{.assists = {.no_clock = true}});
}

TEST_CASE("lettering fits: the game plays on through any trouble with its settings, and says which") {
    const auto [name, text, notice] = GENERATE(
        table<std::string, std::string, std::string>({{"faults", "format = 1\nhats = 2", "could not be used"},
                                                      {"set-aside", "<settings>", "has been set aside"},
                                                      {"not-saved", "", "Changes cannot be saved"}}));
    const test::ScratchFolder folder;
    if (text.empty()) {
        std::filesystem::create_directory(folder.path() / "settings.toml");
    } else {
        folder.write("settings.toml", text);
    }
    Player person(std::nullopt, folder.path());
    person.click("Options");
    CHECK(person.sees(notice));
    proofread(person, "trouble-" + name);
}

} // namespace sundrift::game
