#include "environment.hpp"
#include "gpu/gl.hpp"
#include "gpu/gl_window.hpp"
#include "gpu/texture_pages.hpp"
#include "raster/scenes.hpp"
#include "sundrift/platform/baseline_painter.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

#include <limits>

namespace sundrift::platform {
namespace {

using namespace test;

/// OpenGL with no display, which Mesa provides on the CPU where there is no GPU.
struct Studio {
    explicit Studio(GlDialect dialect = GlDialect::core_3_3) {
        try {
            gl = open_gl_window({.size = {64, 48}, .renderer = Renderer::gpu}, dialect);
        } catch (const std::runtime_error& error) {
            // Only the want of a context excuses a test. A shader that is refused does not.
            REQUIRE_THAT(error.what(), !contains("shader"));
            WARN("Skipped, for there is no OpenGL: " << error.what());
        }
    }

    Image painted(const DrawList& list, PixelSize size) {
        gl->painter->draw(list, size);
        return gl->painter->picture();
    }

    Variable driver{"SDL_VIDEODRIVER", "offscreen"};
    Subsystem video{SDL_INIT_VIDEO};
    std::optional<GlWindow> gl;
};

/// One kind of command at a time, so that none hides another's faults.
DrawList of_kind(Scenes& scenes, int kind) {
    const DrawList mixture = scenes.mixture(12);
    DrawList list;
    for (std::size_t index = kind; index < mixture.size(); index += 4) {
        list.push_back(mixture[index]);
        // The back ends filter a sharp kink differently, so this bends as a tree does.
        if (auto* bent = std::get_if<render::BentSprite>(&list.back())) {
            float height = 1;
            const float lean = bent->shifts.front();
            for (float& shift : bent->shifts) {
                shift = lean * height * height;
                height -= 1.0F / render::BentSprite::strips;
            }
        }
    }
    return list;
}

} // namespace

TEST_CASE("the GPU paints every kind of command as the CPU does") {
    Studio studio(GENERATE(GlDialect::core_3_3, GlDialect::es_3));
    if (!studio.gl) {
        return;
    }
    constexpr PixelSize size{121, 77};
    for (int seed = 0; seed < 12; ++seed) {
        Scenes scenes(seed, size);
        DrawList list = of_kind(scenes, seed % 4);
        list.insert(list.begin() + 6, render::Scissor{{13, 9, 80, 50}});
        CAPTURE(seed);
        // The two round each layer differently, by a step.
        CHECK(mean_difference(studio.painted(list, size), drawn(list, size)) < 1);
    }
}

TEST_CASE("on the GPU, polygons that share hard edges leave no gap and no overlap") {
    Studio studio;
    if (!studio.gl) {
        return;
    }
    constexpr PixelSize size{64, 64};
    Scenes scenes(1, size);
    for (int round = 0; round < 20; ++round) {
        // Every other fan has its edges through pixels' centres.
        const Point hub = round % 2 == 0 ? Point(32.5F) : Point(scenes.between(9, 50), scenes.between(9, 50));
        const std::array<Point, 4> rim = corners_of({Point(-40.5F), Point(105.5F)});
        DrawList fan;
        for (std::size_t side = 0; side < rim.size(); ++side) {
            fan.emplace_back(polygon_of({rim[side], rim[(side + 1) % 4], hub, hub}, white.with_alpha(0.4F),
                                        round % 4 < 2 ? SmoothEdges::none : SmoothEdges::first));
        }
        CAPTURE(round);
        CHECK(largest_difference(studio.painted(fan, size), Image(size, 0xff666666U)) <= 1);
    }
}

TEST_CASE("a frame on the GPU is one draw call, and a texture is sent once") {
    Studio studio;
    if (!studio.gl) {
        return;
    }
    Scenes scenes(2, {90, 60});
    const DrawList list = scenes.mixture(20);
    const GpuPainter::Cost first = studio.gl->painter->draw(list, {90, 60});
    CHECK(first.draw_calls == 1);
    CHECK(first.texels_sent > 0);
    CHECK(studio.gl->painter->draw(list, {90, 60}).texels_sent == 0);
}

TEST_CASE("a GPU says how long it took, and makes do with a smaller picture than it can hold") {
    Studio studio;
    if (!studio.gl) {
        return;
    }
    GpuPainter& painter = *studio.gl->painter;
    const int widest = Gl().number(GL_MAX_RENDERBUFFER_SIZE);
    CHECK(painter.make_room({4 * widest, 8}) == PixelSize{widest, 2});
    CHECK(painter.make_room({90, 60}) == PixelSize{90, 60});
    Scenes scenes(2, {90, 60});
    const DrawList list = scenes.mixture(20);
    studio.painted(list, {90, 60});
    studio.painted(list, {90, 60});
    CHECK(painter.draw(list, {90, 60}).gpu_seconds > 0);
}

TEST_CASE("textures come and go on a GPU too small for them all") {
    Studio studio;
    if (!studio.gl) {
        return;
    }
    constexpr PixelSize size{90, 60};
    std::vector<std::unique_ptr<Scenes>> owners;
    std::vector<std::pair<DrawList, Image>> stages;
    for (int stage = 0; stage < 3; ++stage) {
        DrawList list;
        for (int part = 0; part < 8; ++part) {
            const DrawList more =
                owners.emplace_back(std::make_unique<Scenes>(8 * stage + part, size))->mixture(3);
            list.insert(list.end(), more.begin(), more.end());
        }
        stages.emplace_back(list, studio.painted(list, size));
    }
    studio.gl->painter.reset();
    studio.gl->painter = std::make_unique<GpuPainter>(192);
    for (const auto& [list, with_room] : stages) {
        CHECK(studio.gl->painter->draw(list, size).draw_calls > 1);
        CHECK(mean_difference(studio.gl->painter->picture(), with_room) < 0.1);
    }
}

TEST_CASE("the GPU paints only the scenes at a reduced scale, as the CPU does") {
    Studio studio(GENERATE(GlDialect::core_3_3, GlDialect::es_3));
    if (!studio.gl) {
        return;
    }
    constexpr PixelSize size{90, 60};
    Scenes scenes(5, size);
    const DrawList list = scenes.among_plain_scenes();
    const Image sharp = studio.painted(list, size);
    studio.gl->painter->draw(list, size, 0.5);
    CHECK(mean_difference(studio.gl->painter->picture(), sharp) < 1);

    // A line between the reduced picture's rows is lost in a scene, and not over one.
    const render::Scissor frame{{0, 0, size.width, size.height}};
    const render::Polygon line = polygon_of(corners_of({{0, 9.2F}, {90, 9.8F}}), white, SmoothEdges::none);
    const render::Polygon ground = polygon_of(corners_of({{0, 0}, {90, 60}}), black, SmoothEdges::none);
    studio.gl->painter->draw({render::scene_border, frame, ground, line, render::scene_border}, size, 0.5);
    CHECK(brightness(studio.gl->painter->picture()) == 0);
    studio.gl->painter->draw({render::scene_border, frame, ground, render::scene_border, frame, line}, size,
                             0.5);
    CHECK(brightness(studio.gl->painter->picture()) == size.width);
}

TEST_CASE("the GPU shows a scaled picture upright over the whole window") {
    Studio studio;
    if (!studio.gl) {
        return;
    }
    studio.gl->painter->draw({polygon_of(corners_of({{0, 0}, {32, 12}}), white, SmoothEdges::none)},
                             {32, 24});
    studio.gl->painter->show({64, 48});
    const Gl gl;
    Image shown({64, 48});
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    gl.ReadPixels(0, 0, 64, 48, GL_RGBA, GL_UNSIGNED_BYTE, shown.pixels.data());
    CHECK(green(shown.at(63, 47)) == 255); // OpenGL counts rows from the bottom
    CHECK(green(shown.at(63, 0)) == 0);
}

TEST_CASE("the GPU leaves out a command with no position, or without the right texture") {
    Studio studio;
    if (!studio.gl) {
        return;
    }
    const Texture tile = texture_of(Image({4, 4}, opaque_white), Texture::Edges::repeat);
    const render::Box box{{0, 0}, {8, 8}};
    render::Polygon lost = polygon_of(corners_of(box), white, SmoothEdges::none);
    lost.corners[2].at.x = std::numeric_limits<float>::quiet_NaN();
    CHECK(brightness(studio.painted({lost, render::Sprite{nullptr, box}, render::Sprite{&tile, box},
                                     render::Quad{nullptr, corners_of(box)}},
                                    {8, 8})) == 0);
}

TEST_CASE("auto takes a real GPU and no emulated one") {
    CHECK(is_emulated("llvmpipe (LLVM 15.0.6, 256 bits)"));
    CHECK(is_emulated("D3D12 (Microsoft Basic Render Driver)"));
    CHECK_FALSE(is_emulated("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
    Studio studio;
    if (!studio.gl) {
        return;
    }
    const bool emulated = is_emulated(Gl().text(GL_RENDERER));
    studio.gl.reset();
    CHECK(open_gl_window({.size = {64, 48}, .renderer = Renderer::automatic}).has_value() == !emulated);
}

TEST_CASE("no two levels overlap on a page, borders included, and none leaves it") {
    constexpr int side = 160;
    Random random(3);
    std::vector<bool> taken(std::size_t{side} * side);
    TexturePages pages(side, 2, [&taken] { taken.assign(taken.size(), false); });
    int clashes = 0;
    for (int round = 0; round < 60; ++round) {
        const PixelSize size{1 + static_cast<int>(random.below(200)), 1 + static_cast<int>(random.below(90))};
        const Texture texture = texture_of(Image(size, opaque_white));
        const Berth berth = pages.berth_for(texture, random.below(3));
        int below = 0;
        for (const Texture::Level& level : texture.levels().subspan(berth.finest)) {
            for (int y = berth.y_of(below) - 1; y <= berth.y_of(below) + level.size.height; ++y) {
                for (int x = berth.x_of(below) - 1; x <= berth.x_of(below) + level.size.width; ++x) {
                    const std::size_t index = static_cast<std::size_t>(y) * side + x;
                    clashes += x < 0 || x >= side || taken.at(index) ? 1 : 0;
                    taken.at(index) = true;
                }
            }
            ++below;
        }
    }
    CHECK(clashes == 0);
}

TEST_CASE("the baseline paints polygons and sprites where the rasteriser does") {
    constexpr PixelSize size{64, 48};
    const Texture tile = texture_of(Image({16, 16}, 0xff20c040U));
    const DrawList list{polygon_of(corners_of({{0, 0}, {64, 48}}), rgb(0x336699), SmoothEdges::none),
                        render::Sprite{&tile, {{8, 8}, {24, 24}}},
                        render::BentSprite{{.texture = &tile, .box = {{40, 8}, {56, 24}}, .clip_row = 16}}};
    BaselinePainter baseline(size);
    CHECK(mean_difference(baseline.draw(list), drawn(list, size)) < 1);
}

TEST_CASE("the baseline paints a large picture of a large texture") {
    constexpr PixelSize size{1200, 900};
    const render::Texture sheet = texture_of(Image({2048, 64}, 0xff336699U));
    const DrawList list{render::Sprite{&sheet, {{-300, -300}, {1500, 1200}}}};
    BaselinePainter baseline(size);
    CHECK(mean_difference(baseline.draw(list), drawn(list, size)) < 1);
}

} // namespace sundrift::platform
