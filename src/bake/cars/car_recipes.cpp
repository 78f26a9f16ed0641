#include "cars/car_recipes.hpp"

#include "cars/car_atlas.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace sundrift::bake {
namespace {

struct Body {
    std::string_view name;
    CarModel (*model)();
    Role role;
};

constexpr std::array bodies{
    Body{"roadster", roadster, Role::player},
    Body{"wedge", wedge, Role::player},
    Body{"muscle", muscle, Role::player},
    Body{"rally", rally, Role::player},
    Body{"speedster", speedster, Role::player},
    Body{"tourer", tourer, Role::player},
    Body{"coupe", coupe, Role::rival},
    Body{"racer", racer, Role::rival},
    Body{"wagon", wagon, Role::traffic},
    Body{"hatch", hatch, Role::traffic},
    Body{"van", van, Role::traffic},
    Body{"pickup", pickup, Role::traffic},
    Body{"bus", bus, Role::traffic},
    Body{"lorry", lorry, Role::traffic},
};

const Body& find_body(std::string_view name) {
    for (const Body& body : bodies) {
        if (body.name == name) {
            return body;
        }
    }
    throw std::invalid_argument(fmt::format("there is no car body called '{}'", name));
}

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
    return find_body(body).model();
}

void bake_car(std::string_view body, const std::filesystem::path& assets) {
    const CarModel car = car_model(body);
    const glm::vec3 size{car.width, car.body.bounds().high.y, car.length};
    car_atlas(car, view_rows(find_body(body).role, size))
        .write(assets, fmt::format("car-{}", body), ImageFormat::webp);
}

} // namespace sundrift::bake
