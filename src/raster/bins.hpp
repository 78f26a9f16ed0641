#pragma once

#include "rows.hpp"
#include "sundrift/render/draw_list.hpp"

#include <span>
#include <type_traits>
#include <vector>

namespace sundrift::raster {

/// Calls `action` on the command, unless it is a `Scissor`.
template <class Action>
void visit_shape(const render::DrawCommand& command, const Action& action) {
    std::visit(
        [&action]<class Command>(const Command& shape) {
            if constexpr (!std::is_same_v<Command, render::Scissor>) {
                action(shape);
            }
        },
        command);
}

/// A command that may touch the frame.
struct Entry {
    const render::DrawCommand* command = nullptr;
    Region reach;
};

/// The commands of a frame, sorted by the bands that they touch, the nearest first.
class Bins {
public:
    void fill(std::span<const render::DrawCommand> commands, Region frame);

    bool empty() const { return entries_.empty(); }
    std::span<const Entry> of_band(int band) const {
        return std::span(sorted_).subspan(starts_[band], starts_[band + 1] - starts_[band]);
    }

private:
    void find_entries(std::span<const render::DrawCommand> commands, Region frame);

    std::vector<Entry> entries_;
    std::vector<std::size_t> starts_;
    std::vector<Entry> sorted_;
};

} // namespace sundrift::raster
