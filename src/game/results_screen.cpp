#include "initials_entry.hpp"
#include "medal_rows.hpp"
#include "menu.hpp"
#include "prompts.hpp"
#include "race_choices.hpp"
#include "record_rules.hpp"
#include "result_tables.hpp"
#include "score_table.hpp"
#include "sundrift/game/championship.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

using input::Action;

// The driving keys also work menus, so a player who is still driving must not dismiss the results unseen.
constexpr int deaf_ticks = ticks_per_second * 4 / 5;
constexpr int fade_ticks = deaf_ticks / 4;
constexpr float engine_volume = 0.35F;
constexpr float dimming = 0.35F;

constexpr float heading_above_middle = 272;
constexpr float name_below_heading = 40;
constexpr float table_below_heading = 64;
constexpr std::size_t most_places_above_the_menu = 8;
constexpr float room_for_places = 510;
constexpr float menu_gap = 14;
constexpr float initials_gap = 50;
constexpr float medal_from_middle = 385;
constexpr float medal_below_tables = 130;
constexpr float medal_radius = 62;

/// How the race ended, while it runs on behind and the rivals come in. A high score asks for initials first.
class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(Shared& common) : Screen(common), menu_(common, [this] { return rows(); }) {
        if (staged().high_score && staged().awaits_initials) {
            entry_.emplace(staged().high_score->initials);
            staged().awaits_initials = false;
        }
    }

    DropAnswer answer_drop(const std::filesystem::path& /*file*/) override {
        return entry_ ? DropAnswer::mid_race : DropAnswer::welcome;
    }

    bool type(char character) override {
        if (entry_ && ticks_ == deaf_ticks) {
            entry_->type(character);
            sign();
        } else if (entry_) {
            ticks_ = std::min(ticks_, fade_ticks); // still driving on the letter keys: wait for a pause
        }
        return entry_.has_value();
    }

    Transition act(Action action, input::Seat /*seat*/) override {
        if (ticks_ < deaf_ticks) {
            return std::nullopt;
        }
        if (entry_) {
            act_on_entry(action);
            return std::nullopt;
        }
        if (goes_back(action)) {
            play_cue(audio::Cue::menu_back);
            return race().request().round ? leave_round() : choose_again();
        }
        return action == Action::restart ? race_again() : menu_.act(action);
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        ticks_ = std::min(deaf_ticks, ticks_ + 1);
        staged().tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(staged(), target);
        if (!shared().presentation.hud) {
            return;
        }
        const render::Canvas canvas = canvas_for(target);
        const float top = canvas.centre().y - heading_above_middle;
        const Colour accent = staged().accent();
        render::dim(canvas, dimming * std::min(1.0F, static_cast<float>(ticks_) / fade_ticks));
        if (race().players() == 1 && !has_large_field()) {
            staged().lookouts.front().hud.draw_whereabouts(canvas, accent);
        }
        render::draw_heading(canvas, outcome(words(), race()), top,
                             failed() ? render::inks::alarm : render::inks::gold);
        canvas.text(stage_reached(race()) + (staged().new_best ? " - " + say("results.new_best") : ""),
                    {canvas.centre().x, top + name_below_heading},
                    {.size = 18, .align = render::Align::centre, .max_width = canvas.width() * 0.8F});
        const float below = draw_tables(canvas, top + table_below_heading);
        if (shared().profile.records.trouble() == RecordsTrouble::not_saved &&
            (staged().high_score || staged().new_best)) {
            draw_records_trouble(canvas, shared());
        }
        if (!entry_) {
            menu_.draw(canvas, below + menu_gap, accent,
                       has_large_field() ? render::right_column : render::Column{});
            if (race().assists_used().any()) {
                render::draw_help(canvas, assists_line(words(), race().assists_used().names()),
                                  canvas.height() - prompts_above_bottom);
            }
            return;
        }
        render::draw_caption(canvas, say("results.initials"), below + menu_gap + 10, render::inks::gold);
        render::draw_initials(canvas, entry_->initials(), entry_->chosen(), below + initials_gap, accent);
        draw_menu_prompts(canvas, shared(),
                          {{on_a_pad() ? MenuControl::up_down : MenuControl::typing, "results.letters"},
                           {MenuControl::confirm, on_a_pad() ? "results.next" : "results.done"}});
    }

    void listen(audio::Soundscape& sound) const override {
        listen_to(staged().heard(), engine_volume, sound);
        sound.occasion = failed() ? audio::Occasion::game_over : audio::Occasion::goal;
    }

