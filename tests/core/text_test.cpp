// Numbers and words, on their way out of files and into them.
#include "game/comma_locale.hpp"
#include "sundrift/core/decimal.hpp"
#include "sundrift/core/encoding.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/spelling.hpp"
#include "sundrift/core/toml_string.hpp"
#include "sundrift/core/toml_value.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

using namespace sundrift;
using namespace std::string_literals;
using test::contains;

TEST_CASE("a decimal is the whole of its text, with a point whatever the locale") {
    const test::CommaLocale comma;
    CHECK(decimal_from("1.234") == 1.234);
    CHECK(decimal_from("-.5") == -0.5);
    CHECK(decimal_from("12e2") == 1200);
    CHECK(decimal_from(std::string_view("125").substr(0, 2)) == 12);
    for (const std::string_view text : {"", "-", "1,5", " 1", "1 ", "+1", "1.2.3", "12m"}) {
        CAPTURE(text);
        CHECK_FALSE(decimal_from(text));
    }
    CHECK_FALSE(std::isfinite(decimal_from("1e999").value_or(HUGE_VAL)));
}

TEST_CASE("a number of any size comes back exactly from its decimal") {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        const double size = std::pow(10, random.between(-30, 30));
        const double number = random.between(-size, size);
        REQUIRE(decimal_from(fmt::format("{}", number)) == number);
    }
}

TEST_CASE("any text comes back from its TOML string, which is one line") {
    CHECK(toml_string("Côte \"d'Or\"\\\n") == R"("Côte \"d'Or\"\\\u000A")");
    for (int code = 0; code < 128; ++code) {
        const std::string text = "ñ"s + static_cast<char>(code) + "n";
        CAPTURE(code);
        REQUIRE(TomlValue::parse("a = " + toml_string(text), "f.toml").at("a").text() == text);
    }
}

TEST_CASE("UTF-16 in either order, marked or not, is decoded, and what is not text is refused") {
    for (const std::string& bytes : {"a\xc3\xb1"s, "\xef\xbb\xbf\x61\xc3\xb1"s, "a\0\xf1\0"s, "\0a\0\xf1"s,
                                     "\xff\xfe\x61\0\xf1\0"s, "\xfe\xff\0a\0\xf1"s}) {
        CHECK(decoded(bytes, "f.csv") == "añ");
    }
    CHECK_THROWS_WITH(decoded("PK\3\4\0"s, "f.csv"), contains("f.csv: is not text"));
    CHECK_THROWS_WITH(decoded("\xff\xfe\0\xdc"s, "f.csv"), contains("f.csv: is not text")); // half a pair
}

TEST_CASE("text is made valid from Latin-1, and is never cut within a letter") {
    CHECK(valid_text("año", 9) == "año");
    CHECK(valid_text("a\xf1o", 9) == "año");
    CHECK(valid_text("año", 2) == "a");
    CHECK(valid_text("a\xf1o", 2) == "a");
}

TEST_CASE("a slip of the fingers gets the nearest name, and another word gets none") {
    constexpr std::array<std::string_view, 3> names{"lanes", "laps", "length"};
    CHECK(suggestion_for("lenght", names) == " (did you mean 'length'?)");
    CHECK(suggestion_for("LAP", names) == " (did you mean 'laps'?)");
    CHECK(suggestion_for("length_in_metres", names) == " (did you mean 'length'?)");
    CHECK(suggestion_for("width", names).empty());
}
