#include "listening.hpp"
#include "sundrift/core/toml_value.hpp"
#include "support/catch.hpp"

#include <set>

namespace sundrift::audio {

TEST_CASE("an engine's note is its cylinders firing, from idle to the red line") {
    const EngineSpec& engine = engines().engines[GENERATE(range<std::size_t>(0, engines().engines.size()))];
    const float revs = GENERATE(0.3F, 1.0F);
    CAPTURE(engine.name, revs);
    const double rpm = engine.idle_rpm + (engine.red_line_rpm - engine.idle_rpm) * revs;
    const double firing_hz = rpm / 120 * static_cast<double>(engine.pulses.size());
    const Samples sound = steady(CarSound{.body = engine.bodies.front(), .volume = 1, .revs = revs});
    CHECK(level_at(sound, firing_hz) > 0.6 * rms(sound));
    CHECK(level_at(sound, firing_hz) > 3 * level_at(sound, firing_hz + 12));
}

TEST_CASE("every body has an engine, and no two cars of the showroom share one") {
    const TomlValue cars = TomlValue::read(test::assets_folder() / "cars.toml");
    for (const TomlValue& body : cars.at("body").members()) {
        CAPTURE(body.key());
        CHECK(std::ranges::count(engines().engines[engines().index_for(body.key())].bodies, body.key()) == 1);
    }
    const TomlValue showroom = TomlValue::read(test::assets_folder() / "showroom.toml");
    std::set<std::size_t> heard;
    std::vector<double> levels;
    for (const TomlValue& car : showroom.at("car").list()) {
        const std::string& body = car.at("body").text();
        CHECK(heard.insert(engines().index_for(body)).second);
        levels.push_back(rms(steady(CarSound{.body = body, .volume = 1, .revs = 0.9F, .load = 1})));
    }
    CHECK(std::ranges::max(levels) < 1.6 * std::ranges::min(levels));
}

TEST_CASE("a bad file of engines is an error that names the line") {
    const auto [pulses, cause] = GENERATE(table<std::string, std::string>(
        {{"[1]", "engines.toml:3: 'pulses' needs 2 to 16"}, {"[1, 0]", "engines.toml:3"}}));
    const test::ScratchFolder assets;
    assets.write("engines.toml", "format = 1\n[[engine]]\npulses = " + pulses +
                                     "\nname = 'Twin'\nbodies = []\nidle_rpm = 900\nred_line_rpm = 6000\n"
                                     "roughness = 0\nbrightness = 0\nboom_hz = 100\nrasp_hz = 900\n");
    CHECK_THROWS_WITH(read_engines(assets.path()), test::contains(cause));
}

TEST_CASE("the engine's note glides to new revs") {
    Listener listener;
    listener.hear({.cars = {{.volume = 1, .revs = 0.3F}}}, 0.6);
    const double on_the_way = loudest_hz(listener.hear({.cars = {{.volume = 1, .revs = 1}}}, 0.06));
    CHECK(on_the_way > 170);
    CHECK(on_the_way < 300);
}

TEST_CASE("a pulling engine is louder and brighter than a coasting one") {
    const Samples coasting = steady(CarSound{.volume = 1, .revs = 0.7F});
    const Samples pulling = steady(CarSound{.volume = 1, .revs = 0.7F, .load = 1});
    CHECK(rms(pulling) > 1.4 * rms(coasting));
    CHECK(rms(slope(pulling)) / rms(pulling) > 1.5 * rms(slope(coasting)) / rms(coasting));
}

TEST_CASE("beyond the red line no engine has anything near half the sample rate to alias") {
    for (const EngineSpec& engine : engines().engines) {
        const Samples sound =
            steady(CarSound{.body = engine.bodies.front(), .volume = 1, .revs = 1.2F, .load = 1});
        for (int hz = 18000; hz < sample_rate / 2; hz += 1000) {
            CHECK(level_at(sound, hz) < 1e-3 * rms(sound));
        }
    }
}

TEST_CASE("changing up cuts the power for a moment") {
    CarSound car{.body = "tourer", .volume = 1, .revs = 0.8F, .load = 1};
    Listener listener;
    listener.hear({.cars = {car}}, 0.4);
    car.gear = 2;
    listener.hear({.cars = {car}}, 0.05);
    const double changing = rms(listener.hear({.cars = {car}}, 0.05));
    listener.hear({.cars = {car}}, 0.15);
    CHECK(changing < 0.75 * rms(listener.hear({.cars = {car}}, 0.1)));
}

TEST_CASE("wind, boost, tyres, kerbs, dirt, rails, spray and tunnels can each be heard beside the engine") {
    const CarSound cruising{.volume = 1, .revs = 0.7F, .load = 0.7F, .speed = 0.5};
    CarSound changed = cruising;
    changed.*GENERATE(&CarSound::speed, &CarSound::boost, &CarSound::skid, &CarSound::kerb, &CarSound::dirt,
                      &CarSound::scrape, &CarSound::wet, &CarSound::tunnel) = 1;
    const Samples before = steady(cruising);
    const Samples added = beyond(steady(changed), before);
    CHECK(rms(added) > 0.05 * rms(before));
    CHECK(std::max(rms(added) / rms(before), rms(slope(added)) / rms(slope(before))) > 0.2);
    CHECK(rms(added) < 1.5 * rms(before));
}

TEST_CASE("tyres grow louder and higher before their grip ends, and sag beyond it") {
    const auto tyres = [](float skid) {
        const CarSound gripping{.volume = 1, .revs = 0.9F, .load = 1, .speed = 1};
        CarSound working = gripping;
        working.skid = skid;
        return beyond(steady(working), steady(gripping));
    };
    const auto note = [](const Samples& sound) { return loudest_hz(sound, 700, 1300, 6); };
    const Samples warning = tyres(0.3F);
    const Samples limit = tyres(0.5F);
    CHECK(rms(warning) > 0.25 * rms(steady(CarSound{.volume = 1, .revs = 0.9F, .load = 1, .speed = 1})));
    CHECK(rms(limit) > 1.3 * rms(warning));
    CHECK(note(limit) > 1.1 * note(warning));
    CHECK(note(tyres(1)) < 0.9 * note(limit));
}

TEST_CASE("a kerb, dirt or a rail is heard on its own side") {
    const CarSound cruising{.volume = 1, .speed = 0.5, .edge = GENERATE(-1.0F, 1.0F)};
    CarSound wide = cruising;
    wide.*GENERATE(&CarSound::kerb, &CarSound::dirt, &CarSound::scrape) = 1;
    const Samples added = beyond(steady(wide), steady(cruising));
    const std::size_t near_ear = cruising.edge < 0 ? 0 : 1;
    CHECK(rms(added, near_ear) > 1.8 * rms(added, 1 - near_ear));
}

TEST_CASE("a tunnel rings on after the car, and then falls silent") {
    const auto tail = [](float tunnel) {
        Listener listener;
        listener.hear({.cars = {{.volume = 1, .revs = 0.8F, .load = 1, .tunnel = tunnel}}}, 0.5);
        listener.hear({}, 0.2);
        const double ringing = rms(listener.hear({}, 0.2));
        listener.hear({}, 2.2);
        CHECK(peak(listener.hear({}, 0.1)) == 0);
        return ringing;
    };
    CHECK(tail(1) > 0.003);
    CHECK(tail(0) < 0.0001);
}

TEST_CASE("rain hisses and a gale howls, at a standstill too") {
    const Samples rain = steady(Soundscape{.weather = {.rain = 1}});
    const Samples gale = steady(Soundscape{.weather = {.gale = 1}});
    CHECK(rms(rain) > 0.005);
    CHECK(rms(gale) > 0.005);
    CHECK(rms(slope(rain)) / rms(rain) > 3 * rms(slope(gale)) / rms(gale));
}

TEST_CASE("another car is sharp ahead and flat behind, by the Doppler effect") {
    const float ahead = GENERATE(-25.0F, 25.0F);
    const PassingCar car{.volume = 1, .revs = 0.5, .ahead = ahead, .speed = 30, .listener_speed = 80};
    const double at_rest = engines().engines.front().cycle_hz(0.5) * 6;
    const double shift = ahead > 0 ? (343.0 + 80) / (343 + 30) : (343.0 - 80) / (343 - 30);
    CHECK(loudest_hz(steady(Soundscape{.passing = {car}}), 150, 260) == Approx(at_rest * shift).margin(2));
}

TEST_CASE("another car is heard on its side, fainter further off, and not at all out of earshot") {
    const auto from = [](float right, float ahead) {
        return steady(
            Soundscape{.passing = {{.volume = 1, .revs = 0.8F, .load = 1, .right = right, .ahead = ahead}}});
    };
    const Samples on_the_left = from(-3, 0);
    const Samples behind_on_the_right = from(3, -10);
    CHECK(rms(on_the_left, 0) > 2.5 * rms(on_the_left, 1));
    CHECK(rms(behind_on_the_right, 1) > 1.5 * rms(behind_on_the_right, 0));
    CHECK(rms(from(0, 40)) < 0.4 * rms(from(0, 5)));
    CHECK(peak(from(0, earshot)) == 0);
}

TEST_CASE("cars that come and go, or change places in the list, do not click") {
    Soundscape soundscape;
    for (std::uint32_t id = 0; id < 19; ++id) {
        soundscape.passing.push_back(
            {.id = id, .volume = 1, .revs = 0.04F * id, .right = id % 2 == 0 ? -3.0F : 3.0F});
    }
    const float steepest_at_rest = peak(slope(steady(soundscape)));
    Listener listener;
    Samples heard;
    for (int frame = 0; frame < 40; ++frame) {
        std::ranges::rotate(soundscape.passing, soundscape.passing.begin() + 1);
        const Samples part = listener.hear(soundscape, 0.02);
        heard.insert(heard.end(), part.begin(), part.end());
    }
    CHECK(rms(heard) > 0.01);
    CHECK(peak(slope(heard)) < 2.5 * steepest_at_rest);
}

TEST_CASE("each listener's car is heard from its own side of a split screen") {
    const Samples both =
        steady(Soundscape{.cars = {{.volume = 0.7F, .pan = -1, .revs = 0.5},
                                   {.body = "muscle", .volume = 0.7F, .pan = 1, .revs = 0.5}}});
    const Samples right(both.begin() + 1, both.end() - 1);
    CHECK(loudest_hz(both) == Approx(207.5).margin(3));
    CHECK(loudest_hz(right) == Approx(183.3).margin(4));
}

TEST_CASE("a car that is gone is true silence, whatever it was doing") {
    Listener listener;
    REQUIRE(peak(listener.hear({.cars = {{"rally", 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}}}, 0.3)) > 0.1);
    listener.hear({}, 0.3);
    CHECK(peak(listener.hear({}, 0.1)) == 0);
}

} // namespace sundrift::audio
