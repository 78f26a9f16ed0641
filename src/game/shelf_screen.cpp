#include "menu_screen.hpp"
#include "record_words.hpp"
#include "removal_screen.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/replay/replay_file.hpp"
#include "track_card.hpp"

#include <utility>

namespace sundrift::game {
namespace {

constexpr std::size_t row_among_records = 2;

/// What a replay says of itself, before it is verified.
std::vector<render::TableRow> facts_of(const Shared& shared, const replay::Replay& recorded) {
    const Phrasebook& words = shared.words;
    const replay::Terms& terms = recorded.terms;
    const sim::Standing& standing = recorded.standings.front();
    const track::TrackFile* track = shared.content.catalogue.find(terms.tracks.front().id);
    const sim::CarModel* car = shared.content.garage.find(terms.runners.front().model);
    const bool finished = standing.status == sim::Status::finished;
    std::vector<render::TableRow> rows{
        {"", words(sim::rules_of(terms.mode).tours ? "title.tour"
                                                   : fmt::format("title.{}", sim::name_of(terms.mode)))},
        {"", listed_name(shared, track != nullptr ? track->name : terms.tracks.front().id)},
        {"", words("garage.car"), car != nullptr ? car->name : "-"},
        {"", words("results.time"), finished ? render::clock_text(standing.ended_at) : "-"}};
    if (terms.mode != sim::Mode::trial) {
        rows.push_back({"", words("options.difficulty"), difficulty_name(words, terms.difficulty)});
    }
    return rows;
}

/// The files in the player's `replays` folder, and what the chosen one holds.
class ShelfScreen final : public MenuScreen {
public:
    ShelfScreen(Shared& common, std::size_t selected)
        : MenuScreen(common, "replay.shelf",
                     [&common] { return records_screen(common, row_among_records); }) {
        for (const std::filesystem::path& file : common.replays.saved()) {
            files_.push_back({file.stem().string(), file});
        }
        menu().select(selected);
    }

private:
    MenuRows rows() override {
        if (files_.empty()) {
            return {{.label = say("replay.none"), .help = say("replay.none_help")}};
        }
        MenuRows list;
        for (std::size_t index = 0; index < files_.size(); ++index) {
            list.push_back({.label = listed_name(shared(), files_[index].name),
                            .choose = [this, index] { return watch(index); }});
        }
        list.push_back(removal_row(shared(), "replay.remove", files_,
                                   [&common = shared()] { return shelf_screen(common); }));
        return list;
    }

    render::Column column() const override { return render::left_column; }

    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        constexpr render::Column side = render::right_column;
        constexpr float gap = 12;
        float below = body_top(canvas);
        if (menu().selected() < files_.size()) {
            read(menu().selected());
            below = gap + (facts_.empty() ? draw_track_fault(canvas, fault_, below)
                                          : render::draw_table(canvas, facts_, below, accent(), side));
        }
        if (const auto folder = shared().replays.replays_folder()) {
            draw_message(canvas, std::array{say("replay.friends"), folder->string()},
                         {canvas.centre().x + side.from_middle, below}, 2 * (side.half_width - gap),
                         Tone::plain);
        }
    }

    void read(std::size_t index) {
        if (std::exchange(read_, index) == index) {
            return;
        }
        try {
            facts_ = facts_of(shared(), replay::read_replay(files_[index].path));
        } catch (const FileError& error) {
            facts_.clear();
            fault_ = editor::without_folder(error, files_[index].path);
        }
    }

    Transition watch(std::size_t index) {
        const std::filesystem::path& file = files_[index].path;
        try {
            return verifying_screen(shared(), replay::read_replay(file), file,
                                    [&common = shared(), index] { return shelf_screen(common, index); });
        } catch (const FileError& error) {
            shared().notice.show(editor::without_folder(error, file), Tone::bad);
            return std::nullopt;
        }
    }

    std::vector<NamedFile> files_;
    std::optional<std::size_t> read_; ///< the file that the facts, or else the fault, are of
    std::vector<render::TableRow> facts_;
    std::string fault_;
};

} // namespace

std::unique_ptr<Screen> shelf_screen(Shared& shared, std::size_t selected) {
    return std::make_unique<ShelfScreen>(shared, selected);
}

} // namespace sundrift::game
