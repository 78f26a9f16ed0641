#include "player.hpp"
#include "sundrift/game/race_view.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <set>

using namespace sundrift;
using namespace sundrift::game;
using namespace std::chrono_literals;
using input::Key;
using std::chrono::nanoseconds;

TEST_CASE("every frame rate gives one state and one picture") {
    Player reference(request_for("azure-coast", ai::DriverKind::expert));
    reference.wait(9s, 60);
    for (const int hz : {30, 144, 360}) {
        Player other(request_for("azure-coast", ai::DriverKind::expert));
        other.wait(9s, hz);
        CHECK(sim::state_hash(other.race().state()) == sim::state_hash(reference.race().state()));
        CHECK(other.picture().pixels == reference.picture().pixels);
    }
}

TEST_CASE("the camera advances evenly on every frame of a fast display, across the lap line too") {
    RaceRequest request = request_for("nine-gates", ai::DriverKind::expert);
    request.rivals = 0;
    Race race(request, content());
    const render::ViewOptions options;
    RaceView view(race.feed(), art(), options, player);
    TickClock clock;
    const track::Course& course = race.setup().course;
    Vec3 eye{0.0};
    double last_step = 0;
    int frames_checked = 0;
    while (race.own().car.position.leg < 1 || race.own().car.position.distance < 60) {
        for (int due = clock.advance(nanoseconds(1s) / 250); due > 0; --due) {
            race.tick();
            view.tick();
        }
        const Vec3 before =
            std::exchange(eye, render::camera_of(course, view.scene(clock.share()).camera).look_from);
        const double step = glm::distance(before, eye);
        if (race.state().time() > 3 && std::abs(step / last_step - 1) > 0.02) {
            FAIL("a step of " << step << " m follows one of " << last_step << " m at " << race.state().time()
                              << " s");
        }
        last_step = step;
        ++frames_checked;
    }
    CHECK(frames_checked > 80 * 250);
}

TEST_CASE("a long frame is cut into ordinary ticks, and a stall is not caught up") {
    Player smooth(request_for("azure-coast", ai::DriverKind::expert));
    Player jerky(request_for("azure-coast", ai::DriverKind::expert));
    smooth.wait(17s);
    for (int frame = 0; frame < 100; ++frame) {
        jerky.game.advance(170ms);
    }
    CHECK(sim::state_hash(jerky.race().state()) == sim::state_hash(smooth.race().state()));
    jerky.game.advance(30s);
    CHECK(jerky.time() == Approx(14.2));
    jerky.game.advance(-5s);
    CHECK(jerky.time() == Approx(14.2));
}

TEST_CASE("a player goes from the title through a race to the results, and races again") {
    Player person;
    person.wait(1s);
    CHECK(person.game.latest_race() == nullptr);
    person.tap(Key::enter);
    person.tap(Key::enter);
    REQUIRE(person.game.latest_race() != nullptr);
    CHECK(person.race().setup().start_road().id == "azure-coast");

    person.wait(4s);
    CHECK(person.hears(audio::Cue::go));
    person.hold(Key::right);
    person.wait(1s);
    CHECK(person.car().position.offset > 3);
    person.wait(5s);
    person.hold(Key::down);
    person.wait(80s);
    CHECK(person.race().own().standing.status == sim::Status::time_up);
    CHECK(person.hears(audio::Cue::crash));

    CHECK(person.profile.records.records().all().empty());
    person.tap(Key::enter);
    CHECK(person.time() == -3);
    person.wait(1s);
    person.tap(Key::r);
    CHECK(person.time() == -3);
    person.tap(Key::escape);
    person.tap(Key::up);
    person.tap(Key::enter); // back to the title
    person.click("Single race");
    person.tap(Key::enter);
    const audio::Song first_song = person.game.take_sound().song;
    for (int row = 0; row < 5; ++row) { // the next car, paint, gears, song and difficulty
        person.tap(Key::right);
        person.tap(Key::down);
    }
    person.tap(Key::enter);
    CHECK(person.race().setup().entries[0].handling.top_speed ==
          content().garage.models[1].handling.top_speed);
    CHECK(person.car().livery.paint.g == content().garage.paints.front().colour.g);
    CHECK(person.car().engine.lever == sim::Lever::low);
    CHECK(person.game.take_sound().song != first_song);
    CHECK(person.race().setup().entries.size() == 12);
    CHECK(person.race().setup().difficulty == sim::Difficulty::hard);
}

