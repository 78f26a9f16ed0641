// The order of the fields here is part of the file's format.
#include "contents.hpp"

#include "bytes.hpp"
#include "input_runs.hpp"
#include "sundrift/track/track_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::replay {
namespace {

constexpr double largest_real = 1e12;
constexpr std::size_t most_names = 256;
constexpr std::size_t most_marks = 1U << 16U; // laps, splits, or words of a pose
constexpr std::size_t most_events = 1U << 21U;
constexpr std::size_t most_events_in_a_tick = 512;
constexpr std::size_t longest_name = 255; // bytes

struct Writer {
    template <class Whole>
    void whole(const Whole& value) {
        write_number(bytes, static_cast<std::int64_t>(value));
    }
    template <class Enum>
    void choice(Enum value, Enum /*last*/) {
        whole(value);
    }
    void real(double value) { whole(std::bit_cast<std::int64_t>(value)); }
    void rounded(double value) { whole(std::llround(value * thousand)); }
    void text(const std::string& text) {
        whole(text.size());
        bytes += text;
    }
    void maybe(std::optional<double> value) { real(value.value_or(-1)); }
    void reel(const Reel& reel) { text(reel.bytes()); }
    template <class Thing, class Fields>
    void list(const std::vector<Thing>& things, std::size_t /*most*/, Fields fields) {
        whole(things.size());
        std::ranges::for_each(things, fields);
    }

    static constexpr double thousand = 1000;
    std::string bytes;
};

struct Reader {
    template <class Whole>
    void whole(Whole& value) {
        value = static_cast<Whole>(read_number(bytes));
    }
    template <class Enum>
    void choice(Enum& value, Enum last) {
        const std::int64_t number = read_number(bytes);
        require(number >= 0 && number <= static_cast<std::int64_t>(last),
                "a choice is not one that there is");
        value = static_cast<Enum>(number);
    }
    template <class Real>
    void real(Real& value) {
        const auto read = std::bit_cast<double>(read_number(bytes));
        require(std::abs(read) < largest_real, "a number is out of range");
        value = static_cast<Real>(read);
    }
    void rounded(double& value) { value = static_cast<std::int32_t>(read_number(bytes)) / Writer::thousand; }
    void text(std::string& text) {
        const std::size_t size = read_count(bytes);
        text = bytes.substr(0, size);
        bytes.remove_prefix(size);
    }
    void maybe(std::optional<double>& value) {
        double read = 0;
        real(read);
        value = read >= 0 ? std::optional(read) : std::nullopt;
    }
    void reel(Reel& reel) {
        std::string read;
        text(read);
        reel = Reel(std::move(read));
    }
    template <class Thing, class Fields>
    void list(std::vector<Thing>& things, std::size_t most, Fields fields) {
        const std::size_t count = read_count(bytes);
        require(count <= most, "a list is too long");
        things.resize(count);
        std::ranges::for_each(things, fields);
    }

