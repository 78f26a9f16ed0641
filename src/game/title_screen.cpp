#include "menu.hpp"
#include "prompts.hpp"
#include "score_table.hpp"

#include <utility>

namespace sundrift::game {
namespace {

using input::Action;

// Left alone, the title gives way to the demonstration, and that to the high scores, round and round.
constexpr int menu_ticks = 14 * ticks_per_second;
constexpr int demonstration_ticks = 22 * ticks_per_second;
constexpr int scores_ticks = 7 * ticks_per_second;

constexpr float logo_above_middle = 229;
constexpr float logo_width = 510;
constexpr float menu_above_middle = 104;

/// Those that no fork leads to.
std::vector<const track::TrackFile*> starting_tracks(const track::Catalogue& catalogue) {
    std::vector<const track::TrackFile*> tracks;
    for (const track::TrackFile& track : catalogue.tracks()) {
        if (!catalogue.is_an_exit(track)) {
            tracks.push_back(&track);
        }
    }
    return tracks;
}

/// The logo and the choice of race, over a computer driver's run along the first track.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shared& common)
        : Screen(common), tracks_(starting_tracks(common.content.catalogue)),
          menu_(
              common, [this] { return rows(); }, last_played()) {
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
            menu_.select(tracks_.size() + 2);
        }
        return menu_.act(action);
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
        const std::string& tour = demo().race.request().track.id;
        if (idle_ticks_ < menu_ticks) {
            render::draw_logo(canvas, middle - logo_above_middle, logo_width);
            menu_.draw(canvas, middle - menu_above_middle, demo().accent());
            draw_records_trouble(canvas, shared());
            draw_menu_prompts(canvas, shared(),
                              {{MenuControl::up_down, "menu.choose"},
                               {MenuControl::confirm, "menu.start"},
                               {MenuControl::fullscreen, "title.fullscreen"}});
            return;
        }
        if (idle_ticks_ < menu_ticks + demonstration_ticks ||
            shared().profile.records.records().table(tour, sim::Difficulty::normal).empty()) {
            demo().hud.draw(hud_canvas(target, target.view), time,
                            {{demo().race.own().car.input.steering() * Tilt::full_lock}});
        } else {
            render::draw_logo(canvas, middle - logo_above_middle, logo_width);
            draw_score_table(canvas, shared(), {tour}, middle - menu_above_middle, demo().accent());
        }
        render::draw_caption(canvas, say("title.demonstration", control_name(shared(), MenuControl::confirm)),
                             canvas.height() - prompts_above_bottom, render::inks::gold);
    }

private:
    std::size_t last_played() const {
        const track::TrackFile* track =
            shared().staged ? shared().content.catalogue.find(staged().race.request().track.id) : nullptr;
        const auto found = std::ranges::find(tracks_, track);
        return found != tracks_.end() ? static_cast<std::size_t>(found - tracks_.begin()) : 0;
    }

    MenuRows rows() {
        MenuRows list;
        for (const track::TrackFile* track : tracks_) {
            const RaceRequest request{.track = *track, .mode = usual_mode(*track)};
            list.push_back(
                {.label = track->exits && list.empty() ? say("title.tour") : track->name,
                 .note = request.mode == sim::Mode::arcade
                             ? say("title.beat_the_clock")
                             : say("title.race_rivals", rival_count(request, shared().content.garage)),
                 .choose = [this, request] { return start(request); }});
        }
        list.push_back(action_row(words(), "title.scores", [this] { return scores_screen(shared()); }));
        list.push_back(action_row(words(), "title.options", [this] {
            return options_screen(shared(), [&common = shared()] { return title_screen(common); });
        }));
        list.push_back(action_row(words(), "title.quit", []() -> Transition { return nullptr; }));
        return list;
    }

    /// The choices made for the last race carry over.
    std::unique_ptr<Screen> start(RaceRequest request) {
        if (shared().staged) {
            const RaceRequest& last = staged().race.request();
            request.difficulty = last.difficulty;
            request.car = last.car;
            request.paint = last.paint;
            request.gears = last.gears;
        }
        return garage_screen(shared(), request);
    }

    std::vector<const track::TrackFile*> tracks_;
    Menu menu_;
    int idle_ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shared& shared) {
    return std::make_unique<TitleScreen>(shared);
}

} // namespace sundrift::game
