#include "music_recipe.hpp"

#include "mixdown.hpp"
#include "ogg.hpp"

namespace sundrift::bake {

std::vector<std::string> songs() {
    return {"breakwater", "midnight-signal", "tangerine-mile"};
}

void bake_song(const std::string& song, const std::filesystem::path& sources,
               const std::filesystem::path& assets) {
    const std::filesystem::path folder = sources / "music";
    const music::Band band = music::read_band(TomlValue::read(folder / "band.toml"));
    const music::Score score = music::read_score(TomlValue::read(folder / "scores" / (song + ".toml")), band);
    std::filesystem::create_directories(assets / "music");
    music::write_ogg(assets / "music" / (song + ".ogg"), music::mix_down(score), music::song_bytes);
}

} // namespace sundrift::bake
