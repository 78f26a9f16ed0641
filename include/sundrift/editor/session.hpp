#pragma once

#include "sundrift/editor/backup.hpp"
#include "sundrift/editor/document.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/track/course.hpp"

#include <memory>

namespace sundrift::editor {

/// What a session begins with.
struct Opening {
    track::TrackFile track;
    std::optional<std::filesystem::path>
        file;             ///< to save it in; empty for a new one among the player's tracks
    bool unsaved = false; ///< it exists nowhere else, even before the first edit
    std::optional<std::filesystem::path> draft; ///< that it was recovered from
};

Opening opening_of(Draft draft);

/// A version of the track that can be driven.
struct GoodRoad {
    track::TrackFile track;
    track::Course course;

    const track::Road& road() const { return course.road(track::Course::start); }
};

enum class DiskNews : std::uint8_t {
    none,
    reloaded,
    reloaded_over_work, ///< which is now one undo away, and in a draft of its own
    broken,
};

/// A document and its files: the one that it is saved in, which others may change, and the draft that holds
/// unsaved work in case of a crash.
class Session {
public:
    /// The themes must outlive it. With no user folder there is no draft.
    Session(Opening opening, std::span<const track::Theme> themes,
            std::optional<std::filesystem::path> user_folder);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Unsaved work is left in the draft.
    ~Session();

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const std::optional<std::filesystem::path>& file() const { return file_; }
    bool unsaved() const;

    /// Gives the copy that was kept of a file in the way that others have written. Throws `FileError`.
    std::optional<std::filesystem::path> save();
    /// Saves a new file among the player's tracks, and carries on with that. Throws `FileError`.
    void save_as_new();
    /// Ends the work: what is unsaved is no longer kept, and what a reload set aside is left for the next
    /// editor.
    void discard();

    /// Brings the drafts up to date, in the background.
    void keep_safe();
    /// Whether a draft could not be written, the last time that was tried.
    bool at_risk() const;
    /// Brings the drafts up to date now, and tells whether all the work would outlast the session.
    bool make_safe();

    /// Takes up a change to the file as a step that can be undone. One that cannot be read changes nothing.
    DiskNews look_at_disk();
    /// What is wrong with the file on disk, with its name and line; empty if nothing is. A road that cannot
    /// be driven counts only until the document is changed.
    std::string disk_error() const;

    /// Compiles the document, if it has changed.
    void build();
    /// The latest version that compiled; null before the first.
    const std::shared_ptr<const GoodRoad>& good_road() const { return good_road_; }
    /// Whether that is the document as it stands.
    bool drivable() const { return good_road_ && good_road_->track.text == document_.track().text; }
    /// Why the last build failed, in the compiler's words.
    const std::string& fault() const { return fault_; }

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    /// Unsaved work that a reload has replaced.
    struct SetAside {
        std::string text;
        std::unique_ptr<Backup> backup;
    };

    /// Empty while there is no such file.
    std::optional<Stamp> stamp() const;
    void note_saved();
    /// Throws `FileError` if the document cannot hold it.
    DiskNews take_up(const track::TrackFile& read);

    std::span<const track::Theme> themes_;
    std::optional<std::filesystem::path> user_folder_;
    Document document_;
    std::optional<std::filesystem::path> file_;
    std::string saved_text_; ///< the document's when it last agreed with the file, or when it was new
    std::optional<Stamp> stamp_;
    bool file_is_foreign_ = false; ///< it may hold what this session neither opened nor saved
    std::string disk_error_;
    std::optional<std::uint64_t>
        unfit_revision_; ///< if that error is in the road, which the document then had
    std::unique_ptr<Backup> backup_;
    std::vector<SetAside> set_aside_;
    std::optional<std::uint64_t> built_;
    std::shared_ptr<const GoodRoad> good_road_;
    std::string fault_;
};

} // namespace sundrift::editor
