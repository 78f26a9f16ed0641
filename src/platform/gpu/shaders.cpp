#include "shaders.hpp"

#include "patches.hpp"
#include "sundrift/render/shading.hpp"

#include <fmt/format.h>

namespace sundrift::platform {
namespace {

// The picture is kept with its top row first, so `gl_FragCoord` is a position as a `DrawList` means it.
constexpr const char* vertex_source = R"glsl(
layout(location = 0) in vec4 patch_rect;
layout(location = 1) in vec4 patch_berth;
layout(location = 2) in vec4 patch_form;
layout(location = 3) in vec4 patch_xs;
layout(location = 4) in vec4 patch_ys;
layout(location = 5) in mat4 patch_paints;
layout(location = 9) in mat3x4 patch_planes;
uniform vec2 frame_size;

flat out vec2 origin;
flat out ivec4 berth;
flat out ivec4 form;
flat out vec4 xs;
flat out vec4 ys;
flat out mat4 paints;
flat out mat3x4 planes;

void main() {
    vec2 corner = vec2(gl_VertexID % 2 == 0 ? patch_rect.x : patch_rect.z,
                       gl_VertexID < 2 ? patch_rect.y : patch_rect.w);
    gl_Position = vec4(corner / frame_size * 2.0 - 1.0, 0.0, 1.0);
    origin = patch_rect.xy;
    berth = ivec4(patch_berth);
    form = ivec4(patch_form);
    xs = patch_xs;
    ys = patch_ys;
    paints = patch_paints;
    planes = patch_planes;
}
)glsl";

constexpr const char* sampling_source = R"glsl(
flat in vec2 origin;
flat in ivec4 berth;
flat in ivec4 form;
flat in vec4 xs;
flat in vec4 ys;
flat in mat4 paints;
flat in mat3x4 planes;
uniform sampler2DArray pages;
out vec4 colour;

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// Texture coordinates at this pixel, and how far they move for one pixel across and one down.
struct Spot { vec2 uv; vec2 across; vec2 down; bool ahead; };

Spot spot() {
    vec3 at = vec4(gl_FragCoord.xy - origin, 1.0, 0.0) * planes;
    vec2 uv = at.xy / at.z;
    return Spot(uv, (vec2(planes[0].x, planes[1].x) - uv * planes[2].x) / at.z,
                (vec2(planes[0].y, planes[1].y) - uv * planes[2].y) / at.z, at.z > 0.0);
}

struct Mip { int level; float coarser_share; };

Mip choose_mip(float texels_per_pixel) {
    float level = clamp(floor(log2(max(texels_per_pixel, 1.0) / mip_fade_end)) + 1.0, 0.0, 24.0);
    return Mip(int(level),
               saturate((texels_per_pixel * exp2(-level) - mip_fade_start) / (mip_fade_end - mip_fade_start)));
}

ivec2 level_size(int level) { return (form.xy + (1 << level) - 1) >> level; }

ivec2 level_origin(int level) {
    int above = max(level - 1, 0);
    return berth.xy + (level == 0 ? ivec2(0) : ivec2(form.x - (form.x >> above) + level_gap * above, form.y + 2));
}

vec4 sample_level(int level, vec2 uv) {
    if (level >= berth.w) return vec4(0.0);
    vec2 held = clamp(uv * exp2(-float(level)), vec2(-0.5), vec2(level_size(level)) + 0.5);
    return textureLod(pages, vec3((vec2(level_origin(level)) + held) / page_side, berth.z), 0.0).bgra;
}

vec4 sample_picture(Mip mip, vec2 uv) {
    vec4 finer = sample_level(mip.level, uv);
    return mip.coarser_share > 0.0 ? mix(finer, sample_level(mip.level + 1, uv), mip.coarser_share) : finer;
}

// A grain's texel holds its own grey and three neighbours'.
float sample_grain(int level, vec2 repeats) {
    if (level >= berth.w) return 0.5;
    ivec2 size = level_size(level);
    vec2 at = fract(repeats) * vec2(size) - 0.5;
    vec4 greys = texelFetch(pages, ivec3(level_origin(level) + (ivec2(floor(at)) & (size - 1)), berth.z), 0);
    vec2 rows = mix(greys.xz, greys.yw, fract(at.x));
    return mix(rows.x, rows.y, fract(at.y));
}
)glsl";

// The four sides are worked on together, one in each lane of a vector. A side is measured from its upper end,
// whichever way round its shape runs, so two shapes that share it agree on every pixel.
constexpr const char* outline_source = R"glsl(
struct Sides { vec4 x; vec4 y; vec4 run; vec4 rise; vec4 marked; };

