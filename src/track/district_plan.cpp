#include "district_plan.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/track/districts.hpp"

#include <algorithm>

namespace sundrift::track {

namespace {

constexpr double district_blend_length = 100; // m over which the ground changes between districts
constexpr double usual_district_length = 900; // m

/// Where a district begins.
struct DistrictStart {
    double distance = 0;
    const District* district = nullptr;
};

/// The theme's districts in turn. Its first is open, and the last here is too.
std::vector<const District*> default_districts(const Theme& theme, double length) {
    const auto in_turn = [&theme](std::size_t turn) {
        return &theme.districts[turn % theme.districts.size()];
    };
    std::vector<const District*> order;
    while (static_cast<double>(order.size()) * usual_district_length < length) {
        order.push_back(in_turn(order.size()));
    }
    for (std::size_t turn = order.size(); !is_open(*order.back()); ++turn) {
        order.back() = in_turn(turn);
    }
    return order;
}

/// A fork's section has no share in the plan: it carries on the last district, which is open.
std::vector<DistrictStart> plan_districts(const TrackFile& track, const Road& road,
                                          std::span<const double> starts, const Ending& ending) {
    const double length = ending.gate == GateKind::fork ? starts[track.sections.size() - 1] : road.length;
    const District* usual = &track.theme->districts.front();
    std::vector<DistrictStart> plan;
    for (std::size_t index = 0; index < track.sections.size(); ++index) {
        if (const District* district = track.sections[index].district) {
            plan.push_back({starts[index], district});
        }
    }
    for (const CircuitStretch& stretch : track.stretches) {
        if (stretch.district != nullptr) {
            plan.push_back({stretch.distance, stretch.district});
        }
    }
    if (plan.empty()) {
        const std::vector<const District*> order =
            track.districts.empty() ? default_districts(*track.theme, length) : track.districts;
        for (std::size_t index = 0; index < order.size(); ++index) {
            plan.push_back(
                {length * static_cast<double>(index) / static_cast<double>(order.size()), order[index]});
        }
    } else if (plan.front().distance > 0) {
        plan.insert(plan.begin(), {0, usual});
    }
    if (!track.closed() && !is_open(*plan.back().district)) {
        // A bridge comes to land before the road ends.
        plan.push_back(
            {std::max(length - district_blend_length, (plan.back().distance + length) / 2), usual});
    }
    return plan;
}

void blend_districts(Road& road, std::span<const DistrictStart> plan) {
    const District* first = plan.front().district;
    const District* on_land = is_open(*first) ? first : &road.theme->districts.front();
    const District* first_neighbour = road.closed ? plan.back().district : on_land;
    std::size_t index = 0;
    for (std::size_t joint = 0; joint < road.joints.size(); ++joint) {
        const double distance = road.distance_of(joint);
        while (index + 1 < plan.size() && plan[index + 1].distance <= distance) {
            ++index;
        }
        const DistrictStart& start = plan[index];
        const double end = index + 1 < plan.size() ? plan[index + 1].distance : road.length;
        const double blended_by = std::min(end, start.distance + district_blend_length);
        road.joints[joint].district = {index > 0 ? plan[index - 1].district : first_neighbour, start.district,
                                       smooth_ramp(start.distance, blended_by, distance)};
    }
}

} // namespace

void lay_districts(Road& road, const TrackFile& track, std::span<const double> starts, const Ending& ending) {
    blend_districts(road, plan_districts(track, road, starts, ending));
}

} // namespace sundrift::track
