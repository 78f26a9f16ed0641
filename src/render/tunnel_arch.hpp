#pragma once

#include "slice.hpp"

// Half a tunnel, from behind:
//
//   crown ______________  parapet
//         ----..__      |`.
//                 `.    |  `.  mound
//            vault  |   |    `.
//         __________|___|______`.
//       centre    wall
namespace sundrift::render {

/// From the wall's foot to the crown, in shares of the tunnel's half width and height.
inline constexpr std::array<Vec2, 8> vault{
    {{1, 0}, {1, 0.14}, {1, 0.46}, {0.965, 0.63}, {0.86, 0.78}, {0.66, 0.9}, {0.36, 0.975}, {0, 1}}};

inline constexpr double headwall_out = 2.5; // beyond the wall, m
inline constexpr double parapet_rise = 3;   // above the crown, m
inline constexpr double mound_run = 1.3;    // m out for each metre of its height
inline constexpr double rib_depth = 0.22;   // m

inline const track::Tunnel& tunnel_of(const Slice& slice) {
    return *slice.near().district->tunnel;
}

/// The inside of one half of a tunnel at one cut, in metres from the road's centre.
class Arch {
public:
    Arch(const Cut& cut, track::Side side, const track::Tunnel& tunnel)
        : cut_(cut), sign_(sign_of(side)), size_{cut.road->boundary(cut.distance, side), tunnel.height} {}

    const Vec2& size() const { return size_; }
    /// `grown` metres further from the middle of the road.
    Vec2 point(std::size_t index, double grown = 0) const { return vault[index] * (size_ + grown); }
    Point pixel(const Vec2& place) const { return cut_.at(sign_ * place.x, place.y); }

private:
    const Cut& cut_;
    double sign_;
    Vec2 size_;
};

/// The corners of the mound's outline, from the parapet to its foot.
inline std::array<Vec2, 2> mound_of(const Arch& arch) {
    const Vec2 parapet = arch.size() + Vec2{headwall_out, parapet_rise};
    return {parapet, Vec2{parapet.x + mound_run * parapet.y, 0}};
}

/// A polygon of two tones that faces the camera.
inline void paint_face(const Slice& slice, const std::array<Point, 4>& points, Colour first, Colour last) {
    if (slice.frame().shows(bounds_of(points))) {
        slice.frame().list.emplace_back(two_tone(points, first, last));
    }
}

} // namespace sundrift::render
