#include "initials_entry.hpp"
#include "menu.hpp"
#include "prompts.hpp"
#include "race_sound.hpp"
#include "record_rules.hpp"
#include "result_tables.hpp"
#include "score_table.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

using input::Action;

// The driving keys also work menus, so a player who is still driving must not dismiss the results unseen.
constexpr int deaf_ticks = ticks_per_second * 4 / 5;
constexpr int fade_ticks = deaf_ticks / 4;
constexpr float engine_volume = 0.35F;
constexpr float dimming = 0.35F;

constexpr float heading_above_middle = 262;
constexpr float name_below_heading = 40;
constexpr float table_below_heading = 64;
constexpr float menu_gap = 20;
constexpr float initials_gap = 50;

/// How the race ended, while it runs on behind and the rivals come in. A high score asks for initials first.
class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(Shared& common) : Screen(common), menu_(common, [this] { return rows(); }) {
        if (staged().high_score) {
            entry_.emplace(staged().high_score->initials);
            staged().awaits_initials = false;
        }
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
            return title_screen(shared());
        }
        return action == Action::restart ? race_again() : menu_.act(action);
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        ticks_ = std::min(deaf_ticks, ticks_ + 1);
        staged().tick({}, shared().presentation.viewpoint);
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(staged(), target);
        if (!shared().presentation.hud) {
            return;
        }
        const Race& race = staged().race;
        const render::Canvas canvas = canvas_for(target);
        const bool out_of_time = race.own().standing.status == sim::Status::time_up;
        const float top = canvas.centre().y - heading_above_middle;
        const Colour accent = staged().accent();
        render::dim(canvas, dimming * std::min(1.0F, static_cast<float>(ticks_) / fade_ticks));
        staged().hud.draw_whereabouts(canvas, accent);
        render::draw_heading(canvas, verdict(words(), race.setup(), race.own().standing), top,
                             out_of_time ? render::inks::alarm : render::inks::gold);
        canvas.text(stage_reached(race), {canvas.centre().x, top + name_below_heading},
                    {.size = 18, .align = render::Align::centre, .max_width = canvas.width() / 2});

        const bool ranked = counts_for_records(race, shared().content);
        const float below = render::draw_table(canvas, result_rows(words(), race), top + table_below_heading,
                                               accent, ranked ? render::left_column : render::Column{});
        if (ranked) {
            draw_score_table(canvas, shared(),
                             {race.request().track.id, race.setup().difficulty, staged().high_score},
                             top + table_below_heading, accent, render::right_column);
        }
        if (ranked && shared().profile.records.trouble() == RecordsTrouble::not_saved) {
            draw_records_trouble(canvas, shared());
        }
        if (!entry_) {
            menu_.draw(canvas, below + menu_gap, accent);
            return;
        }
        render::draw_caption(canvas, say("results.initials"), below + menu_gap + 4, render::inks::gold);
        render::draw_initials(canvas, entry_->initials(), entry_->chosen(), below + initials_gap, accent);
        draw_menu_prompts(canvas, shared(),
                          {{on_a_pad() ? MenuControl::up_down : MenuControl::typing, "results.letters"},
                           {MenuControl::confirm, on_a_pad() ? "results.next" : "results.done"}});
    }

    void listen(audio::Soundscape& sound) const override {
        listen_to(staged().heard(), engine_volume, sound);
    }

private:
    MenuRows rows() {
        return {action_row(words(), "results.again", [this] { return race_again(); }),
                action_row(words(), "results.change_car",
                           [this] { return garage_screen(shared(), staged().race.request()); }),
                action_row(words(), "results.quit", [this] { return title_screen(shared()); })};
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
