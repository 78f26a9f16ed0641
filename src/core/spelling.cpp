#include "sundrift/core/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace sundrift {
namespace {

/// The fewest letters to add, drop, change or swap with a neighbour, to turn one word into the other.
std::size_t slips_between(std::string_view first, std::string_view second) {
    std::vector slips(first.size() + 1, std::vector<std::size_t>(second.size() + 1));
    for (std::size_t row = 0; row <= first.size(); ++row) {
        for (std::size_t column = 0; column <= second.size(); ++column) {
            std::size_t& fewest = slips[row][column];
            if (row == 0 || column == 0) {
                fewest = row + column;
                continue;
            }
            fewest = std::min({slips[row - 1][column] + 1, slips[row][column - 1] + 1,
                               slips[row - 1][column - 1] + (first[row - 1] == second[column - 1] ? 0 : 1)});
            if (row > 1 && column > 1 && first[row - 1] == second[column - 2] &&
                first[row - 2] == second[column - 1]) {
                fewest = std::min(fewest, slips[row - 2][column - 2] + 1);
            }
        }
    }
    return slips.back().back();
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

std::string suggestion_for(std::string_view typed, std::span<const std::string_view> names) {
    constexpr std::size_t longest_word = 64;
    const std::string word = lower_case(typed.substr(0, longest_word));
    std::string_view nearest;
    std::size_t fewest = longest_word;
    for (const std::string_view name : names) {
        const std::size_t slips = slips_between(word, lower_case(name));
        const std::size_t allowed = (std::max(word.size(), name.size()) + 1) / 3;
        if (slips < fewest && (slips <= allowed || word.starts_with(name))) {
            fewest = slips;
            nearest = name;
        }
    }
    return nearest.empty() ? "" : fmt::format(" (did you mean '{}'?)", nearest);
}

} // namespace sundrift