Sides sides() {
    bvec4 upward = lessThan(ys.yzwx, ys);
    return Sides(mix(xs, xs.yzwx, upward), min(ys, ys.yzwx), xs.yzwx - xs, ys.yzwx - ys,
                 vec4((ivec4(form.w) >> ivec4(0, 1, 2, 3)) & 1));
}

// How far inside each side the pixel's centre is, in rows or columns, and 1 or 0 for whether that is inside.
// A centre on a side belongs to the shape on its right, or below it. A side of no length keeps everything.
void measure(Sides side, out vec4 depth, out vec4 inside) {
    float winding = sign((xs.z - xs.x) * (ys.w - ys.y) - (ys.z - ys.x) * (xs.w - xs.y));
    vec4 extent = max(abs(side.run), abs(side.rise));
    vec4 line = winding * (side.run * (gl_FragCoord.y - side.y) - side.rise * (gl_FragCoord.x - side.x));
    depth = mix(line / max(extent, 1e-20), vec4(1.0), equal(extent, vec4(0.0)));
    vec4 owned = winding * mix(-side.rise, side.run, equal(side.rise, vec4(0.0)));
    inside = vec4(greaterThan(mix(depth, owned, equal(depth, vec4(0.0))), vec4(0.0)));
}

float product(vec4 lanes) { return lanes.x * lanes.y * lanes.z * lanes.w; }

// Opposite sides each take away what they leave uncovered, and the two pairs are multiplied.
float smooth_coverage(Sides side) {
    vec4 depth, inside;
    measure(side, depth, inside);
    vec4 share = max(clamp(depth + 0.5, 0.0, 1.0), 1.0 - side.marked);
    bool triangle = any(equal(abs(side.run) + abs(side.rise), vec4(0.0)));
    vec2 pairs = max(share.xy + share.zw - 1.0, 0.0);
    return product(max(inside, side.marked)) *
           (triangle ? max(dot(share, vec4(1.0)) - 3.0, 0.0) : pairs.x * pairs.y);
}

// Where the row at `y` enters and leaves a polygon, and each corner's share of the colour at this pixel.
struct Scan { float left; float right; vec4 weights; };

vec4 weights_on(bvec4 chosen, vec4 along) {
    vec4 share = vec4(chosen) / dot(vec4(chosen), vec4(1.0));
    return share * (1.0 - along) + (share * along).wxyz;
}

Scan scan(Sides side, float y) {
    bvec4 crossed = notEqual(lessThanEqual(ys, vec4(y)), lessThanEqual(ys.yzwx, vec4(y)));
    vec4 rise = mix(vec4(1.0), side.rise, crossed);
    vec4 x = side.x + (y - side.y) * (side.run / rise);
    vec4 lefts = mix(vec4(1e30), x, crossed);
    vec4 rights = mix(vec4(-1e30), x, crossed);
    float left = min(min(lefts.x, lefts.y), min(lefts.z, lefts.w));
    float right = max(max(rights.x, rights.y), max(rights.z, rights.w));
    vec4 along = clamp((y - ys) / rise, 0.0, 1.0);
    return Scan(left, right, mix(weights_on(equal(lefts, vec4(left)), along),
                                 weights_on(equal(rights, vec4(right)), along),
                                 saturate((gl_FragCoord.x - left) / max(right - left, 1e-6))));
}
)glsl";

constexpr const char* painting_source = R"glsl(
// An ordered 4x4 pattern, within half a step of the output.
float dither() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int both = at.x ^ at.y;
    int rank = (both & 1) * 8 + (at.y & 1) * 4 + (both & 2) + (at.y & 2) / 2;
    return ((float(rank) + 0.5) / 16.0 - 0.5) / 255.0;
}

float grain_factor() {
    Spot here = spot();
    vec2 repeats = max(abs(here.across), abs(here.down));
    float strength = planes[0].w * saturate(2.0 - max(repeats.x, repeats.y) / grain_fade_start);
    if (!(strength > 0.0)) return 1.0;
    Mip mip = choose_mip(max(repeats.x * float(form.x), repeats.y * float(form.y)));
    float grey = sample_grain(mip.level, here.uv);
    if (mip.coarser_share > 0.0) grey = mix(grey, sample_grain(mip.level + 1, here.uv), mip.coarser_share);
    return 1.0 + strength * (2.0 * grey - 1.0);
}

