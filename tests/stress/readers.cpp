#include "readers.hpp"

#include "game/player.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/game/records_file.hpp"
#include "sundrift/replay/replay_file.hpp"
#include "sundrift/roadworks/importer.hpp"
#include "sundrift/track/compiler.hpp"
#include "sundrift/track/track_writer.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace sundrift::stress {
namespace {

using game::content;
using Texts = std::vector<std::string>;
using namespace std::chrono_literals;

void demand(bool held, const char* promise) {
    if (!held) {
        throw std::logic_error(promise);
    }
}

std::string fixture(const std::string& name) {
    return read_file(test::source_folder() / "tests" / "fixtures" / name, 1);
}

track::TrackFile track_in(std::string_view text) {
    return track::parse_track(std::string(text), "road.toml", content().catalogue.themes());
}

void read_track(std::string_view bytes) {
    const track::TrackFile track = track_in(bytes);
    game::Race race({.track = track, .driver = ai::DriverKind::expert, .seed = 1}, content());
    while (race.state().time() < 1) {
        race.tick();
    }
    demand(std::isfinite(race.own().car.speed.value), "a car's speed is a number");
    const std::string written = track::track_text(track);
    try {
        demand(track::track_text(track_in(written)) == written, "a written track reads back the same");
    } catch (const FileError& error) {
        demand(false, error.what());
    }
}

Texts sample_tracks() {
    return {fixture("short-hop.format-1.toml"), fixture("every-key.format-1.toml"), content().tour().text,
            content().catalogue.find("nine-gates")->text};
}

void read_replay(std::string_view bytes) {
    auto screening = content().screen(replay::from_bytes(bytes, "run.replay"), "run.replay");
    static game::Player viewer;
    viewer.game.watch(std::move(screening));
    for (int glance = 0; glance < 4; ++glance) {
        viewer.wait(1200ms, 5);
        viewer.picture({64, 36});
        viewer.game.take_sound();
    }
}

/// Short ones, since each is run again. Those from other rules are not, so their poses reach the screen as
/// they are.
Texts sample_replays() {
    Texts samples;
    for (const sim::Mode mode : {sim::Mode::arcade, sim::Mode::race, sim::Mode::trial, sim::Mode::pursuit}) {
        game::RaceRequest request{.track = track_in(fixture("short-hop.format-1.toml")),
                                  .mode = mode,
                                  .driver = ai::DriverKind::expert,
                                  .seed = 1,
                                  .recorded = true};
        request.rivals = mode == sim::Mode::race ? 2 : 0;
        game::Race race(request, content());
        while (race.state().time() < 1) {
            race.tick();
        }
        replay::Replay recorded = race.replay();
        samples.push_back(replay::to_bytes(recorded));
        ++recorded.rules;
        samples.push_back(replay::to_bytes(recorded));
    }
    return samples;
}

void read_settings(std::string_view bytes) {
    const std::string written = game::to_text(game::read_settings(bytes, "settings.toml").settings);
    try {
        const game::SettingsReading again = game::read_settings(written, "settings.toml");
        demand(again.faults.empty() && game::to_text(again.settings) == written,
               "written settings read back the same");
    } catch (const FileError& error) {
        demand(false, error.what());
    }
}

Texts sample_settings() {
    return {fixture("settings.format-1.toml"), game::to_text(game::Settings{})};
}

void demand_round_trip(const game::Records& records) {
    const std::string written = game::to_text(records);
    try {
        demand(game::to_text(game::records_from(TomlValue::parse(written, "records.toml"))) == written,
               "written records read back the same");
    } catch (const FileError& error) {
        demand(false, error.what());
    }
}

void read_records(std::string_view bytes) {
    demand_round_trip(game::salvage(std::string(bytes)));
    demand_round_trip(game::records_from(TomlValue::parse(bytes, "records.toml")));
}

Texts sample_records() {
    return {fixture("records.format-1.toml"), fixture("records-of-every-kind.format-1.toml")};
}

void read_road(std::string_view bytes) {
    static const test::ScratchFolder folder;
    const roadworks::ImportedTrack imported =
        roadworks::import_road(folder.write("road.csv", bytes), {}, content().catalogue.themes());
    try {
        track::compile_course(track_in(imported.track.text));
    } catch (const FileError& error) {
        demand(false, error.what());
    }
}

/// One hilly ellipse, whole or in part, as four kinds of CSV, as GPX and as GeoJSON.
Texts sample_roads() {
    constexpr int points = 16;
    constexpr double metres_per_degree = 111'000;
    const auto rows = [](std::string_view row, int count, double unit) {
        std::string text;
        for (int point = 0; point < count; ++point) {
            const double angle = 2 * std::numbers::pi * point / points;
            text += fmt::format(fmt::runtime(row), 200 * std::cos(angle) / unit, 120 * std::sin(angle) / unit,
                                point % 3);
        }
        return text;
    };
    return {"# x_m,y_m,w_tr_right_m,w_tr_left_m\n" + rows("{:.1f},{:.1f},{},5\n", points, 1),
            "\"x\";\"y\";\"z\"\r\n" + rows("{:.0f},5;{:.0f},0;{}\r\n", points / 2, 1),
            rows("{:.1f}\t{:.1f}\t{}\n", points, 1),
            "lon,lat,ele\n" + rows("{:.5f},{:.5f},{}\n", points, metres_per_degree),
            "<gpx><trk><name>Oval</name><trkseg>" +
                rows(R"(<trkpt lon="{:.5f}" lat="{:.5f}"><ele>{}</ele></trkpt>)", points, metres_per_degree) +
                "</trkseg></trk></gpx>",
            R"({"type":"LineString","coordinates":[)" +
                rows("[{:.5f},{:.5f},{}],", points, metres_per_degree) + "[0.0018,0,0]]}"};
}

} // namespace

bool Reader::accepts(std::string_view bytes) const {
    try {
        read(bytes);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

std::vector<std::filesystem::path> Reader::finds() const {
    const std::filesystem::path folder = test::source_folder() / "tests" / "stress" / "finds" / name;
    return std::filesystem::exists(folder) ? files_in(folder, ".find") : std::vector<std::filesystem::path>{};
}

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"track", read_track, sample_tracks},
        Reader{"replay", read_replay, sample_replays},
        Reader{"settings", read_settings, sample_settings},
        Reader{"records", read_records, sample_records},
        Reader{"road", read_road, sample_roads},
    };
    return all;
}

} // namespace sundrift::stress
