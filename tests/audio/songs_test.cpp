#include "sundrift/audio/songs.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <algorithm>
#include <set>

namespace sundrift::audio {
namespace fs = std::filesystem;

TEST_CASE("the game's songs are titled after their files, and a game with none is an error") {
    const test::ScratchFolder assets;
    CHECK_THROWS_WITH(shipped_songs(assets.path()), test::contains("music: cannot be listed"));
    fs::create_directories(assets.path() / "music" / "pieces");
    assets.write("music/pieces/title.ogg", "");
    CHECK_THROWS_WITH(shipped_songs(assets.path()), test::contains("music: holds no .ogg file"));
    assets.write("music/tangerine-mile.ogg", "");
    const std::vector<SongFile> songs = shipped_songs(assets.path());
    REQUIRE(songs.size() == 1);
    CHECK(songs[0].id == "tangerine-mile");
    CHECK(songs[0].title == "tangerine mile");

    // A song that has a score but no file stays on the list, to be reported when it cannot be played.
    fs::create_directories(assets.path() / "music" / "scores");
    for (const std::string name : {"lost", "tangerine-mile", "title", "goal", "game-over", "podium"}) {
        assets.write("music/scores/" + name + ".toml", "");
    }
    REQUIRE(shipped_songs(assets.path()).size() == 2);
    CHECK(shipped_songs(assets.path())[0].file == assets.path() / "music" / "lost.ogg");
}

TEST_CASE("a player's songs are the OGG, MP3 and FLAC files, in any letter case and any folder within") {
    const test::ScratchFolder folder;
    for (const char* inner : {"album.ogg", ".trash"}) {
        fs::create_directory(folder.path() / inner);
    }
    for (const char* name : {"a.OGG", "album.ogg/b_side.Mp3", "c - d.flac", "Δρόμος.FLAC", "cover.jpg", "mp3",
                             "._a.ogg", ".trash/e.ogg"}) {
        folder.write(name, "");
    }
    std::vector<std::string> titles;
    for (const SongFile& song : players_songs(folder.path())) {
        titles.push_back(song.title);
    }
    CHECK(titles == std::vector<std::string>{"a", "b side", "c - d", "Δρόμος"});
}

TEST_CASE("whatever a song is called, its id is its own and is printable, and its title is short") {
    const test::ScratchFolder folder;
    std::string long_name;
    for (int letter = 0; letter < 100; ++letter) {
        long_name += "é";
    }
    for (const std::string& name :
         std::vector<std::string>{"off", "é", "%C3%A9", "\xe9", "\"a\"\n\\", long_name}) {
        folder.write(name + ".ogg", "");
    }
    std::set<std::string> ids{"off", "shuffle"};
    for (const SongFile& song : players_songs(folder.path())) {
        CHECK(std::ranges::all_of(song.id, [](char byte) { return byte >= ' ' && byte <= '~'; }));
        CHECK((song.title.size() < 10 || song.title == long_name.substr(0, 52) + "..."));
        ids.insert(song.id);
    }
    CHECK(ids.size() == 8);
}

TEST_CASE("a missing music folder holds no songs, and a file in its place is an error") {
    const test::ScratchFolder folder;
    CHECK(players_songs(folder.path() / "music").empty());
    CHECK_THROWS_WITH(players_songs(folder.write("music", "")), test::contains("music: cannot be listed"));
}

} // namespace sundrift::audio
