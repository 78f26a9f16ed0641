#include "menu_screen.hpp"
#include "prompts.hpp"
#include "source_names.hpp"
#include "test_drive.hpp"

namespace sundrift::game {
namespace {

constexpr float light_dimming = 0.15F; // the car is there to be watched
constexpr render::Column menu_column{-210, 280};
constexpr render::Column panel_column{296, 198};
constexpr std::size_t rows_above_the_car = 6;
constexpr std::size_t response_points = 51;

enum class Topic : std::uint8_t { controls, steering, motion };

constexpr std::array headings{"options.controls", "controls.steering", "controls.motion"};

/// A menu beside the live tilt, over a car that answers to it. Its pages share one test drive.
class ControlsScreen final : public MenuScreen {
public:
    ControlsScreen(Shared& common, Topic topic, std::shared_ptr<TestDrive> drive, NextScreen back,
                   Backdrop behind, std::size_t row = 0)
        : MenuScreen(common, headings[static_cast<std::size_t>(topic)], std::move(back), behind),
          topic_(topic), drive_(std::move(drive)) {
        menu().select(row);
    }

    Transition tick(const input::SeatInputs& inputs) override {
        drive_->tick(inputs[0]);
        return std::nullopt;
    }

private:
    input::Scheme& scheme() const { return settings().controls.schemes[drive_->scheme()]; }

    render::Column column() const override { return menu_column; }
    std::size_t most_rows() const override { return rows_above_the_car; }

    MenuRows rows() override {
        if (topic_ == Topic::controls) {
            return controls_rows();
        }
        return topic_ == Topic::steering ? steering_rows() : motion_rows();
    }

    MenuRows controls_rows() {
        const input::SchemeId id = drive_->scheme();
        MenuRow rumble = dial_row(words(), "controls.rumble", scheme().rumble, dials::share);
        rumble.change = [this, turn = rumble.change](int steps) {
            turn(steps);
            shared().haptics.sample(0);
        };
        return {action_row(words(), "controls.steering", [this] { return open(Topic::steering); }),
                action_row(words(), "controls.motion", [this] { return open(Topic::motion); }),
                action_row(words(), "controls.bindings",
                           [this, id] { return bindings_screen(shared(), id, back_here(), backdrop()); }),
                value_row(words(), "controls.throttle",
                          say(scheme().manual_throttle ? "controls.manual" : "controls.automatic"),
                          [this](int) { scheme().manual_throttle = !scheme().manual_throttle; }),
                rumble,
                scheme_row()};
    }

    MenuRow scheme_row() {
        const input::SchemeId id = drive_->scheme();
        MenuRow row = value_row(words(), "controls.player", scheme_name(shared(), id), [this, id](int steps) {
            drive_->try_scheme(stepped(id, steps, input::scheme_count));
        });
        if (id != input::solo_scheme && shared().controls.players() == 1) {
            row.help = say("controls.shared_help", id);
        }
        return row;
    }

    MenuRows steering_rows() {
        input::Feel& feel = scheme().feel;
        return {trying_row(),
                dial_row(words(), "controls.sensitivity", feel.sensitivity, dials::sensitivity),
                dial_row(words(), "controls.smoothing", feel.smoothing, dials::smoothing,
                         say("controls.milliseconds", std::lround(feel.smoothing * 1000))),
                dial_row(words(), "controls.curve", feel.curve, dials::share),
                dead_zone_row(),
                switch_row(words(), "controls.mouse", scheme().mouse)};
    }

    MenuRows motion_rows() {
        MenuRow recentre = action_row(words(), "controls.recentre", [this] {
            shared().controls.recentre(0);
            return std::nullopt;
        });
        recentre.note = control_name(shared(), input::Control::recentre);
        if (!shared().controls.has_motion(0)) {
            recentre.choose = nullptr;
            recentre.note = say("controls.no_sensors");
        }
        return {switch_row(words(), "controls.motion_on", scheme().motion), recentre,
                dial_row(words(), "controls.range", scheme().motion_range, dials::motion_range,
                         say("controls.degrees", scheme().motion_range)),
                switch_row(words(), "controls.invert", scheme().motion_inverted)};
    }

    /// On any other row, steering by keys or stick would also change its value.
    MenuRow trying_row() {
        MenuRow row = action_row(words(), "controls.try", {});
        row.lit = true;
        row.note = steering_name(shared());
        return row;
    }

    MenuRow dead_zone_row() {
        const input::PadInfo* pad = drive_->pad();
        if (pad == nullptr) {
            return {say("controls.dead_zone"), say("controls.no_pad"), say("controls.dead_zone_help")};
        }
        const double zone = settings().controls.dead_zone(*pad);
        MenuRow row = value_row(words(), "controls.dead_zone", say("menu.percent", std::lround(zone * 100)),
                                [this, zone, model = pad->model](int steps) {
                                    settings().controls.dead_zones[model] =
                                        dials::dead_zone.turned(zone, steps);
                                });
        row.help = say("controls.dead_zone_of", pad->model);
        row.level = dials::dead_zone.level(zone);
        return row;
    }

    NextScreen back_here() {
        return [&common = shared(), drive = drive_, back = way_back(), behind = backdrop(),
                row = menu().selected()] {
            return std::make_unique<ControlsScreen>(common, Topic::controls, drive, back, behind, row);
        };
    }

    Transition open(Topic topic) {
        return std::make_unique<ControlsScreen>(shared(), topic, drive_, back_here(), backdrop());
    }

    Colour draw_backdrop(const FrameTarget& target) override {
        const Colour landscape = drive_->paint(target);
        render::dim(canvas_for(target), light_dimming);
        return landscape;
    }

    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        const input::PadInfo* pad = drive_->pad();
        const double dead_zone =
            pad != nullptr && topic_ != Topic::motion ? settings().controls.dead_zone(*pad) : 0;
        std::array<float, response_points> response{};
        for (std::size_t point = 0; point < response.size(); ++point) {
            const Tilt tilt = tilt_from_stick(static_cast<double>(point) / (response_points - 1), dead_zone);
            response[point] = static_cast<float>(input::shaped(tilt.steering(), scheme().feel));
        }
        render::draw_tilt_panel(canvas, drive_->history(), response, body_top(canvas), accent(),
                                panel_column);
    }

    Topic topic_;
    std::shared_ptr<TestDrive> drive_;
};

} // namespace

std::unique_ptr<Screen> controls_screen(Shared& shared, NextScreen back, Backdrop backdrop) {
    return std::make_unique<ControlsScreen>(
        shared, Topic::controls, std::make_shared<TestDrive>(shared, backdrop), std::move(back), backdrop);
}

} // namespace sundrift::game
