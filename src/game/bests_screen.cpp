#include "menu_screen.hpp"
#include "record_rules.hpp"
#include "record_words.hpp"

namespace sundrift::game {
namespace {

constexpr std::size_t row_among_records = 1;

/// The best of each cup, pursuit and time trial that has one.
class BestsScreen final : public MenuScreen {
public:
    explicit BestsScreen(Shared& common)
        : MenuScreen(common, "scores.bests",
                     [&common] { return records_screen(common, row_among_records); }) {
        for (const Cup& cup : common.content.cups) {
            add("title.championship", cup.name, common.profile.records.records().bests(Contest::cup, cup.id));
        }
        for (const Case& pursuit : common.content.cases) {
            add("title.pursuit", say("cases." + pursuit.id), best_times(common, pursuit).current);
        }
        for (const track::TrackFile& track : common.content.catalogue.tracks()) {
            add("title.trial", track.name, best_times(common, track).current);
        }
        if (rows_.empty()) {
            rows_.push_back({.label = say("scores.no_bests"), .help = say("scores.no_bests_help")});
        }
    }

private:
    void add(std::string_view kind, std::string name, const std::vector<Best>& bests) {
        if (bests.empty()) {
            return;
        }
        const Best& best = bests.front();
        const std::string contest = best.contest == Contest::trial
                                        ? say(kind)
                                        : say(kind) + ", " + difficulty_name(words(), best.difficulty);
        rows_.push_back({.label = std::move(name),
                         .note = contest + ": " + result_text(words(), best),
                         .help = assists_line(words(), best.assists.names()),
                         .lit = true});
    }

    MenuRows rows() override { return rows_; }
    render::Column column() const override { return {0, 400}; }

    MenuRows rows_;
};

} // namespace

std::unique_ptr<Screen> bests_screen(Shared& shared) {
    return std::make_unique<BestsScreen>(shared);
}

} // namespace sundrift::game
