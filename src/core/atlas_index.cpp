#include "sundrift/core/atlas_index.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/toml_string.hpp"
#include "sundrift/core/toml_value.hpp"
#include "sundrift/core/units.hpp"

#include <fmt/format.h>

namespace sundrift {
namespace {

constexpr int index_format = 1;
constexpr double max_pixels = 16384;

AtlasEntry read_entry(const TomlValue& table) {
    table.allow_keys({"name", "rect", "origin", "scale", "yaw", "pitch", "advance"});
    const auto rect = table.at("rect").list(4);
    const auto origin = table.at("origin").list(2);
    const auto angle = [&](std::string_view key) {
        return static_cast<float>(from_degrees(table.number_or(key, 0, {-180, 180})));
    };
    return {
        .name = table.at("name").text(),
        .rect = {rect[0].integer({0, max_pixels}), rect[1].integer({0, max_pixels}),
                 rect[2].integer({1, max_pixels}), rect[3].integer({1, max_pixels})},
        .origin = {origin[0].number({-max_pixels, max_pixels}), origin[1].number({-max_pixels, max_pixels})},
        .pixels_per_unit = static_cast<float>(table.at("scale").number({0.01, max_pixels})),
        .yaw = angle("yaw"),
        .pitch = angle("pitch"),
        .advance = static_cast<float>(table.number_or("advance", 0, {0, 10})),
    };
}

std::string entry_line(const AtlasEntry& entry) {
    std::string line =
        fmt::format("name = {}, rect = [{}, {}, {}, {}], origin = [{:.2f}, {:.2f}], scale = {:g}",
                    toml_string(entry.name), entry.rect.x, entry.rect.y, entry.rect.width, entry.rect.height,
                    entry.origin.x, entry.origin.y, entry.pixels_per_unit);
    if (entry.yaw != 0 || entry.pitch != 0) {
        line += fmt::format(", yaw = {:.2f}, pitch = {:.2f}", to_degrees(entry.yaw), to_degrees(entry.pitch));
    }
    if (entry.advance != 0) {
        line += fmt::format(", advance = {:.4f}", entry.advance);
    }
    return fmt::format("  {{ {} }},\n", line);
}

} // namespace

std::vector<AtlasEntry> read_atlas_index(const std::filesystem::path& file) {
    const TomlValue root = TomlValue::read(file);
    root.require_format(index_format);
    root.allow_keys({"format", "pictures"});
    std::vector<AtlasEntry> entries;
    for (const TomlValue& table : root.at("pictures").list()) {
        entries.push_back(read_entry(table));
    }
    return entries;
}

void write_atlas_index(const std::filesystem::path& file, std::span<const AtlasEntry> entries) {
    std::string text = fmt::format("# Written by sundrift-bake.\nformat = {}\npictures = [\n", index_format);
    for (const AtlasEntry& entry : entries) {
        text += entry_line(entry);
    }
    write_file(file, text + "]\n");
}

} // namespace sundrift
