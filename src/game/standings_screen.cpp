#include "menu_screen.hpp"
#include "race_choices.hpp"
#include "record_words.hpp"
#include "sundrift/game/championship.hpp"

namespace sundrift::game {
namespace {

constexpr std::size_t most_places = 12;
constexpr float gap = 14;

/// The points of a cup so far, with the way on to its next race.
class StandingsScreen final : public MenuScreen {
public:
    StandingsScreen(Shared& common, const Cup& cup, CupRun run)
        : MenuScreen(common, "cups.standings", [&common, &cup] { return cups_screen(common, &cup); }),
          cup_(cup), run_(std::move(run)) {
        if (!is_over(run_, cup_)) {
            common.demo.show(*cup_.circuits[run_.races.size()]);
        }
    }

private:
    RaceRequest request(const CupRun* run) const {
        return with_choices(next_round(cup_, run), settings().race, shared().content.garage);
    }

    std::unique_ptr<Screen> garage(const CupRun* run) const {
        return garage_screen(shared(), request(run),
                             [&common = shared(), &cup = cup_] { return standings_screen(common, cup); });
    }

    MenuRows rows() override {
        MenuRows list;
        if (is_over(run_, cup_)) {
            list.push_back(action_row(words(), "cups.all", [this] { return way_back()(); }));
        } else {
            list.push_back(
                action_row(words(), "cups.next", [this] { return start_race(shared(), request(&run_)); }));
            list.push_back(action_row(words(), "results.change_car", [this] { return garage(&run_); }));
        }
        list.push_back(action_row(words(), "cups.afresh", [this] { return garage(nullptr); }));
        if (run_.assists.any()) {
            list.front().help = assists_line(words(), run_.assists.names());
        }
        return list;
    }

    render::Column column() const override { return render::right_column; }

    void draw_more(const render::Canvas& canvas, float below) override {
        std::vector<render::TableRow> table;
        for (const CupStanding& standing : standings_of(run_)) {
            const bool own = standing.driver.empty();
            const std::string points = fmt::format("(+{})  {}", standing.latest_points, standing.points);
            table.push_back({words().ordinal(static_cast<int>(table.size()) + 1),
                             own ? marked(say("results.you"), run_.assists) : standing.driver, points, own});
        }
        table.resize(std::min(table.size(), most_places));
        render::draw_table(canvas, table, body_top(canvas), accent(), render::left_column);

        std::vector<render::TableRow> races{{"", cup_.name, difficulty_name(words(), run_.difficulty)}};
        for (std::size_t index = 0; index < cup_.circuits.size(); ++index) {
            races.push_back({"", cup_.circuits[index]->name, place_text(index), index == run_.races.size()});
        }
        render::draw_table(canvas, races, below + gap, accent(), render::right_column);
    }

    std::string place_text(std::size_t race) const {
        if (race >= run_.races.size()) {
            return race == run_.races.size() ? say("results.next") : "";
        }
        const FinishingOrder& order = run_.races[race];
        return words().ordinal(1 + static_cast<int>(std::ranges::find(order, "") - order.begin()));
    }

    const Cup& cup_;
    CupRun run_;
};

} // namespace

std::unique_ptr<Screen> standings_screen(Shared& shared, const Cup& cup) {
    const CupRun* run = shared.profile.records.records().run_of(cup.id);
    return run != nullptr ? std::make_unique<StandingsScreen>(shared, cup, *run) : cups_screen(shared, &cup);
}

} // namespace sundrift::game
