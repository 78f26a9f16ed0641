#include "scenery/glowing.hpp"

#include "paint/bloom.hpp"

#include <future>

namespace sundrift::bake {
namespace {

constexpr float bloom_pixels = 9;
constexpr float bloom_reach = 2.5F; // in its own radii
constexpr float bloom_core = 0.25F;
constexpr float bloom_halo = 1.3F;

} // namespace

void add_with_glow(PropList& list, const std::string& name, View view, std::function<Mesh()> model) {
    view.margin = std::max(view.margin, bloom_reach * bloom_pixels / view.pixels_per_metre);
    // Whichever layer is asked for first renders both.
    const std::shared_future<Impostor> impostor =
        std::async(std::launch::deferred, [light = list.light(), view, model = std::move(model)] {
            return render_impostor(model(), view, light);
        });
    list.add({name, [impostor] { return impostor.get().colour; }});
    list.add({name + "-glow", [impostor] {
                  return halved(halved(bloomed(impostor.get().glow, bloom_pixels, bloom_core, bloom_halo)));
              }});
}

} // namespace sundrift::bake
