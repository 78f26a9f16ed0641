#include "record_words.hpp"

#include "sundrift/render/hud.hpp"

#include <algorithm>

namespace sundrift::game {

std::string difficulty_name(const Phrasebook& words, sim::Difficulty difficulty) {
    return words(fmt::format("options.{}", sim::difficulty_names[static_cast<std::size_t>(difficulty)]));
}

std::string marked(std::string figure, const AssistMarks& assists) {
    return assists.any() ? fmt::format("*{}", figure) : std::move(figure);
}

std::string assists_line(const Phrasebook& words, std::span<const std::string> names) {
    std::string list;
    for (const std::string& name : names) {
        if (const std::string key = "scores.assists." + name; words.has(key)) {
            list += (list.empty() ? "" : ", ") + words(key);
        }
    }
    return list.empty() ? "" : words("scores.with_assists", list);
}

std::string result_text(const Phrasebook& words, const Best& best) {
    return marked(best.contest == Contest::cup ? words.ordinal(best.result)
                                               : render::clock_text(from_milliseconds(best.result)),
                  best.assists);
}

std::vector<render::TableRow> best_rows(const Phrasebook& words, std::span<const Best> bests,
                                        std::span<const Best> earlier) {
    const auto row = [&words](std::string_view label, const Best& best) {
        const std::string level = best.contest == Contest::trial
                                      ? ""
                                      : fmt::format(" ({})", difficulty_name(words, best.difficulty));
        return render::TableRow{"", words(label) + level, result_text(words, best), true};
    };
    if (bests.empty()) {
        std::vector<render::TableRow> rows{{"", words("scores.best"), "---"}};
        if (!earlier.empty()) {
            rows.push_back({"", words("scores.earlier"), result_text(words, earlier.front())});
        }
        return rows;
    }
    std::vector rows{row("scores.best", bests.front())};
    const auto unaided = std::ranges::find_if(bests, [](const Best& best) { return !best.assists.any(); });
    if (unaided != bests.begin() && unaided != bests.end()) {
        rows.push_back(row("scores.unaided", *unaided));
    }
    return rows;
}

} // namespace sundrift::game
