#include "sundrift/core/atlas_index.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/toml_value.hpp"
#include "sundrift/core/worker.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <future>

using namespace sundrift;
using test::contains;

namespace {

TomlValue parse(const std::string& text) {
    return TomlValue::parse(text, "f.toml");
}

std::string repeated(const std::string& part, int times) {
    std::string text;
    for (int count = 0; count < times; ++count) {
        text += part;
    }
    return text;
}

} // namespace

TEST_CASE("a file that cannot be read is named, with the cause") {
    const test::ScratchFolder folder;
    CHECK_THROWS_WITH(read_file(folder.path() / "gone", 1), contains("gone: cannot be read: No such file"));
    CHECK_THROWS_WITH(read_file(folder.path(), 1), contains("is a folder"));
    CHECK_THROWS_WITH(read_file(folder.write("big", std::string(megabyte + 1, 'x')), 1),
                      contains("limit of 1 MB"));
    CHECK(read_file(folder.write("fits", std::string(megabyte, 'x')), 1).size() == megabyte);
}

TEST_CASE("a write replaces a file whole, or leaves it as it was") {
    const test::ScratchFolder folder;
    const auto file = folder.write("kept", "old");
    write_file(file, "new");
    CHECK(read_file(file, 1) == "new");
    CHECK(files_in(folder.path(), ".part").empty());

    std::filesystem::create_directories(folder.path() / "kept.part" / "in the way");
    CHECK_THROWS_WITH(write_file(file, "newer"), contains("kept: cannot be written"));
    CHECK(read_file(file, 1) == "new");
}

TEST_CASE("what a failed write leaves behind never takes the file's place") {
    const test::ScratchFolder folder;
    const auto file = folder.write("kept", "old");
    // This cannot be written to, but it could be renamed.
    std::filesystem::create_symlink(folder.path() / "no" / "where", folder.path() / "kept.part");
    CHECK_THROWS_WITH(write_file(file, "new"), contains("kept: cannot be written"));
    CHECK(read_file(file, 1) == "old");
    CHECK(files_in(folder.path(), ".part").empty());
}

TEST_CASE("a write keeps a file's permissions, and leaves a read-only one alone") {
    using std::filesystem::perms;
    const test::ScratchFolder folder;
    const auto file = folder.write("private", "old");
    permissions(file, perms::owner_read | perms::owner_write);
    write_file(file, "new");
    CHECK(status(file).permissions() == (perms::owner_read | perms::owner_write));
    permissions(file, perms::owner_read);
    CHECK_THROWS_WITH(write_file(file, "newer"), contains("private: cannot be written: it is read-only"));
    CHECK(read_file(file, 1) == "new");
}

TEST_CASE("a write goes through a link instead of replacing it") {
    const test::ScratchFolder folder;
    const auto target = folder.write("target", "old");
    std::filesystem::create_symlink(target, folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(read_file(target, 1) == "new");
}

TEST_CASE("a file that is set aside never replaces one that was set aside before") {
    const test::ScratchFolder folder;
    const auto first = set_aside(folder.write("scores", "first"));
    const auto second = set_aside(folder.write("scores", "second"));
    CHECK(second.filename() == "scores.damaged-2");
    CHECK(read_file(first, 1) == "first");
    CHECK(read_file(second, 1) == "second");
    CHECK_THROWS_WITH(set_aside(folder.path() / "scores"), contains("scores: is damaged, and cannot be"));
}

TEST_CASE("TOML is read strictly, and errors give the line") {
    const TomlValue root = parse("a = 2\nb = 'two'\nc = nan\nd = 2.5\ne = '#12ab3G'");
    CHECK(root.at("a").number({0, 5}) == 2);
    CHECK_THROWS_WITH(root.number_or("b", 1, {0, 5}), "f.toml:2: 'b' needs a number here, not text");
    CHECK_THROWS_WITH(root.at("c").number({0, 5}), contains("f.toml:3: 'c' must be a finite number"));
    CHECK_THROWS_WITH(root.at("d").integer({0, 5}), contains("f.toml:4: 'd' must be a whole number"));
    CHECK_THROWS_WITH(root.at("a").number({3, 5}), "f.toml:1: 'a' must be from 3 to 5, not 2");
    CHECK_THROWS_WITH(root.at("e").colour(), contains("f.toml:5: 'e' must be a colour"));
    CHECK_THROWS_WITH(root.allow_keys({"a", "b"}), contains("f.toml:3: unknown key 'c'"));
    CHECK_THROWS_WITH(root.at("z"), "f.toml: the key 'z' is missing");
    CHECK_THROWS_WITH(parse("a = 1\nb = [1,\n= 2"), contains("f.toml:3: "));
}

TEST_CASE("TOML as Windows saves it is read, or the cause is named") {
    CHECK(parse("\xef\xbb\xbf"
                "a = 1\r\nb = 2\r\n")
              .at("b")
              .integer({0, 5}) == 2);
    CHECK_THROWS_WITH(parse({"\xff\xfe"
                             "a\0=\0",
                             6}),
                      contains("save it as UTF-8"));
    CHECK_THROWS_WITH(parse("a = 1\nb = 'caf\xe9'\n"), contains("f.toml:2: "));
}

TEST_CASE("TOML that would exhaust the parser is refused") {
    CHECK_THROWS_WITH(parse("a = 1\n#" + std::string(17'000, 'x')), contains("f.toml:2: the line is over"));
    CHECK_THROWS_WITH(parse(repeated("a.", 5000) + "a = 1"), contains("a key has over 16 parts"));
    CHECK_THROWS_WITH(parse(repeated("\"a,=\".", 2000) + "a = 1"), contains("a key has over 16 parts"));
    CHECK_THROWS_AS(parse("a = " + repeated("[\n", 100'000)), FileError);
    const std::string dots(40, '.');
    CHECK(parse("# " + dots + "\nb = '''" + dots + "''''\na = \"\\\"" + dots + "\"").at("a").text().size() ==
          41);
}

TEST_CASE("an atlas index reads back as it was written") {
    const test::ScratchFolder folder;
    const AtlasEntry entry{"fill:\"", {1, 2, 30, 40}, {-3.5F, 7.25F}, 144, 0.5F, 0.25F, 0.75F};
    write_atlas_index(folder.path() / "index.toml", {&entry, 1});
    const AtlasEntry back = read_atlas_index(folder.path() / "index.toml").at(0);
    CHECK(back.name == entry.name);
    CHECK(back.rect == entry.rect);
    CHECK(back.origin == entry.origin);
    CHECK(back.yaw == Approx(entry.yaw).margin(1e-3));
    CHECK(back.advance == entry.advance);
}

TEST_CASE("a job can go to the front of a worker's queue") {
    std::vector<int> done;
    std::promise<void> posted;
    {
        Worker worker;
        worker.post([&] { posted.get_future().wait(); });
        worker.post([&] { done.push_back(1); });
        worker.post([&] { done.push_back(2); }, Worker::Turn::next);
        posted.set_value();
    }
    CHECK(done == std::vector{2, 1});
}

TEST_CASE("a worker does its jobs in order, on another thread, and finishes them all") {
    std::vector<int> done;
    std::thread::id its_thread;
    {
        Worker worker;
        worker.post([&] { its_thread = std::this_thread::get_id(); });
        for (int job = 0; job < 4; ++job) {
            worker.post([&done, job] { done.push_back(job); });
        }
    }
    CHECK(done == std::vector{0, 1, 2, 3});
    CHECK(its_thread != std::this_thread::get_id());
}
