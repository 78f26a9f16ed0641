#include "sundrift/roadworks/importer.hpp"

#include "assembly.hpp"
#include "cleaning.hpp"
#include "easing.hpp"
#include "fitting.hpp"
#include "laps.hpp"
#include "numerals.hpp"
#include "sundrift/core/encoding.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/spelling.hpp"
#include "sundrift/track/centre_line.hpp"
#include "sundrift/track/road_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::roadworks {
namespace {

using Kind = Change::Kind;

constexpr std::size_t max_import_megabytes = 64;
constexpr double usual_grain = 8;  // m, a little more than a receiver wanders
constexpr double finest_grain = 4; // m, once scaled
constexpr double coarsest_grain = 32;
constexpr std::array usual_scales{1.0, 1.5, 2.0, 3.0, 4.0};
constexpr double most_tightness = 0.06;
// What bends are opened to, m. Each leaves a margin over the game's least.
constexpr double circuit_radius = 64;
constexpr double open_road_radius = 1.1 * section_tightening * track::least_radius;
constexpr double steepest_slope = 0.14;
constexpr double mountain_relief = 200; // m

bool is_json(std::string_view text) {
    constexpr std::size_t opening_bytes = 4096;
    return text.starts_with('{') || (text.starts_with('[') && text.ends_with(']')) ||
           text.substr(0, opening_bytes).find("\"type\":") != std::string_view::npos; // after a comment
}

void read_into(Survey& survey, const std::filesystem::path& file) {
    const std::string text = decoded(read_file(file, max_import_megabytes), file);
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        survey.fail(0, "is empty");
    }
    if (content.starts_with('<')) {
        read_gpx(text, survey);
    } else if (is_json(content)) {
        read_geojson(text, survey);
    } else {
        read_csv(text, survey);
    }
}

const track::Theme* theme_for(const Path& path, std::span<const track::Theme> themes) {
    const auto [low, high] = std::ranges::minmax(path.points, {}, [](const Vec3& point) { return point.y; });
    const auto found =
        std::ranges::find(themes, high.y - low.y > mountain_relief ? "alpine" : "coast", &track::Theme::id);
    return found != themes.end() ? &*found : &themes.front();
}

/// Takes a road through each step in turn, and notes what each did.
class Importer {
public:
    Importer(const std::filesystem::path& file, const ImportOptions& options)
        : file_(file), options_(options), least_scale_(options.scale.value_or(1)),
          survey_(file, least_scale_),
          grain_(std::clamp(usual_grain * least_scale_, finest_grain, coarsest_grain) / least_scale_) {}

    ImportedTrack run(std::span<const track::Theme> themes) && {
        read();
        clean();
        scale();
        fit(themes);
        return std::move(result_);
    }

private:
    void note(Kind kind, double amount, std::string text) {
        result_.changes.push_back({kind, amount, std::move(text)});
    }

    void check_length(double length) const {
        if (length * least_scale_ < track::min_road_length) {
            survey_.fail(
                0, fmt::format("the road is too short: it is {:.0f} m long{}, and must be at least {} m",
                               std::min(length * least_scale_, track::min_road_length - 1),
                               options_.scale ? " at this scale" : "", track::min_road_length));
        }
    }

    void read() {
        read_into(survey_, file_);
        Assembly assembly = assemble(std::move(survey_.parts), survey_.in_degrees);
        if (const std::size_t count = assembly.parts_left_out; count > 0) {
            note(Kind::parts_left_out, static_cast<double>(count),
                 fmt::format("Took the longest line, and left out {} more", count));
        }
        // A receiver names its recording by the time, which makes a poor name for a road.
        const bool named = assembly.road.name.find_first_not_of("0123456789-+:./ TZ") != std::string::npos;
        name_ = options_.name.value_or(named ? assembly.road.name : file_.stem().string());
        is_ring_ = assembly.road.ring;
        path_.points = std::move(assembly.road.points);
        check_length(path_.length());
    }

    void clean() {
        const std::size_t strays = drop_strays(path_, grain_);
        const double recorded = path_.length();
        path_ = settled(path_, grain_);
        const double length = path_.length();
        // Cleaning cuts a little from any road. One that was only just long enough is scaled up instead.
        constexpr double usual_loss = 0.2;
        check_length(length > (1 - usual_loss) * recorded ? recorded : length);
        survey_.check_not_too_long(length);
        if (strays > 0) {
            note(Kind::points_dropped, static_cast<double>(strays),
                 fmt::format("Dropped stray points: {}", strays));
        }
        const double jitter = jitter_of(path_);
        if (constexpr double telling_jitter = 0.3; jitter > telling_jitter) {
            note(Kind::jitter_smoothed, jitter,
                 fmt::format("Smoothed away jitter of about {:.1f} m", jitter));
        }
        if (options_.closed.value_or(true)) {
            close_if_a_circuit();
        }
        const Path smooth = smoothed(path_, jitter, grain_);
        path_ = without_dead_ends(smooth, grain_);
        constexpr double telling_share = 0.03;
        if (path_.size() < smooth.size() || recorded - length > telling_share * length) {
            const double removed = recorded - length + smooth.length() - path_.length();
            note(Kind::standstills_removed, removed,
                 fmt::format("Removed {:.0f} m of standstills, wandering and dead ends", removed));
        }
    }

