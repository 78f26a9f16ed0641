#pragma once

#include "sundrift/core/worker.hpp"
#include "sundrift/game/records.hpp"

#include <atomic>
#include <optional>

namespace sundrift::game {

enum class RecordsTrouble : std::uint8_t {
    none,
    set_aside, ///< a damaged file
    not_saved,
};

/// Keeps the records in a folder, as `records.toml` and a spare copy. Each is replaced whole or not at all, a
/// damaged one is set aside and never written over, and nothing that goes wrong stops the game.
class RecordBook {
public:
    /// Is told the file and the cause of each new trouble, from any thread.
    using Warn = std::function<void(const std::string&)>;

    /// With no folder, the records last only as long as the book.
    explicit RecordBook(std::optional<std::filesystem::path> folder, Warn warn = {});

    const Records& records() const { return records_; }

    /// As `Records::enter`. They are saved in the background, and before the book is destroyed.
    bool enter(const HighScore& score);
    bool enter(const Best& best);
    /// It becomes its cup's latest revision.
    void enter(CupRun run);

    /// The latest. A failure to save is forgotten once saving works again.
    RecordsTrouble trouble() const { return trouble_; }

private:
    /// When the files are to be written.
    enum class Need : std::uint8_t { if_damaged, always };

    void save();
    bool read_into(Records& records, const std::filesystem::path& file);
    Records reconcile(Records records, std::span<const HighScore> own_runs, Need need);
    void report(RecordsTrouble trouble, const std::string& detail);

    std::optional<std::filesystem::path> folder_;
    Records records_;
    std::vector<HighScore> own_runs_; ///< that have been entered here, and not by another copy of the game
    Warn warn_;
    std::atomic<RecordsTrouble> trouble_ = RecordsTrouble::none;
    Worker worker_; ///< last, so that it finishes while the rest is still there
};

} // namespace sundrift::game
