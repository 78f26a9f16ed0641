#include "cars/car_views.hpp"

#include <algorithm>
#include <cmath>

// Steps widen where a degree moves the outline by fewer pixels: further off, and nearer to side-on.
namespace sundrift::bake {
namespace {

constexpr float chase_distance = 8.6F;
constexpr float chase_height = 2.6F;
constexpr float low_height = 1; ///< of a bumper camera, or of the chase camera above a car that has jumped
constexpr glm::vec3 open_car_size{2, 1.12F, 4.2F};
constexpr glm::vec3 closed_car_size{2.1F, 1.38F, 4.6F};
constexpr float longest_car = 4.8F;

std::vector<ViewRow> players_rows() {
    const std::vector<float> driving{0, 2, 4, 6, 8.5, 11, 13.5, 16, 19, 22, 25, 28, 31, 34, 37, 40.5};
    const std::vector<float> spinning{47, 57, 69, 82, 95, 108, 120, 132, 144, 156, 168, 180};
    return {
        {chase_distance,
         chase_height,
         150,
         driving,
         Wheels::steering,
         {Mood::calm, Mood::thrilled, Mood::shaken, Mood::triumphant}},
        {chase_distance,
         chase_height,
         102,
         spinning,
         Wheels::still,
         {Mood::calm, Mood::shaken, Mood::triumphant}},
        {chase_distance,
         low_height,
         104,
         {0, 7, 15, 26},
         Wheels::still,
         {Mood::calm, Mood::thrilled, Mood::shaken}},
        {16, chase_height, 62, {0, 6, 13, 22, 34}},
        {40, chase_height, 30, {0, 6, 13, 22, 34, 50, 75, 105, 135, 160, 180}},
    };
}

std::vector<ViewRow> others_rows(Role role) {
    const std::vector<float> fine{0, 3, 6, 9, 13, 17, 22, 28, 35, 44};
    const std::vector<float> medium{0, 4, 8, 13, 19, 26, 35};
    const std::vector<float> far{0, 5, 10, 16, 23, 32, 44, 60};
    std::vector<ViewRow> rows{
        {chase_distance, chase_height, 106, fine, Wheels::turning},
        {chase_distance, low_height, 86, {0, 6, 13, 22, 34}},
        {13, chase_height, 72, medium, Wheels::turning},
        {22, chase_height, 48, medium},
        {48, chase_height, 26, far},
    };
    if (role == Role::rival) {
        rows.push_back({13, chase_height, 56, {47, 62, 78, 95, 112, 129, 146, 163, 180}});
        rows.push_back({48, chase_height, 22, {80, 105, 130, 155, 180}});
    } else {
        rows.push_back({chase_distance, chase_height, 80, {57}});
    }
    return rows;
}

} // namespace

std::vector<ViewRow> view_rows(Role role, glm::vec3 size) {
    // Part of a picture's height is the deck, which a tall vehicle does not show more of.
    constexpr float deck = 0.9F;
    const auto area = [](glm::vec3 of) { return (of.x + 0.3F * of.z) * (of.y + deck); };
    const glm::vec3 usual = role == Role::player ? open_car_size : closed_car_size;
    const float fineness = std::min(1.0F, std::sqrt(area(usual) / area(size)));
    const float overhang = std::max(0.0F, size.z - longest_car) / 2;
    std::vector<ViewRow> rows = role == Role::player ? players_rows() : others_rows(role);
    for (ViewRow& row : rows) {
        const float further = row.distance + overhang;
        row.pixels_per_metre = std::round(row.pixels_per_metre * fineness * row.distance / further);
        row.distance = further;
    }
    return rows;
}

} // namespace sundrift::bake
