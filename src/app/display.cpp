#include "display.hpp"

#include "sundrift/platform/gpu_painter.hpp"

#include <utility>

namespace sundrift::app {
namespace {

using namespace std::chrono_literals;

constexpr auto still_after = 500ms;
constexpr auto glance_interval = 100ms; // between looks at a still picture
/// A frame that waited for the display tells nothing of the CPU's load unless it took this many frames' time.
constexpr double late_load = 1.2;

} // namespace

Display::Display(platform::Window& window) : window_(window) {
    if (window.gpu() == nullptr) {
        rasteriser_.emplace(0);
    }
}

void Display::set_scale(std::optional<double> scale, double least_hz) {
    fixed_scale_ = scale;
    least_hz_ = least_hz;
}

std::optional<Display::Clock::duration> Display::show(const Picture& picture, Clock::time_point began) {
    const platform::Stir stir = window_.take_stir();
    if (stir != platform::Stir::none) {
        changed_at_ = began;
    }
    if (!window_.visible() || (began - changed_at_ > still_after && began - asked_at_ < glance_interval)) {
        return std::nullopt;
    }
    asked_at_ = began;
    const PixelSize size = rasteriser_ ? window_.size() : window_.gpu()->make_room(window_.size());
    picture(size, list_);
    const bool rescaled = std::exchange(painted_scale_, scale()) != scale();
    if (stir != platform::Stir::window && !rescaled && painted_.matches(list_)) {
        return std::nullopt;
    }
    changed_at_ = began;
    const double gpu_seconds = paint(size);
    painted_.take(list_);
    const Clock::duration painting = Clock::now() - began;
    window_.present();

    const Clock::duration whole = Clock::now() - began;
    const auto load_of = [this](Clock::duration time) {
        return std::chrono::duration<double>(time).count() * least_hz_;
    };
    const bool waited = window_.synchronised() && load_of(whole) < late_load;
    const Clock::duration work = waited ? painting : whole;
    if (!fixed_scale_) {
        governor_.note({load_of(work), load_of(whole), gpu_seconds * least_hz_});
    }
    return work;
}

double Display::paint(PixelSize size) {
    if (rasteriser_) {
        rasteriser_->draw(list_, scale(), window_.frame());
        return 0;
    }
    return window_.gpu()->draw(list_, size, scale()).gpu_seconds;
}

} // namespace sundrift::app
