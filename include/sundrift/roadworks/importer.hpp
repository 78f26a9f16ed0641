#pragma once

#include "sundrift/track/track_file.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sundrift::roadworks {

/// The importer decides whatever is left empty.
struct ImportOptions {
    std::optional<double> scale;
    std::optional<bool> closed;
    std::optional<std::string> name;
    const track::Theme* theme = nullptr;
};

/// Something that the importer did to a road, or decided about it.
struct Change {
    /// Each says what its `amount` is.
    enum class Kind : std::uint8_t {
        parts_left_out,      ///< lines in the file that do not join the longest
        points_dropped,      ///< how many were astray
        standstills_removed, ///< the metres that they had added
        jitter_smoothed,     ///< its size, m
        laps_dropped,        ///< the metres that repeat the first lap, or lead to it
        loop_closed,         ///< the gap that was bridged, m
        scaled,              ///< the factor
        bends_eased,         ///< how many
        slopes_tamed,        ///< the steepest that there was, %
    };

    Kind kind = Kind::scaled;
    double amount = 0;
    std::string text; ///< one line of English
};

struct ImportedTrack {
    track::TrackFile track; ///< it compiles; its `text` is what its file would hold
    double scale = 1;
    std::vector<Change> changes;
};

/// Whether the name ends as that of a CSV, GPX or GeoJSON file does. `import_road` goes by the content.
bool looks_importable(const std::filesystem::path& file);

/// A track from a CSV, GPX or GeoJSON file. It points into `themes`. Throws `FileError`.
ImportedTrack import_road(const std::filesystem::path& file, const ImportOptions& options,
                          std::span<const track::Theme> themes);

} // namespace sundrift::roadworks
