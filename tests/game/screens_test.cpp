// Walks through every screen, and reads each in every language at two sizes.
#include "player.hpp"
#include "support/catch.hpp"
#include "text_faults.hpp"

#include <cstdlib>

namespace sundrift::game {
namespace {

using namespace std::chrono_literals;
using input::Key;

/// With SUNDRIFT_SHOTS set to a folder, it saves the pictures there too.
void proofread(Player& person, std::string_view screen) {
    const char* folder = std::getenv("SUNDRIFT_SHOTS");
    for (const std::string& language : languages_in(content().assets / "text")) {
        person.profile.settings.language = language;
        for (const PixelSize size : {PixelSize{1280, 720}, PixelSize{800, 600}}) {
            const std::string name = fmt::format("{}-{}-{}", screen, language, size.width);
            const render::TextLog log = person.read(size);
            CAPTURE(name);
            CHECK_FALSE(log.texts.empty());
            CHECK(text_faults(log) == std::vector<std::string>{});
            if (folder != nullptr) {
                platform::save_png(std::filesystem::path(folder) / (name + ".png"), person.picture(size));
            }
        }
    }
    person.profile.settings.language = "en";
}

} // namespace

TEST_CASE("lettering fits: the title, the scores and the garage") {
    Player person;
    proofread(person, "title");
    person.click("High scores");
    proofread(person, "scores");
    person.click("Back");
    person.tap(Key::enter);
    for (const sim::CarModel& car : content().garage.models) {
        proofread(person, "garage-" + car.id);
        person.tap(Key::right);
    }
}

TEST_CASE("lettering fits: a race, its pause and its results") {
    RaceRequest request = request_for("nine-gates");
    request.gears = sim::Gears::manual;
    request.laps = 1;
    Player person(request);
    person.wait(500ms);
    proofread(person, "grid");
    person.tap(Key::p);
    proofread(person, "pause");
    person.tap(Key::p);
    person.drive_to_the_end();
    person.wait(1s);
    proofread(person, "finish");
    person.wait(3s);
    proofread(person, "results");
}

TEST_CASE("lettering fits: a tour at each size of HUD, its ending and its high score") {
    RaceRequest request = request_for("salt-mirror");
    request.difficulty = sim::Difficulty::easy;
    Player person(request);
    person.wait(5s);
    for (const double size : {1.3, 1.0}) {
        person.profile.settings.hud_size = size;
        proofread(person, fmt::format("tour-hud-{}", size));
    }
    person.drive_to_the_end();
    person.wait(8s);
    proofread(person, "ending");
    person.wait(4s);
    proofread(person, "initials");
}

} // namespace sundrift::game
