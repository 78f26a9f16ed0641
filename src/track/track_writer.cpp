#include "sundrift/track/track_writer.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/hash.hpp"
#include "sundrift/core/units.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

namespace sundrift::track {
namespace {

namespace fs = std::filesystem;

std::string quoted_text(std::string_view text) {
    constexpr unsigned char delete_code = 0x7f;
    std::string result = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            result += {'\\', letter};
        } else if (code < ' ' || code == delete_code) {
            result += fmt::format("\\u{:04X}", code);
        } else {
            result += letter;
        }
    }
    return result + '"';
}

/// In the fewest digits that read back the same.
std::string number(double value) {
    return fmt::format("{}", value + 0.0); // -0 becomes 0
}

/// A value that was converted on reading, in the file's unit. Converting back may miss by a bit or two, and
/// would turn 30 degrees into 29.999999999999996, so this looks among the neighbours for what was written.
std::string converted(double value, double (*to_file)(double), double (*from_file)(double)) {
    constexpr int reach = 2;
    double candidate = to_file(value);
    for (int step = 0; step < reach; ++step) {
        candidate = std::nextafter(candidate, -HUGE_VAL);
    }
    std::string shortest;
    for (int step = -reach; step <= reach && value != 0; ++step) {
        const std::string text = number(candidate);
        if (from_file(candidate) == value && (shortest.empty() || text.size() < shortest.size())) {
            shortest = text;
        }
        candidate = std::nextafter(candidate, HUGE_VAL);
    }
    return shortest.empty() ? number(to_file(value)) : shortest;
}

class Writer {
public:
    explicit Writer(const TrackFile& track) : track_(track) {}

    std::string text() && {
        heading();
        lists();
        sections();
        stretches();
        checkpoints();
        landmarks();
        return std::move(text_);
    }

private:
    void put(std::string_view key, std::string_view value) { text_ += fmt::format("{} = {}\n", key, value); }

    void put_unless(std::string_view key, double value, double usual) {
        if (value != usual) {
            put(key, number(value));
        }
    }

    void put_optional(std::string_view key, const std::optional<double>& value) {
        if (value) {
            put(key, number(*value));
        }
    }

    void put_spread(std::string_view key, const Spread& spread) {
        put(key, spread.low == spread.high
                     ? number(spread.low)
                     : fmt::format("[{}, {}]", number(spread.low), number(spread.high)));
    }

    void put_layout(const Layout& layout, const Layout& before) {
        if (layout != before) {
            put("width", number(layout.width));
            put("lanes", number(layout.lanes));
        }
    }

    void put_district(const District* district) {
        if (district != nullptr) {
            put("district", quoted_text(district->name));
        }
    }

    /// One element to a line, so that no list can pass the limit on a line's length.
    template <class Element, class Write>
    void put_list(std::string_view key, const std::vector<Element>& elements, const Write& write) {
        if (elements.empty()) {
            return;
        }
        text_ += fmt::format("{} = [\n", key);
        for (const Element& element : elements) {
            text_ += fmt::format("  {},\n", write(element));
        }
        text_ += "]\n";
    }

    void open_table(std::string_view key) { text_ += fmt::format("\n[[{}]]\n", key); }

    void heading() {
        put("format", number(track_format));
        put("name", quoted_text(track_.name));
        put("theme", quoted_text(track_.theme->id));
        if (track_.closed()) {
            put("laps", number(track_.laps));
            put_unless("easing", track_.easing, 0);
        }
        put_layout(track_.layout, {});
        put_optional("seconds", track_.seconds);
        put_optional("extension", track_.extension);
        if (track_.exits) {
            put("exits", fmt::format("[{}, {}]", quoted_text(track_.exits->left.id),
                                     quoted_text(track_.exits->right.id)));
        }
    }

    void lists() {
        put_list("districts", track_.districts,
                 [](const District* district) { return quoted_text(district->name); });
        put_list("points", track_.points, [](const CircuitPoint& point) {
            const Vec3& at = point.position;
            return fmt::format("[{}, {}, {}]", number(at.x), number(at.y), number(at.z));
        });
        put_list("line", track_.driving_line, [](const LineEntry& entry) {
            const auto& [distance, offset, speed] = entry.keyframe;
            return fmt::format("[{}, {}, {}]", number(distance), number(offset),
                               converted(speed, to_kmh, from_kmh));
        });
    }

