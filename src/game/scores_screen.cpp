#include "menu.hpp"
#include "page.hpp"
#include "prompts.hpp"
#include "score_table.hpp"

namespace sundrift::game {
namespace {

constexpr float chooser_below_top = 15;
constexpr float table_below_top = 44;
constexpr float help_gap = 26;
constexpr render::Column table_column{0, 330};

/// The tour's high scores, a difficulty at a time.
class ScoresScreen final : public Page {
public:
    explicit ScoresScreen(Shared& common)
        : Page(common, "scores.heading", [&common] { return records_screen(common); }),
          difficulty_(settings().race.difficulty) {}

private:
    Transition answer(input::Action action) override {
        if (sideways(action) != 0) {
            play_cue(audio::Cue::menu_move);
            difficulty_ = turned(difficulty_, sideways(action), sim::Difficulty::hard);
            row_ = 0;
        } else if (downwards(action) != 0 && !table().empty()) {
            play_cue(audio::Cue::menu_move);
            row_ = stepped(row_, downwards(action), table().size());
        } else if (action == input::Action::confirm) {
            play_cue(audio::Cue::menu_back);
            return way_back()();
        }
        return std::nullopt;
    }

    void draw_body(const render::Canvas& canvas) override {
        draw_chooser(canvas, shared(), difficulty_name(words(), difficulty_),
                     body_top(canvas) + chooser_below_top);
        const std::vector<HighScore> scores = table();
        const std::optional<HighScore> chosen = scores.empty() ? std::nullopt : std::optional(scores[row_]);
        const float below =
            draw_score_table(canvas, shared(), {shared().content.tour().id, difficulty_, chosen},
                             body_top(canvas) + table_below_top, accent(), table_column);
        if (!chosen) {
            render::draw_help(canvas, say("scores.none"), below + help_gap);
        } else if (chosen->assists.any()) {
            render::draw_help(canvas, assists_line(words(), chosen->assists.names()), below + help_gap);
        }
        draw_records_trouble(canvas, shared());
    }

    std::vector<MenuPrompt> prompts() override {
        std::vector<MenuPrompt> list{{MenuControl::left_right, "options.difficulty"}};
        if (table().size() > 1) {
            list.push_back({MenuControl::up_down, "menu.choose"});
        }
        return list;
    }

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
