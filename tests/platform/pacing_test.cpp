#include "sundrift/core/random.hpp"
#include "sundrift/platform/frame_pacing.hpp"
#include "sundrift/platform/painted_list.hpp"
#include "sundrift/render/texture.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <functional>

namespace sundrift::platform {
namespace {

using namespace std::chrono_literals;

/// Runs a minute of frames whose load follows the scale, and gives how often the scale changed.
int run_frames(ScaleGovernor& governor, const std::function<Load(double)>& load_at) {
    int changes = 0;
    for (int frame = 0; frame < 3600; ++frame) {
        const double before = governor.scale();
        governor.note(load_at(before));
        changes += governor.scale() != before ? 1 : 0;
    }
    return changes;
}

/// Likewise, where all the work is the CPU's.
int run_minute(ScaleGovernor& governor, const std::function<double(double)>& load_at) {
    return run_frames(governor, [&load_at](double scale) {
        const double load = load_at(scale);
        return Load{load, load};
    });
}

} // namespace

TEST_CASE("frames come at the display's rate, unless a cap says otherwise") {
    CHECK(pace_for({}, 144, false).limit_hz == 144);
    CHECK(pace_for({.frame_cap = 30}, 144, true).limit_hz == 30);
    CHECK(pace_for({.frame_cap = 240}, 60, false).hz == 60);
    CHECK(pace_for({.vsync = false, .frame_cap = 240}, 60, false).limit_hz == 240);
}

TEST_CASE("the limiter stays out of the way of a display that sets the pace") {
    CHECK(pace_for({}, 59, true).limit_hz > 60); // SDL calls 59.94 Hz 59
    CHECK(pace_for({}, 59, true).limit_hz < 65);
    CHECK(pace_for({}, 59, false).limit_hz == Approx(59.94));
}

TEST_CASE("sharpness is given up for 60 frames a second, and for more only if asked") {
    CHECK(pace_for({}, 144, true).least_hz == 60);
    CHECK(pace_for({.frame_cap = 120}, 144, true).least_hz == 120);
    CHECK(pace_for({.frame_cap = 30}, 144, true).least_hz == 30);
}

TEST_CASE("jitter is taken out of the steps, and no time is lost") {
    const double hz = GENERATE(60, 120, 144);
    const std::chrono::nanoseconds period(static_cast<int>(1e9 / hz));
    Random random(1);
    StepSmoother smoother;
    std::chrono::nanoseconds last_lag{0};
    std::chrono::nanoseconds total{0};
    std::chrono::nanoseconds worst{0};
    for (int frame = 0; frame < 1000; ++frame) {
        const std::chrono::nanoseconds lag(random.below(1'000'000));
        const std::chrono::nanoseconds step = smoother.step(period + lag - last_lag, hz);
        last_lag = lag;
        total += step;
        worst = std::max(worst, std::chrono::abs(step - period));
    }
    CHECK(worst < 250us);
    CHECK(std::chrono::abs(total - 1000 * period) < 1ms);
}

TEST_CASE("a slow frame is stepped nearly whole at once, and no step goes backwards") {
    StepSmoother smoother;
    CHECK(smoother.step(170ms, 60) > 165ms);
    for (int frame = 0; frame < 20; ++frame) {
        CHECK(smoother.step(0ms, 60) >= 0ms);
    }
}

TEST_CASE("the render scale settles where the machine keeps up, and returns when it can") {
    ScaleGovernor governor;
    CHECK(run_minute(governor, [](double scale) { return 1.6 * scale * scale; }) == 3);
    CHECK(governor.scale() == 0.7);
    run_minute(governor, [](double scale) { return 5 * scale * scale; });
    CHECK(governor.scale() == 0.5);
    run_minute(governor, [](double scale) { return 0.7 * scale * scale; });
    CHECK(governor.scale() == 1);
}

TEST_CASE("hitches do not change the render scale") {
    ScaleGovernor governor;
    int frame = 0;
    const auto load_at = [&frame](double) {
        ++frame;
        return frame % 40 < 4 ? 30 : 0.5;
    };
    CHECK(run_minute(governor, load_at) == 0);
}

TEST_CASE("the render scale does not pulse when a GPU hides its load until it is late") {
    ScaleGovernor governor;
    const auto load_at = [](double scale) { return scale > 0.85 ? 1.5 : 0.1; };
    run_minute(governor, load_at);
    CHECK(run_minute(governor, load_at) <= 2);
}

TEST_CASE("a GPU that is a little late under adaptive vsync gets a scale that it can hold, and keeps it") {
    ScaleGovernor governor;
    double full_load = GENERATE(1.1, 1.5);
    const auto load_at = [&full_load](double scale) {
        const double gpu = full_load * scale * scale;
        return Load{0.1, std::max(1.001, gpu), gpu};
    };
    run_frames(governor, load_at);
    CHECK(governor.scale() == (full_load < 1.2 ? 0.9 : 0.8));
    CHECK(run_frames(governor, load_at) == 0);
    full_load = 0.6;
    run_frames(governor, load_at);
    CHECK(governor.scale() == 1);
}

TEST_CASE("sharpness is not given up for nothing") {
    ScaleGovernor governor;
    const auto slow_to_present = [](double scale) { return 2 + 0.05 * scale * scale; };
    run_minute(governor, slow_to_present);
    CHECK(governor.scale() == 1);
    CHECK(run_minute(governor, slow_to_present) == 0);
    run_minute(governor, [](double scale) { return scale > 0.75 ? 3 : 0.9; });
    CHECK(governor.scale() == 0.7);
}

TEST_CASE("a list is painted again if a texture has been replaced at the same address") {
    const Image atlas({4, 4});
    render::Texture texture(atlas, {0, 0, 4, 4});
    const render::DrawList list{render::Sprite{&texture}};
    render::DrawList taken = list;
    PaintedList painted;
    painted.take(taken);
    CHECK(painted.matches(list));
    texture = render::Texture(atlas, {0, 0, 2, 2});
    CHECK_FALSE(painted.matches(list));
}

} // namespace sundrift::platform
