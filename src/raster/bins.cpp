#include "bins.hpp"

#include "shapes.hpp"

#include <numeric>

namespace sundrift::raster {

namespace {

Region scissored(Region frame, PixelRect rect) {
    const auto pixels = [](double start, double length, Range limit) {
        return centres_between(start, start + length, limit);
    };
    return {pixels(rect.x, rect.width, frame.columns), pixels(rect.y, rect.height, frame.rows)};
}

} // namespace

void Bins::fill(std::span<const render::DrawCommand> commands, Region frame) {
    find_entries(commands, frame);

    // A counting sort: each band's start begins at its end, and moves back as the band fills.
    starts_.assign(bands_of(frame.rows).end + 1, 0);
    for (const Entry& entry : entries_) {
        const Range bands = bands_of(entry.reach.rows);
        for (int band = bands.first; band < bands.end; ++band) {
            ++starts_[band];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(starts_.back());
    for (const Entry& entry : entries_) {
        const Range bands = bands_of(entry.reach.rows);
        for (int band = bands.first; band < bands.end; ++band) {
            sorted_[--starts_[band]] = entry;
        }
    }
}

void Bins::find_entries(std::span<const render::DrawCommand> commands, Region frame) {
    entries_.clear();
    Region limit = frame;
    for (const render::DrawCommand& command : commands) {
        if (const auto* scissor = std::get_if<render::Scissor>(&command)) {
            limit = scissored(frame, scissor->rect);
        } else if (!limit.empty()) {
            visit_shape(command, [&](const auto& shape) {
                if (const Region region = reach(shape, limit); !region.empty()) {
                    entries_.push_back({&command, region});
                }
            });
        }
    }
}

} // namespace sundrift::raster
