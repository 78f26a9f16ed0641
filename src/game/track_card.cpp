#include "track_card.hpp"

#include "sundrift/editor/track_folder.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/track/compiler.hpp"

namespace sundrift::game {
namespace {

constexpr render::Column side = render::right_column;
constexpr float plan_height = 214;
constexpr render::Point plan_inset{46, 20};
constexpr float gap = 6;

} // namespace

TrackCard::TrackCard(const track::TrackFile& track) : laps_(track.laps) {
    try {
        course_ = track::compile_course(track);
        map_.emplace(course_.road(track::Course::start));
    } catch (const FileError& error) {
        fault_ = editor::without_folder(error, track.file);
    }
}

float TrackCard::draw(const render::Canvas& canvas, float top, Colour accent) const {
    if (!map_) {
        return draw_track_fault(canvas, fault_, top);
    }
    const track::Road& road = course_.road(track::Course::start);
    const float middle = canvas.centre().x + side.from_middle;
    const render::Box box{{middle - side.half_width, top}, {middle + side.half_width, top + plan_height}};
    canvas.rectangle(box, render::palette::panel, render::palette::panel);
    map_->draw_plan(canvas, {box.low + plan_inset, box.high - plan_inset}, road.theme->accent);

    const std::string length =
        canvas.say("tracks.km", canvas.words().decimal(road.checkpoints.back().distance / 1000, 1));
    const render::TableRow facts{"", landscape_name(canvas.words(), *road.theme),
                                 road.closed ? canvas.say("tracks.laps_of", laps_, length) : length};
    return render::draw_table(canvas, {&facts, 1}, box.high.y + gap, accent, side);
}

float draw_track_fault(const render::Canvas& canvas, const std::string& fault, float top) {
    return draw_message(canvas, {&fault, 1}, {canvas.centre().x + side.from_middle, top},
                        2 * side.half_width - 30, Tone::bad);
}

std::string listed_name(const Shared& shared, std::string_view name) {
    constexpr float size = 18;
    constexpr float widest = 330;
    return render::shortened(shared.art.font, name, size, widest);
}

std::string landscape_name(const Phrasebook& words, const track::Theme& theme) {
    const std::string key = "tracks.landscape." + theme.id;
    return words.has(key) ? words(key) : theme.name;
}

} // namespace sundrift::game
