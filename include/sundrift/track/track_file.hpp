#pragma once

#include "sundrift/core/file_error.hpp"
#include "sundrift/core/keyframes.hpp"
#include "sundrift/core/space.hpp"
#include "sundrift/track/theme.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// A track as its file describes it. Each part keeps its line, so that compiling can point at a fault.
namespace sundrift::track {

inline constexpr double min_road_length = 300;
inline constexpr double max_road_length = 200'000;
inline constexpr double least_radius = 50;
inline constexpr double steepest_gradient = 0.3;
inline constexpr int max_laps = 99;
inline constexpr int default_laps = 3;
inline constexpr double max_easing = 150;
inline constexpr std::size_t max_name_bytes = 80;
inline constexpr std::size_t max_track_megabytes = 4;
inline constexpr int track_format = 1;

struct Layout {
    double width = 12;
    int lanes = 3;

    bool operator==(const Layout&) const = default;
};

/// A piece of an open road.
struct Section {
    double length = 0;
    double turn = 0; ///< radians to the right
    double rise = 0;
    Layout layout;
    double island = 0;                  ///< the width of a strip down its middle that splits the carriageway
    const District* district = nullptr; ///< null carries on the one before
    int line = 0;
};

/// A keyframe of a circuit.
struct CircuitPoint {
    Vec3 position{0.0};
    int line = 0;
};

/// Where a circuit changes its width or its district. Each holds until another changes it.
struct CircuitStretch {
    double distance = 0;
    Layout layout;
    const District* district = nullptr; ///< null carries on the one before
    int line = 0;
};

struct CheckpointEntry {
    double distance = 0;
    std::optional<double> seconds; ///< added to the clock
    int line = 0;
};

struct Landmark {
    double distance = 0;
    Side side = Side::right;
    Stand stand;
    int line = 0;
};

struct LineEntry {
    Keyframe keyframe;
    int line = 0;
};

/// The id of a stage that a fork leads to.
struct Exit {
    std::string id;
    int line = 0;
};

struct TrackFile {
    std::filesystem::path file;
    std::string text; ///< all of the file, which a replay carries with it
    std::string id;
    std::string name;
    const Theme* theme = nullptr;
    Layout layout;
    int laps = 1;
    double easing = 0;               ///< m over which a circuit's bends are evened out
    std::optional<double> seconds;   ///< on the clock at the start
    std::optional<double> extension; ///< added to the clock on arriving from another stage
    std::optional<Sided<Exit>> exits;

    // A track has one of these two.
    std::vector<CircuitPoint> points;
    std::vector<Section> sections;

    std::vector<CircuitStretch> stretches;  ///< in order of distance
    std::vector<const District*> districts; ///< shared evenly along a road whose sections name none
    std::vector<CheckpointEntry> checkpoints;
    std::vector<Landmark> landmarks;
    std::vector<LineEntry> driving_line;

    bool closed() const { return !points.empty(); }
    [[noreturn]] void fail(int line, std::string_view cause) const { throw FileError({file, line}, cause); }
};

/// The result points into `themes`. The file's name, less its extension, is its id. Throws `FileError`.
TrackFile read_track(const std::filesystem::path& file, std::span<const Theme> themes);
/// The same from what such a file holds.
TrackFile parse_track(const std::string& text, const std::filesystem::path& file,
                      std::span<const Theme> themes);

} // namespace sundrift::track
