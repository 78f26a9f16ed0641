#pragma once

#include "sundrift/core/worker.hpp"

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>

namespace sundrift::editor {

/// A draft that is being kept up to date in the background. No other copy of the game takes it up meanwhile.
class Backup {
public:
    /// `earlier` is a draft to carry on in, unless another editor has it. With no folder every write fails.
    explicit Backup(const std::optional<std::filesystem::path>& user_folder,
                    const std::optional<std::filesystem::path>& earlier = std::nullopt);
    Backup(const Backup&) = delete;
    Backup& operator=(const Backup&) = delete;
    /// The draft stays, for the next editor.
    ~Backup();

    /// Whether an editor that is running has this draft.
    static bool in_use(const std::filesystem::path& draft);

    void write(std::string text);
    /// Tries again, if the last write failed.
    void retry();
    /// Waits for the writes that are under way.
    void finish();
    bool failed() const { return failed_; }
    /// The draft is gone when this returns.
    void remove();

private:
    void post_write();

    std::optional<std::filesystem::path> file_;
    std::string text_;
    bool on_disk_ = false; ///< or it may be
    int lock_ = -1;
    std::atomic<bool> failed_ = false;
    Worker worker_;
};

} // namespace sundrift::editor
