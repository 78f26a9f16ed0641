#pragma once

#include "loop.hpp"

#include <optional>

namespace sundrift::bake::music {

/// Integrated loudness in LUFS, by the method of ITU-R BS.1770. Pauses do not count. Empty for silence.
std::optional<double> loudness_of(const Loop& loop);

/// The highest level, in dB from full scale, that the wave reaches, between its samples too.
double true_peak_of(const Loop& loop);

/// Leaves silence as it is.
void set_loudness(Loop& loop, double lufs);

/// Dips the gain smoothly round each true peak that is above `ceiling` dB.
void limit(Loop& loop, double ceiling);

} // namespace sundrift::bake::music
