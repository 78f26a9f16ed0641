#include "sundrift/raster/rasteriser.hpp"

#include "crew.hpp"
#include "shapes.hpp"

#include <hwy/cache_control.h>

#include <numeric>
#include <optional>
#include <span>
#include <type_traits>

namespace sundrift::raster {

namespace {

/// Beyond this, memory rather than arithmetic sets the pace.
constexpr int most_automatic_threads = 8;
constexpr int most_threads = 64;

int crew_size(int wanted) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return wanted > 0 ? std::min(wanted, most_threads) : std::clamp(cores, 1, most_automatic_threads);
}

Region scissored(Region frame, PixelRect rect) {
    const auto pixels = [](double start, double length, Range limit) {
        return centres_between(start, start + length, limit);
    };
    return {pixels(rect.x, rect.width, frame.columns), pixels(rect.y, rect.height, frame.rows)};
}

/// Calls `action` on the command, unless it is a `Scissor`.
template <class Action>
void visit_shape(const render::DrawCommand& command, const Action& action) {
    std::visit(
        [&action]<class Command>(const Command& shape) {
            if constexpr (!std::is_same_v<Command, render::Scissor>) {
                action(shape);
            }
        },
        command);
}

/// A command that may touch the frame.
struct Entry {
    const render::DrawCommand* command = nullptr;
    Region reach;
};

/// A band's commands lie scattered through the list, so each is asked for a little before it is painted.
constexpr std::ptrdiff_t commands_ahead = 3;

void prefetch(const render::DrawCommand& command) {
    constexpr std::size_t cache_line = 64;
    const auto bytes = std::as_bytes(std::span(&command, 1));
    for (std::size_t offset = 0; offset < bytes.size(); offset += cache_line) {
        hwy::Prefetch(&bytes[offset]);
    }
    hwy::Prefetch(&bytes.back());
}

Range bands_of(Range rows) {
    return {rows.first / band_height, (rows.end + band_height - 1) / band_height};
}

/// The commands of a frame, sorted by the bands that they touch, the nearest first.
class Bins {
public:
    void fill(const render::DrawList& list, Region frame) {
        find_entries(list, frame);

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

    std::span<const Entry> of_band(int band) const {
        return std::span(sorted_).subspan(starts_[band], starts_[band + 1] - starts_[band]);
    }

private:
    void find_entries(const render::DrawList& list, Region frame) {
        entries_.clear();
        Region limit = frame;
        for (const render::DrawCommand& command : list) {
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

    std::vector<Entry> entries_;
    std::vector<std::size_t> starts_;
    std::vector<Entry> sorted_;
};

} // namespace

struct Rasteriser::Workshop {
    Bins bins;
    PixelView target;
    std::vector<Easel> easels; ///< one for each thread
    std::vector<std::uint32_t> small_pixels;
    std::optional<render::Texture::Level> small; ///< set while the crew enlarges it, rather than paints
    Crew crew;

    explicit Workshop(int threads)
        : easels(threads, Easel{best_kernels()}), crew(threads, [this](int worker, int index) {
              small ? enlarge_band(index) : paint_band(easels[worker], index);
          }) {}

    Range rows_of(int band) const {
        return {band * band_height, std::min((band + 1) * band_height, target.size.height)};
    }

    /// The corner pixels of the two pictures meet, so nothing beyond the small one is mixed in.
    void enlarge_band(int index) const {
        const auto ramp = [](int from, int to) {
            return Ramp{pixel_centre, static_cast<float>(from - 1) / static_cast<float>(std::max(1, to - 1))};
        };
        const Ramp u = ramp(small->size.width, target.size.width);
        const Ramp v = ramp(small->size.height, target.size.height);
        for (int y = rows_of(index).first; y < rows_of(index).end; ++y) {
            easels.front().kernels.enlarge(*small, u, v.start + v.step * static_cast<float>(y), target.row(y),
                                           target.size.width);
        }
    }

    void paint_band(Easel& easel, int index) const {
        const auto entries = bins.of_band(index);
        if (entries.empty()) {
            return;
        }
        const Range rows = rows_of(index);
        easel.band.begin(rows.first);
        for (const Entry& entry : entries) {
            prefetch(*(&entry + std::min(commands_ahead, &entries.back() - &entry))->command);
            const Range reached = entry.reach.rows.within(rows);
            const Patch patch = easel.band.showing(
                {entry.reach.columns, RowSet::of({reached.first - rows.first, reached.end - rows.first})});
            if (!patch.empty()) {
                visit_shape(*entry.command, [&](const auto& shape) { paint(shape, patch, easel); });
            }
        }
        easel.kernels.finish(easel.band, target);
    }
};

Rasteriser::Rasteriser(int threads) : workshop_(std::make_unique<Workshop>(crew_size(threads))) {}
Rasteriser::Rasteriser(Rasteriser&&) noexcept = default;
Rasteriser& Rasteriser::operator=(Rasteriser&&) noexcept = default;
Rasteriser::~Rasteriser() = default;

void Rasteriser::draw(const render::DrawList& list, PixelView target) {
    const Region frame{{0, target.size.width}, {0, target.size.height}};
    if (frame.empty()) {
        return;
    }
    workshop_->target = target;
    workshop_->bins.fill(list, frame);
    for (Easel& easel : workshop_->easels) {
        easel.band.fit(target.size.width, easel.kernels.tile_width);
    }
    workshop_->crew.run(bands_of(frame.rows).end);
}

void Rasteriser::draw(const render::DrawList& list, PixelSize size, PixelView target) {
    size = {std::min(size.width, target.size.width), std::min(size.height, target.size.height)};
    if (size == target.size || size.width <= 0 || size.height <= 0) {
        draw(list, target);
        return;
    }
    // A sampler reads the row below the last, and past a row's end.
    std::vector<std::uint32_t>& pixels = workshop_->small_pixels;
    pixels.assign(static_cast<std::size_t>(size.width) * (size.height + 1) + render::Texture::overrun, 0);
    draw(list, {pixels.data(), size, size.width});

    workshop_->target = target;
    workshop_->small = {size, size.width, pixels.data()};
    workshop_->crew.run(bands_of({0, target.size.height}).end);
    workshop_->small.reset();
}

int Rasteriser::threads() const {
    return static_cast<int>(workshop_->easels.size());
}

} // namespace sundrift::raster
