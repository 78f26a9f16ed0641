#include "sundrift/editor/document.hpp"

#include "sundrift/track/road_rules.hpp"
#include "sundrift/track/track_writer.hpp"

#include <fmt/format.h>

#include <utility>

namespace sundrift::editor {
namespace {

bool has_a_shape(const track::TrackFile& track) {
    return !is_circuit(track) || track.points.size() >= track::least_points;
}

} // namespace

Document::Document(track::TrackFile track, std::span<const track::Theme> themes)
    : themes_(themes), track_(reread(std::move(track))), sketch_(track_) {}

bool Document::can_be_written() const {
    return has_a_shape(track_);
}

track::TrackFile Document::reread(track::TrackFile track) const {
    track.text = track::track_text(track);
    if (has_a_shape(track)) {
        return track::parse_track(track.text, "track", themes_);
    }
    if (track.points.empty()) {
        // Only points make the writer take it for a circuit, and its text must tell of every change.
        track.text += fmt::format("laps = {}\neasing = {}\n", track.laps, track.easing);
    }
    return track;
}

void Document::show(track::TrackFile track) {
    track_ = std::move(track);
    sketch_ = Sketch(track_);
    ++revision_;
}

std::optional<Refusal> Document::apply(Edited edited, Run run) {
    if (const Refusal* refusal = std::get_if<Refusal>(&edited)) {
        return *refusal;
    }
    track::TrackFile next;
    try {
        next = reread(std::get<track::TrackFile>(std::move(edited)));
    } catch (const FileError&) {
        return Refusal::beyond_limits;
    }
    if (next.text == track_.text) {
        return std::nullopt;
    }
    if (run == Run::none || run != run_) {
        past_.push_back(track_);
    }
    if (past_.size() > most_steps) {
        past_.pop_front();
    }
    run_ = run;
    future_.clear();
    show(std::move(next));
    if (past_.back().text == track_.text) { // the run has come back to where it began
        past_.pop_back();
        end_run();
    }
    return std::nullopt;
}

void Document::abandon_run() {
    if (run_ != Run::none) {
        undo();
        future_.clear();
    }
}

const track::TrackFile& Document::before(Run run) const {
    return run != Run::none && run == run_ ? past_.back() : track_;
}

void Document::shift(Steps& from, Steps& to) {
    end_run();
    if (!from.empty()) {
        to.push_back(track_);
        show(std::move(from.back()));
        from.pop_back();
    }
}

} // namespace sundrift::editor
