#include "menu.hpp"
#include "prompts.hpp"
#include "race_choices.hpp"
#include "score_table.hpp"

#include <utility>

namespace sundrift::game {
namespace {

using input::Action;

// Left alone, the title gives way to the demonstration, and that to the high scores, round and round.
constexpr int menu_ticks = 14 * ticks_per_second;
constexpr int demonstration_ticks = 22 * ticks_per_second;
constexpr int scores_ticks = 7 * ticks_per_second;

constexpr float logo_above_middle = 240;
constexpr float logo_width = 480;
constexpr float logo_gap = 14;
constexpr float table_above_middle = 104;
constexpr float menu_above_middle = 170;
constexpr float menu_half_width = 165;
constexpr float widest_layout = 1170;
constexpr float menu_from_edge = 56; // to the left, where it leaves the road in sight

/// The logo and the choice of what to play, over a computer driver's run along the first track.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shared& common)
        : Screen(common), menu_(
                              common, [this] { return rows(); }, common.title_row) {
        common.controls.seat_players(1);
        demo();
    }

    Transition act(Action action, input::Seat /*seat*/) override {
        const bool menu_showing = std::exchange(idle_ticks_, 0) < menu_ticks;
        if (!menu_showing) {
            menu_.select(0);
            return action == Action::confirm ? menu_.act(action) : std::nullopt;
        }
        if (action == Action::escape) {
            // One press too many on the way out of a race should not close the game.
            menu_.select(rows().size() - 1);
        }
        Transition next = menu_.act(action);
        shared().title_row = menu_.selected();
        return next;
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        idle_ticks_ = (idle_ticks_ + 1) % (menu_ticks + demonstration_ticks + scores_ticks);
        shared().demo.tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        const double time = draw_world(demo(), target);
        const render::Canvas canvas = canvas_for(target);
        const float middle = canvas.centre().y;
        const std::string& tour = shared().content.tour().id;
        if (idle_ticks_ < menu_ticks) {
            const float left = std::max(menu_from_edge, canvas.centre().x - widest_layout / 2);
            const float clear_of_the_menu = left + 2 * menu_half_width + logo_gap + logo_width / 2;
            canvas.picture(*canvas.art().shapes.logo,
                           {std::max(canvas.centre().x, clear_of_the_menu), middle - logo_above_middle},
                           logo_width, {});
            menu_.draw(canvas, middle - menu_above_middle, demo().accent(),
                       {left + menu_half_width - canvas.centre().x, menu_half_width});
            if (shared().profile.records.trouble() == RecordsTrouble::none) {
                menu_.draw_help(canvas);
            }
            draw_records_trouble(canvas, shared());
            draw_menu_prompts(canvas, shared(),
                              {{MenuControl::up_down, "menu.choose"},
                               {MenuControl::confirm, "menu.start"},
                               {MenuControl::fullscreen, "title.fullscreen"}});
            return;
        }
        if (idle_ticks_ < menu_ticks + demonstration_ticks ||
            shared().profile.records.records().table(tour, sim::Difficulty::normal).empty()) {
            demo().lookouts.front().hud.draw(hud_canvas(target, target.view), time);
        } else {
            render::draw_logo(canvas, middle - logo_above_middle, logo_width);
            draw_score_table(canvas, shared(), {tour}, middle - table_above_middle, demo().accent());
        }
        render::draw_caption(canvas, say("title.demonstration", control_name(shared(), MenuControl::confirm)),
                             canvas.height() - prompts_above_bottom, render::inks::gold);
    }

private:
    RaceRequest request_for(sim::Mode mode) const {
        return usual_request(mode, settings().race, shared().content);
    }

    MenuRows rows() {
        Shared& common = shared();
        const NextScreen back = [&common] { return title_screen(common); };
        const AfterJoining share = [&common](std::size_t players) { return split_screen(common, players); };
        return {
            action_row(words(), "title.tour",
                       [this] { return garage_screen(shared(), request_for(sim::Mode::arcade)); }),
            action_row(words(), "title.championship", [&common] { return cups_screen(common); }),
            action_row(words(), "title.race",
                       [this] { return track_screen(shared(), request_for(sim::Mode::race)); }),
            action_row(words(), "title.trial",
                       [this] { return track_screen(shared(), request_for(sim::Mode::trial)); }),
            action_row(words(), "title.pursuit", [&common] { return cases_screen(common); }),
            action_row(words(), "title.split",
                       [&common, share, back] { return join_screen(common, share, back); }),
            action_row(words(), "title.editor", [&common] { return workshop_screen(common); }),
            action_row(words(), "title.records", [&common] { return records_screen(common); }),
            action_row(words(), "title.options", [&common, back] { return options_screen(common, back); }),
            action_row(words(), "title.quit", []() -> Transition { return nullptr; })};
    }

    Menu menu_;
    int idle_ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shared& shared) {
    return std::make_unique<TitleScreen>(shared);
}

} // namespace sundrift::game
