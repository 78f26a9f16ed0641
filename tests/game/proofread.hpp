#pragma once

#include "player.hpp"
#include "support/catch.hpp"
#include "text_faults.hpp"

#include <cstdlib>

namespace sundrift::game {

/// Checks one frame's lettering. With SUNDRIFT_SHOTS set to a folder, it saves the picture there too.
inline void proofread(const render::TextLog& log, const render::DrawList& list, PixelSize size,
                      const std::string& name) {
    CAPTURE(name, size.width);
    CHECK_FALSE(log.texts.empty());
    CHECK_THAT(text_faults(log), Catch::Matchers::Equals(std::vector<std::string>{}));
    for (const render::TextLog::Text& text : log.texts) {
        if (!art().font.has(text.words)) {
            FAIL_CHECK("the lettering lacks a character of: " << text.words);
        }
    }
    if (const char* folder = std::getenv("SUNDRIFT_SHOTS");
        folder != nullptr && !name.starts_with("scratch")) {
        platform::save_png(std::filesystem::path(folder) / fmt::format("{}-{}.png", name, size.width),
                           test::painted(list, size));
    }
}

/// Reads the screen in every language at two sizes. No picture is saved of one that is called "scratch".
inline void proofread(Player& person, std::string_view screen) {
    for (const std::string& language : languages_in(content().assets / "text")) {
        person.profile.settings.language = language;
        for (const PixelSize size : {PixelSize{1280, 720}, PixelSize{800, 600}}) {
            render::DrawList list;
            render::TextLog log;
            person.game.draw(size, list, &log);
            proofread(log, list, size, fmt::format("{}-{}", screen, language));
        }
    }
    person.profile.settings.language = "en";
}

} // namespace sundrift::game
