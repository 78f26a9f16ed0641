#include "atlas/contact_sheet.hpp"
#include "command.hpp"
#include "ledger.hpp"
#include "sundrift/core/atlas_index.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <sstream>

using namespace sundrift;

namespace {

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
};

Outcome run(const std::vector<std::string>& words) {
    const std::vector<std::string_view> arguments(words.begin(), words.end());
    std::ostringstream out;
    std::ostringstream errors;
    const int status = bake::run_command(arguments, out, errors);
    return {status, out.str(), errors.str()};
}

} // namespace

TEST_CASE("the baker lists its recipes and explains itself without baking") {
    const test::ScratchFolder folder;
    CHECK_THAT(run({"--out", folder.path().string(), "--list"}).out, test::contains("\ncoast\n"));
    CHECK_THAT(run({"--out", folder.path().string(), "--help"}).out, test::contains("Usage: sundrift-bake"));
    CHECK(std::filesystem::is_empty(folder.path()));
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
    }));
    const test::ScratchFolder folder;
    std::vector<std::string> words{"--out", folder.path().string(), "grain"};
    words.insert(words.end(), mistake.begin(), mistake.end());
    const Outcome outcome = run(words);

    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, test::contains(message));
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a folder that the baker cannot write to is named") {
    const test::ScratchFolder folder;
    const Outcome outcome = run({"--out", folder.write("a-file", "").string(), "grain"});

    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, test::contains("a-file"));
}

TEST_CASE("a contact sheet has a cell for each picture, with something in it") {
    const std::filesystem::path sprites = test::assets_folder() / "sprites";
    const std::size_t pictures = read_atlas_index(sprites / "grain.toml").size();
    const Image sheet = bake::contact_sheet(sprites, std::vector<std::string>{"grain"});
    std::size_t filled = 0;
    for (int y = 100; y < sheet.size.height; y += 200) {
        for (int x = 100; x < sheet.size.width; x += 200) {
            filled += sheet.at(x, y) != sheet.at(0, 0) ? 1 : 0;
        }
    }
    CHECK(filled == pictures);
}

TEST_CASE("the ledger notices a change to what a recipe includes, but not to a comment or to another file") {
    const test::ScratchFolder root;
    std::filesystem::create_directories(root.path() / "src/bake/kit");
    root.write("src/bake/tree.cpp", "#include \"kit/leaf.hpp\"\n");
    root.write("src/bake/kit/leaf.hpp", "int leaves();\n");
    root.write("src/bake/kit/leaf.cpp", "int leaves() { return 5; }\n");
    const bake::Recipe recipe{.name = "tree", .inputs = {"src/bake/tree.cpp"}};
    const auto up_to_date = [&] { return bake::Ledger(root.path(), root.path()).is_up_to_date(recipe); };
    CHECK_FALSE(up_to_date());
    bake::Ledger(root.path(), root.path()).note_baked(recipe);

    root.write("src/bake/kit/rock.cpp", "int rocks;\n");
    root.write("src/bake/kit/leaf.cpp", "int leaves() {\n    return 5; // a handful\n}\n");
    CHECK(up_to_date());
    root.write("src/bake/kit/leaf.cpp", "int leaves() { return 6; }\n");
    CHECK_FALSE(up_to_date());
}

TEST_CASE("the committed art and music were baked from the committed sources") {
    const bake::Ledger ledger(test::source_folder(), test::assets_folder());
    for (const bake::Recipe& recipe : bake::recipes()) {
        INFO("build, and then run sundrift-bake " << recipe.name);
        CHECK(ledger.is_up_to_date(recipe));
    }
}
