// The files that the importer reads, as people save them.
#include "roads.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"

using namespace sundrift;
using namespace sundrift::roadworks;
using test::contains;
using test::imported;
using test::rows_of;
using Case = std::pair<std::string, std::string>;

namespace {

Path hilly_boot() {
    Path path = test::boot(25);
    for (Vec3& point : path.points) {
        point.y = point.x / 20;
    }
    return path;
}

/// The same at 60 degrees north, where a degree of longitude is half as long as one of latitude.
Path in_degrees(double longitude = 10) {
    Path path = hilly_boot();
    for (Vec3& point : path.points) {
        point = {std::remainder(longitude + point.x / 55'800, 360), point.y, 60 + point.z / 111'412};
    }
    return path;
}

std::string replaced(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

std::string in_utf16(const std::string& text, bool high_first) {
    std::string bytes = high_first ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : text) {
        bytes += high_first ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

std::string gpx_points(const Path& path, const std::string& element) {
    return rows_of(path,
                   "<" + element + " lat='{1:.7f}' lon='{0:.7f}'><ele>{2:.2f}</ele></" + element + ">\n");
}

std::string positions(const Path& path) {
    std::string list = "[" + rows_of(path, "[{0:.7f},{1:.7f},{2:.2f}],");
    list.back() = ']';
    return list;
}

Path part_of(const Path& path, std::ptrdiff_t from, std::ptrdiff_t to) {
    return {{path.points.begin() + from, path.points.begin() + to}};
}

} // namespace

TEST_CASE("a CSV file gives the same track however it was saved") {
    const Path road = hilly_boot();
    const std::string rows = rows_of(road);
    const std::string clean = "x,y,height\n" + rows;
    const std::vector<Case> cases{
        {"byte order mark", "\xef\xbb\xbf" + clean},
        {"UTF-16", in_utf16(clean, false)},
        {"UTF-16, high byte first", in_utf16(clean, true)},
        {"CRLF", "x,y,height\r\n" + rows_of(road, "{0:.2f},{1:.2f},{2:.2f}\r\n")},
        {"CR", replaced(clean, '\n', '\r')},
        {"decimal commas", replaced(replaced(clean, ',', ';'), '.', ',')},
        {"tabs", replaced(clean, ',', '\t')},
        {"spaces", "x y z\n" + rows_of(road, "{0:9.2f} {1:9.2f} {2:9.2f}\n")},
        {"quotes", "\"x\",\"y\",\"z\"\n" + rows_of(road, "\"{0:.2f}\",\"{1:.2f}\",\"{2:.2f}\"\n")},
        {"title and footer", "Survey, 2nd draft\n\n" + clean + "End of report\n"},
        {"blank rows", "x,y,z\n" + rows_of(road, "{0:.2f},{1:.2f},{2:.2f}\n,,\n\n")},
        {"a row commented out", "x,y,height\n# 900,900,0\n" + rows},
        {"no header", rows},
        {"no header, numbers in quotes", rows_of(road, "\"{0:.2f}\";\"{1:.2f}\";\"{2:.2f}\"\n")},
        {"other case, with units", "# X (m),Y_M,Elevation [m]\n" + rows},
        {"another order", "alt,note,y,x\n" + rows_of(road, "{2:.2f},\"a, \"\"b\"\"\",{1:.2f},{0:.2f}\n")},
        {"repeated points", "x,y,z\n" + rows_of(road, "{0:.2f},{1:.2f},{2:.2f}\n{0:.2f},{1:.2f},{2:.2f}\n")},
    };
    const std::string wanted = imported(clean).track.text;
    for (const auto& [name, text] : cases) {
        INFO(name);
        CHECK(imported(text).track.text == wanted);
    }
}

TEST_CASE("degrees give the same track in every format") {
    const Path road = in_degrees();
    const Path first = part_of(road, 0, 51);
    Path second = part_of(road, 50, std::ssize(road.points));
    const std::string segments =
        gpx_points(first, "trkpt") + "</trkseg><trkseg/><trkseg>" + gpx_points(second, "trkpt");
    std::ranges::reverse(second.points);
    const std::vector<Case> cases{
        {"GPX track", "<gpx><wpt lat='1' lon='1'/><trk><trkseg>" + segments + "</trkseg></trk></gpx>"},
        {"GPX route",
         "<?xml version='1.0'?><gpx version='1.0'><rte>" + gpx_points(road, "rtept") + "</rte></gpx>"},
        {"GPX in UTF-16", in_utf16("<gpx><rte>" + gpx_points(road, "rtept") + "</rte></gpx>", false)},
        {"LineString", R"({"coordinates":)" + positions(road) + R"(,"type":"LineString"})"},
        {"after a comment", "// A road\n{\"type\":\"LineString\",\"coordinates\":" + positions(road) + "}"},
        {"MultiLineString",
         R"({"type":"MultiLineString","coordinates":[)" + positions(first) + "," + positions(second) + "]}"},
        {"Polygon",
         R"({"type":"FeatureCollection","features":[{"geometry":{"type":"Point","coordinates":[1,2]}},)"
         R"({"geometry":{"type":"Polygon","coordinates":[)" +
             positions(road) + "]}}]}"},
    };
    const std::string wanted =
        imported("Lat,Lon,Ele\n" + rows_of(road, "{1:.7f},{0:.7f},{2:.2f}\n")).track.text;
    for (const auto& [name, text] : cases) {
        INFO(name);
        CHECK(imported(text).track.text == wanted);
    }
}

TEST_CASE("degrees become true metres, even across the date line") {
    const Path metres = test::plan_of(imported(rows_of(hilly_boot())).track);
    const std::string rows = rows_of(in_degrees(GENERATE(10.0, 179.998)), "{0:.7f},{1:.7f}\n");
    const Path degrees = test::plan_of(imported("longitude,latitude\n" + rows).track);
    CHECK(degrees.length() == Approx(metres.length()).epsilon(0.005));
    CHECK(map_distance(degrees.at(degrees.size() / 2), metres.at(metres.size() / 2)) < 15);
}

TEST_CASE("a road keeps its own name, as text") {
    const std::string line =
        R"("geometry":{"type":"LineString","coordinates":)" + positions(in_degrees()) + "}";
    CHECK(imported(R"({"properties":{"name":"A \"B\"\n../c"},)" + line + "}").track.name == "A \"B\"\n../c");
    const std::string route = gpx_points(in_degrees(), "rtept") + "</rte></gpx>";
    CHECK(imported("<gpx><rte><name>Caf\xe9 &amp; back</name>" + route).track.name == "Caf\u00e9 & back");
    CHECK(imported("<gpx><rte><name>" + std::string(79, 'a') + "\u00e9</name>" + route).track.name ==
          std::string(79, 'a'));
    CHECK(imported("<gpx><rte>" + route).track.name == "road");
    CHECK(imported("<gpx><rte><name>2020-12-18 07:24</name>" + route).track.name == "road");
}

TEST_CASE("a file that is broken or ambiguous gets its line and the cause") {
    const std::vector<Case> cases{
        {" \n", "road.csv: is empty"},
        {std::string("PK\3\4\0\0", 6), "is not text"},
        {"Dear diary\n", "holds no rows of positions"},
        {"a,b\n0,0\n0,900\n", ":1: this header names no position"},
        {"x,y\n0,0\n0,9OO\n", ":3: column 2 needs a number, not \"9OO\""},
        {"x,y\n0,0\n#N/A,5\n0,900\n", ":3: column 1 needs a number, not \"#N/A\""},
        {"x,y\n", ":1: no rows of positions follow this header"},
        {"{\"a\":\"" + std::string(9'000'000, 'a') + "\"}", "a value is over the limit of 8 MB"},
        {"x,y\n0,0\nnan,900\n", ":3: a position must be a finite number"},
        {"x,y,z\n0,0,0\n0,900,1e999\n", ":3: a height must be a finite number"},
        {"x,y\n0,5,0,5\n0,5,900,5\n", ":2: the row has 4 cells and the header 2"},
        {"lat,lon\n120,40\n121,40\n", ":2: latitude 120, longitude 40 is not on Earth"},
        {rows_of(in_degrees(), "{0:.7f},{1:.7f}\n"), "the positions look like degrees"},
        {rows_of(hilly_boot(), "{0:.2f},{2:.2f},{1:.2f}\n"), "so it may be the height"},
        {"<kml/>", ":1: this is XML but not GPX"},
        {"<gpx><wpt lat='1' lon='2'/></gpx>", "holds no track or route"},
        {"<gpx><rte>\n<rtept lat='1'/></rte></gpx>", ":2: this point has no 'lon'"},
        {"<gpx><rte>\n<rtept lat='1' lon='2'/>", ":2: the file is cut short"},
        {"<!DOCTYPE gpx [<!ENTITY a 'b'>]><gpx/>", "no definitions in its DOCTYPE"},
        {R"({"type":"Point","coordinates":[1,2]})", "holds no LineString"},
        {"{\n\"type\" 1}", ":2: broken JSON at column 8"},
        {"{\"a\":" + std::string(100, '['), "nested too deeply"},
    };
    for (const Case& bad : cases) {
        CHECK_THROWS_WITH(imported(bad.first), contains(bad.second));
    }
}

TEST_CASE("an import over 64 MB is refused") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("huge.gpx", "<gpx>");
    std::filesystem::resize_file(file, 65 * megabyte);
    CHECK_THROWS_WITH(import_road(file, {}, test::catalogue().themes()), contains("over the limit of 64 MB"));
}

TEST_CASE("a damaged file imports or gives a file error, and nothing else") {
    const Path road = part_of(in_degrees(), 10, 35);
    const std::string letters = "0189-.e[]{}<>/,;'\"\n ";
    Random random(9);
    for (const std::string& sample :
         {"lon,lat\n" + rows_of(road, "{0:.5f},{1:.5f}\n"), "{\"coordinates\":" + positions(road) + "}",
          "<gpx><rte>" + gpx_points(road, "rtept") + "</rte></gpx>"}) {
        int refused = 0;
        for (int round = 0; round < 50; ++round) {
            std::string text = sample;
            const std::size_t place = random.below(text.size());
            text[place] = letters[random.below(letters.size())];
            try {
                const ImportedTrack result = imported(text);
                CHECK(test::plan_of(result.track).length() >= track::min_road_length);
            } catch (const FileError&) {
                ++refused;
            }
        }
        CHECK(refused > 5);
    }
}
