#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/platform/images.hpp"
#include "sundrift/render/art.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/tracks.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

namespace sundrift::render {
namespace fs = std::filesystem;
namespace {

constexpr std::array<std::string_view, 1> body{"bus"};
constexpr std::array images{"font.png",    "interface.png",        "grain.png",
                            "canyon.webp", "canyon-backdrop.webp", "car-bus.webp"};

/// Decoding is slow, so an image that is as it was shipped gives a clear one of its size.
Image load_quickly(const fs::path& file) {
    static std::mutex mutex;
    static std::map<std::string, PixelSize> sizes; // by the file's bytes
    const std::scoped_lock lock(mutex);
    const std::string bytes = read_file(file, 8);
    if (!sizes.contains(bytes)) {
        const PixelSize size = platform::load_image(file).size;
        sizes[bytes] = size;
    }
    return Image(sizes[bytes]);
}

/// A copy of one of each kind of atlas.
class ArtCopy {
public:
    ArtCopy() {
        fs::create_directory(sprites_);
        for (const fs::path image : images) {
            for (const fs::path& name : {image, fs::path(image).replace_extension(".toml")}) {
                fs::copy_file(test::assets_folder() / "sprites" / name, sprites_ / name);
            }
        }
    }

    fs::path file(const fs::path& name) const { return sprites_ / name; }

    void replace(const fs::path& name, std::string_view from, std::string_view to) const {
        std::string text = read_file(file(name), 1);
        text.replace(text.find(from), from.size(), to);
        write_file(file(name), text);
    }

    /// Asks for the atlas with this name as a race does: in the background first.
    void load(const std::string& name) const {
        const Art art(folder_.path(), load_quickly);
        if (name.starts_with("car-")) {
            art.keep_only({}, body);
            art.finish_loading();
            REQUIRE(art.prepare_car(body[0]));
            art.car(body[0]);
        } else {
            const track::Theme& canyon =
                *std::ranges::find(test::catalogue().themes(), "canyon", &track::Theme::id);
            art.keep_only(std::array{&canyon}, {});
            art.finish_loading();
            art.of(canyon);
        }
    }

private:
    test::ScratchFolder folder_;
    fs::path sprites_ = folder_.path() / "sprites";
};

} // namespace

TEST_CASE_METHOD(ArtCopy,
                 "an image or an index that is missing, empty, halved or noise is named in one line") {
    const fs::path image = GENERATE(from_range(images));
    const std::string name =
        (GENERATE(true, false) ? image : fs::path(image).replace_extension(".toml")).string();
    const std::string whole = read_file(file(name), 8);
    std::string noise = whole;
    std::ranges::generate(noise, [random = Random(1)]() mutable { return static_cast<char>(random.bits()); });
    const auto check_it_is_named = [&] {
        CHECK_THROWS_WITH(load(name), test::contains(name + ":") && !test::contains("\n"));
    };

    for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() / 2), noise}) {
        write_file(file(name), damaged);
        check_it_is_named();
    }
    fs::remove(file(name));
    check_it_is_named();
}

TEST_CASE_METHOD(ArtCopy, "an index that does not suit its image or its theme is named") {
    SECTION("a rectangle outside the image") {
        replace("car-bus.toml", "rect = [0, 0,", "rect = [16000, 0,");
        CHECK_THROWS_WITH(load("car-bus"),
                          test::contains("car-bus.toml: ") && test::contains("does not fit car-bus.webp"));
    }
    SECTION("a prop that is absent") {
        replace("canyon.toml", "gantry-goal", "other");
        CHECK_THROWS_WITH(load("canyon"),
                          test::contains("canyon.toml: there is no picture named \"gantry-goal\""));
    }
    SECTION("a backdrop that lacks a variant") {
        replace("canyon-backdrop.toml", "cloud", "other");
        CHECK_THROWS_WITH(load("canyon"),
                          test::contains("canyon-backdrop.toml: ") && test::contains("has no variant"));
    }
}

} // namespace sundrift::render