vec4 paint_polygon() {
    Sides side = sides();
    bool hard = form.w == 0;
    float y = gl_FragCoord.y;
    float coverage = 1.0;
    if (!hard) {
        coverage = smooth_coverage(side);
        if (coverage <= 0.0) discard;
        // A row on the fringe takes its colours from the nearest that crosses a good part of the polygon.
        float top = min(side.y.x, side.y.z);
        float bottom = max(max(ys.x, ys.y), max(ys.z, ys.w));
        float inset = min(0.5, (bottom - top) / 2.0);
        y = min(max(y, top + inset), bottom - inset);
    }
    vec4 paint = paints[0];
    if (hard || form.z == graded_polygon) {
        Scan row = scan(side, y);
        if (hard && !(gl_FragCoord.x >= row.left && gl_FragCoord.x < row.right)) discard;
        paint = paints * row.weights;
    }
    if (berth.w > 0) paint.rgb = min(paint.rgb * grain_factor(), 1.0);
    paint *= coverage;
    if (form.z == graded_polygon) paint.rgb += dither();
    return paint;
}

vec4 toned(vec4 texel, float lowness) {
    return texel * mix(paints[0], paints[2], lowness) + texel.a * mix(paints[1], paints[3], lowness);
}

vec4 paint_sprite() {
    Spot here = spot();
    float lowness = saturate(here.uv.y / planes[1].w);
    // Each cut's shift counts fully at the cut, and not at all one strip away.
    float cut = lowness * 8.0;
    float shift = dot(xs, max(1.0 - abs(cut - vec4(0.0, 1.0, 2.0, 3.0)), 0.0)) +
                  dot(ys, max(1.0 - abs(cut - vec4(4.0, 5.0, 6.0, 7.0)), 0.0)) + planes[2].w * max(cut - 7.0, 0.0);
    Mip mip = choose_mip(max(abs(here.across.x), here.down.y));
    return toned(sample_picture(mip, here.uv - vec2(shift, 0.0)), lowness);
}

vec4 paint_quad() {
    Sides side = sides();
    vec4 depth, inside;
    measure(side, depth, inside);
    Spot here = spot();
    vec2 size = vec2(planes[0].w, planes[1].w);
    vec2 reach = size / 2.0 + 0.5 + outline_spread * (abs(here.across) + abs(here.down));
    if (!here.ahead || product(max(inside, side.marked)) == 0.0 ||
        !all(lessThan(abs(here.uv - size / 2.0), reach))) discard;

    float across = length(here.across);
    float down = length(here.down);
    float longer = max(across, down);
    float tap_size = max(min(max(min(across, down) * tolerable_blur, longer / 2.0), longer), 1.0);
    Mip mip = choose_mip(tap_size);
    vec4 texel;
    if (longer > tap_size * tolerable_gap) {
        vec2 aside = (across > down ? here.across : here.down) * (1.0 - tap_size / longer) / 2.0;
        texel = (sample_picture(mip, here.uv - aside) + sample_picture(mip, here.uv + aside)) / 2.0;
    } else {
        texel = sample_picture(mip, here.uv);
    }
    return toned(texel, saturate(here.uv.y / size.y));
}

void main() {
    if (form.z == sprite) colour = paint_sprite();
    else if (form.z == quad) colour = paint_quad();
    else colour = paint_polygon();
}
)glsl";

static_assert(render::BentSprite::strips == 8, "a patch has room for nine shifts");

std::string constant(const char* name, float value) {
    return fmt::format("const float {} = {:.6f};\n", name, value);
}

std::string constant(const char* name, int value) {
    return fmt::format("const int {} = {};\n", name, value);
}

} // namespace

std::string vertex_shader() {
    return vertex_source;
}

std::string fragment_shader(int page_side) {
    return constant("page_side", static_cast<float>(page_side)) + constant("level_gap", Berth::level_gap) +
           constant("graded_polygon", static_cast<int>(Patch::Kind::graded_polygon)) +
           constant("sprite", static_cast<int>(Patch::Kind::sprite)) +
           constant("quad", static_cast<int>(Patch::Kind::quad)) +
           constant("mip_fade_start", render::mip_fade_start) +
           constant("mip_fade_end", render::mip_fade_end) +
           constant("grain_fade_start", render::grain_fade_start) +
           constant("tolerable_blur", render::tolerable_blur) +
           constant("tolerable_gap", render::tolerable_gap) +
           constant("outline_spread", render::outline_spread) + sampling_source + outline_source +
           painting_source;
}

} // namespace sundrift::platform
