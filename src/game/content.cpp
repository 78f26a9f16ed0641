#include "sundrift/game/content.hpp"

namespace sundrift::game {

Content::Content(const std::filesystem::path& assets_folder)
    : assets(assets_folder), catalogue(assets_folder), garage(sim::read_garage(assets_folder / "cars.toml")) {
}

render::Art load_art(const Content& content, render::ImageLoader load) {
    std::vector<std::string> bodies;
    bodies.reserve(content.garage.bodies.size());
    for (const sim::Body& body : content.garage.bodies) {
        bodies.push_back(body.name);
    }
    return render::load_art(content.assets, content.catalogue.themes(), bodies, load);
}

} // namespace sundrift::game
