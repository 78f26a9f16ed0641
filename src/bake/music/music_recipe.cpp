#include "music_recipe.hpp"

#include "mixdown.hpp"
#include "ogg.hpp"
#include "sundrift/core/files.hpp"

namespace sundrift::bake {

void bake_music(const std::filesystem::path& assets) {
    const std::filesystem::path folder = assets / "music";
    const music::Band band = music::read_band(TomlValue::read(folder / "band.toml"));
    for (const std::filesystem::path& file : files_in(folder / "scores", ".toml")) {
        const music::Score score = music::read_score(TomlValue::read(file), band);
        music::write_ogg(folder / file.filename().replace_extension(".ogg"), music::mix_down(score));
    }
}

} // namespace sundrift::bake
