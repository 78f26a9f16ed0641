#include "sundrift/input/seating.hpp"

#include <algorithm>

namespace sundrift::input {
namespace {

constexpr std::array<Seat, most_players> dealing_order{2, 3, 0, 1};

} // namespace

void Seating::seat_usually(std::size_t players) {
    chairs_.assign(std::clamp<std::size_t>(players, 1, most_players), {});
    dealing_ = players > 1;
    if (!dealing_) {
        return;
    }
    for (Seat seat = 0; seat < chairs_.size(); ++seat) {
        chairs_[seat].place.scheme = seat + 1;
    }
    for (const auto& [pad, info] : pads_) {
        deal(pad);
    }
}

void Seating::seat(const std::vector<Place>& places) {
    chairs_.clear();
    for (const Place& place : places) {
        chairs_.push_back({place});
    }
    dealing_ = false;
}

void Seating::deal(PadId pad) {
    for (const Seat seat : dealing_order) {
        if (seat < players() && !chairs_[seat].place.pad && !chairs_[seat].lost_model) {
            chairs_[seat].place.pad = pad;
            return;
        }
    }
}

void Seating::connect(PadId pad, const PadInfo& info, const ControlSettings& settings) {
    if (!pads_.try_emplace(pad, info).second) {
        return;
    }
    const auto own = std::ranges::find(chairs_, std::optional(info.model), &Chair::lost_model);
    if (own != chairs_.end()) {
        *own = {{own->place.scheme, pad}};
    } else if (dealing_ && !waiting() && !seat_of(pad, settings)) {
        deal(pad);
    }
}

void Seating::disconnect(PadId pad) {
    for (Chair& chair : chairs_) {
        if (chair.place.pad == pad) {
            chair = {{chair.place.scheme}, pads_[pad].model};
        }
    }
    pads_.erase(pad);
}

void Seating::stand_in(PadId pad) {
    if (const std::optional<Seat> seat = waiting(); seat && !seated(pad)) {
        chairs_[*seat] = {{scheme(*seat), pad}};
    }
}

bool Seating::seated(PadId pad) const {
    return std::ranges::any_of(chairs_, [pad](const Chair& chair) { return chair.place.pad == pad; });
}

std::optional<Seat> Seating::seat_of(PadId pad, const ControlSettings& settings) const {
    const PadInfo* its = info(pad);
    const bool may_be_pedals = its != nullptr && its->family == PadFamily::raw && !seated(pad);
    for (Seat seat = 0; seat < players(); ++seat) {
        const Place& place = chairs_[seat].place;
        const PadInfo* own = may_be_pedals && place.pad ? info(*place.pad) : nullptr;
        const bool goes_with_wheel = own != nullptr && own->family == PadFamily::raw &&
                                     own->model != its->model &&
                                     bindings_for(settings, place.scheme).uses(its->model);
        if (players() == 1 || place.pad == pad || goes_with_wheel) {
            return seat;
        }
    }
    return std::nullopt;
}

std::optional<Seat> Seating::waiting() const {
    const auto found =
        std::ranges::find_if(chairs_, [](const Chair& chair) { return chair.lost_model.has_value(); });
    return found != chairs_.end() ? std::optional(static_cast<Seat>(found - chairs_.begin())) : std::nullopt;
}

const PadInfo* Seating::info(PadId pad) const {
    const auto found = pads_.find(pad);
    return found != pads_.end() ? &found->second : nullptr;
}

} // namespace sundrift::input
