#include "menu_screen.hpp"
#include "prompts.hpp"
#include "race_choices.hpp"
#include "sundrift/render/boards.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr float prompts_gap = 35;
constexpr float notice_below_menu = 122;

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Shared& common, std::size_t selected)
        : MenuScreen(
              common, "pause.heading", [&common] { return race_screen(common); }, Backdrop::paused_race) {
        menu().select(selected);
    }

    Transition act(Action action, input::Seat seat) override {
        if (action == Action::restart) {
            return race_again();
        }
        return MenuScreen::act(action == Action::pause ? Action::back : action, seat);
    }

    void listen(audio::Soundscape& sound) const override {
        MenuScreen::listen(sound);
        sound.music = audio::Music::paused;
    }

private:
    MenuRows rows() override {
        MenuRows list{action_row(words(), "pause.resume", [this] { return way_back()(); }),
                      action_row(words(), "pause.restart", [this] { return race_again(); }),
                      action_row(words(), "pause.options", [this] { return options(); })};
        if (const std::optional<std::string_view> other = other_choice(staged().race.request())) {
            list.push_back(action_row(words(), *other, [this] { return choose_again(); }));
        }
        list.push_back(action_row(words(), "pause.quit", [this] {
            return staged().awaits_initials ? results_screen(shared()) : title_screen(shared());
        }));
        return list;
    }

    std::unique_ptr<Screen> options() {
        return options_screen(
            shared(), [&common = shared(), row = menu().selected()] { return pause_screen(common, row); },
            backdrop());
    }

    render::Column column() const override { return {}; }

    void draw_more(const render::Canvas& canvas, float below) override {
        const input::Seat seat = shared().controls.last_seat();
        draw_driving_prompts(canvas, shared(), below + prompts_gap, 1, seat);
        draw_further_prompts(canvas, shared(), below + 2 * prompts_gap, seat);
        if (const std::optional<input::Seat> waiting = shared().controls.seating().waiting()) {
            render::draw_caption(canvas, say("pause.unplugged", *waiting + 1), below + notice_below_menu,
                                 render::inks::gold);
        }
        if (const auto song = shared().radio.announcement()) {
            render::draw_song_title(canvas, song->title, song->opacity);
        }
    }
};

} // namespace

std::unique_ptr<Screen> pause_screen(Shared& shared, std::size_t selected) {
    return std::make_unique<PauseScreen>(shared, selected);
}

} // namespace sundrift::game
