#include "sundrift/editor/backup.hpp"

#include "draft_lock.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/editor/track_folder.hpp"

#include <fmt/format.h>

#include <future>
#include <random>
#include <utility>

namespace sundrift::editor {
namespace fs = std::filesystem;
Backup::Backup(const std::optional<fs::path>& user_folder, const std::optional<fs::path>& earlier) {
    if (earlier && !in_use(*earlier)) {
        file_ = earlier;
        on_disk_ = true;
        lock_ = lock_draft(*earlier);
    } else if (user_folder) {
        file_ = drafts_in(*user_folder) / fmt::format("{:08x}.toml", std::random_device()());
    }
}

Backup::~Backup() {
    retry();
    finish();
    if (lock_ >= 0) {
        unlock_draft(*file_, lock_);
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
            lock_ = lock_ >= 0 ? lock_ : lock_draft(*file_);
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
