#include "sundrift/game/ending.hpp"

#include "sundrift/core/toml_value.hpp"
#include "sundrift/core/units.hpp"

namespace sundrift::game {

std::vector<Ending> read_endings(const std::filesystem::path& file, const track::Catalogue& catalogue) {
    constexpr int endings_format = 1;
    constexpr std::array<std::string_view, 5> celebrations{"lanterns", "launch", "flypast", "shooting-stars",
                                                           "fireworks"};
    const TomlValue root = TomlValue::read(file);
    root.require_format(endings_format);
    root.allow_keys({"format", "ending"});
    std::vector<Ending> endings;
    for (const TomlValue& table : root.at("ending").list()) {
        table.allow_keys({"stage", "celebration", "turn"});
        endings.push_back(Ending{
            .stage =
                catalogue.tracks()[table.at("stage").choice_among(catalogue.tracks(), &track::TrackFile::id)]
                    .id,
            .celebration = static_cast<render::Celebration>(table.at("celebration").choice(celebrations)),
            .turn = from_degrees(table.at("turn").number({-720, 720})),
        });
    }
    return endings;
}

} // namespace sundrift::game
