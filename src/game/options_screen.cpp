#include "menu_screen.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

class OptionsScreen final : public MenuScreen {
public:
    OptionsScreen(Shared& common, NextScreen back, Backdrop behind)
        : MenuScreen(common, "options.heading", std::move(back), behind) {}

private:
    MenuRows rows() override {
        return {value_row(words(), "options.language", say("language.name"),
                          [this](int steps) { turn_language(steps); }),
                switch_row(words(), "options.fullscreen", settings().display.fullscreen)};
    }

    void turn_language(int steps) {
        const std::vector<std::string> languages = languages_in(shared().content.assets / "text");
        const auto now =
            static_cast<std::size_t>(std::ranges::find(languages, words().language()) - languages.begin());
        settings().language = languages[stepped(now, steps, languages.size())];
    }
};

} // namespace

std::unique_ptr<Screen> options_screen(Shared& shared, NextScreen back, Backdrop backdrop) {
    return std::make_unique<OptionsScreen>(shared, std::move(back), backdrop);
}

} // namespace sundrift::game
