#include "menu.hpp"
#include "prompts.hpp"
#include "race_choices.hpp"
#include "record_words.hpp"
#include "staged_replay.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};
constexpr std::size_t real_time = 2;
constexpr int long_seek = 5 * ticks_per_second;
constexpr int short_seek = ticks_per_second / 2;

constexpr float bar_height = 64; // under the picture, for the timeline and the prompts
constexpr float timeline_from_edge = 250;
constexpr float timeline_above_bottom = 53;
constexpr render::Column menu_column{-270, 210};
constexpr float menu_above_middle = 170;

/// A trial against the replay, if its first car can be a ghost.
std::optional<RaceRequest> challenge_from(const std::shared_ptr<const replay::Screening>& screening,
                                          const Content& content) {
    const RaceRequest request = trial_against(screening, content);
    try {
        return replay::unfit_as_ghost(screening->replay, make_setup(request, content))
                   ? std::nullopt
                   : std::optional(request);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

/// Plays a replay above a timeline. While it is paused, a menu has all that can be done with it.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Shared& common, std::shared_ptr<const replay::Screening> screening, bool saved,
                 NextScreen back)
        : Screen(common), replay_(std::move(screening), common.art, settings().view), back_(std::move(back)),
          challenge_(challenge_from(replay_.screening(), common.content)), can_be_saved_(!saved) {
        common.demo.stop();
    }

    Transition act(Action action, input::Seat /*seat*/) override {
        if (goes_back(action)) {
            play_cue(audio::Cue::menu_back);
            return back_();
        }
        if (action == Action::click && render::holds(timeline_, shared().pointer())) {
            const float share = ramp(timeline_.low.x, timeline_.high.x, shared().pointer().x);
            cut_to(static_cast<int>(lerp<double>(replay::first_tick, replay_.last_tick(), share)),
                   replay_.entrant());
        } else if (action == Action::change_view) {
            change_view(1);
        } else if (action == Action::pause || (action == Action::confirm && !paused_)) {
            toggle_pause();
        } else if (paused_) {
            return menu_.act(action);
        } else if (sideways(action) != 0) {
            cut_to(replay_.tick() + sideways(action) * long_seek, replay_.entrant());
        } else if (action == Action::up || action == Action::down) {
            change_speed(action == Action::up ? 1 : -1);
        }
        return std::nullopt;
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        for (progress_ += paused_ ? 0 : speeds[speed_]; progress_ >= 1; progress_ -= 1) {
            replay_.step();
            if (speed_ == real_time) {
                add_cues(replay_.heard(), replay_.feed().events, shared().cues);
            }
        }
        if (!paused_ && replay_.tick() == replay_.last_tick()) {
            toggle_pause();
        }
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        PixelRect picture = target.view;
        picture.height -= static_cast<int>(bar_height * canvas_for(target).pixels_per_unit());
        Lookout& lookout = replay_.lookout();
        const double share =
            paused_ ? 1 : std::min(1.0, progress_ + target.share * std::min(1.0, speeds[speed_]));
        const render::Scene scene = lookout.view.scene(share);
        lookout.view.paint(scene, picture, target.list);
        if (!paused_) {
            lookout.hud.draw(hud_canvas(target, picture), scene.time);
        }
        const render::Canvas canvas = canvas_for(target);
        draw_timeline(canvas, canvas.from_pixels(render::Point(0, picture.y + picture.height)).y);
        if (paused_) {
            draw_menu(canvas);
        } else {
            draw_menu_prompts(canvas, shared(),
                              {{MenuControl::left_right, "replay.seek"},
                               {MenuControl::up_down, "replay.speed"},
                               {MenuControl::confirm, "replay.pause"},
                               {MenuControl::back, "menu.back"}});
        }
    }

    void listen(audio::Soundscape& sound) const override {
        sound.occasion = audio::Occasion::driving;
        if (paused_) {
            sound.music = audio::Music::paused;
        } else {
            listen_to(replay_.heard(), 1, sound);
        }
    }

private:
    const replay::Screening& screening() const { return *replay_.screening(); }
    RaceView& view() const { return replay_.lookout().view; }
    std::string time_text() const { return render::clock_text(replay_.tick() * tick_seconds); }
    std::string speed_text() const {
        return fmt::format("x{}", words().decimal(speeds[speed_], speeds[speed_] < 1 ? 2 : 0));
    }

    void cut_to(int tick, std::size_t entrant) { replay_.cut_to(tick, entrant, view().viewpoint()); }

    void change_view(int steps) {
        replay_.cut_to(replay_.tick(), replay_.entrant(),
                       turned(view().viewpoint(), steps, render::Viewpoint::bumper));
    }

    void change_speed(int steps) {
        speed_ = static_cast<std::size_t>(
            std::clamp<long>(static_cast<long>(speed_) + steps, 0, std::ssize(speeds) - 1));
    }

    Transition toggle_pause() {
        paused_ = !paused_;
        menu_.select(0);
        if (!paused_ && replay_.tick() == replay_.last_tick()) {
            cut_to(replay::first_tick, replay_.entrant());
        }
        return std::nullopt;
    }

    Transition save() {
        const std::optional<std::filesystem::path> file = shared().replays.save(screening().replay);
        save_news_ = file ? say("replay.saved_as", file->filename().string()) : say("replay.not_saved");
        can_be_saved_ = !file;
        return std::nullopt;
    }

    MenuRows rows() {
        constexpr std::array<std::string_view, 3> views{"replay.chase", "replay.far", "replay.bumper"};
        const sim::RaceSetup& setup = screening().setup;
        MenuRows list{
            action_row(words(), "replay.play", [this] { return toggle_pause(); }),
            value_row(words(), "results.time", time_text(),
                      [this](int steps) { cut_to(replay_.tick() + steps * short_seek, replay_.entrant()); }),
            value_row(words(), "garage.car", name_of(words(), setup, replay_.entrant()),
                      [this, &setup](int steps) {
                          cut_to(replay_.tick(), stepped(replay_.entrant(), steps, setup.entries.size()));
                      }),
            value_row(words(), "replay.view", say(views[static_cast<std::size_t>(view().viewpoint())]),
                      [this](int steps) { change_view(steps); }),
            value_row(words(), "replay.speed", speed_text(), [this](int steps) { change_speed(steps); })};
        if (can_be_saved_ || !save_news_.empty()) {
            list.push_back(
                {.label = say(can_be_saved_ ? "replay.save" : "replay.saved"), .help = save_news_});
            if (can_be_saved_) {
                list.back().choose = [this] { return save(); };
            }
        }
        if (challenge_) {
            list.push_back(action_row(words(), "replay.race", [this, request = *challenge_] {
                shared().controls.seat_players(1);
                return garage_screen(shared(),
                                     with_choices(request, settings().race, shared().content.garage));
            }));
        }
        list.push_back(action_row(words(), "menu.back", [this] { return back_(); }));
        return list;
    }

    void draw_menu(const render::Canvas& canvas) {
        constexpr float help_above_bottom = 92;
        menu_.draw(canvas, canvas.centre().y - menu_above_middle, replay_.lookout().hud.accent(),
                   menu_column);
        std::string help = menu_.selected_row().help;
        if (help.empty()) {
            help = screening().doubt ? say("replay.unverified_help")
                                     : assists_line(words(), screening().replay.assists);
        }
        if (!help.empty()) {
            render::draw_help(canvas, help, canvas.height() - help_above_bottom);
        }
        draw_menu_prompts(canvas, shared(),
                          {{MenuControl::up_down, "menu.choose"},
                           {MenuControl::left_right, "menu.change"},
                           {MenuControl::confirm, "menu.select"},
                           {MenuControl::back, "menu.back"}});
    }

    void draw_timeline(const render::Canvas& canvas, float top) {
        const float row = canvas.height() - timeline_above_bottom;
        const render::Box line{{timeline_from_edge, row - 3}, {canvas.width() - timeline_from_edge, row + 3}};
        const float now = lerp(line.low.x, line.high.x,
                               ramp<float>(replay::first_tick, static_cast<float>(replay_.last_tick()),
                                           static_cast<float>(replay_.tick())));
        canvas.rectangle({{-1, top}, {canvas.width() + 1, canvas.height() + 1}}, render::palette::navy,
                         render::palette::navy);
        canvas.plate(line, white.with_alpha(0.25F));
        canvas.plate({line.low, {now, line.high.y}}, render::palette::gold);
        canvas.disc({now, row}, 7, white);
        timeline_ =
            canvas.to_pixels(render::Box{line.low - render::Point{0, 10}, line.high + render::Point{0, 10}});

        const bool doubted = screening().doubt.has_value();
        canvas.text(say(doubted ? "replay.unverified" : "replay.verified"), {line.low.x - 20, row + 6},
                    {12, doubted ? render::inks::alarm : render::inks::ice, render::Align::right, false});
        canvas.text(
            fmt::format("{}  {}", speed_text(), name_of(words(), screening().setup, replay_.entrant())),
            {line.high.x + 20, row + 6},
            {.size = 12, .ink = render::inks::gold, .outlined = false, .max_width = timeline_from_edge - 30});
    }

    StagedReplay replay_;
    NextScreen back_;
    std::optional<RaceRequest> challenge_;
    bool can_be_saved_;
    std::string save_news_;
    Menu menu_{shared(), [this] { return rows(); }};
    bool paused_ = false;
    std::size_t speed_ = real_time;
    double progress_ = 0;  ///< towards the next tick
    render::Box timeline_; ///< as it was last drawn, in pixels
};

} // namespace

std::unique_ptr<Screen> replay_screen(Shared& shared, std::shared_ptr<const replay::Screening> screening,
                                      bool saved, NextScreen back) {
    return std::make_unique<ReplayScreen>(shared, std::move(screening), saved, std::move(back));
}

} // namespace sundrift::game
