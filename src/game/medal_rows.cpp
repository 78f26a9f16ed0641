#include "medal_rows.hpp"

#include "sundrift/render/hud.hpp"

namespace sundrift::game {

float draw_medal_times(const render::Canvas& canvas, const std::optional<MedalTimes>& times,
                       std::optional<double> seconds, float top, Colour accent, render::Column column) {
    using render::Medal;
    constexpr float radius = 9.5F;
    constexpr render::Point in_row{42, 19};
    constexpr std::array<std::pair<Medal, std::string_view>, 3> medals{
        {{Medal::gold, "tracks.gold"}, {Medal::silver, "tracks.silver"}, {Medal::bronze, "tracks.bronze"}}};
    for (const auto& [medal, phrase] : medals) {
        const bool won = times && seconds && times->medal_for(*seconds) == medal;
        const render::TableRow row{" ", canvas.say(phrase) + (won ? " - " + canvas.say("tracks.won") : ""),
                                   times ? render::clock_text(times->of(medal)) : "...", won};
        const render::Point at{canvas.centre().x + column.from_middle - column.half_width, top};
        top = render::draw_table(canvas, {&row, 1}, top, accent, column);
        render::draw_medal(canvas, medal, at + in_row, radius);
    }
    return top;
}

} // namespace sundrift::game
