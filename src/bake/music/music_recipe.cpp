#include "music_recipe.hpp"

#include "mixdown.hpp"
#include "ogg.hpp"

#include <algorithm>
#include <array>

namespace sundrift::bake {
namespace {

constexpr std::array pieces{"game-over", "goal", "podium", "title"};

} // namespace

std::vector<std::string> songs() {
    return {
#include "score_list.inc" // written by cmake/Scores.cmake
    };
}

bool is_piece(const std::string& song) {
    return std::ranges::find(pieces, song) != pieces.end();
}

std::filesystem::path baked_file_of(const std::string& song) {
    return std::filesystem::path(is_piece(song) ? "music/pieces" : "music") / (song + ".ogg");
}

void bake_song(const std::string& song, const std::filesystem::path& sources,
               const std::filesystem::path& assets) {
    const std::filesystem::path folder = sources / "music";
    const music::Band band = music::read_band(TomlValue::read(folder / "band.toml"));
    const music::Score score = music::read_score(TomlValue::read(folder / "scores" / (song + ".toml")), band);
    const std::filesystem::path file = assets / baked_file_of(song);
    std::filesystem::create_directories(file.parent_path());
    music::write_ogg(file, music::mix_down(score), score.title, music::song_bytes);
}

} // namespace sundrift::bake
