#include "menu.hpp"
#include "prompts.hpp"
#include "score_table.hpp"

#include <fmt/core.h>

namespace sundrift::game {
namespace {

constexpr float dimming = 0.35F;
constexpr float heading_above_middle = 210;
constexpr float difficulty_above_middle = 168;
constexpr float table_above_middle = 140;

/// The tour's high scores, a difficulty at a time.
class ScoresScreen final : public Screen {
public:
    explicit ScoresScreen(Shared& common)
        : Screen(common),
          difficulty_(common.staged ? staged().race.setup().difficulty : sim::Difficulty::normal) {}

    Transition act(input::Action action) override {
        if (sideways(action) != 0) {
            play_cue(audio::Cue::menu_move);
            difficulty_ = turned(difficulty_, sideways(action), sim::Difficulty::hard);
        } else if (goes_back(action) || action == input::Action::confirm) {
            play_cue(audio::Cue::menu_back);
            return title_screen(shared());
        }
        return std::nullopt;
    }

    Transition tick(CarInput /*input*/) override {
        shared().demo.tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(demo(), target);
        const render::Canvas canvas(shared().art, target.view, target.list);
        const float middle = canvas.centre().y;
        render::dim(canvas, dimming);
        render::draw_heading(canvas, "HIGH SCORES", middle - heading_above_middle, render::inks::gold);
        render::draw_caption(
            canvas, fmt::format("<  {}  >", sim::difficulty_names[static_cast<std::size_t>(difficulty_)]),
            middle - difficulty_above_middle, render::inks::gold);
        draw_score_table(canvas, shared(), {demo().race.request().track.id, difficulty_},
                         middle - table_above_middle, demo().accent());
        draw_records_trouble(canvas, shared());
        draw_menu_prompts(canvas, {{"LEFT / RIGHT", "DIFFICULTY"}, {control_names(shared()).back, "BACK"}});
    }

private:
    sim::Difficulty difficulty_;
};

} // namespace

std::unique_ptr<Screen> scores_screen(Shared& shared) {
    return std::make_unique<ScoresScreen>(shared);
}

} // namespace sundrift::game
