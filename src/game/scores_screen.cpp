#include "menu.hpp"
#include "prompts.hpp"
#include "score_table.hpp"

namespace sundrift::game {
namespace {

constexpr float dimming = 0.35F;
constexpr float heading_above_middle = 210;
constexpr float difficulty_above_middle = 168;
constexpr float help_gap = 26;
constexpr float table_above_middle = 140;

/// The tour's high scores, a difficulty at a time.
class ScoresScreen final : public Screen {
public:
    explicit ScoresScreen(Shared& common) : Screen(common), difficulty_(settings().race.difficulty) {}

    Transition act(input::Action action, input::Seat /*seat*/) override {
        if (sideways(action) != 0) {
            play_cue(audio::Cue::menu_move);
            difficulty_ = turned(difficulty_, sideways(action), sim::Difficulty::hard);
            row_ = 0;
        } else if ((action == input::Action::up || action == input::Action::down) && !table().empty()) {
            play_cue(audio::Cue::menu_move);
            row_ = stepped(row_, action == input::Action::up ? -1 : 1, table().size());
        } else if (goes_back(action) || action == input::Action::confirm) {
            play_cue(audio::Cue::menu_back);
            return records_screen(shared());
        }
        return std::nullopt;
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        shared().demo.tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(demo(), target);
        const render::Canvas canvas = canvas_for(target);
        const float middle = canvas.centre().y;
        render::dim(canvas, dimming);
        render::draw_heading(canvas, say("scores.heading"), middle - heading_above_middle,
                             render::inks::gold);
        draw_chooser(canvas, shared(), difficulty_name(words(), difficulty_),
                     middle - difficulty_above_middle);
        const std::vector<HighScore> scores = table();
        const std::optional<HighScore> chosen = scores.empty() ? std::nullopt : std::optional(scores[row_]);
        const float below =
            draw_score_table(canvas, shared(), {shared().content.tour().id, difficulty_, chosen},
                             middle - table_above_middle, demo().accent());
        if (chosen && chosen->assists.any()) {
            render::draw_help(canvas, assists_line(words(), chosen->assists.names()), below + help_gap);
        }
        draw_records_trouble(canvas, shared());
        draw_menu_prompts(canvas, shared(),
                          {{MenuControl::left_right, "garage.difficulty"},
                           {MenuControl::up_down, "menu.choose"},
                           {MenuControl::back, "menu.back"}});
    }

private:
    std::vector<HighScore> table() const {
        return shared().profile.records.records().table(shared().content.tour().id, difficulty_);
    }

    sim::Difficulty difficulty_;
    std::size_t row_ = 0;
};

} // namespace

std::unique_ptr<Screen> scores_screen(Shared& shared) {
    return std::make_unique<ScoresScreen>(shared);
}

} // namespace sundrift::game
