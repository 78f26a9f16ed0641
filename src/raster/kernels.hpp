#pragma once

#include "band.hpp"
#include "runs.hpp"
#include "sundrift/render/texture.hpp"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

// The pixel loops. Each paints a patch of one shape underneath what a band already holds, tile by tile, and
// skips the rows of a tile that are opaque. Plain code, which knows nothing of the instruction set, works out
// what they are given. Only the entries for a patch's own rows are read.
namespace sundrift::raster {

using render::Paint;
using render::Tone;

/// A value that changes evenly along a row, or down a band.
struct Ramp {
    float start = 0; ///< at the centre of the first pixel
    float step = 0;  ///< per pixel

    float at(int pixel) const { return start + step * static_cast<float>(pixel); }
    Ramp scaled(float factor) const { return {start * factor, step * factor}; }
};

/// A value that changes evenly over a patch.
struct Slope {
    Ramp across;    ///< along the band's top row, from the patch's first column
    float down = 0; ///< per row
};

inline Slope slope_of(const Plane& plane, Range columns, int top) {
    return {{static_cast<float>(plane.at(columns.first + pixel_centre, top + pixel_centre)),
             static_cast<float>(plane.per_x)},
            static_cast<float>(plane.per_y)};
}

/// Texture coordinates along a row: `(u, v) / w`.
struct Trace {
    int origin = 0; ///< the column at which the ramps start
    Ramp u;
    Ramp v;
    Ramp w;
};

/// A mip level and the next, with the share of the next. The next need not exist if its share is 0.
struct Mips {
    const render::Texture::Level* finer = nullptr;
    float coarser_share = 0;
};

/// Texels per pixel up to which a vector of pixels can be sampled from two vectors of texels.
constexpr float largest_step = 2;

/// Only absurd numbers put a pixel further than this from its texture, and fixed point would overflow.
constexpr double furthest_texel = 1e6;

struct GrainRow {
    Mips mips;
    Trace trace; ///< in repeats
    float strength = 0;
};

struct FillPatch {
    Patch patch;
    render::Blend blend = render::Blend::over;
    Runs runs;

    bool smooth = false; ///< whether the next three count
    Runs solid;          ///< the part of `runs` that is covered fully
    /// Each edge's share of a pixel, held to 0..1. They cover `(a + c - 1) * (b + d - 1)` of it, or
    /// `a + b + c - 2` in a triangle.
    std::array<Slope, 4> coverage;
    bool triangle = false;

    PerRow<Paint> left;
    RowSet graded; ///< the rows for which the next two count
    PerRow<Paint> right;
    PerRow<Ramp> rightness; ///< the share of `right`, held to 0..1, from the patch's first column
    bool dithered = false;

    /// Rows along which only the grain's u changes, by at most `largest_step`. u and v then start in 0..1.
    RowSet level_grain;
    RowSet slanted_grain;
    PerRow<GrainRow> grain;
};

/// How a texture is coloured from its top to its bottom.
struct Toning {
    render::Blend blend = render::Blend::over;
    Tone top;
    Tone bottom;
    float height = 1; ///< the v of `bottom`
};

/// How far the rows of a texture have slid along themselves.
struct Bend {
    static constexpr int strips = render::BentSprite::strips;
    /// What is added to u at each cut between strips, from the top; straight between.
    std::array<float, strips + 1> slides{};
};

/// A texture whose rows are level and whose columns are upright, unless bent. Coordinates are in texels of
/// the finer level, and change by less than `largest_step`.
struct SpritePatch {
    Patch patch; ///< unless bent, no column is more than two texels outside the texture
    Toning toning;
    Mips mips;
    Ramp u; ///< from the patch's first column
    Ramp v; ///< from the band's top row
    const Bend* bend = nullptr;
};

/// A texture with no perspective, whose rows are nearly level. Coordinates are in texels of the finer level.
struct TiltedPatch {
    static constexpr float largest_tilt = 0.125F;
    static constexpr float largest_shear = 0.5F;

    Patch patch;
    const Runs& runs;
    Toning toning;
    Mips mips;
    Ramp u;            ///< along the row of texels at which `v` starts; slower than `largest_step`
    float shear = 0;   ///< what each row of texels adds to u
    Slope v;           ///< no faster along a row than `largest_tilt`, nor down than `largest_step`
    float toned_v = 0; ///< the v by which all of the band's top row is toned
};

struct SlantedRow {
    Mips mips;
    float scale = 1;            ///< texels of the finer level to one of the full-size picture
    Trace trace;                ///< in texels of the finer level
    glm::vec2 tap_offset{0.0F}; ///< unless 0, a sample is taken this far to each side, and the two averaged
};

/// A texture that is crossed in any direction, in perspective.
struct SlantedPatch {
    Patch patch;
    Runs runs;
    Toning toning; ///< its height is in full-size texels
    PerRow<SlantedRow> rows;
};

struct Kernels {
    int tile_width = 0;
    void (*fill)(Band& band, const FillPatch& fill) = nullptr;
    void (*sprite)(Band& band, const SpritePatch& sprite) = nullptr;
    void (*tilted)(Band& band, const TiltedPatch& tilted) = nullptr;
    void (*slanted)(Band& band, const SlantedPatch& slanted) = nullptr;
    /// Lays a finished band over its rows of `target`, and clears its paint.
    void (*finish)(Band& band, PixelView target) = nullptr;
    /// Fills `width` pixels from a row of an opaque picture, at no more than a texel a pixel.
    void (*enlarge)(const render::Texture::Level& picture, Ramp u, float v, std::uint32_t* target,
                    int width) = nullptr;
};

/// For the best instruction set that this processor has.
Kernels best_kernels();

} // namespace sundrift::raster
