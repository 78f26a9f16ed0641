#include "command.hpp"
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
    const Outcome outcome = run({"grain", "--prop", "chevron-left", "--out", folder.path().string()});

    CHECK(outcome.status == 0);
    CHECK(outcome.out == "grain\npreview\n");
    CHECK(read_atlas_index(folder.path() / "sprites/grain.toml").size() == 5);
    CHECK(read_atlas_index(folder.path() / "sprites/preview.toml").at(0).name == "chevron-left");
}

TEST_CASE("a mistake in the baker's arguments is named before anything is baked") {
    const auto [mistake, message] = GENERATE(table<std::vector<std::string>, std::string>({
        {{"caost"}, "no recipe \"caost\""},
        {{"--fast"}, "no option --fast"},
        {{"--prop", "igloo"}, "no prop \"igloo\""},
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
