#include "cars/bodies.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace sundrift::bake {

// Each is in the file of its name.
CarModel roadster();
CarModel wedge();
CarModel muscle();
CarModel rally();
CarModel speedster();
CarModel tourer();
CarModel coupe();
CarModel racer();
CarModel wagon();
CarModel hatch();
CarModel van();
CarModel pickup();
CarModel bus();
CarModel lorry();

namespace {

struct Body {
    std::string_view name;
    CarModel (*model)();
};

constexpr std::array bodies{
    Body{"roadster", roadster},
    Body{"wedge", wedge},
    Body{"muscle", muscle},
    Body{"rally", rally},
    Body{"speedster", speedster},
    Body{"tourer", tourer},
    Body{"coupe", coupe},
    Body{"racer", racer},
    Body{"wagon", wagon},
    Body{"hatch", hatch},
    Body{"van", van},
    Body{"pickup", pickup},
    Body{"bus", bus},
    Body{"lorry", lorry},
};

} // namespace

std::vector<std::string> car_bodies() {
    std::vector<std::string> names;
    names.reserve(bodies.size());
    for (const Body& body : bodies) {
        names.emplace_back(body.name);
    }
    return names;
}

CarModel car_model(std::string_view body) {
    for (const auto& [name, model] : bodies) {
        if (name == body) {
            return model();
        }
    }
    throw std::invalid_argument(fmt::format("there is no car body called '{}'", body));
}

} // namespace sundrift::bake
