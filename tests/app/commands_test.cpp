#include "sundrift/app/command_line.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/platform/images.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <sstream>

using namespace sundrift;
using app::ExitStatus;
using nlohmann::json;
using test::contains;
using Arguments = std::vector<std::string>;

namespace {

struct Result {
    ExitStatus status = ExitStatus::done;
    std::string output;
    std::string errors;
};

Result run(const Arguments& arguments) {
    std::ostringstream output;
    std::ostringstream errors;
    const ExitStatus status = app::run(arguments, output, errors);
    return {status, output.str(), errors.str()};
}

json json_of(Arguments arguments) {
    arguments.emplace_back("--json");
    const Result result = run(arguments);
    INFO(result.errors);
    REQUIRE(result.status == ExitStatus::done);
    return json::parse(result.output);
}

std::string short_hop() {
    return (test::source_folder() / "tests" / "fixtures" / "short-hop.format-1.toml").string();
}

} // namespace

TEST_CASE("simulate reports a tour won and lost") {
    json won = json_of({"simulate", "--track", "azure-coast"});
    CHECK(won["outcome"] == "finished");
    CHECK(won["route"] ==
          json::array({"azure-coast", "blossom-bay", "lavender-hills", "vine-terraces", "lion-plain"}));
    CHECK(won["score"] > 0);
    CHECK(won["state_hash"].get<std::string>().size() == 16);
    CHECK(won["cars"].size() == 1);
    CHECK(won["cars"][0]["checkpoints"] == 4);
    CHECK(won["cars"][0]["laps_s"].empty());
    CHECK(json_of({"simulate"}) == won);
    json lost = json_of({"simulate", "--driver", "idle"});
    CHECK(lost["outcome"] == "time_up");
    CHECK(lost["route"] == json::array({"azure-coast"}));
    CHECK(json_of({"simulate", "--track", "neon-bay", "--route", "RL"})["route"] ==
          json::array({"neon-bay", "thunder-falls", "aurora-ridge"}));
    CHECK(json_of({"simulate", "--track", "neon-bay", "--mode", "race"})["route"] ==
          json::array({"neon-bay"}));
}

TEST_CASE("simulate lets every rival finish, and laps add up to the total") {
    json race = json_of({"simulate", "--track", "nine-gates", "--seed", "5", "--laps", "3", "--rivals", "4"});
    REQUIRE(race["cars"].size() == 5);
    CHECK(race["cars"][0]["name"] == "Player 1");
    int places = 0;
    for (json& car : race["cars"]) {
        const std::vector<double> laps = car["laps_s"];
        REQUIRE(laps.size() == 3);
        CHECK(laps[0] + laps[1] + laps[2] == Approx(car["time_s"].get<double>()).margin(1e-9));
        CHECK(car["finished"] == true);
        places += car["position"].get<int>();
    }
    CHECK(places == 15);
}

TEST_CASE("a trace has a row for each tick, and its distance never jumps") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "trace.csv").string();
    json race = json_of({"simulate", "--track", short_hop(), "--rivals", "0", "--trace", file});
    std::istringstream csv(read_file(file, 4));
    std::string line;
    std::getline(csv, line);
    CHECK(line == "time_s,road,distance_m,offset_m,x_m,y_m,z_m,speed_kmh,steer");
    std::vector<double> distances;
    while (std::getline(csv, line)) {
        distances.push_back(std::stod(line.substr(line.find(',', line.find(',') + 1) + 1)));
    }
    CHECK(static_cast<double>(distances.size()) == Approx(race["time_s"].get<double>() * 120).margin(2));
    CHECK(std::ranges::is_sorted(distances));
    CHECK(distances.back() == Approx(1000).margin(1));
}

