#include "sundrift/track/track_writer.hpp"

#include "sundrift/core/toml_string.hpp"
#include "sundrift/core/units.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sundrift::track {
namespace {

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
            put("district", toml_string(district->name));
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
        put("name", toml_string(track_.name));
        put("theme", toml_string(track_.theme->id));
        if (track_.closed()) {
            put("laps", number(track_.laps));
            put_unless("easing", track_.easing, 0);
        }
        put_layout(track_.layout, {});
        put_optional("seconds", track_.seconds);
        put_optional("extension", track_.extension);
        if (track_.exits) {
            put("exits", fmt::format("[{}, {}]", toml_string(track_.exits->left.id),
                                     toml_string(track_.exits->right.id)));
        }
    }

    void lists() {
        put_list("districts", track_.districts,
                 [](const District* district) { return toml_string(district->name); });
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
            put("prop", toml_string(track_.theme->prop(stand.prop).name));
            put("distance", number(landmark.distance));
            put("side", toml_string(landmark.side == Side::left ? "left" : "right"));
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

} // namespace

std::string track_text(const TrackFile& track) {
    return Writer(track).text();
}

} // namespace sundrift::track
