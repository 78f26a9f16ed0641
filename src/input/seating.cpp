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
    }
    share_out_pedals(settings);
    if (dealing_ && !waiting() && !seat_of(pad)) {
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

bool Seating::could_use(const Chair& chair, PadId pedals, const ControlSettings& settings) const {
    const PadInfo* wheel = chair.place.pad ? info(*chair.place.pad) : nullptr;
    const PadInfo* theirs = info(pedals);
    return wheel != nullptr && theirs != nullptr && wheel->family == PadFamily::raw && !seated(pedals) &&
           wheel->model != theirs->model && bindings_for(settings, chair.place.scheme).uses(theirs->model);
}

void Seating::share_out_pedals(const ControlSettings& settings) {
    for (Chair& chair : chairs_) {
        std::erase_if(chair.pedals, [&](PadId pedals) { return !could_use(chair, pedals, settings); });
    }
    const auto model_of = [this](PadId pad) { return pads_.at(pad).model; };
    for (const auto& [pad, its] : pads_) {
        for (Chair& chair : chairs_) {
            if (!seat_of(pad) && could_use(chair, pad, settings) &&
                std::ranges::count(chair.pedals, its.model, model_of) == 0) {
                chair.pedals.push_back(pad);
            }
        }
    }
}

std::optional<Seat> Seating::seat_of(PadId pad) const {
    for (Seat seat = 0; seat < players(); ++seat) {
        if (players() == 1 || chairs_[seat].place.pad == pad ||
            std::ranges::count(chairs_[seat].pedals, pad) > 0) {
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