TEST_CASE("two presses reach the start line even from the demonstration") {
    Player person;
    person.tap(Key::up);
    person.wait(20s);
    person.tap(Key::enter);
    person.tap(Key::enter);
    REQUIRE(person.game.latest_race() != nullptr);
    CHECK(person.time() == -3);
}

TEST_CASE("a change of view changes the picture, and not the race") {
    Player chase(request_for("azure-coast", ai::DriverKind::expert));
    Player other(request_for("azure-coast", ai::DriverKind::expert));
    for (const bool is_back_to_chase : {false, false, true}) {
        other.tap(Key::c);
        chase.wait(3s);
        other.wait(3s);
        CHECK((test::mean_difference(chase.picture(), other.picture()) < 1) == is_back_to_chase);
    }
    CHECK(sim::state_hash(other.race().state()) == sim::state_hash(chase.race().state()));
}

TEST_CASE("each goal of the tour has an ending of its own, in which the car comes to rest") {
    std::set<render::Celebration> celebrations;
    for (const track::TrackFile& track : content().catalogue.tracks()) {
        if (!track.closed() && !track.exits) {
            const auto ending = std::ranges::find(content().endings, track.id, &Ending::stage);
            REQUIRE(ending != content().endings.end());
            celebrations.insert(ending->celebration);
        }
    }
    CHECK(celebrations.size() == 5);

    Player person(request_for("cinder-peak", ai::DriverKind::expert));
    while (person.race().own().standing.status == sim::Status::racing) {
        person.wait(1s);
    }
    person.wait(6s);
    CHECK(person.car().speed.value == 0);
    const Image before = person.picture();
    person.wait(500ms);
    CHECK(test::mean_difference(before, person.picture()) > 0.5); // the sky is alive
    CHECK(person.profile.records.records().all().empty());        // a computer's run is no record
}

TEST_CASE("a high score is safe before its initials are, and letter keys then only type") {
    const test::ScratchFolder folder;
    const auto saved = [&] {
        return RecordBook(folder.path()).records().table("salt-mirror", sim::Difficulty::easy);
    };
    RaceRequest request = request_for("salt-mirror");
    request.difficulty = sim::Difficulty::easy;
    Player(request, folder.path()).drive_to_the_end();
    REQUIRE(saved().size() == 1);
    CHECK(saved()[0].initials == "YOU");
    {
        request.seed = 2;
        Player person(request, folder.path());
        person.drive_to_the_end();
        for (int tap = 0; tap < 50; ++tap) { // as if still steering, right through the ending
            person.type('A', Key::a);
            person.wait(300ms);
        }
        CHECK(person.profile.records.records().last_initials == "YOU");
        person.wait(1s);
        person.type('R', Key::r);
        person.type('X');
        person.type('\b');
        person.type('W', Key::w);
        CHECK(person.time() > 0);
    }
    REQUIRE(saved().size() == 2);
    CHECK(std::ranges::count(saved(), "RW ", &HighScore::initials) == 1);
}

TEST_CASE("a pad signs a high score, which a restart does not skip") {
    using input::PadButton;
    RaceRequest request = request_for("salt-mirror");
    request.difficulty = sim::Difficulty::easy;
    Player person(request);
    const auto press = [&](PadButton button) {
        person.game.handle(input::PadButtonChanged{{}, button, true});
        person.game.handle(input::PadButtonChanged{{}, button, false});
    };
    person.drive_to_the_end();
    press(PadButton::right_stick);
    person.wait(1s);
    for (const PadButton button :
         {PadButton::up, PadButton::a, PadButton::down, PadButton::a, PadButton::a}) {
        press(button);
    }
    CHECK(person.profile.records.records().all().front().initials == "ZNU");
    press(PadButton::right_stick);
    CHECK(person.time() == -3);
}

