#pragma once

#include "record_words.hpp"
#include "screen.hpp"

namespace sundrift::game {

struct TableChoice {
    std::string_view first_stage;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::optional<HighScore> highlighted;
};

/// One table, with all its places. Gives the row below it.
float draw_score_table(const render::Canvas& canvas, const Shared& shared, const TableChoice& choice,
                       float top, Colour accent, render::Column column = {});

/// Says so, if the records are not being kept as they should be.
void draw_records_trouble(const render::Canvas& canvas, const Shared& shared);

} // namespace sundrift::game