    void sections() {
        Layout layout = track_.layout;
        for (const Section& section : track_.sections) {
            open_table("section");
            put("length", number(section.length));
            if (section.turn != 0) {
                put("turn", converted(section.turn, to_degrees, from_degrees));
            }
            put_unless("rise", section.rise, 0);
            put_layout(section.layout, layout);
            put_unless("island", section.island, 0);
            put_district(section.district);
            layout = section.layout;
        }
    }

    void stretches() {
        Layout layout = track_.layout;
        for (const CircuitStretch& stretch : track_.stretches) {
            open_table("stretch");
            put("distance", number(stretch.distance));
            put_layout(stretch.layout, layout);
            put_district(stretch.district);
            layout = stretch.layout;
        }
    }

    void checkpoints() {
        for (const CheckpointEntry& checkpoint : track_.checkpoints) {
            open_table("checkpoint");
            put("distance", number(checkpoint.distance));
            put_optional("seconds", checkpoint.seconds);
        }
    }

    void landmarks() {
        for (const Landmark& landmark : track_.landmarks) {
            const Stand& stand = landmark.stand;
            open_table("landmark");
            put("prop", quoted_text(track_.theme->prop(stand.prop).name));
            put("distance", number(landmark.distance));
            put("side", quoted_text(landmark.side == Side::left ? "left" : "right"));
            put_spread("out", stand.out);
            if (stand.scale.low != 1 || stand.scale.high != 1) {
                put_spread("scale", stand.scale);
            }
            if (stand.lift.low != 0 || stand.lift.high != 0) {
                put_spread("lift", stand.lift);
            }
            if (stand.from_shore) {
                put("from_shore", "true");
            }
        }
    }

    const TrackFile& track_;
    std::string text_;
};

constexpr std::string_view seal_opening = "\n# Written by Sundrift's ";

std::string_view unsealed(std::string_view text) {
    const std::size_t start = text.rfind(seal_opening);
    const bool last_line = start != std::string_view::npos && text.find('\n', start + 1) == text.size() - 1;
    return last_line ? text.substr(0, start) : text;
}

std::string sealed(std::string_view text, Maker maker) {
    constexpr std::array<std::string_view, 3> names{"editor", "generator", "importer"};
    const std::string_view body = unsealed(text);
    Hasher checksum;
    checksum.add(body);
    return fmt::format("{}{}{} ({:016x}). If you change this file, saving over it keeps a copy.\n", body,
                       seal_opening, names[static_cast<std::size_t>(maker)], checksum.value());
}

bool is_as_left_by(const fs::path& file, Maker maker) {
    try {
        const std::string text = read_file(file, max_track_megabytes);
        return text.empty() || text == sealed(text, maker);
    } catch (const FileError&) {
        return false;
    }
}

fs::path keep_copy(const fs::path& file) {
    std::error_code error;
    fs::path copy;
    for (int count = 1; copy.empty() || fs::exists(fs::symlink_status(copy, error)); ++count) {
        copy = fs::path(file) += fmt::format(".kept-{}", count);
    }
    if (!fs::copy_file(file, copy, error)) {
        std::error_code ignored;
        fs::remove(copy, ignored);
        throw FileError({file}, "is left as it was, because a copy of it cannot be kept: " + error.message());
    }
    return copy;
}

} // namespace

std::string track_text(const TrackFile& track) {
    return Writer(track).text();
}

std::optional<fs::path> save_track(const fs::path& file, std::string_view text, Maker maker, Copy copying) {
    std::optional<fs::path> copy;
    std::error_code ignored;
    if (fs::is_regular_file(file, ignored) && (copying == Copy::always || !is_as_left_by(file, maker))) {
        copy = keep_copy(file);
    }
    try {
        write_file(file, sealed(text, maker));
    } catch (const FileError&) {
        if (copy) {
            fs::remove(*copy, ignored);
        }
        throw;
    }
    return copy;
}

} // namespace sundrift::track
