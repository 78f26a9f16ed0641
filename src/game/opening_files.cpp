#include "opening_files.hpp"

#include "editing/workbench.hpp"
#include "sundrift/replay/replay_file.hpp"
#include "sundrift/roadworks/importer.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

std::string words_for(const Phrasebook& words, const roadworks::Change& change) {
    using enum roadworks::Change::Kind;
    const long amount = std::lround(change.amount);
    switch (change.kind) {
    case parts_left_out:
        return words("editor.import.parts_left_out", amount);
    case points_dropped:
        return words("editor.import.points_dropped", amount);
    case standstills_removed:
        return words("editor.import.standstills_removed", amount);
    case jitter_smoothed:
        return words("editor.import.jitter_smoothed", words.decimal(change.amount, 1));
    case laps_dropped:
        return words("editor.import.laps_dropped", amount);
    case loop_closed:
        return words("editor.import.loop_closed", amount);
    case scaled:
        return words("editor.import.scaled", words.decimal(change.amount, 2));
    case bends_eased:
        return words("editor.import.bends_eased", amount);
    case slopes_tamed:
        return words("editor.import.slopes_tamed", amount);
    default:
        return change.text;
    }
}

std::unique_ptr<Screen> open_survey(Shared& shared, const fs::path& file) {
    const roadworks::ImportedTrack imported =
        roadworks::import_road(file, {}, shared.content.catalogue.themes());
    std::string report = shared.words("editor.import.done", file.filename().string());
    for (const roadworks::Change& change : imported.changes) {
        report += " " + words_for(shared.words, change);
    }
    return editing::editor_screen(shared, {.track = imported.track, .unsaved = true}, {report});
}

} // namespace

track::TrackFile new_track(const Shared& shared, bool circuit) {
    const std::string stem = shared.words(circuit ? "editor.new_circuit" : "editor.new_road");
    const std::optional<fs::path>& folder = shared.profile.folder;
    std::string name = stem;
    std::error_code ignored;
    for (int number = 2;
         folder && fs::exists(editor::tracks_in(*folder) / (editor::slug_of(name) + ".toml"), ignored);
         ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    const track::Theme& theme = *shared.content.tour().theme;
    return circuit ? editor::new_circuit(name, theme) : editor::new_open_road(name, theme);
}

std::unique_ptr<Screen> open_in_editor(Shared& shared, const fs::path& file) {
    if (roadworks::looks_importable(file)) {
        return open_survey(shared, file);
    }
    const std::span<const track::Theme> themes = shared.content.catalogue.themes();
    std::error_code ignored;
    const fs::path place = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    for (const editor::Draft& draft : editor::find_drafts(shared.profile.folder, themes).found) {
        if (draft.meant_for && fs::weakly_canonical(*draft.meant_for, ignored) == place) {
            return editing::editor_screen(shared, editor::opening_of(draft),
                                          {shared.words("editor.recovered")});
        }
    }
    if (fs::status(file, ignored).type() == fs::file_type::not_found &&
        fs::is_directory(place.parent_path(), ignored)) {
        return editing::editor_screen(shared, {new_track(shared, true), file});
    }
    return editing::editor_screen(shared, {track::read_track(file, themes), file});
}

std::unique_ptr<Screen> begin_editing(Shared& shared) {
    return editor::find_drafts(shared.profile.folder, shared.content.catalogue.themes()).found.empty()
               ? editing::editor_screen(shared, {new_track(shared, true)})
               : workshop_screen(shared);
}

Transition open_dropped(Shared& shared, Screen& showing, const fs::path& file) {
    switch (showing.answer_drop(file)) {
    case DropAnswer::mid_race:
        shared.notice.show(shared.words("editor.drop.mid_race"), Tone::plain);
        return std::nullopt;
    case DropAnswer::open_already:
        shared.notice.show(shared.words("editor.drop.open_already"), Tone::plain);
        return std::nullopt;
    case DropAnswer::work_at_risk:
        shared.notice.show(shared.words("editor.drop.save_first"), Tone::bad);
        return std::nullopt;
    case DropAnswer::welcome:
        break;
    }
    try {
        if (file.extension() == replay::replay_extension) {
            return verifying_screen(shared, replay::read_replay(file), file,
                                    [&shared] { return title_screen(shared); });
        }
        return open_in_editor(shared, file);
    } catch (const FileError& error) {
        shared.notice.show(editor::without_folder(error, file), Tone::bad);
        return std::nullopt;
    }
}

} // namespace sundrift::game
