#pragma once

namespace sundrift::editor {

/// A little more than a track file asks for between two gates, so that rounding cannot break its rule.
inline constexpr double gate_spacing = 51; // m

} // namespace sundrift::editor
