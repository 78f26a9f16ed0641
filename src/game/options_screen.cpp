#include "menu_screen.hpp"
#include "option_pages.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr float trouble_below_menu = 24;

class PageScreen final : public MenuScreen {
public:
    PageScreen(Shared& common, const OptionPage& page, NextScreen back, Backdrop behind)
        : MenuScreen(common, std::string(page.phrase), std::move(back), behind), page_(page) {}

    void listen(audio::Soundscape& sound) const override {
        MenuScreen::listen(sound);
        if (page_.plays_the_radio) {
            sound.occasion = audio::Occasion::driving;
        }
    }

private:
    MenuRows rows() override { return page_.rows(shared()); }

    const OptionPage& page_;
};

class OptionsScreen final : public MenuScreen {
public:
    OptionsScreen(Shared& common, NextScreen back, Backdrop behind, std::size_t row = 0)
        : MenuScreen(common, "options.heading", std::move(back), behind) {
        menu().select(row);
    }

private:
    MenuRows rows() override {
        MenuRows list{action_row(words(), "options.controls",
                                 [this] { return controls_screen(shared(), back_here(), backdrop()); })};
        for (const OptionPage& page : option_pages()) {
            list.push_back(action_row(words(), page.phrase, [this, &page]() -> Transition {
                return std::make_unique<PageScreen>(shared(), page, back_here(), backdrop());
            }));
        }
        list.push_back(value_row(words(), "options.language",
                                 settings().language.empty()
                                     ? say("options.system_language", say("language.name"))
                                     : say("language.name"),
                                 [this](int steps) { turn_language(steps); }));
        list.push_back(action_row(words(), "options.reset", [this] { return reset(); }));
        list.back().note = reset_presses_ == 0 ? "" : say(reset_presses_ == 1 ? "menu.sure" : "menu.done");
        return list;
    }

    Transition act(input::Action action, input::Seat seat) override {
        const std::size_t row = menu().selected();
        Transition next = MenuScreen::act(action, seat);
        reset_presses_ = menu().selected() == row ? reset_presses_ : 0;
        return next;
    }

    void draw_more(const render::Canvas& canvas, float below) override {
        constexpr std::array phrases{"", "options.trouble.faults", "options.trouble.set_aside",
                                     "options.trouble.not_saved"};
        if (const SettingsTrouble trouble = shared().profile.store.trouble();
            trouble != SettingsTrouble::none) {
            render::draw_help(canvas, say(phrases[static_cast<std::size_t>(trouble)]),
                              below + trouble_below_menu);
        }
    }

    NextScreen back_here() {
        return [&common = shared(), back = way_back(), behind = backdrop(), row = menu().selected()] {
            return std::make_unique<OptionsScreen>(common, back, behind, row);
        };
    }

    void turn_language(int steps) {
        std::vector<std::string> languages = languages_in(shared().content.assets / "text");
        languages.emplace_back(); // the system's
        const auto now =
            static_cast<std::size_t>(std::ranges::find(languages, settings().language) - languages.begin());
        settings().language = languages[stepped(now, steps, languages.size())];
    }

    /// It takes a second press. The language stays, so that the player can still read the screen.
    Transition reset() {
        if (++reset_presses_ > 1) {
            settings() = {.language = settings().language, .taught = settings().taught};
        }
        return std::nullopt;
    }

    int reset_presses_ = 0;
};

} // namespace

std::unique_ptr<Screen> options_screen(Shared& shared, NextScreen back, Backdrop backdrop) {
    return std::make_unique<OptionsScreen>(shared, std::move(back), backdrop);
}

} // namespace sundrift::game
