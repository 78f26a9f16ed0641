#include "menu.hpp"
#include "prompts.hpp"
#include "race_sound.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::game {
namespace {

constexpr double length = 9.5;     // s
constexpr double deaf_seconds = 1; // the brake and the boost are menu keys too
constexpr double title_at = 1.2;
constexpr double first_line_at = 2.6;
constexpr double seconds_a_line = 2.4;
constexpr double fade_seconds = 0.4;
constexpr float engine_volume = 0.5F;

constexpr render::BannerStyle title_style{.size = 46, .above_middle = 300, .seconds = length - title_at};
constexpr float story_above_middle = 232;
constexpr float line_height = 34;

/// The car slides to a halt beyond the goal, and the sky celebrates.
class EndingScreen final : public Screen {
public:
    EndingScreen(Shared& common, const Ending& ending) : Screen(common), ending_(ending), began_(now()) {
        staged().race.park();
        staged().lookouts.front().view.slide_to_a_halt(ending.turn);
    }

    Transition act(input::Action action, input::Seat /*seat*/) override {
        if (action == input::Action::restart) {
            return race_again();
        }
        const bool skips = action == input::Action::confirm || action == input::Action::click ||
                           action == input::Action::pause || goes_back(action);
        return skips && now() - began_ > deaf_seconds ? Transition(results_screen(shared())) : std::nullopt;
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        staged().tick();
        return now() - began_ > length ? Transition(results_screen(shared())) : std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        const double time = std::max(0.0, draw_world(staged(), target) - began_);
        const render::Canvas canvas = canvas_for(target);
        render::draw_celebration(canvas, ending_.celebration, time, settings().view.flashes);
        if (!shared().presentation.hud) {
            return;
        }
        const std::string story = "endings." + ending_.stage;
        render::draw_banner(canvas, {.words = say(story + ".title"), .style = title_style, .began = title_at},
                            time);
        float row = canvas.centre().y - story_above_middle;
        double appears = first_line_at;
        for (const char* line : {".first_line", ".second_line"}) {
            render::draw_caption(canvas, say(story + line), row, render::inks::plain,
                                 static_cast<float>(ramp(appears, appears + fade_seconds, time)));
            row += line_height;
            appears += seconds_a_line;
        }
        if (time > first_line_at) {
            draw_menu_prompts(canvas, shared(), {{MenuControl::confirm, "results.carry_on"}});
        }
    }

    DropAnswer answer_drop(const std::filesystem::path& /*file*/) override { return DropAnswer::mid_race; }

    void listen(audio::Soundscape& sound) const override {
        listen_to(staged().heard(), engine_volume, sound);
        sound.occasion = audio::Occasion::goal;
    }

private:
    double now() const { return staged().race.state().time(); }

    const Ending& ending_;
    double began_;
};

} // namespace

std::unique_ptr<Screen> ending_screen(Shared& shared, const Ending& ending) {
    return std::make_unique<EndingScreen>(shared, ending);
}

} // namespace sundrift::game
