#pragma once

#include "sundrift/track/track_file.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace sundrift::roadworks {

inline constexpr double shortest_circuit = 2000;
inline constexpr double longest_circuit = 20'000;

/// What to generate. The seed decides whatever is left empty.
struct CircuitWish {
    std::uint64_t seed = 1;
    std::optional<double> length;     ///< of a lap, from `shortest_circuit` to `longest_circuit`
    std::optional<double> twistiness; ///< from a speedway, at 0, to bend upon bend, at 1
    std::optional<double> hills;      ///< from level, at 0, to 1
    const track::Theme* theme = nullptr;
};

/// A circuit that compiles and never crosses itself, the same on every system. Its `text` is what its file
/// would hold, and its `id` is "circuit-SEED". It points into `themes`.
track::TrackFile generate_circuit(const CircuitWish& wish, std::span<const track::Theme> themes);

} // namespace sundrift::roadworks
