#include "sundrift/game/game.hpp"
#include "sundrift/game/race_view.hpp"
#include "sundrift/platform/images.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/tracks.hpp"

#include <cmath>

using namespace sundrift;
using namespace sundrift::game;
using namespace std::chrono_literals;
using input::Key;
using std::chrono::nanoseconds;

namespace {

constexpr PixelSize small{480, 270};

const Content& content() {
    static const Content loaded(test::assets_folder());
    return loaded;
}

const render::Art& art() {
    static const render::Art loaded(content().assets, platform::load_image);
    return loaded;
}

RaceRequest request_for(const std::string& id, std::optional<ai::DriverKind> driver = std::nullopt) {
    const track::TrackFile& track = *content().catalogue.find(id);
    return {.track = track, .mode = usual_mode(track), .driver = driver, .seed = 1};
}

/// The game, with a fake clock and keyboard.
struct Player {
    explicit Player(const std::optional<RaceRequest>& request = std::nullopt)
        : game(content(), art(), request) {}

    /// Frames fall on the nanosecond, so that every rate reaches the same instant.
    void wait(nanoseconds time, int hz = 60) {
        const nanoseconds::rep frames = time.count() * hz / std::nano::den;
        for (nanoseconds::rep frame = 0; frame < frames; ++frame) {
            game.advance(time * (frame + 1) / frames - time * frame / frames);
        }
    }
    void hold(Key key, bool down = true) { game.handle(input::KeyChanged{key, down}); }
    void tap(Key key) {
        hold(key);
        hold(key, false);
    }
    Image picture(PixelSize size = small) {
        render::DrawList list;
        game.draw(size, list);
        return test::painted(list, size);
    }
    bool hears(audio::Cue cue) {
        const audio::Soundscape sound = game.take_sound();
        return std::ranges::count(sound.cues, cue, &audio::CueEvent::cue) > 0;
    }
    const Race& race() const { return *game.latest_race(); }
    const sim::Car& car() const { return race().own().car; }
    double time() const { return race().state().time(); }

    Game game;
};

} // namespace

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
    RaceView view(race, art(), player);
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

    person.tap(Key::enter);
    CHECK(person.time() == -3);
    person.tap(Key::escape);
    person.tap(Key::up);
    person.tap(Key::enter); // back to the title
    person.tap(Key::down);
    person.tap(Key::down);
    person.tap(Key::right);
    person.tap(Key::up);
    person.tap(Key::enter);
    CHECK(person.race().setup().entries.size() == 8);
    CHECK(person.race().setup().difficulty == sim::Difficulty::hard);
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
    CHECK(person.game.take_sound().car.volume == 0);
    person.tap(Key::p);
    person.wait(500ms);
    CHECK(person.car().input.steer == -CarInput::full_steer);
    CHECK(person.game.take_sound().car.revs > 0.3F);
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