    void close_if_a_circuit() {
        if (std::optional<Path> lap = is_ring_ ? std::nullopt : repeated_lap(path_, grain_)) {
            const double spare = std::max(0.0, path_.length() - lap->length());
            note(Kind::laps_dropped, spare,
                 fmt::format("Kept one lap, and left out the other {:.0f} m", spare));
            path_ = closed_up(std::move(*lap), grain_);
        } else if (is_ring_ || options_.closed || ends_near_its_start(path_, grain_)) {
            constexpr double telling_gap = 3; // grains
            const double gap = map_distance(path_.points.front(), path_.points.back());
            if (path_.size() < track::least_points) {
                survey_.fail(0, fmt::format("a circuit needs at least {} points", track::least_points));
            }
            note(Kind::loop_closed, gap,
                 gap < telling_gap * grain_
                     ? "Made it a circuit, since it ends where it starts"
                     : fmt::format("Made it a circuit, across a gap of {:.0f} m", gap));
            path_ = closed_up(std::move(path_), grain_);
        }
    }

    /// The least at which the bends can be opened without changing the map much.
    double usual_scale() const {
        constexpr double room_to_grow = 0.9;
        const double largest = room_to_grow * track::max_road_length / path_.length();
        const double least = track::min_road_length / (room_to_grow * path_.length());
        double chosen = usual_scales.front();
        for (const double larger : usual_scales) {
            if (chosen < least ||
                (larger <= largest && tightness_of(path_, circuit_radius / chosen) > most_tightness)) {
                chosen = larger;
            }
        }
        return chosen;
    }

    void scale() {
        const double factor = result_.scale = options_.scale ? *options_.scale : usual_scale();
        if (factor != 1) {
            const double length = path_.length();
            note(Kind::scaled, factor,
                 fmt::format("Scaled it by {}, from {:.0f} m to {:.0f} m", factor, length, length * factor));
        }
        const Vec3 origin = path_.points.front();
        for (Vec3& point : path_.points) {
            point = (point - origin) * factor;
        }
    }

    /// The game's own curve through the fitted shape is the judge. Where it is still too tight, ease further.
    void fit(std::span<const track::Theme> themes) {
        constexpr int most_tries = 6;
        constexpr double widening = 1.15;
        double radius = path_.closed ? circuit_radius : open_road_radius;
        for (int attempt = 1;; ++attempt, radius *= widening) {
            EasedPath eased = with_bends_eased(path_, radius);
            check_length(eased.path.length() / least_scale_);
            survey_.check_not_too_long(eased.path.length() / least_scale_);
            const double steepest = tame_slopes(eased.path, steepest_slope);
            try {
                result_.track = track_along(eased.path, themes);
                track::trace_centre_line(result_.track);
            } catch (const FileError&) {
                if (attempt < most_tries) {
                    continue;
                }
                survey_.fail(0, "its bends are too tangled to be opened out; give a larger --scale");
            }
            if (eased.bends > 0) {
                note(Kind::bends_eased, eased.bends,
                     fmt::format("Opened {} {} to a radius of {:.0f} m", eased.bends,
                                 eased.bends == 1 ? "bend" : "bends", radius));
            }
            if (steepest > steepest_slope) {
                note(Kind::slopes_tamed, 100 * steepest,
                     fmt::format("Tamed slopes of up to {:.0f}% to {:.0f}%", 100 * steepest,
                                 100 * steepest_slope));
            }
            return;
        }
    }

    track::TrackFile track_along(const Path& path, std::span<const track::Theme> themes) const {
        track::TrackFile track;
        track.file = std::filesystem::path(file_).replace_extension(".toml");
        track.name = valid_text(name_.empty() ? "Road" : name_, track::max_name_bytes);
        track.theme = options_.theme != nullptr ? options_.theme : theme_for(path, themes);
        fit_shape(track, path);
        return as_written(track, themes);
    }

    const std::filesystem::path& file_;
    const ImportOptions& options_;
    double least_scale_;
    Survey survey_;
    double grain_;
    std::string name_;
    bool is_ring_ = false;
    Path path_;
    ImportedTrack result_;
};

} // namespace

bool looks_importable(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 6> endings{".csv", ".tsv", ".txt", ".gpx", ".geojson", ".json"};
    return std::ranges::find(endings, lower_case(file.extension().string())) != endings.end();
}

ImportedTrack import_road(const std::filesystem::path& file, const ImportOptions& options,
                          std::span<const track::Theme> themes) {
    return Importer(file, options).run(themes);
}

} // namespace sundrift::roadworks
