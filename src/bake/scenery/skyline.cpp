#include "scenery/skyline.hpp"

#include "paint/bloom.hpp"

#include <glm/common.hpp>

namespace sundrift::bake {
namespace {

Impostor from_afar(const Mesh& model, int pixels, float margin_pixels, const Light& light) {
    constexpr float widths_away = 40;
    const Bounds bounds = model.bounds();
    const float width = bounds.high.x - bounds.low.x;
    const View view{.eye = {0, 0, -widths_away * width},
                    .pixels_per_metre = pixels / width,
                    .margin = margin_pixels * width / pixels};
    Impostor impostor = render_impostor(model, view, light);
    impostor.colour.pixels_per_unit = pixels;
    return impostor;
}

} // namespace

Picture skyline(const Mesh& model, int pixels, const Light& light) {
    return from_afar(model, pixels, 0, light).colour;
}

Picture lit_skyline(const Mesh& model, int pixels, const Light& light) {
    constexpr float bloom_pixels = 7;
    Impostor impostor = from_afar(model, pixels, 3 * bloom_pixels, light);
    const Picture halo = blurred(impostor.glow, bloom_pixels);
    for (std::size_t index = 0; index < halo.pixels.size(); ++index) {
        glm::vec4& pixel = impostor.colour.pixels[index];
        pixel += (1.0F - pixel) * glm::min(halo.pixels[index], 1.0F);
    }
    return std::move(impostor.colour);
}

} // namespace sundrift::bake
