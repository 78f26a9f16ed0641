#include "sundrift/audio/engine_book.hpp"

#include "sundrift/core/toml_value.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr int engines_format = 1;
constexpr std::size_t fewest_cylinders = 2;
constexpr std::size_t most_cylinders = 16;

EngineSpec read_engine(const TomlValue& table) {
    table.allow_keys({"name", "bodies", "pulses", "idle_rpm", "red_line_rpm", "roughness", "brightness",
                      "boom_hz", "rasp_hz", "level", "turbo", "whine", "crackle"});
    const auto number = [&table](std::string_view key, Limits limits) {
        return static_cast<float>(table.at(key).number(limits));
    };
    const auto share = [&table](std::string_view key, double fallback) {
        return static_cast<float>(table.number_or(key, fallback, {0, 1}));
    };
    EngineSpec engine{.name = table.at("name").text(),
                      .idle_rpm = number("idle_rpm", {500, 2500}),
                      .red_line_rpm = number("red_line_rpm", {2500, 10000}),
                      .roughness = number("roughness", {0, 1}),
                      .brightness = number("brightness", {0, 1}),
                      .boom_hz = number("boom_hz", {50, 500}),
                      .rasp_hz = number("rasp_hz", {300, 4000}),
                      .level = share("level", 1),
                      .turbo = share("turbo", 0),
                      .whine = share("whine", 0),
                      .crackle = share("crackle", 0)};
    for (const TomlValue& body : table.at("bodies").list()) {
        engine.bodies.push_back(body.text());
    }
    for (const TomlValue& pulse : table.at("pulses").list()) {
        engine.pulses.push_back(static_cast<float>(pulse.number({0.1, 1})));
    }
    if (engine.pulses.size() < fewest_cylinders || engine.pulses.size() > most_cylinders) {
        table.at("pulses").fail("'pulses' needs 2 to 16 numbers, one for each cylinder");
    }
    return engine;
}

} // namespace

std::size_t EngineBook::index_for(std::string_view body) const {
    for (std::size_t index = 0; index < engines.size(); ++index) {
        if (std::ranges::count(engines[index].bodies, body) > 0) {
            return index;
        }
    }
    return 0;
}

EngineBook read_engines(const std::filesystem::path& assets) {
    const TomlValue root = TomlValue::read(assets / "engines.toml");
    root.require_format(engines_format);
    root.allow_keys({"format", "engine"});
    EngineBook book;
    for (const TomlValue& table : root.at("engine").list()) {
        book.engines.push_back(read_engine(table));
    }
    if (book.engines.empty()) {
        root.at("engine").fail("'engine' needs at least one entry");
    }
    return book;
}

} // namespace sundrift::audio
