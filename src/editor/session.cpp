#include "sundrift/editor/session.hpp"

#include "sundrift/track/compiler.hpp"
#include "sundrift/track/track_writer.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::editor {
namespace fs = std::filesystem;

Opening opening_of(Draft draft) {
    return {std::move(draft.track), std::move(draft.meant_for), true, std::move(draft.kept_in)};
}

Session::Session(Opening opening, std::span<const track::Theme> themes, std::optional<fs::path> user_folder)
    : themes_(themes), user_folder_(std::move(user_folder)), document_(std::move(opening.track), themes),
      file_(std::move(opening.file)), saved_text_(opening.unsaved ? "" : document_.track().text),
      stamp_(stamp()), file_is_foreign_(opening.draft.has_value()),
      backup_(std::make_unique<Backup>(user_folder_, opening.draft)) {
    if (std::error_code ignored; file_) {
        file_ = fs::absolute(*file_, ignored); // a draft may be taken up from another working folder
    }
    try {
        if (opening.draft && stamp_) {
            saved_text_ = track::track_text(track::read_track(*file_, themes_));
        }
    } catch (const FileError& error) {
        disk_error_ = without_folder(error, *file_);
    }
    build();
}

Session::~Session() {
    keep_safe();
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
    const track::Copy copying =
        file_is_foreign_ || stamp() != stamp_ ? track::Copy::always : track::Copy::if_changed;
    std::optional<fs::path> copy =
        track::save_track(*file_, document_.track().text, track::Maker::editor, copying);
    note_saved();
    return copy;
}

void Session::save_as_new() {
    file_ = add_to_tracks(document_.track(), user_folder_);
    note_saved();
}

void Session::note_saved() {
    stamp_ = stamp();
    file_is_foreign_ = false;
    disk_error_.clear();
    document_.end_run();
    saved_text_ = document_.track().text;
    keep_safe();
}

void Session::discard() {
    saved_text_ = document_.track().text;
    backup_->remove();
    set_aside_.clear();
}

void Session::keep_safe() {
    // Work that has been brought back carries on in the draft that holds it.
    const auto back = std::ranges::find(set_aside_, document_.track().text, &SetAside::text);
    if (back != set_aside_.end()) {
        backup_->remove();
        backup_ = std::move(back->backup);
        set_aside_.erase(back);
    }
    for (const SetAside& work : set_aside_) {
        work.backup->retry();
    }
    if (unsaved()) {
        backup_->write(draft_text(document_.track(), file_));
    } else {
        backup_->remove();
    }
}

bool Session::at_risk() const {
    return backup_->failed() ||
           std::ranges::any_of(set_aside_, [](const SetAside& work) { return work.backup->failed(); });
}

bool Session::make_safe() {
    keep_safe();
    backup_->finish();
    for (const SetAside& work : set_aside_) {
        work.backup->finish();
    }
    return !at_risk();
}

std::string Session::disk_error() const {
    return unfit_revision_.value_or(document_.revision()) == document_.revision() ? disk_error_ : "";
}

DiskNews Session::look_at_disk() {
    // Some text editors take the file away for a moment as they save.
    const std::optional<Stamp> now = stamp();
    if (!now || std::exchange(stamp_, now) == now) {
        return DiskNews::none;
    }
    DiskNews news = disk_error().empty() ? DiskNews::none : DiskNews::reloaded;
    disk_error_.clear();
    unfit_revision_.reset();
    try {
        const track::TrackFile read = track::read_track(*file_, themes_);
        // A file that was only touched, or put back as it was, takes no unsaved work away.
        if (track::track_text(read) != saved_text_) {
            news = take_up(read);
        }
        if (!unsaved()) {
            unfit_revision_ = document_.revision();
            track::compile_road(read); // for an error with the file's own line in it
        }
        return news;
    } catch (const FileError& error) {
        file_is_foreign_ = true;
        disk_error_ = without_folder(error, *file_);
        return news == DiskNews::reloaded_over_work ? news : DiskNews::broken;
    }
}

DiskNews Session::take_up(const track::TrackFile& read) {
    const bool was_unsaved = unsaved();
    const track::TrackFile before = document_.track();
    if (document_.apply(read)) {
        throw FileError({*file_}, "is more than the editor can hold");
    }
    saved_text_ = document_.track().text;
    file_is_foreign_ = true;
    build();
    if (!was_unsaved || before.text == saved_text_) {
        return DiskNews::reloaded;
    }
    // It is meant for no file, or it would open in place of this one.
    backup_->write(draft_text(before, std::nullopt));
    set_aside_.push_back({before.text, std::exchange(backup_, std::make_unique<Backup>(user_folder_))});
    return DiskNews::reloaded_over_work;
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
