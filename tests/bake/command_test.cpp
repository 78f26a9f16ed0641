#include "atlas/contact_sheet.hpp"
#include "command.hpp"
#include "ledger.hpp"
#include "sundrift/core/atlas_index.hpp"
#include "sundrift/core/files.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <sstream>

using namespace sundrift;
namespace fs = std::filesystem;

namespace {

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
};

Outcome run(const std::vector<std::string>& words,
            const bake::Workshop& workshop = {.repository = "nowhere"}) {
    const std::vector<std::string_view> arguments(words.begin(), words.end());
    std::ostringstream out;
    std::ostringstream errors;
    const int status = bake::run_command(arguments, workshop, out, errors);
    return {status, out.str(), errors.str()};
}

} // namespace

TEST_CASE("the baker lists its recipes and explains itself without baking") {
    const test::ScratchFolder folder;
    CHECK_THAT(run({"--out", folder.path().string(), "--list"}).out, test::contains("\ncoast\n"));
    CHECK_THAT(run({"--out", folder.path().string(), "--help"}).out, test::contains("Usage: sundrift-bake"));
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("the baker makes only what is named") {
    const test::ScratchFolder folder;
    const Outcome outcome = run({"grain", "--prop", "coast/chevron-left", "--out", folder.path().string()});

    CHECK(outcome.status == 0);
    CHECK(outcome.out.starts_with("[1/2] grain: "));
    CHECK_THAT(outcome.out, test::contains("\n[2/2] preview: "));
    CHECK(read_atlas_index(folder.path() / "sprites/grain.toml").at(0).name == "asphalt");
    CHECK(read_atlas_index(folder.path() / "sprites/preview.toml").at(0).name == "chevron-left");
}

TEST_CASE("a mistake in the baker's arguments is named before anything is baked") {
    const auto [mistake, message] = GENERATE(table<std::vector<std::string>, std::string>({
        {{"caost"}, "no recipe \"caost\""},
        {{"--fast"}, "no option --fast"},
        {{"--prop", "teapot"}, "no prop \"teapot\""},
        {{"--prop"}, "--prop needs a prop's name"},
        {{"--out", "--list"}, "--out needs a folder"},
        {{"--stale", "--sheet", "sheet.png"}, "bake with --stale first"},
        {{"music-breakwater", "--sheet", "sheet.png"}, "music-breakwater has no pictures"},
    }));
    const test::ScratchFolder folder;
    std::vector<std::string> words{"--out", folder.path().string(), "grain"};
    words.insert(words.end(), mistake.begin(), mistake.end());
    const Outcome outcome = run(words);

    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, test::contains(message));
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("a folder that the baker cannot write to is named") {
    const test::ScratchFolder folder;
    const Outcome outcome = run({"--out", folder.write("a-file", "").string(), "grain"});

    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, test::contains("a-file"));
}

TEST_CASE("a contact sheet has a cell for each picture, with something in it") {
    const fs::path sprites = test::assets_folder() / "sprites";
    const std::size_t pictures = read_atlas_index(sprites / "grain.toml").size();
    const Image sheet = bake::contact_sheet(sprites, std::vector<std::string>{"grain"}, sprites);
    std::size_t filled = 0;
    for (int y = 100; y < sheet.size.height; y += 200) {
        for (int x = 100; x < sheet.size.width; x += 200) {
            filled += sheet.at(x, y) != sheet.at(0, 0) ? 1 : 0;
        }
    }
    CHECK(filled == pictures);
}

TEST_CASE("a prop's contact sheet is of that prop, and needs nothing in the folder") {
    const test::ScratchFolder folder;
    const auto sheet_of = [&](const std::string& prop) {
        const fs::path sheet = folder.path() / "sheet.png";
        const Outcome outcome =
            run({"--out", folder.path().string(), "--prop", prop, "--sheet", sheet.string()},
                {.repository = test::source_folder()});
        REQUIRE(outcome.errors.empty());
        return read_file(sheet, 1);
    };
    CHECK((sheet_of("coast/chevron-left") != sheet_of("coast/chevron-right")));
}

