#include "sundrift/raster/rasteriser.hpp"

#include "bins.hpp"
#include "crew.hpp"
#include "shapes.hpp"
#include "sundrift/render/layers.hpp"

#include <hwy/cache_control.h>

#include <optional>
#include <span>

namespace sundrift::raster {

namespace {

/// Beyond this, memory rather than arithmetic sets the pace.
constexpr int most_automatic_threads = 8;
constexpr int most_threads = 64;

int crew_size(int wanted) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return wanted > 0 ? std::min(wanted, most_threads) : std::clamp(cores, 1, most_automatic_threads);
}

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

/// The part of `target` that is within `rect`.
PixelView part_of(PixelView target, const PixelRect& rect) {
    return {target.row(rect.y) + rect.x, {rect.width, rect.height}, target.stride};
}

bool holds(PixelSize size, const PixelRect& rect) {
    return rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0 &&
           rect.width <= size.width - rect.x && rect.height <= size.height - rect.y;
}

} // namespace

struct Rasteriser::Workshop {
    Bins bins;
    PixelView target;
    std::vector<Easel> easels; ///< one for each thread
    render::DrawList reduced_list;
    std::vector<std::uint32_t> reduced_pixels;
    std::optional<render::Texture::Level> reduced; ///< set while the crew enlarges it, rather than paints
    Crew crew;

    explicit Workshop(int threads)
        : easels(threads, Easel{best_kernels()}), crew(threads, [this](int worker, int index) {
              if (reduced) {
                  enlarge_band(index);
              } else {
                  paint_band(easels[worker], index);
              }
          }) {}

    void paint_all(std::span<const render::DrawCommand> commands, PixelView pixels) {
        const Region frame{{0, pixels.size.width}, {0, pixels.size.height}};
        if (frame.empty()) {
            return;
        }
        bins.fill(commands, frame);
        if (bins.empty()) {
            return;
        }
        target = pixels;
        for (Easel& easel : easels) {
            easel.band.fit(target.size.width, easel.kernels.tile_width);
        }
        crew.run(bands_of(frame.rows).end);
    }

    /// Paints a scene at `size`, and stretches that over `view`, which is no smaller.
    void paint_reduced(const render::Layer& scene, PixelSize size, PixelView view) {
        render::fit_scene(scene, {0, 0, size.width, size.height}, reduced_list);
        // A sampler reads the row below the last, and past a row's end.
        const std::size_t count = static_cast<std::size_t>(size.width) * (size.height + 1);
        reduced_pixels.assign(count + render::Texture::overrun, 0);
        paint_all(reduced_list, {reduced_pixels.data(), size, size.width});

        target = view;
        reduced = {size, size.width, reduced_pixels.data()};
        crew.run(bands_of({0, view.size.height}).end);
        reduced.reset();
    }

    Range rows_of(int band) const {
        return {band * band_height, std::min((band + 1) * band_height, target.size.height)};
    }

    /// The corner pixels of the two pictures meet, so nothing beyond the reduced one is mixed in.
    void enlarge_band(int index) const {
        const auto ramp = [](int from, int to) {
            return Ramp{pixel_centre, static_cast<float>(from - 1) / static_cast<float>(std::max(1, to - 1))};
        };
        const Ramp u = ramp(reduced->size.width, target.size.width);
        const Ramp v = ramp(reduced->size.height, target.size.height);
        for (int y = rows_of(index).first; y < rows_of(index).end; ++y) {
            easels.front().kernels.enlarge(*reduced, u, v.start + v.step * static_cast<float>(y),
                                           target.row(y), target.size.width);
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
    workshop_->paint_all(list, target);
}

void Rasteriser::draw(const render::DrawList& list, double scale, PixelView target) {
    if (scale >= 1) {
        draw(list, target);
        return;
    }
    for (std::span<const render::DrawCommand> rest = list; !rest.empty();) {
        const render::Layer layer = render::take_layer(rest);
        if (layer.scene && holds(target.size, *layer.scene)) {
            const PixelRect rect = render::scaled(*layer.scene, scale);
            workshop_->paint_reduced(layer, {rect.width, rect.height}, part_of(target, *layer.scene));
        } else {
            workshop_->paint_all(layer.commands, target);
        }
    }
}

int Rasteriser::threads() const {
    return static_cast<int>(workshop_->easels.size());
}

} // namespace sundrift::raster
