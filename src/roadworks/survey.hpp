#pragma once

#include "path.hpp"

#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift::roadworks {

inline constexpr double unknown_height = std::numeric_limits<double>::quiet_NaN();
/// No real file nests its elements or lists deeper.
inline constexpr std::size_t deepest_nesting = 64;
/// The bytes that a reader keeps of a name or a number.
inline constexpr std::size_t longest_value = 256;

/// One unbroken line of a file.
struct Part {
    /// x is east or the longitude, z north or the latitude, and y the height or `unknown_height`.
    std::vector<Vec3> points;
    bool resumes = false; ///< it carries on from the one before, after a pause in a recording
    bool ring = false;
    std::string name;
};

/// The lines that a reader finds in a file. It holds them to the limits as they grow, so that a file that is
/// far too much is refused early.
class Survey {
public:
    /// `scale` is the least by which the road will be multiplied.
    Survey(std::filesystem::path file, double scale) : file_(std::move(file)), scale_(scale) {}

    bool in_degrees = true;
    std::vector<Part> parts;

    void begin_part(bool resumes = false);
    /// `line` is where the point is in the file, or 0.
    void add(double east, double north, double height, int line);

    [[noreturn]] void fail(int line, std::string_view cause) const;
    /// Refuses a road of this length, before scaling, if it is over the limit.
    void check_not_too_long(double length) const;

private:
    void measure(const Vec3& point);

    std::filesystem::path file_;
    double scale_;
    std::size_t count_ = 0;
    Vec3 milestone_{0.0};
    Vec2 metres_per_unit_{1.0};
    double least_length_ = 0; ///< of the last part
};

// Each reads UTF-8 text into a survey, or throws `FileError`.
void read_csv(std::string_view text, Survey& survey);
void read_gpx(std::string_view text, Survey& survey);
void read_geojson(std::string_view text, Survey& survey);

} // namespace sundrift::roadworks
