#include "menu_screen.hpp"
#include "prompts.hpp"
#include "source_names.hpp"
#include "sundrift/input/listener.hpp"
#include "sundrift/input/rebinding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

namespace sundrift::game {
namespace {

using input::Control;
using input::Device;

constexpr int patience_ticks = 6 * ticks_per_second; // a pad has no button to spare for giving up
constexpr std::size_t most_names = 5;
constexpr std::size_t rows_above_the_news = 9;
constexpr float news_below_menu = 40;
constexpr render::Column menu_column{0, 380};

// While it listens.
constexpr float further_dimming = 0.6F;
constexpr float control_above_middle = 60;
constexpr float countdown_below_middle = 45;
constexpr float news_below_middle = 120;

constexpr std::array device_phrases{"bindings.keyboard", "bindings.pad", "bindings.raw"};
constexpr std::array wheel_controls{Control::left,     Control::right, Control::brake,
                                    Control::throttle, Control::boost, Control::pause};

/// Lists what works each control, one kind of device at a time, and listens for a new one.
class BindingsScreen final : public MenuScreen {
public:
    BindingsScreen(Shared& common, input::SchemeId scheme, NextScreen back, Backdrop behind)
        : MenuScreen(common, "controls.bindings", std::move(back), behind), scheme_(scheme) {
        const input::Seating& seating = common.controls.seating();
        const std::optional<input::PadId> used = common.controls.last_pad();
        for (const auto& [id, pad] : seating.pads()) {
            if (pad.family != input::PadFamily::raw && (id == used || device_ != Device::pad)) {
                family_ = pad.family;
            }
            device_ = id == used ? input::device_of(pad.family) : device_;
        }
    }

    bool intercept(const input::Event& event) override {
        const std::optional<input::Signal> signal = shared().controls.signal_of(event);
        if (wanted_.empty() || !signal) {
            return false;
        }
        const Device device = device_of(signal->source);
        const bool gives_up =
            signal->source == input::Source{input::Key::escape} ||
            (device != device_ && (signal->source == input::Source{input::PadButton::b} ||
                                   signal->source == input::Source{input::MouseButton::right}));
        if (gives_up && signal->value > 0) {
            wanted_.clear();
        } else if (device == device_) {
            listener_.hear(*signal);
            take_what_was_found();
        }
        return true;
    }

    Transition act(input::Action action, input::Seat seat) override {
        return wanted_.empty() ? MenuScreen::act(action, seat) : std::nullopt;
    }

    Transition tick(const input::SeatInputs& inputs) override {
        if (!wanted_.empty()) {
            listener_.step();
            ticks_left_ -= listener_.under_way() && ticks_under_way_++ < patience_ticks ? 0 : 1;
            take_what_was_found();
        }
        if (!wanted_.empty() && ticks_left_ <= 0) {
            listen_for_next();
        }
        return MenuScreen::tick(inputs);
    }

    void draw(const FrameTarget& target) override {
        if (wanted_.empty()) {
            MenuScreen::draw(target);
            return;
        }
        draw_backdrop(target);
        const render::Canvas canvas = canvas_for(target);
        const float middle = canvas.centre().y;
        const Control control = wanted_.front();
        render::dim(canvas, further_dimming);
        render::draw_heading(canvas, label_of(control), middle - control_above_middle, render::inks::gold);
        render::draw_caption(canvas, say(request_for(control)), middle, render::inks::plain);
        render::draw_help(canvas,
                          say("bindings.waiting", (ticks_left_ + ticks_per_second - 1) / ticks_per_second),
                          middle + countdown_below_middle);
        draw_news(canvas, middle + news_below_middle);
    }

private:
    input::ControlSettings& controls() const { return settings().controls; }
    /// The key of the phrase that asks for it.
    std::string_view request_for(Control control) const {
        if (device_ != Device::raw) {
            return device_ == Device::pad ? "bindings.press_button" : "bindings.press_key";
        }
        if (listener_.under_way()) {
            return "bindings.let_go";
        }
        return steers(control) ? "bindings.turn_wheel" : "bindings.press_pedal";
    }

