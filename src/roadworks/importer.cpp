#include "sundrift/roadworks/importer.hpp"

namespace sundrift::roadworks {

bool looks_importable(const std::filesystem::path& file) {
    return file.extension() == ".csv" || file.extension() == ".gpx" || file.extension() == ".geojson";
}

ImportedTrack import_road(const std::filesystem::path& file, const ImportOptions& /*options*/,
                          std::span<const track::Theme> /*themes*/) {
    throw FileError({file}, "cannot be imported by this version");
}

} // namespace sundrift::roadworks