private:
    const Race& race() const { return staged().race; }

    /// Its places fill one column, and the menu stands beside them.
    bool has_large_field() const { return race().setup().entries.size() > most_places_above_the_menu; }

    bool failed() const {
        return std::ranges::none_of(
            std::span(race().state().entrants).first(race().players()),
            [](const sim::Entrant& each) { return each.standing.status == sim::Status::finished; });
    }

    /// Gives the row below those that are above the menu.
    float draw_tables(const render::Canvas& canvas, float top) const {
        const Colour accent = staged().accent();
        const RaceRequest& request = race().request();
        const bool scored = counts_for_scores(race(), shared().content);
        const std::vector<render::TableRow> splits =
            race().players() == 1 ? split_rows(words(), staged().lookouts.front().hud.splits())
                                  : std::vector<render::TableRow>{};
        if (has_large_field()) {
            render::draw_table(canvas, result_rows(words(), race()), top, accent, render::left_column,
                               room_for_places);
            return splits.empty() ? top - menu_gap
                                  : render::draw_table(canvas, splits, top, accent, render::right_column);
        }
        float left = render::draw_table(canvas, result_rows(words(), race()), top, accent,
                                        scored || !splits.empty() ? render::left_column : render::Column{});
        const float right =
            scored ? draw_score_table(canvas, shared(),
                                      {request.track.id, request.difficulty, staged().high_score}, top,
                                      accent, render::right_column)
                   : render::draw_table(canvas, splits, top, accent, render::right_column);
        if (has_medals(race())) {
            const MedalTimes times = shared().medals.of(request.track);
            const double seconds = race().own().standing.ended_at;
            left = draw_medal_times(canvas, times, seconds, left + menu_gap / 2, accent, render::left_column);
            if (const render::Medal medal = times.medal_for(seconds); medal != render::Medal::none) {
                render::draw_medal(canvas, medal,
                                   {canvas.centre().x + medal_from_middle, left + medal_below_tables},
                                   medal_radius, race().state().time());
            }
        }
        return std::max(left, right);
    }

    MenuRows rows() {
        const RaceRequest& request = race().request();
        MenuRows list;
        if (request.round) {
            list.push_back(action_row(words(), "results.carry_on", [this] { return leave_round(); }));
        }
        list.push_back(action_row(words(), "results.again", [this] { return race_again(); }));
        if (request.recorded) {
            list.push_back(action_row(words(), "results.watch", [this] { return watch(); }));
        }
        if (request.round) {
            return list;
        }
        list.push_back(action_row(words(), "results.change_car", [this] {
            return garage_screen(shared(), race().request(), shared().chosen_on);
        }));
        if (const std::optional<std::string_view> other = other_choice(request)) {
            list.push_back(action_row(words(), *other, [this] { return choose_again(); }));
        }
        list.push_back(action_row(words(), "results.quit", [this] { return title_screen(shared()); }));
        return list;
    }

    std::unique_ptr<Screen> watch() const {
        return verifying_screen(
            shared(), race().replay(), std::nullopt, [&common = shared()] { return results_screen(common); },
            Backdrop::paused_race);
    }

    std::unique_ptr<Screen> leave_round() const {
        const Round round = race().request().round.value_or(Round{});
        return round.index + 1 == round.cup->circuits.size() ? podium_screen(shared(), *round.cup)
                                                             : standings_screen(shared(), *round.cup);
    }

    bool on_a_pad() const { return shared().controls.last_device() == input::Device::pad; }

    void act_on_entry(Action action) {
        if (entry_->pick(action) || (action == Action::confirm && on_a_pad() && entry_->move_on())) {
            sign();
        } else if (action == Action::confirm || action == Action::pause || goes_back(action)) {
            play_cue(audio::Cue::menu_select);
            entry_.reset();
        }
    }

    /// Every change is saved, so that closing the window loses nothing.
    void sign() {
        play_cue(audio::Cue::menu_move);
        staged().high_score->initials = entry_->initials();
        shared().profile.records.enter(*staged().high_score);
    }

    Menu menu_;
    std::optional<InitialsEntry> entry_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> results_screen(Shared& shared) {
    return std::make_unique<ResultsScreen>(shared);
}

} // namespace sundrift::game
