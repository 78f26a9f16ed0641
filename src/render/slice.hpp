#pragma once

#include "frame_context.hpp"

namespace sundrift::render {

/// A point on a cut: `offset` metres right of the road's centre and `height` above it.
struct Mark {
    double offset = 0;
    double height = 0;
    Colour colour;
};

/// A ribbon's extent across one cut.
struct Across {
    Mark from;
    Mark to;
};

enum class Lighting : std::uint8_t {
    lit,     ///< by the light that is there
    own,     ///< its colours are shown as they are, but for the haze
    glowing, ///< and are added to what is beneath
};

struct Finish {
    bool smooth = true;    ///< at its sides; its ends are always hard, to meet the next slice's
    bool one_sided = true; ///< it is ground, whose underside something nearer always hides
    float haze = 1;        ///< its share of the air's haze
    std::optional<track::GrainId> grain;
    float grain_share = 1;
    bool upright = false; ///< its grain runs up it rather than across
    Lighting lighting = Lighting::lit;
};

/// The ground from one cut to the next, on which ribbons are painted.
class Slice {
public:
    Slice(const FrameContext& frame, const ThemeArt& art, const Cut& near, const Cut& far);

    const Cut& near() const { return near_; }
    const Cut& far() const { return far_; }
    const track::Theme& theme() const { return art_.theme(); }
    const FrameContext& frame() const { return frame_; }
    const ThemeArt& art() const { return art_; }
    const Air& air() const { return frame_.air; }
    double time() const { return frame_.time; }
    /// Whether it lies in an odd segment. Stripes alternate by this.
    bool odd() const { return near_.segment % 2 == 1; }
    /// 1 up to `from` metres ahead, falling to 0 at `to`. Details fade by this before they would shimmer.
    float within(double from, double to) const;

    /// Paints a ribbon whose extent `across` gives for each of the two cuts, from left to right.
    template <class Shape>
    void ribbon(Shape across, const Finish& finish = {}) const {
        paint(across(near_), across(far_), finish);
    }

    /// The same from its two extents. False if none of it is seen.
    bool paint(const Across& near, const Across& far, const Finish& finish) const;

    /// A smooth line from a pixel at the near cut to one at the far, `width` metres thick.
    void line(Point from, Point to, double width, Colour colour) const;

    /// A level ribbon whose edges lie `from` and `to` metres out from the asphalt on one side.
    void verge(track::Side side, double from, double to, Colour inner, Colour outer,
               const Finish& finish = {}) const;

    /// The same slice with every colour mixed towards `ground`, but for `presence` of its own.
    Slice veiled(Colour ground, float presence) const;

    /// In this frame's light, through the haze at the near cut.
    Colour hazed(const Colour& colour, Lighting lighting = Lighting::lit) const {
        return shown(colour, near_air_, {.lighting = lighting});
    }

private:
    struct CutAir {
        Colour light;
        float haze = 0;
    };

    static CutAir air_of(const Air& air, const Cut& cut);
    Colour shown(const Colour& colour, const CutAir& there, const Finish& finish) const;
    Grain grain_for(const Across& near, const Across& far, const Finish& finish) const;

    const FrameContext& frame_;
    const ThemeArt& art_;
    const Cut& near_;
    const Cut& far_;
    CutAir near_air_;
    CutAir far_air_;
    Colour veil_;
    float presence_ = 1;
};

/// Marks given outwards from an edge that is `from` metres from the centre, put in order from left to right.
inline Across outwards(track::Side side, double from, Mark inner, Mark outer) {
    inner.offset = sign_of(side) * (from + inner.offset);
    outer.offset = sign_of(side) * (from + outer.offset);
    return side == track::Side::right ? Across{inner, outer} : Across{outer, inner};
}

} // namespace sundrift::render
