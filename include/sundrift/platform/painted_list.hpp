#pragma once

#include "sundrift/render/draw_list.hpp"

namespace sundrift::platform {

/// What is on the screen, so that it need not be painted again.
class PaintedList {
public:
    /// Whether this would give the same picture.
    bool matches(const render::DrawList& list) const;
    /// Takes the list, and leaves an old one in its place to be filled again.
    void take(render::DrawList& list);

private:
    render::DrawList list_;
    std::uint64_t newest_texture_ = 0;
};

} // namespace sundrift::platform
