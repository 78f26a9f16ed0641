#include "score_table.hpp"

#include <fmt/format.h>

namespace sundrift::game {
namespace {

std::string how_far(const Phrasebook& words, const HighScore& score, const track::Catalogue& catalogue) {
    const track::TrackFile* last = catalogue.find(score.route.back());
    return score.finished ? fmt::format("{} {}", last != nullptr ? last->name : words("scores.goal"),
                                        render::clock_text(from_milliseconds(score.milliseconds)))
                          : words("scores.stage", score.route.size());
}

} // namespace

float draw_score_table(const render::Canvas& canvas, const Shared& shared, const TableChoice& choice,
                       float top, Colour accent, render::Column column) {
    const std::vector<HighScore> scores =
        shared.profile.records.records().table(choice.first_stage, choice.difficulty);
    std::vector<render::TableRow> rows;
    for (std::size_t place = 0; place < places_in_a_table; ++place) {
        render::TableRow& row =
            rows.emplace_back(render::TableRow{shared.words.ordinal(static_cast<int>(place) + 1), "---"});
        if (place < scores.size()) {
            row.highlighted = choice.highlighted && choice.highlighted->same_run(scores[place]);
            row.label = row.highlighted ? choice.highlighted->initials : scores[place].initials;
            row.value = marked(std::to_string(scores[place].points), scores[place].assists);
            row.note = how_far(shared.words, scores[place], shared.content.catalogue);
        }
    }
    return render::draw_table(canvas, rows, top, accent, column);
}

void draw_records_trouble(const render::Canvas& canvas, const Shared& shared) {
    constexpr float above_bottom = 62;
    if (const RecordsTrouble trouble = shared.profile.records.trouble(); trouble != RecordsTrouble::none) {
        render::draw_caption(
            canvas,
            shared.words(trouble == RecordsTrouble::not_saved ? "scores.not_saved" : "scores.recovered"),
            canvas.height() - above_bottom, render::inks::alarm);
    }
}

} // namespace sundrift::game
