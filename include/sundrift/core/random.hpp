#pragma once

#include <cstddef>
#include <cstdint>

namespace sundrift {

/// Stirs 64 bits so that neighbouring inputs give unrelated outputs (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// Seeded random numbers, the same on every system, which `<random>`'s distributions are not.
/// Draw once per statement: the order in which arguments are evaluated is not fixed. Braced lists are safe.
class Random {
public:
    /// Streams of one seed are independent of each other.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed + stride) + stream)) {}

    constexpr std::uint64_t bits() {
        state_ += stride;
        return scramble(state_);
    }

    /// In 0..1, never 1.
    constexpr double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    constexpr bool chance(double probability) { return unit() < probability; }
    /// An index into `count` things.
    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }

    constexpr std::uint64_t state() const { return state_; }

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;
    std::uint64_t state_;
};

} // namespace sundrift