TEST_CASE("a trace through a fork stays on its side until the next stage begins") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "trace.csv").string();
    json_of({"simulate", "--track", "thunder-falls", "--route", "R", "--trace", file});
    std::istringstream csv(read_file(file, 4));
    std::vector<std::string> roads;
    double last_offset = 0;
    double largest_step = 0;
    std::string line;
    for (std::getline(csv, line); std::getline(csv, line);) {
        std::ranges::replace(line, ',', ' ');
        std::string time;
        std::string road;
        double distance = 0;
        double offset = 0;
        std::istringstream(line) >> time >> road >> distance >> offset;
        if (roads.empty() || roads.back() != road) {
            roads.push_back(road);
        } else {
            largest_step = std::max(largest_step, std::abs(offset - last_offset));
        }
        last_offset = offset;
    }
    CHECK(roads == Arguments{"thunder-falls", "cinder-peak"});
    CHECK(largest_step < 0.5);
}

TEST_CASE("a replay of each mode verifies with the race's own report, and a torn one is refused") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "run.replay").string();
    Arguments arguments = GENERATE(Arguments{"--track", "thunder-falls", "--players", "2"},
                                   Arguments{"--mode", "race", "--laps", "1"}, Arguments{"--mode", "trial"},
                                   Arguments{"--mode", "pursuit"});
    arguments.insert(arguments.begin(), {"simulate", "--record", file});
    json race = json_of(arguments);
    race["verified"] = true;
    race["standard"] = true;
    race["assists"] = json::array();
    CHECK(json_of({"replay", file, "--verify"}) == race);

    write_file(file, read_file(file, 4).substr(0, 1000));
    const Result torn = run({"replay", file, "--verify", "--json"});
    CHECK(torn.status == ExitStatus::failed);
    CHECK(torn.output.empty());
    CHECK_THAT(torn.errors, contains("run.replay: is cut short"));
}

TEST_CASE("a pursuit ends caught or escaped") {
    CHECK(json_of({"simulate", "--mode", "pursuit"})["outcome"] == "caught");
    CHECK(json_of({"simulate", "--case", "blackout", "--driver", "idle"})["outcome"] == "escaped");
    CHECK(run({"simulate", "--case", "blackout", "--mode", "race"}).status == ExitStatus::bad_usage);
    CHECK(run({"simulate", "--mode", "pursuit", "--players", "2"}).status == ExitStatus::bad_usage);
}

TEST_CASE("a ghost brings its own track, and is refused on another") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "friend.replay").string();
    json_of({"simulate", "--mode", "trial", "--track", short_hop(), "--record", file});
    CHECK(json_of({"simulate", "--ghost", file})["route"][0] == "short-hop.format-1");
    const Result refused = run({"simulate", "--ghost", file, "--track", "nine-gates"});
    CHECK(refused.status == ExitStatus::failed);
    CHECK_THAT(refused.errors,
               contains("friend.replay: cannot be a ghost here: it was driven on another road"));
}

TEST_CASE("list and check describe tracks") {
    json lists = json_of({"list"});
    CHECK(lists["stages"][0] == json{{"id", "azure-coast"}, {"name", "Azure Coast"}});
    CHECK(lists["stages"].size() == 15);
    CHECK(lists["circuits"][0]["id"] == "anchor-quay");
    CHECK(lists["circuits"].size() == 12);
    CHECK(lists["themes"].size() == 15);
    CHECK(lists["cars"][0]["id"] == "sirocco");

    json checked = json_of({"check", short_hop()});
    CHECK(checked["name"] == "Short Hop");
    CHECK(checked["closed"] == false);
    CHECK(checked["length_m"] == 1000);
    CHECK(checked["min_radius_m"].get<double>() == Approx(433).margin(1));
}

TEST_CASE("a player's own track is found by id in the data folder") {
    const test::ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "tracks");
    std::filesystem::copy_file(short_hop(), folder.path() / "tracks" / "mine.toml");
    CHECK(json_of({"simulate", "--data-dir", folder.path().string(), "--track", "mine"})["route"][0] ==
          "mine");
}

