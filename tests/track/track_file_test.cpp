#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

#include <algorithm>

using namespace sundrift;
using namespace sundrift::track;
using test::contains;

namespace {

std::filesystem::path fixture(const std::string& name) {
    return test::source_folder() / "tests" / "fixtures" / name;
}

Road fixture_road(const std::string& name) {
    return compile_road(read_track(fixture(name), test::catalogue().themes()));
}

} // namespace

TEST_CASE("a format 1 open road keeps its length, turn and rise") {
    const Road road = fixture_road("short-hop.format-1.toml");
    CHECK(road.name == "Short Hop");
    CHECK_FALSE(road.closed);
    CHECK(road.length == 1000);
    CHECK(glm::distance(road.at(600).centre, Vec3{0, 0, 600}) < 0.01);
    CHECK(to_degrees(road.at(1000).heading) == Approx(45));
    CHECK(road.at(1000).centre.y == Approx(12));
    CHECK(road.at(1000).centre.x > 100);
    CHECK(road.checkpoints.back().kind == GateKind::goal);
}

TEST_CASE("a format 1 circuit keeps every optional key") {
    const TrackFile track = read_track(fixture("every-key.format-1.toml"), test::catalogue().themes());
    const Road road = compile_road(track);
    CHECK(track.laps == 4);
    CHECK(road.at(50).half_width == 8);
    CHECK(road.lanes_at(50) == 4);
    CHECK(road.seconds == 40);
    CHECK(road.district_at(300).nearest().name == "harbour");
    CHECK(road.district_at(road.length - 300).nearest().name == "beach");
    REQUIRE(road.checkpoints.size() == 2);
    CHECK(road.checkpoints[0].distance == 700);
    CHECK(road.checkpoints[0].seconds == 15);
    CHECK(road.driving_line.at(1).offset == -3.5);
    CHECK(road.driving_line.at(1).speed == Approx(from_kmh(220)));
    const auto lighthouse =
        std::ranges::find(road.scenery, road.theme->prop_named("lighthouse"), &Placement::prop);
    REQUIRE(lighthouse != road.scenery.end());
    CHECK(lighthouse->distance == 900);
    CHECK(lighthouse->offset < -15);
}

TEST_CASE("a broken track gets its file, line and cause") {
    using Case = std::pair<std::string, std::string>;
    const auto [body, message] = GENERATE(values<Case>({
        {"colour = 3", "typed.toml:4: unknown key 'colour'"},
        {"", "typed.toml: a track needs 'points'"},
        {"[[section]]\nlength = 500\nlenght = 2", ":6: unknown key 'lenght'"},
        {"[[section]]\nturn = 5", ":4: the key 'length' is missing"},
        {"[section]\nlength = 500",
         ":4: 'section' needs a list here, not a table; a list of tables is headed [[section]]"},
        {"[[section]]\nlength = '500'", ":5: 'length' needs a number"},
        {"[[section]]\nlength = inf", ":5: 'length' must be a finite number"},
        {"[[section]]\nlength = -5", ":5: 'length' must be from 1 to"},
        {"[[section]]\nlength = 299", ":4: the road is 299 m long; it must be at least 300 m"},
        {"[[section]]\nlength = 150000\n[[section]]\nlength = 50001",
         ":6: the road is over the limit of 200 km"},
        {"[[section]]\nlength = 400\n[[section]]\nlength = 50\nturn = 90",
         ":6: the bend here has a radius of 23 m"},
        {"[[section]]\nlength = 400\n[[section]]\nlength = 100\nrise = 25", ":6: the slope here reaches 38%"},
        {"[[section]]\nlength = 400\ndistrict = 'moon'",
         ":6: unknown district \"moon\"; the choices are: beach"},
        {"districts = ['beach']\n[[section]]\nlength = 400\ndistrict = 'beach'",
         ":4: give either 'districts' or"},
        {"laps = 2\n[[section]]\nlength = 400", ":4: an open road is driven once"},
        {"width = 9\nlanes = 4\n[[section]]\nlength = 400", ":5: 4 lanes need a width of at least 12 m"},
        {"[[section]]\nlength = 400\nisland = 2", ":6: an island needs 4 or 6 lanes"},
        {"lanes = 4\n[[section]]\nlength = 400\nisland = 5",
         ":7: 4 lanes and this island need a width of at least 17 m"},
        {"lanes = 4\n[[section]]\nlength = 400\n[[section]]\nlength = 299\nisland = 2",
         ":7: this island is 299 m long; it needs at least 300 m"},
        {"points = [[0,0,0],[500,0,0]]", ":4: a circuit needs at least 3 points"},
        {"points = [[0,0,0],\n[500,0],[0,0,500]]", ":5: 'points' needs a list of 3 values here, not 2"},
        {"points = [[0,0,0],[500,0,0],\n[500,9,0],[0,0,500]]",
         ":5: this point is within 1 m of the one before"},
        {"points = [[0,0,0],[400,0,0],[800,0,0]]", ":4: the bend here has a radius of"},
        {"points = [[0,0,0],[9e6,0,0],[0,0,9e6]]", ":4: the road is over the limit"},
        {"points = [[0,0,0],[500,0,0],[0,0,500]]\n[[section]]\nlength = 400", ":5: a track has either"},
        {"easing = 50\n[[section]]\nlength = 400", ":4: 'easing' is for a circuit"},
        {"easing = 151\n" + test::small_ring, ":4: 'easing' must be from 0 to 150"},
        {"stretch = [{distance = 0}]\n[[section]]\nlength = 400", ":4: 'stretch' is for a circuit"},
        {"stretch = [{distance = 90},\n{distance = 90}]\n" + test::small_ring,
         ":5: stretches must be in order"},
        {"stretch = [{distance = 2000}]\n" + test::small_ring, ":4: 2000 m is not before the road's end"},
        {"stretch = [{distance = 0, district = 'beach'}]\n" + test::small_ring,
         ":6: give either 'districts' or a 'district' in stretches"},
        {"checkpoint = [{distance = 390}]\n[[section]]\nlength = 400",
         ":4: a checkpoint must lie at least 50 m"},
        {"line = [[9,0,99],\n[5,0,99]]\n[[section]]\nlength = 400",
         ":5: the keyframes of 'line' must be in order"},
        {"line = [[9,7,99]]\n[[section]]\nlength = 400", ":4: an offset of 7 m is off the road"},
        {"line = [[9,-7,99]]\n[[section]]\nlength = 400", ":4: an offset of -7 m is off the road"},
        {"landmark = [{prop='palm-left',distance=400,side='left',out=3}]\n[[section]]\nlength = 400",
         ":4: 400 m is not before the road's end"},
    }));
    CHECK_THROWS_WITH(test::course_from(body), contains(message));
}

