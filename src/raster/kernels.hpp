#pragma once

#include "band.hpp"
#include "sundrift/render/texture.hpp"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>

// The pixel loops. Each paints one span, a run of columns in a row, underneath what the row already holds.
// Shapes are cut into spans by plain code that knows nothing of the instruction set.
namespace sundrift::raster {

using render::Paint;
using render::Tone;

/// A value that changes evenly along a span.
struct Ramp {
    float start = 0; ///< at the centre of the span's first pixel
    float step = 0;  ///< per pixel

    Ramp halved() const { return {start / 2, step / 2}; }
};

/// Texture coordinates along a span: `(u, v) / w`.
struct Trace {
    Ramp u;
    Ramp v;
    Ramp w;
};

/// A mip level and the next, with the share of the next. The next need not exist if its share is 0.
struct Mips {
    const render::Texture::Level* finer = nullptr;
    float coarser_share = 0;
};

struct FillSpan {
    Range columns;
    render::Blend blend = render::Blend::over;

    Paint left{0.0F};
    Paint right{0.0F};
    Ramp rightness;      ///< the share of `right`, held to 0..1
    int dither_row = -1; ///< picks the pattern that hides a gradient's steps; negative for none

    /// Each edge's share of a pixel, held to 0..1. Pixels are covered by `(a + b + c - 2) * (d + e - 1)`.
    std::array<Ramp, 5> coverage;
    Range solid; ///< columns that need no `coverage`

    Mips grain;        ///< none if `finer` is null
    Trace grain_trace; ///< in repeats
    float grain_strength = 0;
    /// Whether only u changes along the span, by at most two texels a pixel. u and v then start in 0..1, and
    /// w is 1.
    bool grain_is_level = false;
};

/// A span that runs along a row of a texture, or nearly.
struct LevelSpan {
    static constexpr float largest_step = 2;
    static constexpr float largest_tilt = 1.0F / cell_width;

    Range columns;
    render::Blend blend = render::Blend::over;
    Mips mips;
    Ramp u; ///< in texels of the finer level; never more than two outside it, nor faster than `largest_step`
    Ramp v; ///< no faster than `largest_tilt`
    Tone tone;
};

/// A span that crosses a texture in any direction, in perspective.
struct SlantedSpan {
    Range columns;
    render::Blend blend = render::Blend::over;
    Mips mips;
    Trace trace;                ///< in texels of the finer level
    glm::vec2 tap_offset{0.0F}; ///< unless 0, a sample is taken this far to each side, and the two averaged
    Tone top;                   ///< at v = 0
    Tone bottom;
    float height = 1; ///< the v of `bottom`
};

struct Kernels {
    void (*fill)(Row& row, const FillSpan& span);
    void (*level)(Row& row, const LevelSpan& span);
    void (*slanted)(Row& row, const SlantedSpan& span);
    /// Lays a finished row over the `width` pixels of `target`.
    void (*finish)(const Row& row, std::uint32_t* target, int width);
    /// Fills `width` pixels from a row of an opaque picture, at no more than a texel a pixel.
    void (*enlarge)(const render::Texture::Level& picture, Ramp u, float v, std::uint32_t* target, int width);
};

/// For the best instruction set that this processor has.
Kernels best_kernels();

} // namespace sundrift::raster