TEST_CASE("a broken track is one message with its file, line and cause, and status 1, from every command") {
    const test::ScratchFolder folder;
    const std::string file =
        folder
            .write("bad.toml",
                   "format = 1\nname = 'A'\ntheme = 'coast'\n[[section]]\nlength = 400\nturn = 900")
            .string();
    for (const Arguments& arguments : {Arguments{"check", file, "--json"},
                                       {"simulate", "--track", file},
                                       {"play", "--track", file},
                                       {"bench", "--track", file},
                                       {"shot", "--track", file, "--out", file + ".png"}}) {
        const Result result = run(arguments);
        CHECK(result.status == ExitStatus::failed);
        CHECK(result.output.empty());
        CHECK(result.errors == "sundrift: " + file +
                                   ":4: the bend here has a radius of 21 m at its tightest; the least is 50 "
                                   "m, so lengthen it or turn less\n");
    }
    CHECK(run({"simulate", "--track", "missing.toml"}).status == ExitStatus::failed);
}

TEST_CASE("import and generate write tracks, and report them as check does") {
    const test::ScratchFolder folder;
    const std::string road = folder.write("road.csv", "0,0\n500,0\n500,500\n0,500\n0,0\n").string();
    const std::string out = (folder.path() / "made.toml").string();
    const auto made_by = [&](const Arguments& arguments) {
        json made = json_of(arguments);
        const json checked = json_of({"check", out});
        for (const auto& [key, value] : checked.items()) {
            CHECK(made[key] == value);
        }
        return made;
    };
    json square =
        made_by({"import", road, "--out", out, "--scale", "2", "--theme", "alpine", "--name", "\"A\"\n"});
    CHECK(square["name"] == "\"A\"\n");
    CHECK(square["closed"] == true);
    CHECK(square["scale"] == 2);
    CHECK(square["theme"] == "alpine");
    CHECK(square["length_m"].get<double>() == Approx(4000).epsilon(0.05));

    json circuit = made_by({"generate", "--seed", "5", "--length", "3000", "--out", out});
    CHECK(circuit["length_m"].get<double>() == Approx(3000).epsilon(0.02));
    CHECK(circuit["kept"] == out + ".kept-1");

    const std::string before = read_file(out, 1);
    CHECK(run({"import", short_hop(), "--out", out}).status == ExitStatus::failed);
    CHECK(read_file(out, 1) == before);
    CHECK(run({"import", road, "--out", road}).status == ExitStatus::bad_usage);
}

TEST_CASE("bad usage is one message that names the flag, and status 2") {
    const test::ScratchFolder folder;
    using Case = std::pair<Arguments, std::string>;
    const auto [arguments, message] = GENERATE(values<Case>({
        {{"fly"}, "fly"},
        {{"check"}, "FILE"},
        {{"generate", "--seed", "3"}, "--out"},
        {{"generate", "--out", "a.toml", "--theme", "caost"}, "did you mean 'coast'?"},
        {{"import", "a.csv", "--out", "a.toml", "--scale", "0"}, "--scale"},
        {{"import", "a.csv", "--out", "a.toml", "--open", "--closed"}, "--open"},
        {{"--fullscreen", "list"}, "--fullscreen"},
        {{"simulate", "--players", "5"}, "--players"},
        {{"simulate", "--warp"}, "--warp"},
        {{"simulate", "--track", "nowhere"}, "one of: azure-coast, "},
        {{"simulate", "--car", "tank"}, "--car"},
        {{"simulate", "--driver", "cat"}, "expert, keyboard, novice, idle"},
        {{"simulate", "--seed", "-1"}, "--seed"},
        {{"simulate", "--laps", "0"}, "--laps"},
        {{"simulate", "--laps", "2"}, "open road"},
        {{"simulate", "--rivals", "20"}, "at most 19"},
        {{"simulate", "--route", "LXR"}, "--route"},
        {{"shot", "--out", "a.png", "--size", "0x5"}, "--size"},
        {{"shot", "--out", "a.png", "--size", "640"}, "--size"},
        {{"shot", "--out", "a.png", "--time", "nan"}, "--time"},
        {{"shot", "--out", "a.png", "--frames", "2"}, "f%03d.png"},
        {{"shot", "--out", "%s%d.png", "--frames", "2"}, "f%03d.png"},
    }));
    Arguments with_folder = arguments;
    with_folder.insert(with_folder.end(), {"--data-dir", folder.path().string()});
    const Result result = run(with_folder);
    CHECK(result.status == ExitStatus::bad_usage);
    CHECK_THAT(result.errors, contains(message));
    CHECK(std::ranges::count(result.errors, '\n') == 1);
}

