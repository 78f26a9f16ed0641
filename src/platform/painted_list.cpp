#include "sundrift/platform/painted_list.hpp"

#include "sundrift/render/texture.hpp"

#include <algorithm>

namespace sundrift::platform {
namespace {

struct TextureOf {
    const render::Texture* operator()(const render::Polygon& polygon) const { return polygon.grain.texture; }
    const render::Texture* operator()(const render::Sprite& sprite) const { return sprite.texture; }
    const render::Texture* operator()(const render::BentSprite& bent) const { return bent.sprite.texture; }
    const render::Texture* operator()(const render::Quad& quad) const { return quad.texture; }
    const render::Texture* operator()(const render::Scissor& /*scissor*/) const { return nullptr; }
};

/// A texture that has taken the address of one in an earlier list is newer than any in that list.
std::uint64_t newest_texture_in(const render::DrawList& list) {
    std::uint64_t newest = 0;
    for (const render::DrawCommand& command : list) {
        if (const render::Texture* texture = std::visit(TextureOf{}, command)) {
            newest = std::max(newest, texture->serial());
        }
    }
    return newest;
}

} // namespace

bool PaintedList::matches(const render::DrawList& list) const {
    return list == list_ && newest_texture_in(list) == newest_texture_;
}

void PaintedList::take(render::DrawList& list) {
    list_.swap(list);
    newest_texture_ = newest_texture_in(list_);
}

} // namespace sundrift::platform