    std::string_view bytes;
};

// Each of these takes a `Writer` and something constant, or a `Reader` and something to fill in.

void terms_fields(auto& file, auto& terms) {
    file.list(terms.tracks, most_names, [&](auto& track) {
        file.text(track.id);
        file.text(track.text);
    });
    file.choice(terms.mode, sim::last_mode);
    file.choice(terms.difficulty, sim::Difficulty::hard);
    file.whole(terms.laps);
    file.whole(terms.seed);
    file.whole(terms.timed);
    auto& chase = terms.chase;
    for (auto* term : {&chase.seconds, &chase.head_start, &chase.strength, &chase.pace, &chase.weave,
                       &chase.pickup_spacing}) {
        file.real(*term);
    }
    file.list(terms.runners, sim::max_entrants, [&](auto& runner) {
        file.text(runner.name);
        file.whole(runner.player);
        file.text(runner.model);
        file.text(runner.body);
        for (auto* channel : {&runner.paint.r, &runner.paint.g, &runner.paint.b}) {
            file.real(*channel);
        }
        file.choice(runner.gears, sim::Gears::manual);
    });
    file.list(terms.bodies, most_names, [&](auto& body) { file.text(body); });
    file.whole(terms.cars_stamp);
}

void standing_fields(auto& file, auto& standing) {
    file.choice(standing.status, sim::Status::time_up);
    file.list(standing.lap_ends, most_marks, [&](auto& time) { file.real(time); });
    file.list(standing.splits, most_marks, [&](auto& time) { file.real(time); });
    for (auto* real : {&standing.ended_at, &standing.score.speed, &standing.score.overtakes,
                       &standing.score.drifts, &standing.score.time_left}) {
        file.real(*real);
    }
    file.maybe(standing.clock);
    for (auto* count : {&standing.checkpoints, &standing.collisions, &standing.offroad_ticks,
                        &standing.longest_stall_ticks}) {
        file.whole(*count);
    }
}

void replay_fields(auto& file, auto& replay) {
    file.whole(replay.rules);
    terms_fields(file, replay.terms);
    file.whole(replay.course.road);
    file.whole(replay.course.whole);
    file.list(replay.assists, most_names, [&](auto& name) { file.text(name); });
    file.whole(replay.last_tick);
    file.whole(replay.last_hash);
    file.list(replay.last_pose, most_marks, [&](auto& word) { file.whole(word); });
    file.list(replay.standings, sim::max_entrants, [&](auto& standing) { standing_fields(file, standing); });
    file.list(replay.hashes, most_marks, [&](auto& hash) { file.whole(hash); });
    file.list(replay.events, most_events, [&](auto& timed) {
        file.whole(timed.tick);
        file.choice(timed.event.kind, sim::EventKind::quarry_hurt);
        file.whole(timed.event.entrant);
        file.rounded(timed.event.amount);
        file.rounded(timed.event.right);
    });
    file.reel(replay.poses);
}

/// Names are shown on the screen and in a terminal.
bool is_name(std::string_view text) {
    return text.size() <= longest_name &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' || byte == '\x7f'; });
}

bool is_sound(const Runner& runner) {
    const auto [low, high] = std::minmax({runner.paint.r, runner.paint.g, runner.paint.b});
    return is_name(runner.name) && is_name(runner.model) && low >= 0 && high <= 1;
}

void check_events(std::span<const TimedEvent> events, std::size_t cars) {
    for (std::size_t index = 0; index < events.size(); ++index) {
        const int tick = events[index].tick;
        require(events[index].event.entrant < cars && (index == 0 || events[index - 1].tick <= tick) &&
                    (index < most_events_in_a_tick || events[index - most_events_in_a_tick].tick < tick),
                "its events do not fit its race");
    }
}

void check_terms(const Terms& terms) {
    require(std::ranges::all_of(terms.runners, is_sound), "a driver's name or paint makes no sense");
    require(!terms.tracks.empty() && !terms.runners.empty() && terms.runners.front().player,
            "it has no track, or no player");
    require(terms.laps >= 1 && terms.laps <= track::max_laps, "its laps are out of range");
    const auto within = [](double value, track::Spread limits) {
        return value >= limits.low && value <= limits.high;
    };
    const sim::Chase& chase = terms.chase;
    require(terms.mode != sim::Mode::pursuit || (terms.runners.size() == 2 && chase.strength > 0 &&
                                                 within(chase.head_start, sim::Chase::head_starts) &&
                                                 within(chase.pickup_spacing, sim::Chase::pickup_spacings)),
            "its pursuit makes no sense");
}

} // namespace

std::string contents_of(const Replay& replay) {
    Writer writer;
    replay_fields(writer, replay);
    write_inputs(replay, writer.bytes);
    return std::move(writer.bytes);
}

Replay replay_from(std::string_view contents) {
    Replay replay;
    Reader reader{contents};
    replay_fields(reader, replay);
    check_terms(replay.terms);
    require(replay.last_tick >= first_tick && replay.last_tick <= longest_ticks,
            "its length is out of range");

    const std::size_t cars = replay.terms.runners.size();
    const auto ticks = static_cast<std::size_t>(replay.last_tick - first_tick);
    require(replay.poses.size() == ticks / ticks_between_poses + 1 &&
                replay.hashes.size() == ticks / ticks_per_second + 1 && replay.standings.size() == cars,
            "its parts are of different lengths");
    require(std::ranges::all_of(replay.assists, is_name), "an assist's name makes no sense");
    check_events(replay.events, cars);
    replay.inputs = read_inputs(reader.bytes, cars, ticks);
    return replay;
}

} // namespace sundrift::replay