TEST_CASE("every command has help") {
    for (const char* command : {"play", "simulate", "shot", "list", "check", "import", "generate", "bench"}) {
        const Result result = run({command, "--help"});
        CHECK(result.status == ExitStatus::done);
        CHECK_THAT(result.output, contains("--data-dir"));
    }
}

TEST_CASE("shot saves numbered frames, and its layers can be chosen") {
    const test::ScratchFolder folder;
    const auto shot = [&](const std::string& name, Arguments more) {
        more.insert(more.begin(), {"shot", "--size", "321x181", "--out", (folder.path() / name).string()});
        REQUIRE(run(more).status == ExitStatus::done);
    };
    const auto pixels = [&](const std::string& name) {
        return platform::load_image(folder.path() / name).pixels;
    };
    shot("f%02d.png", {"--time", "5", "--frames", "3", "--fps", "4"});
    shot("later.png", {"--time", "5.5"});
    shot("layers.png", {"--time", "5.5", "--no-hud", "--overlay"});
    CHECK(pixels("f00.png").size() == std::size_t{321} * 181);
    CHECK((pixels("f02.png") == pixels("later.png")));
    CHECK((pixels("f01.png") != pixels("later.png")));
    CHECK((pixels("layers.png") != pixels("later.png")));
}

TEST_CASE("bench reports the fill and every track") {
    json bench = json_of({"bench", "--size", "320x180", "--frames", "2", "--threads", "2"});
    CHECK(bench["fill_ms"] > 0);
    REQUIRE(bench["tracks"].size() == 27);
    CHECK(bench["tracks"][15]["id"] == "anchor-quay");
    CHECK(bench["tracks"][1]["p99_ms"] >= bench["tracks"][1]["median_ms"]);
}

TEST_CASE("play runs a window with no sound device until its race time is up") {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    json race = json_of({"play", "--size", "160x90", "--exit-after", "0.2"});
    CHECK(race["outcome"] == "stopped");
    CHECK(race["time_s"] >= 0.2);
    CHECK(race["frames"]["count"] > 0);
}

TEST_CASE("the man page and the manual name every command and flag that --help does") {
    std::string man_page = read_file(test::source_folder() / "packaging" / "sundrift.6.in", 1);
    std::erase(man_page, '\\');
    const std::string manual = read_file(test::source_folder() / "docs" / "command-line.md", 1);
    const auto check_named = [&](const std::string& name) {
        CHECK_THAT(man_page, contains(name));
        CHECK_THAT(manual, contains(name));
    };
    for (const char* command : {"--help", "play", "simulate", "shot", "replay", "list", "check", "import",
                                "generate", "edit", "bench"}) {
        check_named(command);
        std::istringstream help(run({command, "--help"}).output);
        for (std::string word; help >> word;) {
            if (word.starts_with("--")) {
                check_named(word.substr(0, word.find_first_not_of("-abcdefghijklmnopqrstuvwxyz")));
            }
        }
    }
}

TEST_CASE("the version is the release that the AppStream data lists first") {
    const std::string data =
        read_file(test::source_folder() / "packaging" / "org.sundrift.Sundrift.metainfo.xml", 1);
    const std::size_t start = data.find('"', data.find("<release ")) + 1;
    const Result result = run({"--version"});
    CHECK(result.status == ExitStatus::done);
    CHECK(result.output == "sundrift " + data.substr(start, data.find('"', start) - start) + "\n");
}
