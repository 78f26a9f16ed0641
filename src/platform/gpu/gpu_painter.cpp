#include "sundrift/platform/gpu_painter.hpp"

#include "gl_picture.hpp"
#include "gpu_timer.hpp"
#include "patches.hpp"
#include "shaders.hpp"
#include "sundrift/render/layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <stdexcept>
#include <utility>

namespace sundrift::platform {
namespace {

using Clock = std::chrono::steady_clock;

static_assert(std::endian::native == std::endian::little, "the shader takes 0xAARRGGBB as the bytes BGRA");

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

} // namespace

struct GpuPainter::Parts {
    explicit Parts(int wanted_side)
        : page_side(std::min(wanted_side, gl.number(GL_MAX_TEXTURE_SIZE))),
          program(gl, vertex_shader(), fragment_shader(page_side)),
          pages(page_side, usual_pages, [this] { submit(); }) {
        make_pages();
        describe_patches();
        gl.UseProgram(program.name());
        gl.Disable(GL_DITHER);
        gl.Enable(GL_BLEND);
        gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // premultiplied, so an alpha of 0 adds light
        gl.ClearColor(0, 0, 0, 1);
        if (const GLenum error = gl.GetError(); error != GL_NO_ERROR) {
            throw std::runtime_error(error == GL_OUT_OF_MEMORY ? "the GPU has too little memory"
                                                               : fmt::format("OpenGL error {:#x}", error));
        }
        begin_on(picture, {1, 1});
    }

    void make_pages() const {
        gl.BindTexture(GL_TEXTURE_2D_ARRAY, page_texture.name());
        gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
        gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, page_side, page_side, usual_pages, 0, GL_RGBA,
                      GL_UNSIGNED_BYTE, nullptr);
    }

    void describe_patches() const {
        gl.BindVertexArray(patch_layout.name());
        gl.BindBuffer(GL_ARRAY_BUFFER, patch_buffer.name());
        for (GLuint field = 0; field < sizeof(Patch) / sizeof(glm::vec4); ++field) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
            const auto* offset = reinterpret_cast<const void*>(field * sizeof(glm::vec4));
            gl.EnableVertexAttribArray(field);
            gl.VertexAttribPointer(field, 4, GL_FLOAT, GL_FALSE, sizeof(Patch), offset);
            gl.VertexAttribDivisor(field, 1);
        }
    }

    void begin_on(GlPicture& target, PixelSize size) const {
        if (!target.bind(size)) {
            throw std::runtime_error(
                fmt::format("the GPU cannot hold a picture of {}x{}", size.width, size.height));
        }
        gl.Viewport(0, 0, size.width, size.height);
        gl.Uniform2f(frame_size, static_cast<float>(size.width), static_cast<float>(size.height));
    }

    void paint(std::span<const render::DrawCommand> commands, PixelSize size) {
        cut_patches(commands, size, pages, patches);
        submit();
    }

    /// Each scene has its own place in the one reduced picture, whose size then seldom changes.
    void paint_reduced(const render::Layer& layer, const PixelRect& view, double scale) {
        const PixelSize size = picture.size();
        const PixelRect whole = render::scaled({0, 0, size.width, size.height}, scale);
        const PixelRect part = render::scaled(view, scale);
        render::fit_scene(layer, part, reduced_list);
        begin_on(reduced, {whole.width, whole.height});
        paint(reduced_list, reduced.size());
        begin_on(picture, size);
        reduced.stretch(part, view);
    }

    void send(const TexturePages::Shipment& shipment) {
        const Berth& berth = shipment.berth;
        const int border = shipment.texture->edges() == render::Texture::Edges::clear ? 1 : 0;
        int below = 0;
        for (const render::Texture::Level& level : shipment.texture->levels().subspan(berth.finest)) {
            const PixelSize sent{level.size.width + 2 * border, level.size.height + 2 * border};
            gl.PixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(level.stride));
            gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, berth.x_of(below) - border, berth.y_of(below) - border,
                             berth.page, sent.width, sent.height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                             level.row(-border) - border);
            cost.texels_sent += static_cast<std::size_t>(sent.width) * sent.height;
            ++below;
        }
    }

    /// Hands the driver all that is waiting.
    void submit() {
        const Clock::time_point began = Clock::now();
        for (const TexturePages::Shipment& shipment : pages.shipments()) {
            send(shipment);
        }
        pages.shipments().clear();
        if (!patches.empty()) {
            gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(patches.size() * sizeof(Patch)),
                          patches.data(), GL_STREAM_DRAW);
            gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(patches.size()));
            ++cost.draw_calls;
        }
        patches.clear();
        cost.own_seconds -= seconds_since(began);
    }

    Gl gl;
    int page_side;
    GlProgram program;
    GlObject page_texture{gl.GenTextures, gl.DeleteTextures};
    GlObject patch_layout{gl.GenVertexArrays, gl.DeleteVertexArrays};
    GlObject patch_buffer{gl.GenBuffers, gl.DeleteBuffers};
    GLint frame_size = gl.GetUniformLocation(program.name(), "frame_size");
    GlPicture picture{gl};
    GlPicture reduced{gl}; ///< for scenes, below full scale
    render::DrawList reduced_list;
    GpuTimer timer{gl};
    PixelSize asked; ///< of `make_room`, the last time
    PixelSize granted;
    TexturePages pages;
    std::vector<Patch> patches;
    Cost cost;
};

