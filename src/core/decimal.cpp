#include "sundrift/core/decimal.hpp"

#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>
#include <string>

namespace sundrift {

#ifdef __cpp_lib_to_chars

std::optional<double> decimal_from(std::string_view text) {
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || stop != text.data() + text.size()) {
        return std::nullopt;
    }
    return error == std::errc{} ? value : HUGE_VAL;
}

#else // libc++, and so macOS, has `from_chars` only for whole numbers

std::optional<double> decimal_from(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    stream >> std::noskipws >> value;
    return stream && stream.eof() && !text.starts_with('+') ? std::optional(value) : std::nullopt;
}

#endif

} // namespace sundrift
