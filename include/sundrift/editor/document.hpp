#pragma once

#include "sundrift/editor/edits.hpp"

#include <deque>
#include <optional>
#include <span>

namespace sundrift::editor {

/// Edits in a row that are undone as one, such as all the places that a drag passes through.
enum class Run : std::uint8_t { none, drag, height, name, theme, width, lanes, laps, easing };

/// A track and its history. The track is always what reading its `text` would give, so that saving loses
/// nothing and what is saved can be opened again. It need not be fit to drive.
class Document {
public:
    static constexpr std::size_t most_steps = 1000;

    /// The themes must outlive it.
    Document(track::TrackFile track, std::span<const track::Theme> themes);

    const track::TrackFile& track() const { return track_; }
    const Sketch& sketch() const { return sketch_; }
    /// False until a circuit has the three points that a file needs.
    bool can_be_written() const;
    /// Rises with every change, undo and redo.
    std::uint64_t revision() const { return revision_; }

    /// Takes an edit's result, unless it is refused. One that changes nothing is no step.
    std::optional<Refusal> apply(Edited edited, Run run = Run::none);
    /// The next edit is a step of its own, whatever its run.
    void end_run() { run_ = Run::none; }
    /// Goes back to before the run that is under way, and leaves nothing to redo.
    void abandon_run();
    /// The track as it was before this run, if that is under way; otherwise as it is.
    const track::TrackFile& before(Run run) const;

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo() { shift(past_, future_); }
    void redo() { shift(future_, past_); }

private:
    using Steps = std::deque<track::TrackFile>;

    /// Throws `FileError` for a track that no file could hold.
    track::TrackFile reread(track::TrackFile track) const;
    void show(track::TrackFile track);
    void shift(Steps& from, Steps& to);

    std::span<const track::Theme> themes_;
    track::TrackFile track_;
    Sketch sketch_;
    Steps past_; ///< the nearest is last, in both
    Steps future_;
    Run run_ = Run::none;
    std::uint64_t revision_ = 0;
};

} // namespace sundrift::editor
