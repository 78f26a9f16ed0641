#pragma once

#include "sundrift/platform/frame_pacing.hpp"
#include "sundrift/platform/painted_list.hpp"
#include "sundrift/platform/window.hpp"
#include "sundrift/raster/rasteriser.hpp"

#include <functional>
#include <optional>

namespace sundrift::app {

/// Takes pictures to a window through whichever back end it has, at the render scale. A picture that has not
/// changed is not painted again, and once it has stood for a while it is seldom even asked for.
class Display {
public:
    using Clock = std::chrono::steady_clock;
    /// Replaces the list with the present moment, for an output of this size.
    using Picture = std::function<void(PixelSize, render::DrawList&)>;

    /// The window must outlive it.
    explicit Display(platform::Window& window);

    /// Shows the picture, in a frame that began at `began`. Gives the time that the frame took, waiting
    /// aside; nothing if there was nothing new to paint.
    std::optional<Clock::duration> show(const Picture& picture, Clock::time_point began);

    /// An empty scale follows the load. The load is judged against `least_hz`.
    void set_scale(std::optional<double> scale, double least_hz);
    double scale() const { return fixed_scale_.value_or(governor_.scale()); }

private:
    /// Gives the seconds that the GPU has lately needed; 0 if that is unknown.
    double paint(PixelSize size);

    platform::Window& window_;
    std::optional<raster::Rasteriser> rasteriser_; ///< unless the GPU paints
    platform::ScaleGovernor governor_;
    std::optional<double> fixed_scale_;
    double least_hz_ = 60;
    render::DrawList list_;
    platform::PaintedList painted_;
    double painted_scale_ = 1;
    Clock::time_point changed_at_; ///< when the picture last changed, or might have been about to
    Clock::time_point asked_at_;
};

} // namespace sundrift::app
