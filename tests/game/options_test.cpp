// The options, the controls and bindings screens, joining, prompts and hints.
#include "proofread.hpp"

namespace sundrift::game {
namespace {

using namespace std::chrono_literals;
using input::Control;
using input::Key;
using input::PadButton;

constexpr input::PadId pad{4};

void press(Player& person, PadButton button) {
    person.game.handle(input::PadButtonChanged{pad, button, true});
    person.game.handle(input::PadButtonChanged{pad, button, false});
}

void open(Player& person, std::initializer_list<std::string_view> rows) {
    for (const std::string_view row : rows) {
        person.click(row);
    }
}

Tilt tilt_after(std::initializer_list<std::pair<KeyDirection, std::chrono::milliseconds>> holds) {
    KeyTilt key;
    for (const auto& [direction, time] : holds) {
        for (auto tick = time * ticks_per_second / 1s; tick > 0; --tick) {
            key.step(direction);
        }
    }
    return key.tilt();
}

void start_race(Player& person) {
    for (int screen = 0; screen < 9 && person.game.latest_race() == nullptr; ++screen) {
        person.tap(Key::enter);
    }
    REQUIRE(person.game.latest_race() != nullptr);
}

/// Proofreads a menu with each of its rows chosen, and so with each line of help.
void proofread_rows(Player& person, std::string_view screen, int rows) {
    for (int row = 0; row < rows; ++row) {
        proofread(person, row == 0 ? screen : "scratch");
        person.tap(Key::down);
    }
}

void sweep(Player& person, int axis, std::initializer_list<double> values) {
    for (const double value : values) {
        person.game.handle(input::RawAxisMoved{pad, axis, value});
        person.wait(100ms);
    }
    person.wait(500ms);
}

const input::Scheme& solo(const Player& person) {
    return person.profile.settings.controls.schemes[input::solo_scheme];
}

/// The race's hints over the next while, each with the number of times that it came up.
std::map<std::string, int> hints_in(Player& person, int seconds) {
    std::map<std::string, int> counts;
    std::string last;
    for (int glance = 0; glance < seconds * 2; ++glance) {
        for (int frame = 0; frame < 10; ++frame) {
            const Key key = person.car().position.offset > 0 ? Key::left : Key::right;
            person.hold(key);
            person.game.advance(50ms);
            person.hold(key, false);
        }
        std::string showing;
        for (const char* hint : {"Steer with", "to drift", "Boost is charged"}) {
            showing = person.time() > 2 && person.sees(hint) ? hint : showing;
        }
        if (std::exchange(last, showing) != showing && !showing.empty()) {
            ++counts[showing];
            proofread(person, "hint-" + showing);
        }
        if (showing == "to drift" || counts.contains("to drift")) {
            person.hold(person.race().setup().course.at(person.car().position).curvature > 0 ? Key::right
                                                                                             : Key::left);
            person.wait(200ms);
            person.tap(Key::down);
            person.wait(300ms);
            person.hold(Key::left, false);
            person.hold(Key::right, false);
        }
    }
    return counts;
}

} // namespace

TEST_CASE("lettering fits: every page of the options, and each row changes a setting") {
    Player person;
    person.click("Options");
    proofread_rows(person, "options", 8);
    for (const auto& [page, rows] :
         {std::pair{"Assists", 6}, {"Comfort", 5}, {"Display", 8}, {"Sound", 5}, {"Races", 5}}) {
        person.click(page);
        proofread_rows(person, page, rows);
        for (int row = 0; row < rows; ++row) {
            const Settings before = person.profile.settings;
            person.tap(Key::left);
            if (person.profile.settings == before) {
                person.tap(Key::right);
            }
            CAPTURE(page, row);
            CHECK(person.profile.settings != before);
            person.tap(Key::down);
        }
        proofread(person, "scratch");
        person.tap(Key::escape);
    }
    const SettingsReading saved = read_settings(to_text(person.profile.settings), "settings.toml");
    CHECK(saved.faults.empty());
    CHECK(saved.settings == person.profile.settings);

    person.click("Reset everything");
    CHECK(person.profile.settings.assists != Assists{});
    proofread(person, "scratch");
    person.click("Reset everything");
    CHECK(person.profile.settings == Settings{.language = "en", .taught = {true, true, true}});
}

TEST_CASE("lettering fits: the controls, their live tilt and their bindings") {
    Player person;
    person.game.handle(input::PadAdded{pad, {"Wireless Controller", input::PadFamily::playstation}});
    open(person, {"Options", "Controls"});
    proofread_rows(person, "controls", 6);
    person.click("Motion");
    proofread_rows(person, "motion", 4);
    person.tap(Key::escape);
    person.click("Steering");
    person.wait(1s);
    person.hold(Key::left);
    person.wait(500ms);
    person.hold(Key::left, false);
    person.wait(300ms);
    person.hold(Key::right);
    person.wait(100ms);
    CHECK(person.sees("30°")); // the raw tilt is there at once, and the filtered one is on its way
    const double filtered = to_degrees(
        tilt_after({{KeyDirection::left, 500ms}, {KeyDirection::none, 300ms}, {KeyDirection::right, 100ms}})
            .angle);
    CHECK(filtered < 29);
    CHECK(person.sees(fmt::format("{:.0f}°", filtered)));
    CHECK(solo(person) == input::usual_scheme(input::solo_scheme));
    person.hold(Key::right, false);
    proofread_rows(person, "steering", 6);
    person.tap(Key::escape);

    person.click("Keys and buttons");
    for (const auto& [device, rows] : {std::pair{"keys", 16}, {"pad", 16}, {"wheel", 17}}) {
        proofread_rows(person, fmt::format("bindings-{}", device), rows);
        person.tap(Key::up);
        person.tap(Key::enter);
        proofread(person, fmt::format("listening-{}", device));
        person.tap(Key::escape);
        person.tap(Key::down);
        person.tap(Key::right);
    }
}

TEST_CASE("a key is rebound with its conflict explained, and works in the paused race at once") {
    Player person(request_for("azure-coast"));
    person.wait(4s);
    person.tap(Key::p);
    open(person, {"Options", "Controls", "Keys and buttons", "Steer left"});
    person.tap(Key::f3);
    CHECK(person.sees("The game keeps F3 for itself"));
    person.tap(Key::c);
    CHECK(person.sees("Change view has moved from C to Left"));
    proofread(person, "conflict");
    for (int screen = 0; screen < 4; ++screen) {
        person.tap(Key::escape);
    }
    person.hold(Key::c);
    person.wait(500ms);
    CHECK(person.time() == Approx(1.5));
    CHECK(person.car().input.steering() == -1);

    person.tap(Key::p);
    open(person, {"Options", "Controls", "Keys and buttons", "Reset this device"});
    CHECK(person.profile.settings.controls == input::ControlSettings{});
}

TEST_CASE("a pad alone rebinds a button, and gives up on another by waiting") {
    Player person(request_for("azure-coast"));
    using enum PadButton;
    person.game.handle(input::PadAdded{pad, {"Pad"}});
    press(person, start);
    person.point_at("Options");
    for (const PadButton button : {a, a, down, down, a, down, down, down, down, a, b}) {
        press(person, button);
    }
    CHECK(person.sees("Fire a rocket has moved from B to X"));
    CHECK(solo(person).bindings.control_of(b) == Control::brake);
    press(person, a);
    CHECK(person.sees("Press a button"));
    person.wait(7s);
    CHECK(person.sees("Reset this device"));
    CHECK(solo(person).bindings.control_of(b) == Control::brake);
}

TEST_CASE("a wheel and its pedals are set up by moving them") {
    Player person(request_for("azure-coast"));
    person.wait(4s);
    person.game.handle(input::PadAdded{pad, {"Wheel", input::PadFamily::raw}});
    person.tap(Key::p);
    open(person, {"Options", "Controls", "Keys and buttons"});
    person.tap(Key::left);
    person.click("Set up by moving them");
    sweep(person, 0, {-0.01, -0.1, -0.25, -0.1, 0});
    proofread(person, "wheel-set-up");
    sweep(person, 0, {0.01, 0.1, 0.25, 0.1, 0});
    sweep(person, 2, {0.99, 0.3, -1, 1});
    sweep(person, 1, {0.99, 0.3, -1, 1});
    person.game.handle(input::RawButtonChanged{pad, 5, true});
    person.game.handle(input::RawButtonChanged{pad, 5, false});
    person.wait(7s);
    for (int screen = 0; screen < 4; ++screen) {
        person.tap(Key::escape);
    }
    sweep(person, 0, {0.25});
    sweep(person, 1, {-0.05});
    CHECK(person.car().input.steering() == 1);
    CHECK(person.car().input.throttle() == Approx(0.5).margin(0.03));
    person.tap(Key::p);
    sweep(person, 0, {0, 0.25});
    CHECK(person.sees("Button 6"));
}

TEST_CASE("players take seats in the order that they press, and may leave them") {
    Player person;
    person.game.handle(input::PadAdded{pad, {"Wireless Controller"}});
    person.click("Split screen");
    press(person, PadButton::a);
    press(person, PadButton::a);
    CHECK(person.sees("Two to four can play"));
    for (const Key key : {Key::up, Key::w, Key::j, Key::down}) {
        person.tap(key);
    }
    proofread(person, "join");
    for (int screen = 0; screen < 9 && person.game.latest_race() == nullptr; ++screen) {
        press(person, PadButton::a);
    }
    REQUIRE(person.game.latest_race() != nullptr);
    REQUIRE(person.race().players() == 3);
    person.wait(4s);
    person.game.handle(input::PadButtonChanged{pad, PadButton::x, true});
    person.hold(Key::d);
    person.hold(Key::j);
    person.wait(300ms);
    const auto& entrants = person.race().state().entrants;
    CHECK(entrants[0].car.input == CarInput::from(0, 0, 1));
    CHECK(entrants[1].car.input == CarInput::from(1));
    CHECK(entrants[2].car.input == CarInput::from(-1));

    person.game.handle(input::PadRemoved{pad});
    CHECK(person.sees("Player 1: plug your pad back in"));
    proofread(person, "unplugged");
}

TEST_CASE("a race waits for a pad that dropped out before it began") {
    Player person;
    person.game.handle(input::PadAdded{pad, {"Pad"}});
    person.click("Split screen");
    person.tap(Key::up);
    press(person, PadButton::a);
    person.tap(Key::enter);
    person.game.handle(input::PadRemoved{pad});
    start_race(person);
    CHECK(person.sees("Player 2: plug your pad back in"));
}

TEST_CASE("the controls open for whoever paused, and go by their seat and not their keys") {
    Player person;
    person.click("Split screen");
    for (const Key key : {Key::up, Key::w}) {
        person.tap(key);
    }
    start_race(person);
    person.tap(Key::p); // which is among the keys of the second to join
    open(person, {"Options", "Controls", "Rumble"});
    CHECK(person.sees("Player 2"));
    CHECK(person.profile.settings.controls.schemes[1].rumble != input::Scheme{}.rumble);
}

TEST_CASE("a control that a player cannot do without is not taken from them") {
    Player person;
    open(person, {"Options", "Controls"});
    person.tap(Key::up);
    person.tap(Key::right);
    CHECK(person.sees("A / D"));
    for (int set = 0; set < 4; ++set) {
        proofread(person, "scratch");
        person.tap(set < 3 ? Key::right : Key::up);
    }
    person.click("Keys and buttons");
    person.tap(Key::up);
    person.tap(Key::enter);
    person.tap(Key::a);
    CHECK(person.sees("Steer left (A / D) has only A"));
    proofread(person, "refusal");
    CHECK(person.profile.settings.controls == input::ControlSettings{});
}

TEST_CASE("a restart takes up what was changed in the pause, and keeps the rest") {
    RaceRequest request = request_for("nine-gates");
    request.rivals = 3;
    Player person(request);
    person.tap(Key::p);
    open(person, {"Options", "Races", "Difficulty", "Gears", "Back", "Assists", "No clock", "Back", "Back",
                  "Restart"});
    CHECK(person.race().setup().difficulty == sim::Difficulty::hard);
    CHECK(person.race().setup().entries[0].gears == sim::Gears::manual);
    CHECK_FALSE(person.race().setup().timed);
    CHECK(person.race().setup().entries.size() == 4);
}

TEST_CASE("the next-song key changes the radio only where that is heard or shown") {
    Player person;
    person.profile.settings.radio = "off";
    person.tap(Key::m);
    CHECK(person.profile.settings.radio == "off");
    open(person, {"Options", "Sound"});
    person.tap(Key::m);
    CHECK(person.game.take_sound().song.file.parent_path().filename() == "music");

    Player paused(request_for("azure-coast"));
    paused.tap(Key::p);
    paused.tap(Key::m);
    paused.wait(1s);
    CHECK(paused.sees(paused.game.radio().title()));
    proofread(paused, "scratch");
}

TEST_CASE("shake, lean, zoom and flashes change the picture and not the race") {
    Player usual(request_for("azure-coast"));
    Player calm(request_for("azure-coast"));
    calm.profile.settings.view = {.shake = 0, .lean = 0, .zoom = 0, .flashes = 0};
    for (Player* person : {&usual, &calm}) {
        person->wait(8s);
        person->hold(Key::right);
        person->wait(3s);
    }
    CHECK_FALSE(std::ranges::equal(calm.picture().pixels, usual.picture().pixels));
    CHECK(sim::state_hash(calm.race().state()) == sim::state_hash(usual.race().state()));
}

TEST_CASE("prompts name the buttons of the device in use, and keys as the layout prints them") {
    Player person(request_for("azure-coast"));
    person.game.set_locale({{}, [](Key key) { return key == Key::z ? "W" : key == Key::c ? "С" : ""; }});
    person.tap(Key::p);
    CHECK_NOTHROW(person.point_at("W"));
    CHECK_NOTHROW(person.point_at("C")); // the lettering has no Cyrillic
    const auto [family, trigger, confirm] = GENERATE(
        table<input::PadFamily, std::string, std::string>({{input::PadFamily::xbox, "LB", "A"},
                                                           {input::PadFamily::playstation, "L1", "Cross"},
                                                           {input::PadFamily::nintendo, "L", "B"}}));
    person.game.handle(input::PadAdded{pad, {"Pad", family}});
    press(person, PadButton::down);
    CHECK_NOTHROW(person.point_at(trigger));
    const render::TextLog log = person.read();
    const auto select = std::ranges::find(log.texts, "Select", &render::TextLog::Text::words);
    REQUIRE(select != log.texts.end());
    CHECK(std::prev(select)->words == confirm); // as printed on the lowest of the four
    CHECK_FALSE(person.sees("Enter"));
    proofread(person, "pause-" + trigger);
}

TEST_CASE("the language is the system's first that the game has, unless the player has chosen") {
    Player person;
    person.game.set_locale({{"fr", "it", "es"}});
    CHECK(person.sees("Opzioni"));
    person.profile.settings.language = "es";
    CHECK(person.sees("Opciones"));
    person.profile.settings.language = "";
    person.game.set_locale({{"C"}});
    CHECK(person.sees("Options"));
}

TEST_CASE("game speed slows a race that a person drives, and gives the same path") {
    Player usual(request_for("azure-coast"));
    Player slowed(request_for("azure-coast"));
    slowed.profile.settings.assists.game_speed = 0.5;
    usual.wait(6s, 50);
    slowed.wait(12s, 50);
    CHECK(sim::state_hash(slowed.race().state()) == sim::state_hash(usual.race().state()));
}

TEST_CASE("a first race teaches steering, the drift and the boost, once each") {
    Player person(request_for("azure-coast"));
    person.profile.settings.assists = {.steering_help = true, .no_clock = true};
    person.tap(Key::p);
    person.tap(Key::p);
    CHECK(hints_in(person, 40) ==
          std::map<std::string, int>{{"Steer with", 1}, {"to drift", 1}, {"Boost is charged", 1}});
    CHECK(person.profile.settings.taught == Lessons{true, true, true});
    person.tap(Key::r);
    CHECK(hints_in(person, 8).empty());
}

} // namespace sundrift::game