    std::string label_of(Control control) const {
        return say(fmt::format("bindings.controls.{}", name_of(control)));
    }
    std::string name(const input::Source& source) const { return source_name(shared(), source, family_); }

    std::size_t most_rows() const override { return rows_above_the_news; }
    render::Column column() const override { return menu_column; }

    MenuRows rows() override {
        MenuRows list{value_row(words(), "bindings.device",
                                say(device_phrases[static_cast<std::size_t>(device_)]), [this](int steps) {
                                    device_ = turned(device_, steps, Device::raw);
                                    news_.clear();
                                })};
        if (device_ == Device::raw) {
            list.push_back(action_row(words(), "bindings.set_up", [this] {
                return listen_for({wheel_controls.begin(), wheel_controls.end()});
            }));
        }
        list.push_back(action_row(words(), "bindings.reset", [this] { return reset(); }));
        for (const Control control : input::all_controls) {
            list.push_back({label_of(control), names_for(control), say("bindings.control_help"),
                            [this, control] { return listen_for({control}); }});
        }
        return list;
    }

    std::string names_for(Control control) const {
        std::vector<std::string> names;
        const input::Bindings bindings = input::bindings_for(controls(), scheme_);
        for (const input::Source& source : bindings[control]) {
            if (device_of(source) == device_ && names.size() < most_names) {
                names.push_back(name(source));
            }
        }
        return names.empty() ? say("keys.none") : fmt::format("{}", fmt::join(names, ", "));
    }

    Transition reset() {
        const bool others_too = input::reset_bindings(controls(), scheme_, device_);
        news_ = say(others_too ? "bindings.were_reset" : "bindings.was_reset");
        return std::nullopt;
    }

    Transition listen_for(std::deque<Control> wanted) {
        wanted_ = std::move(wanted);
        news_.clear();
        listen_afresh();
        return std::nullopt;
    }

    void listen_afresh() {
        listener_ = {};
        ticks_left_ = patience_ticks;
        ticks_under_way_ = 0;
    }

    void listen_for_next() {
        wanted_.pop_front();
        listen_afresh();
    }

    void take_what_was_found() {
        const std::optional<input::Source> source = listener_.found();
        if (!source) {
            return;
        }
        if (input::is_reserved(*source)) {
            news_ = say("bindings.reserved", name(*source));
            listen_afresh();
            return;
        }
        const Control control = wanted_.front();
        const std::optional<input::Conflict> conflict = input::rebind(controls(), scheme_, control, *source);
        news_ = conflict ? explained(*conflict, *source)
                         : say("bindings.bound", label_of(control), name(*source));
        if (conflict && conflict->refused) {
            listen_afresh();
            return;
        }
        play_cue(audio::Cue::menu_select);
        listen_for_next();
    }

    std::string explained(const input::Conflict& conflict, const input::Source& source) const {
        const std::string loser = conflict.scheme == scheme_
                                      ? label_of(conflict.control)
                                      : say("bindings.of_player", label_of(conflict.control),
                                            scheme_name(shared(), conflict.scheme));
        if (conflict.refused) {
            return say("bindings.needed", name(source), loser);
        }
        return conflict.instead ? say("bindings.swapped", name(source), loser, name(*conflict.instead))
                                : say("bindings.taken", name(source), loser);
    }

    void draw_more(const render::Canvas& canvas, float below) override {
        draw_news(canvas, below + news_below_menu);
    }

    void draw_news(const render::Canvas& canvas, float row) const {
        if (!news_.empty()) {
            render::draw_caption(canvas, news_, row, render::inks::gold);
        }
    }

    input::SchemeId scheme_;
    Device device_ = Device::keyboard;
    input::PadFamily family_ = input::PadFamily::xbox;
    std::deque<Control> wanted_; ///< the first is being listened for
    input::Listener listener_;
    int ticks_left_ = 0;
    int ticks_under_way_ = 0; ///< for which the count has stood still, while an axis was out
    std::string news_;        ///< of the last change
};

} // namespace

std::unique_ptr<Screen> bindings_screen(Shared& shared, input::SchemeId scheme, NextScreen back,
                                        Backdrop backdrop) {
    return std::make_unique<BindingsScreen>(shared, scheme, std::move(back), backdrop);
}

} // namespace sundrift::game
