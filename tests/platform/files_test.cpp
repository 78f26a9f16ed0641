#include "environment.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/platform/folders.hpp"
#include "sundrift/platform/images.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <future>

namespace sundrift::platform {
namespace fs = std::filesystem;
namespace {

Image random_image(PixelSize size) {
    Random random(1);
    Image image(size);
    for (std::uint32_t& pixel : image.pixels) {
        pixel = static_cast<std::uint32_t>(random.bits());
    }
    return image;
}

fs::path this_program() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return fs::path(folder.get()) / "test-platform";
}

/// What a copy of this program takes for its assets, when started from `folder`.
std::string assets_seen_by(const fs::path& program, const fs::path& folder) {
    const std::string command =
        fmt::format(R"(cd "{}" && "{}" "[.report-assets]" >report 2>&1)", folder.string(), program.string());
    REQUIRE(std::system(command.c_str()) != -1); // NOLINT(bugprone-command-processor): it needs the shell
    return read_file(folder / "report", 1);
}

} // namespace

TEST_CASE("a saved image loads bit for bit, even when it cannot be compressed") {
    const test::ScratchFolder folder;
    const Image image = random_image(GENERATE(PixelSize{1, 1}, PixelSize{1, 900}, PixelSize{257, 131}));
    const fs::path file = folder.path() / u8"εικόνα.png";
    save_png(file, image);
    const Image loaded = load_image(file);
    CHECK(loaded.size == image.size);
    CHECK((loaded.pixels == image.pixels));
}

TEST_CASE("images load on several threads at once") {
    const test::ScratchFolder folder;
    const Image image = random_image({200, 200});
    save_png(folder.path() / "a.png", image);
    std::vector<std::future<Image>> loads(8);
    for (std::future<Image>& load : loads) {
        load = std::async(std::launch::async, load_image, folder.path() / "a.png");
    }
    for (std::future<Image>& load : loads) {
        CHECK((load.get().pixels == image.pixels));
    }
}

TEST_CASE("a bad image is an error that names the file and the cause") {
    const test::ScratchFolder folder;
    save_png(folder.path() / "good.png", random_image({8, 8}));
    const std::string good = read_file(folder.path() / "good.png", 1);
    const auto load_changed = [&](std::size_t offset) {
        std::string bytes = good;
        bytes[offset] ^= 0x40;
        return load_image(folder.write("bad.png", bytes));
    };
    CHECK_THROWS_WITH(load_image(folder.path() / "none.png"), test::contains("none.png: cannot be read"));
    const std::string webp = read_file(test::assets_folder() / "sprites" / "coast-backdrop.webp", 8);
    CHECK_THROWS_WITH(load_image(folder.write("bad.webp", good)),
                      test::contains("bad.webp: is not a WebP image"));
    CHECK_THROWS_WITH(load_image(folder.write("bad.webp", webp.substr(0, webp.size() / 2))),
                      test::contains("bad.webp: is cut short"));
    CHECK_THROWS_WITH(load_changed(1), test::contains("bad.png: is not a PNG"));
    CHECK_THROWS_WITH(load_changed(17), test::contains("over the limit"));
    CHECK_THROWS_WITH(load_changed(good.size() / 2), test::contains("bad.png: cannot be decoded"));
    for (std::size_t offset = 0; offset + 12 < good.size(); ++offset) { // the closing chunk holds nothing
        CHECK_THROWS_AS(load_changed(offset), FileError);
    }
    for (std::size_t length = 0; length < good.size(); ++length) {
        CHECK_THROWS_AS(load_image(folder.write("short.png", good.substr(0, length))), FileError);
    }
}

TEST_CASE("an image that cannot be saved is an error") {
    const test::ScratchFolder folder;
    CHECK_THROWS_WITH(save_png(folder.path() / "no" / "a.png", Image({2, 2})),
                      test::contains("cannot be written"));
    CHECK_THROWS_WITH(save_png(folder.path() / "a.png", Image()), test::contains("no pixels"));
}

// Hidden: the next test runs it in copies of this program.
TEST_CASE("report the assets folder", "[.report-assets]") {
    try {
        fmt::print("found <{}>\n", assets_folder().string());
    } catch (const FileError& error) {
        fmt::print("{}\n", error.what());
    }
}

TEST_CASE("assets are found from the executable, wherever it is moved to or started from") {
    const test::ScratchFolder scratch;
    const fs::path root = fs::canonical(scratch.path());
    const fs::path launch = root / "launch";
    fs::create_directories(launch / "assets");
    fs::create_directories(root / "prefix/bin");
    fs::copy_file(this_program(), root / "prefix/bin/game");
    CHECK_THAT(assets_seen_by(root / "prefix/bin/game", launch), test::contains("neither here nor in"));

    fs::create_directories(root / "prefix/share/sundrift/assets");
    fs::rename(root / "prefix", root / "moved");
    fs::create_symlink(root / "moved/bin/game", launch / "link");
    CHECK_THAT(assets_seen_by(launch / "link", launch),
               test::contains(fmt::format("found <{}/moved/share/sundrift/assets>", root.string())));

    fs::create_directory(root / "moved/bin/assets");
    CHECK_THAT(assets_seen_by(launch / "link", launch),
               test::contains(fmt::format("found <{}/moved/bin/assets>", root.string())));
}

#ifdef __linux__
TEST_CASE("the user's folder is made where it can be, and absent where it cannot") {
    const test::ScratchFolder folder;
    {
        const test::Variable home("XDG_DATA_HOME", (folder.path() / u8"χρήστης").string());
        CHECK((user_folder() == folder.path() / u8"χρήστης" / "sundrift"));
    }
    const test::Variable home("XDG_DATA_HOME", folder.write("plain-file", "").string());
    CHECK_FALSE(user_folder().has_value());
}
#endif

} // namespace sundrift::platform
