#include "menu.hpp"
#include "prompts.hpp"
#include "sundrift/game/championship.hpp"

namespace sundrift::game {
namespace {

constexpr int deaf_ticks = ticks_per_second;
constexpr int steps = 3;
constexpr float heading_above_middle = 272;
constexpr float verdict_above_middle = 228;
constexpr render::Point podium_half_size{470, 235};
constexpr float podium_below_middle = 62;

/// The first three of a cup that has just been finished.
class PodiumScreen final : public Screen {
public:
    PodiumScreen(Shared& common, const Cup& cup, const CupRun& run)
        : Screen(common), cup_(cup), standings_(standings_of(run)), place_(place_in(run)) {}

    Transition act(input::Action action, input::Seat /*seat*/) override {
        if (ticks_ < deaf_ticks || (action != input::Action::confirm && !goes_back(action))) {
            return std::nullopt;
        }
        play_cue(audio::Cue::menu_select);
        return standings_screen(shared(), cup_);
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        ++ticks_;
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        const render::Canvas canvas = canvas_for(target);
        const double time = (ticks_ + target.share) * tick_seconds;
        const render::Point middle = canvas.centre() + render::Point{0, podium_below_middle};
        const std::string you = say("results.you");
        render::draw_hall(canvas, time);
        render::draw_podium(canvas, honourees(you), {middle - podium_half_size, middle + podium_half_size},
                            time);
        if (place_ <= steps) {
            render::draw_confetti(canvas, time);
        }
        render::draw_heading(canvas, cup_.name, canvas.centre().y - heading_above_middle, render::inks::gold);
        canvas.text(place_ == 1 ? say("cups.champion") : say("cups.placed", words().ordinal(place_)),
                    canvas.centre() - render::Point{0, verdict_above_middle},
                    {.size = 22, .align = render::Align::centre});
        draw_menu_prompts(canvas, shared(), {{MenuControl::confirm, "cups.standings"}});
    }

    void listen(audio::Soundscape& sound) const override { sound.occasion = audio::Occasion::podium; }

private:
    /// In the cars of the last race.
    std::vector<render::Honouree> honourees(std::string_view you) const {
        const sim::RaceSetup& setup = staged().race.setup();
        std::vector<render::Honouree> list;
        for (const CupStanding& standing : standings_) {
            const auto rival = std::ranges::find(setup.entries, standing.driver, &sim::Entry::name);
            const sim::Livery& livery =
                (rival != setup.entries.end() ? *rival : setup.entries[player]).livery;
            if (std::ssize(list) < steps) {
                list.push_back({&shared().art.car(setup.garage->body(livery.body).name), livery.paint,
                                standing.driver.empty() ? you : standing.driver});
            }
        }
        return list;
    }

    const Cup& cup_;
    std::vector<CupStanding> standings_;
    int place_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> podium_screen(Shared& shared, const Cup& cup) {
    return std::make_unique<PodiumScreen>(shared, cup, *shared.profile.records.records().run_of(cup.id));
}

} // namespace sundrift::game