TEST_CASE("a damaged ledger is named when it is needed, and stops nothing else") {
    const test::ScratchFolder folder;
    folder.write("baked.toml", "format = 1\n<<<<<<< ours\n");
    CHECK(run({"--out", folder.path().string(), "--list"}).status == 0);
    CHECK_THAT(run({"--out", folder.path().string(), "--stale"}).errors, test::contains("baked.toml:2"));
}

TEST_CASE("a baker that is older than a recipe's source bakes and records nothing") {
    const test::ScratchFolder root;
    fs::create_directories(root.path() / "src/bake/scenery");
    const fs::path source = root.write("src/bake/scenery/grains.cpp", "int grains;\n");
    const bake::Workshop workshop{root.write("baker", ""), root.path()};
    const fs::path out = root.path() / "out";
    const std::vector<std::string> bake_if_stale{"--out", out.string(), "--stale", "grain"};

    fs::last_write_time(workshop.program, fs::last_write_time(source) - std::chrono::minutes(1));
    CHECK_THAT(run(bake_if_stale, workshop).errors, test::contains("grains.cpp: is newer than"));
    CHECK_FALSE(fs::exists(out));

    fs::last_write_time(workshop.program, fs::last_write_time(source) + std::chrono::minutes(1));
    CHECK(run(bake_if_stale, workshop).out.starts_with("[1/1] grain"));
    CHECK(run(bake_if_stale, workshop).out == "Nothing is stale.\n");
}

TEST_CASE("the ledger knows whether a recipe is up to date") {
    const test::ScratchFolder root;
    fs::create_directories(root.path() / "src/bake/kit");
    fs::create_directories(root.path() / "include/sundrift/core");
    root.write("src/bake/tree.cpp", "#include \"kit/leaf.hpp\"\n");
    root.write("src/bake/kit/leaf.hpp",
               "#include \"sundrift/core/files.hpp\"\n#include \"sundrift/core/random.hpp\"\n");
    root.write("src/bake/kit/leaf.cpp", "int leaves() { return 5; }\n");
    root.write("include/sundrift/core/random.hpp", "int roll = 4;\n");
    const fs::path picture = root.write("tree.png", "a green tree");
    const bake::Recipe recipe{.name = "tree", .inputs = {"src/bake/tree.cpp"}, .outputs = {"tree.png"}};
    const auto up_to_date = [&] {
        return bake::Ledger(root.path()).is_up_to_date(recipe, bake::inputs_of(recipe, root.path()));
    };
    CHECK_FALSE(up_to_date());
    bake::Ledger(root.path()).note_baked(recipe, bake::inputs_of(recipe, root.path()));

    SECTION("comments, spacing, libraries' headers and other files do not count") {
        root.write("src/bake/kit/rock.cpp", "int rocks;\n");
        root.write("include/sundrift/core/files.hpp", "int files;\n");
        root.write("src/bake/kit/leaf.cpp",
                   "#include <cmath>\nint leaves() {\n    return 5; // a handful\n}\n");
        CHECK(up_to_date());
    }
    SECTION("a change to what it includes, or to what it made, does") {
        root.write(GENERATE("src/bake/kit/leaf.cpp", "include/sundrift/core/random.hpp", "tree.png"),
                   "a green trek");
        CHECK_FALSE(up_to_date());
    }
    SECTION("so does losing what it made") {
        fs::remove(picture);
        CHECK_FALSE(up_to_date());
    }
}

TEST_CASE("the committed art and music were baked from the committed sources") {
    const bake::Ledger ledger(test::assets_folder());
    for (const bake::Recipe& recipe : bake::recipes()) {
        INFO("build, and then run build/sundrift-bake --stale; " << recipe.name << " is stale");
        CHECK(ledger.is_up_to_date(recipe, bake::inputs_of(recipe, test::source_folder())));
        for (const fs::path& output : recipe.outputs) {
            CHECK(fs::exists(test::assets_folder() / output));
        }
    }
}
