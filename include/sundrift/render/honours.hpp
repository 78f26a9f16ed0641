#pragma once

#include "sundrift/render/canvas.hpp"

#include <span>

// Medals, trophies and the podium. Each is a function of `time`, in seconds, and keeps no state.
namespace sundrift::render {

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// Bronze is round and bears a 3, silver an octagon with a 2, and gold a sunburst with a 1. `none` is a
/// hollow where one would go. The ribbon rises to two radii above the centre.
void draw_medal(const Canvas& canvas, Medal medal, Point centre, float radius, double time = 0);

/// A cup that is as wide as it is tall, and bears its metal's number. `none` is its shadow.
void draw_trophy(const Canvas& canvas, Medal metal, Point foot, float height, double time = 0);

struct Honouree {
    const CarArt* art = nullptr;
    Colour paint;
    std::string_view name;
};

/// The first three of `winner_first`, fitted into `place`, which is best twice as wide as it is tall. In the
/// first 2.5 s the steps rise, the cars drop on to them and the winner's trophy appears.
void draw_podium(const Canvas& canvas, std::span<const Honouree> winner_first, const Box& place, double time);

/// An opaque backdrop for a podium, over the whole canvas.
void draw_hall(const Canvas& canvas, double time);

void draw_confetti(const Canvas& canvas, double time);

} // namespace sundrift::render