TEST_CASE("the press that resumes a race does not also work the car") {
    Player person(request_for("azure-coast"));
    person.wait(5s);
    person.tap(Key::p);
    person.game.handle(input::PadButtonChanged{{}, input::PadButton::a, true});
    person.wait(100ms);
    CHECK(person.time() > 2);
    CHECK_FALSE(person.car().input.boost);
}

TEST_CASE("a drift leaves skid marks behind the car, and there is a limit to them") {
    Race race(request_for("cinder-peak", ai::DriverKind::expert), content());
    const render::ViewOptions options;
    RaceView view(race.feed(), art(), options, player);
    while (race.own().car.drift.depth.value < 0.99) {
        race.tick();
        view.tick();
    }
    const render::SkidMark last = view.scene(1).skid_marks.back();
    CHECK(race.setup().course.gap(last.to, race.own().car.position).value().ahead == Approx(2).margin(2));
    while (race.own().standing.status == sim::Status::racing) {
        race.tick();
        view.tick();
    }
    CHECK(view.scene(1).skid_marks.size() == 400);
}

TEST_CASE("a player's track that is named like a stage has no part in its records") {
    const test::ScratchFolder folder;
    RaceRequest request = request_for("azure-coast");
    request.track = track::read_track(
        folder.write("azure-coast.toml",
                     "format = 1\nname = 'Mine'\ntheme = 'coast'\nsection = [{ length = 400 }]"),
        content().catalogue.themes());
    Player person(request);
    person.wait(30s);
    CHECK(person.race().own().standing.status != sim::Status::racing);
    CHECK(person.profile.records.records().all().empty());
}

TEST_CASE("escape alone never closes the game") {
    Player person;
    for (int press = 0; press < 5; ++press) {
        person.tap(Key::escape);
    }
    CHECK(person.game.running());
    person.tap(Key::enter);
    CHECK_FALSE(person.game.running());
    CHECK(person.picture().pixels.front() == test::unpainted);
}

TEST_CASE("a pause freezes the race, the picture and the sound, and a key held through it still steers") {
    Player person(request_for("azure-coast"));
    person.wait(5s);
    person.hold(Key::left);
    person.tap(Key::p);
    const Image paused = person.picture();
    person.game.advance(3ms);
    person.wait(2s);
    CHECK(person.time() == Approx(2));
    CHECK(person.picture().pixels == paused.pixels);
    CHECK(person.game.take_sound().cars.empty());
    person.tap(Key::p);
    person.wait(500ms);
    CHECK(person.car().input.steer == -CarInput::full_steer);
    CHECK(person.game.take_sound().cars.at(0).revs > 0.3F);
}

TEST_CASE("losing focus pauses the race and lets go of the keys") {
    Player person(request_for("azure-coast"));
    person.wait(4s);
    person.hold(Key::left);
    person.game.handle(input::FocusLost{});
    person.wait(2s);
    CHECK(person.time() == Approx(1));
    person.tap(Key::enter);
    person.wait(500ms);
    CHECK(person.time() == Approx(1.5));
    CHECK(person.car().input.steer == 0);
}

TEST_CASE("every screen fills an output of any size, laid out from its pixels") {
    Player title;
    Player racing(request_for("nine-gates", ai::DriverKind::expert));
    racing.tap(Key::f3);
    racing.wait(8s);
    for (Player* person : {&title, &racing}) {
        for (const PixelSize size : {PixelSize{0, 0}, {1, 1}, {0, 9}, {3, 401}, {1001, 2}, {333, 187}}) {
            CHECK(std::ranges::count(person->picture(size).pixels, test::unpainted) == 0);
        }
        // On a display twice as dense, each square of four pixels averages to the same picture.
        const Image dense = person->picture({2 * small.width, 2 * small.height});
        Image halved(small);
        for (int y = 0; y < small.height; ++y) {
            for (int x = 0; x < small.width; ++x) {
                for (const int corner : {0, 1, 2, 3}) {
                    halved.at(x, y) += dense.at(2 * x + corner % 2, 2 * y + corner / 2) >> 2U & 0x3f3f3fU;
                }
            }
        }
        CHECK(test::mean_difference(halved, person->picture()) < 7);
    }
}
