#include "editing/workbench.hpp"
#include "menu_screen.hpp"
#include "opening_files.hpp"
#include "race_choices.hpp"
#include "removal_screen.hpp"
#include "track_card.hpp"
#include "track_preview.hpp"

#include <utility>

namespace sundrift::game {
namespace {

constexpr std::size_t fresh_starts = 5; // the rows before the tracks

/// Something that can be opened, or else why it cannot.
struct Offer {
    std::string name;
    std::string_view kind; ///< a phrase's key
    std::optional<editor::Opening> opening;
    std::string fault;
    std::optional<std::filesystem::path> own_file; ///< among the player's tracks
};

std::vector<Offer> entries_of(const Shared& shared) {
    const std::span<const track::Theme> themes = shared.content.catalogue.themes();
    std::vector<Offer> entries;
    editor::Drafts drafts = editor::find_drafts(shared.profile.folder, themes);
    entries.reserve(drafts.found.size());
    for (const editor::Draft& draft : drafts.found) {
        entries.push_back({draft.track.name, "editor.list.unsaved", editor::opening_of(draft)});
    }
    for (std::string& error : drafts.errors) {
        entries.push_back(
            {shared.words("editor.list.unsaved"), "tracks.broken", std::nullopt, std::move(error)});
    }
    for (const editor::OwnTrack& own : editor::find_tracks(shared.profile.folder, themes)) {
        entries.push_back(
            own.track ? Offer{own.track->name, "tracks.yours", editor::Opening{*own.track, own.file}}
                      : Offer{own.file.filename().string(), "tracks.broken", std::nullopt, own.error});
        entries.back().own_file = own.file;
    }
    for (const track::TrackFile& track : shared.content.catalogue.tracks()) {
        entries.push_back({track.name, "editor.list.copy", editor::Opening{track}});
    }
    return entries;
}

/// New tracks, unsaved work, the player's tracks and the game's own.
class WorkshopScreen final : public MenuScreen {
public:
    WorkshopScreen(Shared& common, const std::optional<std::filesystem::path>& last)
        : MenuScreen(common, "title.editor", [&common] { return title_screen(common); }),
          entries_(entries_of(common)) {
        const auto wanted = std::ranges::find_if(entries_, [&last](const Offer& entry) {
            std::error_code ignored;
            return entry.opening && (last ? entry.opening->file && std::filesystem::equivalent(
                                                                       *entry.opening->file, *last, ignored)
                                          : entry.opening->draft.has_value());
        });
        if (wanted != entries_.end()) {
            menu().select(fresh_starts + static_cast<std::size_t>(wanted - entries_.begin()));
        }
        for (const Offer& entry : entries_) {
            if (entry.own_file) {
                own_files_.push_back({entry.name, *entry.own_file});
            }
        }
    }

    Transition tick(const input::SeatInputs& inputs) override {
        if (shown_ != nullptr && shown_ == chosen() && card_->drivable()) {
            preview_.rest_on(shown_->opening->track, shared().demo);
        }
        return MenuScreen::tick(inputs);
    }

private:
    /// Null for a fresh start.
    const Offer* chosen() {
        return menu().selected() >= fresh_starts ? &entries_[menu().selected() - fresh_starts] : nullptr;
    }

    Transition open(const editor::Opening& opening) const {
        try {
            // The file may have been changed since the list was made.
            return opening.file && !opening.draft ? open_in_editor(shared(), *opening.file)
                                                  : editing::editor_screen(shared(), opening);
        } catch (const FileError& error) {
            shared().notice.show(error.what(), Tone::bad);
            return std::nullopt;
        }
    }

    MenuRows rows() override {
        Shared& common = shared();
        MenuRows list{
            action_row(words(), "editor.list.circuit", [this] { return open({new_track(shared(), true)}); }),
            action_row(words(), "editor.list.road", [this] { return open({new_track(shared(), false)}); }),
            action_row(words(), "random.heading",
                       [&common] {
                           return random_screen(
                               common,
                               usual_request(sim::Mode::race, common.profile.settings.race, common.content),
                               [&common] { return workshop_screen(common); });
                       }),
            action_row(words(), "editor.list.import",
                       [&common] {
                           std::error_code gone;
                           const std::filesystem::path here =
                               common.surveys.empty() ? std::filesystem::current_path(gone) : common.surveys;
                           return import_screen(common, gone ? "/" : here,
                                                [&common] { return workshop_screen(common); });
                       }),
            removal_row(common, "editor.list.remove", own_files_,
                        [&common] { return workshop_screen(common); })};
        for (const Offer& entry : entries_) {
            MenuRow& row = list.emplace_back(action_row(words(), entry.kind, {}));
            row.note = std::exchange(row.label, listed_name(common, entry.name));
            if (entry.opening) {
                row.choose = [this, &entry] { return open(*entry.opening); };
            }
        }
        return list;
    }

    render::Column column() const override { return render::left_column; }

    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        constexpr render::Column side = render::right_column;
        const Offer* entry = chosen();
        if (entry == nullptr) {
            draw_message(canvas, std::array{say("editor.list.drop")},
                         {canvas.centre().x + side.from_middle, body_top(canvas)}, 2 * side.half_width - 30,
                         Tone::plain);
        } else if (!entry->opening) {
            draw_track_fault(canvas, entry->fault, body_top(canvas));
        } else {
            if (std::exchange(shown_, entry) != entry) {
                card_.emplace(entry->opening->track);
            }
            card_->draw(canvas, body_top(canvas), accent());
        }
    }

    std::vector<Offer> entries_;
    std::vector<NamedFile> own_files_;
    const Offer* shown_ = nullptr; ///< on the card
    std::optional<TrackCard> card_;
    TrackPreview preview_;
};

} // namespace

std::unique_ptr<Screen> workshop_screen(Shared& shared, const std::optional<std::filesystem::path>& last) {
    return std::make_unique<WorkshopScreen>(shared, last);
}

} // namespace sundrift::game