GpuPainter::GpuPainter(int page_side) : parts_(std::make_unique<Parts>(page_side)) {}

GpuPainter::~GpuPainter() = default;

PixelSize GpuPainter::make_room(PixelSize wanted) {
    if (wanted == parts_->asked) {
        return parts_->granted;
    }
    PixelSize size = wanted;
    while (std::min(size.width, size.height) > 0 && size != PixelSize{1, 1} && !parts_->picture.bind(size)) {
        size = {(size.width + 1) / 2, (size.height + 1) / 2};
    }
    parts_->asked = wanted;
    parts_->granted = size;
    return size;
}

GpuPainter::Cost GpuPainter::draw(const render::DrawList& list, PixelSize size, double scale) {
    if (size.width <= 0 || size.height <= 0) {
        return {};
    }
    parts_->begin_on(parts_->picture, size);
    parts_->timer.start();
    parts_->gl.Clear(GL_COLOR_BUFFER_BIT);
    parts_->cost = {.gpu_seconds = parts_->timer.seconds()};
    const Clock::time_point began = Clock::now();
    for (std::span<const render::DrawCommand> rest = list; !rest.empty();) {
        const render::Layer layer =
            scale < 1 ? render::take_layer(rest) : render::Layer{std::exchange(rest, {})};
        if (layer.scene) {
            parts_->paint_reduced(layer, *layer.scene, scale);
        } else {
            parts_->paint(layer.commands, size);
        }
    }
    parts_->cost.own_seconds += seconds_since(began);
    parts_->timer.stop();
    return parts_->cost;
}

void GpuPainter::show(PixelSize window) {
    const PixelSize size = parts_->picture.size();
    parts_->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    // A window's first row is its lowest.
    parts_->picture.stretch({0, 0, size.width, size.height},
                            {0, window.height, window.width, -window.height});
}

Image GpuPainter::picture() {
    const Gl& gl = parts_->gl;
    Image image(parts_->picture.size());
    parts_->picture.bind_for_reading();
    gl.ReadPixels(0, 0, image.size.width, image.size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (std::uint32_t& pixel : image.pixels) {
        pixel = 0xff000000U | (pixel & 0xffU) << 16U | (pixel & 0xff00U) | (pixel >> 16U & 0xffU);
    }
    return image;
}

} // namespace sundrift::platform
