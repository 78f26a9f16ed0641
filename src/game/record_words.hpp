#pragma once

#include "sundrift/core/phrasebook.hpp"
#include "sundrift/game/records.hpp"
#include "sundrift/render/panels.hpp"

namespace sundrift::game {

std::string difficulty_name(const Phrasebook& words, sim::Difficulty difficulty);

/// The figure, with a star if there were assists.
std::string marked(std::string figure, const AssistMarks& assists);
/// What the star stands for; empty if there is none. `names` are as they are stored.
std::string assists_line(const Phrasebook& words, std::span<const std::string> names);

/// Its time or its place, marked.
std::string result_text(const Phrasebook& words, const Best& best);
/// Rows for a contest's best and, if that had assists, for the best without. With no bests, the first of the
/// `earlier` ones has a row. Both lists are best first.
std::vector<render::TableRow> best_rows(const Phrasebook& words, std::span<const Best> bests,
                                        std::span<const Best> earlier = {});

} // namespace sundrift::game
