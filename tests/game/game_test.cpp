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
    static const render::Art loaded = load_art(content(), platform::load_png);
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
    Race race(request, content().garage);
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
    Player player;
    player.wait(1s);
    CHECK(player.game.latest_race() == nullptr);
    player.tap(Key::enter);
    REQUIRE(player.game.latest_race() != nullptr);
    CHECK(player.race().setup().start_road().id == "azure-coast");

    player.wait(4s);
    CHECK(player.hears(audio::Cue::go));
    player.hold(Key::right);
    player.wait(1s);
    CHECK(player.car().position.offset > 3);
    player.wait(40s);
    CHECK(player.race().own().standing.status == sim::Status::time_up);
    CHECK(player.hears(audio::Cue::crash));

    player.tap(Key::enter);
    CHECK(player.time() == -3);
    player.tap(Key::escape);
    player.tap(Key::up);
    player.tap(Key::enter); // back to the title
    player.tap(Key::down);
    player.tap(Key::down);
    player.tap(Key::right);
    player.tap(Key::up);
    player.tap(Key::enter);
    CHECK(player.race().setup().entries.size() == 8);
    CHECK(player.race().setup().difficulty == sim::Difficulty::hard);
}

TEST_CASE("escape alone never closes the game") {
    Player player;
    for (int press = 0; press < 5; ++press) {
        player.tap(Key::escape);
    }
    CHECK(player.game.running());
    player.tap(Key::enter);
    CHECK_FALSE(player.game.running());
    CHECK(player.picture().pixels.front() == test::unpainted);
}

TEST_CASE("a pause freezes the race, the picture and the sound, and a key held through it still steers") {
    Player player(request_for("azure-coast"));
    player.wait(5s);
    player.hold(Key::left);
    player.tap(Key::p);
    const Image paused = player.picture();
    player.game.advance(3ms);
    player.wait(2s);
    CHECK(player.time() == Approx(2));
    CHECK(player.picture().pixels == paused.pixels);
    CHECK(player.game.take_sound().car.volume == 0);
    player.tap(Key::p);
    player.wait(500ms);
    CHECK(player.car().input.steer == -CarInput::full_steer);
    CHECK(player.game.take_sound().car.revs > 0.3F);
}

TEST_CASE("losing focus pauses the race and lets go of the keys") {
    Player player(request_for("azure-coast"));
    player.wait(4s);
    player.hold(Key::left);
    player.game.handle(input::FocusLost{});
    player.wait(2s);
    CHECK(player.time() == Approx(1));
    player.tap(Key::enter);
    player.wait(500ms);
    CHECK(player.time() == Approx(1.5));
    CHECK(player.car().input.steer == 0);
}

TEST_CASE("every screen fills an output of any size, laid out from its pixels") {
    Player title;
    Player racing(request_for("nine-gates", ai::DriverKind::expert));
    racing.tap(Key::f3);
    racing.wait(8s);
    for (Player* player : {&title, &racing}) {
        for (const PixelSize size : {PixelSize{0, 0}, {1, 1}, {0, 9}, {3, 401}, {1001, 2}, {333, 187}}) {
            CHECK(std::ranges::count(player->picture(size).pixels, test::unpainted) == 0);
        }
        // On a display twice as dense, each square of four pixels averages to the same picture.
        const Image dense = player->picture({2 * small.width, 2 * small.height});
        Image halved(small);
        for (int y = 0; y < small.height; ++y) {
            for (int x = 0; x < small.width; ++x) {
                for (const int corner : {0, 1, 2, 3}) {
                    halved.at(x, y) += dense.at(2 * x + corner % 2, 2 * y + corner / 2) >> 2U & 0x3f3f3fU;
                }
            }
        }
        CHECK(test::mean_difference(halved, player->picture()) < 7);
    }
}
