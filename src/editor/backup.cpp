#include "sundrift/editor/backup.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/editor/track_folder.hpp"

#include <fmt/core.h>

#include <future>
#include <random>
#include <utility>

#if __has_include(<sys/file.h>)
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace sundrift::editor {
namespace fs = std::filesystem;
namespace {

#if __has_include(<sys/file.h>)
/// Each write replaces the draft, so the lock is on a file beside it. A crash lets go of it.
fs::path lock_file_of(fs::path draft) {
    return draft += ".lock";
}

/// Negative if it cannot be had.
int lock(const fs::path& draft) {
    const int descriptor = open(lock_file_of(draft).c_str(), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

void unlock(const fs::path& draft, int descriptor) {
    unlink(lock_file_of(draft).c_str());
    close(descriptor);
}

bool is_locked(const fs::path& draft) {
    const int descriptor = open(lock_file_of(draft).c_str(), O_RDONLY);
    if (descriptor < 0) {
        return false;
    }
    const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
}
#else
int lock(const fs::path& /*draft*/) {
    return -1;
}
void unlock(const fs::path& /*draft*/, int /*descriptor*/) {}
bool is_locked(const fs::path& /*draft*/) {
    return false;
}
#endif

} // namespace

Backup::Backup(const std::optional<fs::path>& user_folder, const std::optional<fs::path>& earlier) {
    if (earlier && !in_use(*earlier)) {
        file_ = earlier;
        on_disk_ = true;
        lock_ = lock(*earlier);
    } else if (user_folder) {
        file_ = drafts_in(*user_folder) / fmt::format("{:08x}.toml", std::random_device()());
    }
}

Backup::~Backup() {
    retry();
    finish();
    if (lock_ >= 0) {
        unlock(*file_, lock_);
    }
}

bool Backup::in_use(const fs::path& draft) {
    return is_locked(draft);
}

void Backup::write(std::string text) {
    if (text == text_) {
        retry();
    } else {
        text_ = std::move(text);
        post_write();
    }
}

void Backup::retry() {
    if (failed_) {
        post_write();
    }
}

void Backup::post_write() {
    if (!file_) {
        failed_ = true;
        return;
    }
    on_disk_ = true;
    worker_.post([this, text = text_] {
        try {
            fs::create_directories(file_->parent_path());
            lock_ = lock_ >= 0 ? lock_ : lock(*file_);
            write_file(*file_, text);
            failed_ = false;
        } catch (const std::exception&) {
            failed_ = true;
        }
    });
}

void Backup::finish() {
    const auto done = std::make_shared<std::promise<void>>();
    worker_.post([done] { done->set_value(); });
    done->get_future().wait();
}

void Backup::remove() {
    if (std::exchange(on_disk_, false)) {
        finish();
        std::error_code ignored;
        fs::remove(*file_, ignored);
    }
    text_.clear();
    failed_ = false;
}

} // namespace sundrift::editor
