#include "sundrift/core/units.hpp"
#include "sundrift/game/radio.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <set>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

using audio::Finish;
using audio::Occasion;

const Content& shipped() {
    static const Content loaded(test::assets_folder());
    return loaded;
}

struct Set {
    explicit Set(std::string setting = "shuffle") : choice(std::move(setting)) {}

    audio::Song song(Occasion occasion = Occasion::driving) {
        audio::Soundscape sound{.occasion = occasion};
        radio.play(sound);
        return sound.song;
    }
    void wait(double seconds) {
        for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
            radio.tick();
        }
    }

    std::string choice;
    Radio radio{shipped(), choice};
};

} // namespace

TEST_CASE("the dial turns through shuffle, each song and off, both ways") {
    Set set;
    set.radio.add_songs(std::vector<audio::SongFile>{{"music/mine.mp3", "mine", "mine.mp3"}});
    for (const audio::SongFile& song : shipped().songs) {
        set.radio.tune(1);
        CHECK(set.radio.station() == Radio::Station::song);
        CHECK(set.choice == song.id);
        CHECK(set.radio.title() == song.title);
        CHECK(set.song().file == song.file);
        CHECK(set.song().finish == Finish::loop);
    }
    set.radio.tune(2);
    CHECK(set.radio.station() == Radio::Station::off);
    CHECK(set.song().file.empty());
    CHECK_FALSE(set.radio.announcement());
    set.radio.tune(1);
    CHECK(set.radio.station() == Radio::Station::shuffle);
    set.radio.tune(-2);
    CHECK(set.song().file == "mine.mp3");
}

TEST_CASE("a shuffle plays every song before any again, and none twice in a row") {
    Set set;
    set.radio.reshuffle(GENERATE(1U, 2U, 3U, 4U));
    fs::path last;
    for (int round = 0; round < 20; ++round) {
        std::set<fs::path> heard;
        for (std::size_t count = 0; count < shipped().songs.size(); ++count) {
            const audio::Song song = set.song();
            REQUIRE(song.finish == Finish::fade);
            REQUIRE(song.file != last);
            REQUIRE(heard.insert(song.file).second);
            last = song.file;
            round % 2 == 0 ? set.radio.hear({song}) : set.radio.skip();
        }
    }
    CHECK(set.choice == "shuffle");
}

TEST_CASE("skipping always reaches another song, and switches on a radio that is off") {
    Set set(GENERATE(as<std::string>(), "off", "shuffle", shipped().songs.front().id));
    for (std::size_t count = 0; count < 2 * shipped().songs.size(); ++count) {
        const fs::path before = set.song().file;
        set.radio.skip();
        CHECK(set.song().file != before);
        CHECK(set.radio.station() != Radio::Station::off);
    }
}

TEST_CASE("news of a song that has been skipped already does not skip another") {
    Set set;
    const audio::Song first = set.song();
    set.radio.skip();
    const audio::Song second = set.song();
    set.radio.hear({first});
    CHECK(set.song() == second);
}

TEST_CASE("a song that cannot be played leaves the dial, until there is none") {
    Set set(GENERATE(as<std::string>(), "shuffle", shipped().songs.front().id));
    std::set<fs::path> tried;
    for (std::size_t count = 0; count < shipped().songs.size(); ++count) {
        REQUIRE(tried.insert(set.song().file).second);
        REQUIRE(set.radio.station() != Radio::Station::off);
        set.radio.hear({set.song(), "broken"});
    }
    set.radio.skip();
    set.radio.tune(1);
    CHECK(set.song().file.empty());
    CHECK(set.radio.title().empty());
}

TEST_CASE("a chosen song that has gone counts as shuffle, and the setting is kept for its return") {
    Set set("music/mine.mp3");
    CHECK(set.radio.station() == Radio::Station::shuffle);
    set.radio.hear({set.song()});
    set.radio.add_songs(std::vector<audio::SongFile>{{"music/mine.mp3", "mine", "mine.mp3"}});
    CHECK(set.song().file == "mine.mp3");
}

TEST_CASE("a title is announced for a few seconds when its song begins, and at the green light") {
    Set set;
    set.song(Occasion::title);
    CHECK_FALSE(set.radio.announcement());
    const auto announced = [&set] {
        set.wait(1);
        const std::optional<Radio::Announcement> shown = set.radio.announcement();
        set.wait(5);
        return shown && shown->title == set.radio.title() && shown->opacity == 1 && !set.radio.announcement();
    };
    set.song();
    CHECK(announced());
    set.song();
    CHECK_FALSE(announced());
    set.radio.hear({set.song()});
    CHECK(announced());
    audio::Soundscape start{.occasion = Occasion::driving, .cues = {{audio::Cue::go}}};
    set.radio.play(start);
    CHECK(announced());
}

TEST_CASE("each occasion's piece plays once and gives way to the title theme, with the radio off too") {
    const auto [occasion, name] =
        GENERATE(table<Occasion, std::string>({{Occasion::goal, "goal.ogg"},
                                               {Occasion::game_over, "game-over.ogg"},
                                               {Occasion::podium, "podium.ogg"}}));
    Set set("off");
    const audio::Song theme = set.song(Occasion::title);
    CHECK(theme.file.filename() == "title.ogg");
    CHECK(theme.finish == Finish::loop);
    const audio::Song piece = set.song(occasion);
    CHECK(piece.file.filename() == name);
    CHECK(piece.finish == Finish::stop);
    set.radio.hear({piece});
    CHECK(set.song(occasion) == theme);
    set.song();
    CHECK(set.song(occasion).file == piece.file);
    CHECK(set.song(occasion) != piece);
}

TEST_CASE("a menu only interrupts a song, but after a race's end the shuffle moves on") {
    Set set;
    const audio::Song first = set.song();
    set.song(Occasion::title);
    CHECK(set.song() == first);
    set.song(Occasion::goal);
    CHECK(set.song().file != first.file);
}

} // namespace sundrift::game
