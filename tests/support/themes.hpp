#pragma once

#include "support/tracks.hpp"

namespace sundrift::test {

/// The least that a theme can say, in the coast's pictures, and what a test adds to it.
struct ThemeText {
    std::string top;      ///< more keys of the root
    std::string sky;      ///< of [sky]
    std::string props;    ///< of [prop]
    std::string district; ///< of the district "odd", each after a comma
    std::string flank;    ///< of its flanks
    std::string ground = R"({ width = 2, colours = ["#40A040", "#40A040"], grain = "grass" },)"
                         R"({ width = 900, colours = ["#40A040", "#40A040"], grain = "grass" })";
    std::string tables;

    /// Its other district, "plain", is bare and level.
    std::string whole() const {
        return "format = 1\n" + top + R"(
name = "Test"
accent = "#FFFFFF"
haze = { colour = "#FFFFFF", distance = 400, most = 0, over_water = 0 }
shadows = { colour = "#000000", opacity = 0.4, cast = [1, 0] }
road = { asphalt = "#606060", shoulder = "#606060", line = "#606060", kerb = ["#606060", "#606060"], grain = "grass" }
grain.grass = { size = [10, 10], strength = 0 }
district = [{ name = "plain", left = "plain", right = "plain" }, { name = "odd", left = "odd", right = "odd")" +
               district + R"( }]
[sky]
stops = [[0, "#0000FF"]]
below = "#0000FF"
glow = "#000000"
glow_bearing = 0
glow_elevation = 10
)" + sky + R"(
[prop]
rock = { radius = 1 }
chevron-left = {}
chevron-right = {}
bend-left = {}
bend-right = {}
gantry-start = {}
gantry-checkpoint = {}
gantry-goal = {}
)" + props + R"(
[flank.plain]
reach = 2
ground = [{ width = 900, colours = ["#40A040", "#40A040"], grain = "grass" }]
[flank.odd]
reach = 2
ground = [)" + ground +
               "]\n" + flank + R"(
[median]
colour = "#40A040"
grain = "grass"
nose = "rock"
)" + tables;
    }
};

inline track::Theme theme_from(const ThemeText& text) {
    const ScratchFolder folder;
    return track::read_theme(folder.write("coast.toml", text.whole()));
}

/// From all of a track's file but its format, name and theme. The theme must outlive the course.
inline track::Course course_in(const track::Theme& theme, const std::string& body) {
    const ScratchFolder folder;
    const std::string text = "format = 1\nname = \"Test\"\ntheme = \"" + theme.id + "\"\n" + body;
    return track::compile_course(track::read_track(folder.write("typed.toml", text), {&theme, 1}));
}

/// The district "odd" runs from 450 m to 1,050 m.
inline const std::string odd_in_the_middle = R"(section = [{ length = 400, district = "plain" },
    { length = 600, district = "odd" }, { length = 400, district = "plain" }]
)";

inline const std::string red_tunnel = R"([tunnel.red]
height = 8
walls = ["#800000", "#800000"]
roof = "#400000"
lamp = "#FF0000"
light = "#808080"
face = ["#C00000", "#C00000"]
grain = "grass"
)";

} // namespace sundrift::test
