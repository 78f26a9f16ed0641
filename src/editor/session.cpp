#include "sundrift/editor/session.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/track/compiler.hpp"
#include "sundrift/track/track_writer.hpp"

#include <fmt/core.h>

#include <future>
#include <random>
#include <utility>

namespace sundrift::editor {
namespace fs = std::filesystem;

Opening opening_of(Draft draft) {
    return {std::move(draft.track), std::move(draft.meant_for), true, std::move(draft.kept_in)};
}

Session::Session(Opening opening, std::span<const track::Theme> themes, std::optional<fs::path> user_folder)
    : themes_(themes), user_folder_(std::move(user_folder)), document_(std::move(opening.track), themes),
      file_(std::move(opening.file)), saved_text_(opening.unsaved ? "" : document_.track().text),
      stamp_(stamp()), draft_(std::move(opening.draft)) {
    if (std::error_code ignored; file_) {
        file_ = fs::absolute(*file_, ignored); // a draft may be taken up from another working folder
    }
    build();
}

Session::~Session() {
    if (unsaved()) {
        keep_safe();
    } else {
        drop_draft();
    }
}

bool Session::unsaved() const {
    return document_.can_be_written() && document_.track().text != saved_text_;
}

std::optional<Session::Stamp> Session::stamp() const {
    std::error_code error;
    const Stamp now =
        file_ ? Stamp{fs::last_write_time(*file_, error), fs::file_size(*file_, error)} : Stamp{};
    return file_ && !error ? std::optional(now) : std::nullopt;
}

std::optional<fs::path> Session::save() {
    if (!file_) {
        save_as_new();
        return std::nullopt;
    }
    std::optional<fs::path> copy = track::save_track(*file_, document_.track().text, track::Maker::editor);
    note_saved();
    return copy;
}

void Session::save_as_new() {
    file_ = add_to_tracks(document_.track(), user_folder_);
    note_saved();
}

void Session::note_saved() {
    stamp_ = stamp();
    disk_error_.clear();
    document_.end_run();
    discard();
}

void Session::discard() {
    saved_text_ = document_.track().text;
    drop_draft();
}

void Session::drop_draft() {
    draft_text_.clear();
    at_risk_ = false;
    if (draft_) {
        // After any write that is under way, and before anyone can look for drafts.
        const auto gone = std::make_shared<std::promise<void>>();
        worker_.post([gone, file = *draft_] {
            std::error_code ignored;
            fs::remove(file, ignored);
            gone->set_value();
        });
        gone->get_future().wait();
    }
}

void Session::keep_safe() {
    if (!unsaved() && !draft_text_.empty()) {
        drop_draft();
    }
    if (!unsaved() || draft_text_ == document_.track().text) {
        return;
    }
    if (!user_folder_) {
        at_risk_ = true;
        return;
    }
    if (!draft_) {
        // Two copies of the game may be editing at once.
        draft_ = drafts_in(*user_folder_) / fmt::format("{:08x}.toml", std::random_device()());
    }
    draft_text_ = document_.track().text;
    worker_.post([this, file = *draft_, text = draft_text(document_.track(), file_)] {
        try {
            fs::create_directories(file.parent_path());
            write_file(file, text);
            at_risk_ = false;
        } catch (const std::exception&) {
            at_risk_ = true;
        }
    });
}

DiskNews Session::look_at_disk() {
    // Some text editors take the file away for a moment as they save.
    const std::optional<Stamp> now = stamp();
    if (!now || std::exchange(stamp_, now) == now) {
        return DiskNews::none;
    }
    DiskNews news = DiskNews::none;
    try {
        const track::TrackFile read = track::read_track(*file_, themes_);
        const bool mended = !std::exchange(disk_error_, {}).empty();
        // A file that was only touched, or put back as it was, takes no unsaved work away.
        if (track::track_text(read) != saved_text_) {
            news = unsaved() ? DiskNews::reloaded_over_work : DiskNews::reloaded;
            document_.apply(read);
            saved_text_ = document_.track().text;
            build();
        }
        track::compile_road(read); // for an error with the file's own line in it
        return mended && news == DiskNews::none ? DiskNews::reloaded : news;
    } catch (const FileError& error) {
        disk_error_ = without_folder(error, *file_);
        return DiskNews::broken;
    }
}

void Session::build() {
    if (std::exchange(built_, document_.revision()) == document_.revision()) {
        return;
    }
    fault_.clear();
    if (!document_.can_be_written() || drivable()) {
        return;
    }
    try {
        good_road_ = std::make_shared<const GoodRoad>(
            GoodRoad{document_.track(), track::compile_course(document_.track())});
    } catch (const FileError& error) {
        // The line is that of a text that nobody has seen.
        const std::string_view message = error.what();
        fault_ = message.substr(message.find(' ') + 1);
    }
}

} // namespace sundrift::editor
