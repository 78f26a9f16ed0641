#include "sundrift/render/layers.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

bool is_border(const DrawCommand& command) {
    const auto* scissor = std::get_if<Scissor>(&command);
    return scissor != nullptr && *scissor == scene_border;
}

/// Between the pixel edges nearest to two corners.
PixelRect rounded(Point low, Point high) {
    const auto edge = [](float position) { return static_cast<int>(std::lround(position)); };
    return {edge(low.x), edge(low.y), edge(high.x) - edge(low.x), edge(high.y) - edge(low.y)};
}

Box box_of(const PixelRect& rect) {
    return {{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
}

/// Carries commands from one box to another.
class Mover {
public:
    Mover(const Box& from, const Box& to)
        : factor_((to.high - to.low) / (from.high - from.low)), offset_(to.low - from.low * factor_) {}

    void operator()(Polygon& polygon) const {
        for (Corner& corner : polygon.corners) {
            corner.at = moved(corner.at);
        }
    }

    void operator()(Sprite& sprite) const {
        sprite.box = {moved(sprite.box.low), moved(sprite.box.high)};
        sprite.clip_row = moved({0, sprite.clip_row}).y;
    }

    void operator()(BentSprite& bent) const {
        (*this)(bent.sprite);
        for (float& shift : bent.shifts) {
            shift *= factor_.x;
        }
    }

    void operator()(Quad& quad) const {
        for (Point& corner : quad.corners) {
            corner = moved(corner);
        }
    }

    void operator()(Scissor& scissor) const {
        const Box box = box_of(scissor.rect);
        scissor.rect = rounded(moved(box.low), moved(box.high));
    }

private:
    Point moved(Point point) const { return point * factor_ + offset_; }

    Point factor_;
    Point offset_;
};

} // namespace

Layer take_layer(std::span<const DrawCommand>& rest) {
    const bool scene = is_border(rest.front());
    const auto first = rest.begin() + (scene ? 1 : 0);
    const auto end = std::find_if(first, rest.end(), is_border);
    Layer layer{{first, end}};
    if (const auto* view = scene && first != end ? std::get_if<Scissor>(&*first) : nullptr) {
        layer.scene = view->rect;
    }
    rest = {scene && end != rest.end() ? end + 1 : end, rest.end()};
    return layer;
}

PixelRect scaled(const PixelRect& rect, double scale) {
    const Box box = box_of(rect);
    const auto factor = static_cast<float>(scale);
    PixelRect result = rounded(box.low * factor, box.high * factor);
    result.width = std::max(result.width, std::min(rect.width, 1));
    result.height = std::max(result.height, std::min(rect.height, 1));
    return result;
}

void fit_scene(const Layer& layer, const PixelRect& rect, DrawList& list) {
    const Mover mover(box_of(layer.scene.value_or(rect)), box_of(rect));
    list.assign(layer.commands.begin(), layer.commands.end());
    for (DrawCommand& command : list) {
        std::visit(mover, command);
    }
}

} // namespace sundrift::render
