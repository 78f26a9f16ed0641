#pragma once

#include "errand.hpp"
#include "sundrift/game/content.hpp"
#include "sundrift/game/record_book.hpp"
#include "sundrift/replay/screening.hpp"

#include <map>

namespace sundrift::game {

/// A track has one ghost for each, so that a run with assists never displaces one without.
enum class Aid : std::uint8_t { unaided, assisted };

/// The user folder's `replays`, which the player saves or is given, and `ghosts`, which are their best
/// trials.
class ReplayShelf {
public:
    /// With no folder, ghosts last only as long as the shelf. The content must outlive it.
    ReplayShelf(const Content& content, std::optional<std::filesystem::path> user_folder,
                RecordBook::Warn warn)
        : content_(content), folder_(std::move(user_folder)), warn_(std::move(warn)) {}

    /// Empty if nothing can be kept.
    std::optional<std::filesystem::path> replays_folder() const;
    /// The newest first.
    std::vector<std::filesystem::path> saved() const;
    /// Gives the new file, or warns and gives nothing. No file is ever written over.
    std::optional<std::filesystem::path> save(const replay::Replay& recorded) const;

    using LaterScreening = Errand<std::shared_ptr<const replay::Screening>>;
    /// As `Content::screen`, in the background.
    LaterScreening screen_later(replay::Replay recorded, std::filesystem::path file);

    /// The best trial on this very road, and over as many laps; null if there is none. A damaged file is set
    /// aside with a warning.
    std::shared_ptr<const replay::Screening> ghost(const track::TrackFile& track, const sim::RaceSetup& setup,
                                                   Aid aid);
    /// Makes a finished trial the ghost, and says so, if it is quicker than the last or that one can no
    /// longer be verified. It is written in the background.
    bool offer_as_ghost(const track::TrackFile& track, const sim::RaceSetup& setup, replay::Replay recorded);

private:
    struct Slot {
        std::shared_ptr<const replay::Screening> run;
        bool writable = true; ///< not if its file is from a newer version, or could not be read
    };

    void warn(const std::string& detail) const;
    std::string ghost_name(const track::TrackFile& track, const sim::RaceSetup& setup, Aid aid) const;
    Slot& slot(const std::string& name, const sim::RaceSetup& setup);
    Slot read_ghost(const std::filesystem::path& file, const sim::RaceSetup& setup) const;
    void write_ghost(const std::filesystem::path& file, const replay::Replay& run,
                     std::shared_ptr<const replay::Screening> displaced);

    const Content& content_;
    std::optional<std::filesystem::path> folder_;
    RecordBook::Warn warn_;
    std::map<std::string, Slot> slots_; ///< by the names of their files
    /// The quicker runs whose files must be copied before they are written over. Only `writer_` touches it.
    std::map<std::filesystem::path, std::shared_ptr<const replay::Screening>> displaced_;
    // Last, so that they finish while the rest is still there.
    Worker screener_;
    Worker writer_;
};

} // namespace sundrift::game
