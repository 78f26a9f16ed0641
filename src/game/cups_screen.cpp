#include "menu_screen.hpp"
#include "race_choices.hpp"
#include "record_words.hpp"
#include "sundrift/game/championship.hpp"
#include "track_preview.hpp"

namespace sundrift::game {
namespace {

constexpr float trophy_height = 210;
constexpr float trophy_gap = 30;

/// The cups, with the circuits of the chosen one and the best trophy that has been won in it.
class CupsScreen final : public MenuScreen {
public:
    CupsScreen(Shared& common, const Cup* last)
        : MenuScreen(common, "title.championship", [&common] { return title_screen(common); }) {
        const auto wanted = [&](const Cup& cup) {
            return last != nullptr ? &cup == last : under_way(cup) != nullptr;
        };
        menu().select(index_or_first(cups(), wanted));
    }

    Transition tick(const input::SeatInputs& inputs) override {
        ++ticks_;
        const Cup& cup = chosen();
        preview_.rest_on(*cup.circuits[under_way(cup) != nullptr ? under_way(cup)->races.size() : 0],
                         shared().demo);
        return MenuScreen::tick(inputs);
    }

private:
    const std::vector<Cup>& cups() const { return shared().content.cups; }
    const Records& records() const { return shared().profile.records.records(); }
    const Cup& chosen() { return cups()[menu().selected()]; }

    const CupRun* under_way(const Cup& cup) const {
        const CupRun* run = records().run_of(cup.id);
        return run != nullptr && !run->races.empty() && !is_over(*run, cup) ? run : nullptr;
    }

    std::string progress(const Cup& cup, std::span<const Best> bests) const {
        if (const CupRun* run = under_way(cup)) {
            return say("cups.race_of", run->races.size() + 1, cup.circuits.size());
        }
        return bests.empty() ? "-" : result_text(words(), bests.front());
    }

    MenuRows rows() override {
        MenuRows list;
        for (const Cup& cup : cups()) {
            const std::vector<Best> bests = records().bests(Contest::cup, cup.id);
            list.push_back({.label = cup.name,
                            .note = progress(cup, bests),
                            .help = !bests.empty() && bests.front().assists.any()
                                        ? assists_line(words(), bests.front().assists.names())
                                        : say("cups.help"),
                            .choose = [this, &cup] { return enter(cup); }});
        }
        return list;
    }

    std::unique_ptr<Screen> enter(const Cup& cup) const {
        return under_way(cup) != nullptr
                   ? standings_screen(shared(), cup)
                   : garage_screen(shared(), with_choices(next_round(cup, nullptr), settings().race,
                                                          shared().content.garage));
    }

    render::Column column() const override { return render::left_column; }

    void draw_more(const render::Canvas& canvas, float below) override {
        const Cup& cup = chosen();
        const std::vector<Best> bests = records().bests(Contest::cup, cup.id);
        std::vector<render::TableRow> circuits;
        circuits.reserve(cup.circuits.size());
        for (const track::TrackFile* circuit : cup.circuits) {
            circuits.push_back({std::to_string(circuits.size() + 1), circuit->name});
        }
        const float under =
            render::draw_table(canvas, circuits, body_top(canvas), accent(), render::right_column);
        render::draw_table(canvas, best_rows(words(), bests), under + trophy_gap / 2, accent(),
                           render::right_column);
        render::draw_trophy(
            canvas, bests.empty() ? render::Medal::none : medal_for_place(bests.front().result),
            {canvas.centre().x + render::left_column.from_middle, below + trophy_gap + trophy_height},
            trophy_height, ticks_ * tick_seconds);
    }

    TrackPreview preview_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> cups_screen(Shared& shared, const Cup* last) {
    return std::make_unique<CupsScreen>(shared, last);
}

} // namespace sundrift::game
