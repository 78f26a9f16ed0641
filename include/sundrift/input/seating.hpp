#pragma once

#include "sundrift/input/schemes.hpp"

#include <vector>

namespace sundrift::input {

/// One player's place: their scheme, with its keys, and a pad or a wheel if they have one.
struct Place {
    SchemeId scheme = solo_scheme;
    std::optional<PadId> pad;
};

/// Which pads are whose. A pad is known by its connection, so two of a kind are never confused, and by its
/// model only to give it back its seat after it has dropped out.
class Seating {
public:
    /// One player has every pad. Several get one each, as pads come, beginning with those beyond the two
    /// halves of the keyboard.
    void seat_usually(std::size_t players);
    void seat(const std::vector<Place>& places);

    void connect(PadId pad, const PadInfo& info, const ControlSettings& settings);
    /// Its seat waits for it.
    void disconnect(PadId pad);
    /// Gives a spare pad the first seat that is waiting for one.
    void stand_in(PadId pad);
    /// Gives each set of pedals that plugs in by itself to the first player with a wheel whose bindings use
    /// them, and who has no such set yet.
    void share_out_pedals(const ControlSettings& settings);

    std::size_t players() const { return chairs_.size(); }
    SchemeId scheme(Seat seat) const { return seat < players() ? chairs_[seat].place.scheme : solo_scheme; }
    std::optional<PadId> pad(Seat seat) const {
        return seat < players() ? chairs_[seat].place.pad : std::nullopt;
    }
    std::optional<Seat> seat_of(PadId pad) const;
    /// The first that has lost its pad.
    std::optional<Seat> waiting() const;
    /// Null if it is not connected.
    const PadInfo* info(PadId pad) const;
    const std::map<PadId, PadInfo>& pads() const { return pads_; }

private:
    struct Chair {
        Place place;
        std::optional<std::string> lost_model;
        std::vector<PadId> pedals;
    };

    bool seated(PadId pad) const;
    bool could_use(const Chair& chair, PadId pedals, const ControlSettings& settings) const;
    void deal(PadId pad);

    std::vector<Chair> chairs_{1};
    bool dealing_ = false; ///< new pads take seats that have none
    std::map<PadId, PadInfo> pads_;
};

} // namespace sundrift::input
