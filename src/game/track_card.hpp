#pragma once

#include "screen.hpp"
#include "sundrift/render/minimap.hpp"

namespace sundrift::game {

/// In the player's language, or else as its file has it.
std::string landscape_name(const Phrasebook& words, const track::Theme& theme);

/// A track's plan, landscape and length, in the right-hand column of a menu; or why it cannot be driven.
class TrackCard {
public:
    explicit TrackCard(const track::TrackFile& track);
    TrackCard(const TrackCard&) = delete;
    TrackCard& operator=(const TrackCard&) = delete;

    bool drivable() const { return map_.has_value(); }
    /// Gives the row below it.
    float draw(const render::Canvas& canvas, float top, Colour accent) const;

private:
    track::Course course_;
    std::optional<render::Minimap> map_;
    int laps_;
    std::string fault_;
};

/// In the card's place. Gives the row below it.
float draw_track_fault(const render::Canvas& canvas, const std::string& fault, float top);

/// A name, cut short to fit a row of the left-hand column.
std::string listed_name(const Shared& shared, std::string_view name);

} // namespace sundrift::game
