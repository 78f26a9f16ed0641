#pragma once

#include "atlas/picture.hpp"

namespace sundrift::bake {

/// The game's name in chrome before a setting sun. Its origin is its centre and its unit is its width.
Picture logo();

} // namespace sundrift::bake
