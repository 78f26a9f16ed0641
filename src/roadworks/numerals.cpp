#include "numerals.hpp"

#include "sundrift/core/decimal.hpp"

#include <algorithm>
#include <string>

namespace sundrift::roadworks {
namespace {

constexpr std::size_t group_digits = 3;
constexpr std::size_t longest_numeral = 400;
constexpr std::string_view digits = "0123456789";

std::size_t digits_from(std::string_view text, std::size_t start) {
    return std::min(text.find_first_not_of(digits, start), text.size()) - start;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    text = result.append(text, done);
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
    const bool there = text.ends_with(suffix);
    text = trimmed(text.substr(0, text.size() - (there ? suffix.size() : 0)));
    return there;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::optional<char> decimal_mark_of(std::string_view numeral) {
    const std::size_t last = numeral.find_last_of(".,");
    if (last == std::string_view::npos) {
        return std::nullopt;
    }
    const char mark = numeral[last];
    const std::size_t first = numeral.find_first_of(".,");
    if (first != last) {
        // A mark that comes twice groups thousands.
        const char other = mark == '.' ? ',' : '.';
        return numeral[first] == mark ? other : mark;
    }
    const std::size_t start = std::min(numeral.find_first_of(digits), last);
    const bool could_group = digits_from(numeral, last + 1) == group_digits && last - start <= group_digits &&
                             numeral[start] != '0';
    return could_group ? std::nullopt : std::optional(mark);
}

std::optional<double> number_from(std::string_view numeral, char decimal_mark) {
    if (const auto value = decimal_mark == '.' ? decimal_from(numeral) : std::nullopt) {
        return value;
    }
    if (numeral.size() > longest_numeral) {
        return std::nullopt;
    }
    std::string text(numeral);
    replace_all(text, "\u2212", "-");
    replace_all(text, "\u00a0", " ");
    replace_all(text, "\u202f", " ");
    std::string_view rest = trimmed(text);
    const bool negated = take_suffix(rest, "S") || take_suffix(rest, "W");
    for (const std::string_view suffix : {"N", "E", "m", "\u00b0", "\xb0"}) {
        take_suffix(rest, suffix);
    }
    rest.remove_prefix(rest.starts_with('+') ? 1 : 0);

    std::string plain;
    for (std::size_t index = 0; index < rest.size(); ++index) {
        const char letter = rest[index];
        if (letter == decimal_mark) {
            plain += '.';
        } else if (std::string_view("., '").find(letter) == std::string_view::npos) {
            plain += letter;
        } else if (digits_from(rest, index + 1) != group_digits || plain.find('.') != std::string::npos) {
            return std::nullopt;
        }
    }
    const std::optional<double> value = decimal_from(plain);
    return value && negated ? std::optional(-*value) : value;
}

} // namespace sundrift::roadworks