TEST_CASE("a track's format and theme must be known") {
    CHECK_THROWS_WITH(test::track_from_file_text("format = 2\nwarp = 9"), contains(":1: format 2 is newer"));
    CHECK_THROWS_WITH(test::track_from_file_text(""), contains("the key 'format' is missing"));
    CHECK_THROWS_WITH(test::track_from_file_text("format = 1\nname = 'A'\ntheme = 'mars'"),
                      contains(":3: unknown theme \"mars\"; the choices are: "));
}

TEST_CASE("a misspelt key or theme is reported with the nearest right one") {
    using Case = std::pair<std::string, std::string>;
    const auto [text, message] = GENERATE(values<Case>({
        {"fromat = 1", ":1: unknown key 'fromat' (did you mean 'format'?)"},
        {"format = 1\nNAME = 'A'", ":2: unknown key 'NAME' (did you mean 'name'?)"},
        {"format = 1\n[[sections]]", ":2: unknown key 'sections' (did you mean 'section'?)"},
        {"format = 1\nname = 'A'\ntheme = 'caost'", ":3: unknown theme \"caost\" (did you mean 'coast'?)"},
        {"format = 1\nname = 'A'\ntheme = 'coast'\nsection = [{ lenght = 400 }]",
         ":4: unknown key 'lenght' (did you mean 'length'?)"},
    }));
    CHECK_THROWS_WITH(test::track_from_file_text(text), contains(message));
}

TEST_CASE("a track file may be in UTF-16") {
    std::string bytes = "\xff\xfe";
    for (const char letter : "format = 1\r\nname = 'Caf\xe9'\r\ntheme = 'coast'\r\n" + test::small_ring) {
        bytes += {letter, '\0'};
    }
    CHECK(test::track_from_file_text(bytes).name == "Caf\u00e9");
}

TEST_CASE("a track file with too many values to hold is refused before it is parsed") {
    std::string points = "points = [\n";
    for (int count = 0; count < 200'000; ++count) {
        points += "[0,0,0],\n";
    }
    CHECK_THROWS_WITH(test::track_from(points + "]"), contains("over the limit of 600000 values"));
}

TEST_CASE("a district begins at the section that names it") {
    const Road road =
        compile_road(test::track_from("section = [{length = 500}, {length = 500, district = 'pinewood'}]"));
    CHECK(road.district_at(400).nearest().name == "beach");
    CHECK(road.district_at(600).nearest().name == "pinewood");
}

TEST_CASE("a circuit that is closed by hand is the same circuit") {
    const std::string open = "points = [[0,0,0],[500,0,0],[500,0,500],[0,0,500]";
    CHECK(compile_road(test::track_from(open + ",[0,0,0]]")).length ==
          compile_road(test::track_from(open + "]")).length);
}

TEST_CASE("a damaged track file compiles or gives a file error, and nothing else") {
    const std::string sample =
        read_file(fixture(GENERATE("every-key.format-1.toml", "short-hop.format-1.toml")), 1);
    const std::string letters = "0123456789-.e[],=\"\n ";
    Random random(5);
    int refused = 0;
    for (int round = 0; round < 150; ++round) {
        std::string text = sample;
        const std::size_t place = random.below(text.size());
        text[place] = letters[random.below(letters.size())];
        try {
            const Road road = compile_road(test::track_from_file_text(text));
            CHECK(road.min_radius() >= least_radius);
        } catch (const FileError&) {
            ++refused;
        }
    }
    CHECK(refused > 50);
}

TEST_CASE("a theme that names what it does not define is refused") {
    const test::ScratchFolder folder;
    const auto with = [&](const std::string& from, const std::string& to) {
        std::string text = read_file(test::assets_folder() / "themes" / "coast.toml", 1);
        return folder.write("theme.toml", text.replace(text.find(from), from.size(), to));
    };
    CHECK_THROWS_WITH(read_theme(with("prop = \"agave\"", "prop = \"aloe\"")),
                      contains("unknown prop \"aloe\""));
    CHECK_THROWS_WITH(read_theme(with("left = \"bluff\"", "left = \"cliff\"")),
                      contains("unknown left \"cliff\""));
    CHECK_THROWS_WITH(read_theme(with("gantry-goal =", "gantry-end =")),
                      contains("'gantry-goal' is missing"));
}
