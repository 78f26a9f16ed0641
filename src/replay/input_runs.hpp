#pragma once

#include "sundrift/replay/replay.hpp"

#include <string_view>

// Inputs are stored as a run of changes for each control of each car, which is how they compress best. The
// layout is part of the file's format.
namespace sundrift::replay {

void write_inputs(const Replay& replay, std::string& bytes);

/// Throws `Malformed` unless the bytes are all the inputs of so many cars and ticks.
std::vector<CarInput> read_inputs(std::string_view bytes, std::size_t cars, std::size_t ticks);

} // namespace sundrift::replay
