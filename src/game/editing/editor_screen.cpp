#include "brush_tray.hpp"
#include "cursor.hpp"
#include "height_profile.hpp"
#include "plan_painter.hpp"
#include "side_panel.hpp"
#include "tool_bar.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <utility>

namespace sundrift::game::editing {
namespace {

using editor::Tool;
using input::Action;
using input::Key;
using render::Point;

constexpr float reach = 14;      // from the cursor to what it can pick up, layout units
constexpr float least_slide = 5; // less than this, and a right click is not a drag
constexpr double zoom_step = 1.25;
constexpr double height_step = 1; // m
constexpr double view_from = 40;  // m before the place that is pointed at
constexpr double run_up = 250;    // likewise, for a test drive
constexpr int tool_count = 4;

/// Passes the devices to the map, the tray, the side panel and the bar, and draws them.
class EditorScreen final : public Screen {
public:
    EditorScreen(Shared& common, std::shared_ptr<Workbench> bench)
        : Screen(common), bench_(std::move(bench)), profile_(*bench_), panel_(common, *bench_),
          cursor_(middle_of(layout_.map), common.controls.last_pad() ? Hand::pad : Hand::mouse) {}

    bool intercept(const input::Event& event) override {
        return std::visit([this](const auto& each) { return take(each); }, event);
    }

    Transition act(Action action, input::Seat /*seat*/) override {
        if (action == Action::interrupted) {
            cursor_.let_go();
            let_go();
        } else if (goes_back(action)) {
            back_out();
        } else if (in_panel_) {
            panel_.act(action);
        }
        return std::exchange(next_, std::nullopt);
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        cursor_.tick(bench_->view);
        aim();
        bench_->tick();
        const std::optional<double> place = place_pointed_at();
        bench_->ride().tick(place ? std::optional(std::max(0.0, *place - view_from)) : std::nullopt);
        return std::exchange(next_, std::nullopt);
    }

    void draw(const FrameTarget& target) override {
        const render::Canvas canvas = canvas_for(target);
        lay_out({canvas.width(), canvas.height()});
        draw_country(canvas, *bench_);
        draw_road(canvas, *bench_);
        draw_marks(canvas, *bench_, on_map() ? std::optional(cursor_.at()) : std::nullopt);
        if (on_map()) {
            cursor_.draw(canvas);
        }
        const bool on_a_setting =
            in_panel_ && (panel_.typing() || cursor_.hand() != Hand::mouse || mouse_in(settings_));
        draw_advice(canvas, *bench_, on_a_setting ? panel_.help() : "");
        draw_tray(canvas);
        bar_.draw(canvas, shared(), *bench_, layout_.bar, mouse_in(layout_.bar));
        const float below = panel_.draw(canvas, target, layout_.side, in_panel_);
        settings_ = {layout_.side.low, {layout_.side.high.x, below}};
        bench_->ride().paint(rounded(canvas.to_pixels(layout_.view)), target.list);

        const render::Canvas over = canvas_for(target);
        const Hand without_a_pad = cursor_.hand() == Hand::mouse ? Hand::mouse : Hand::keys;
        const Hand hand = shared().controls.last_pad() ? Hand::pad : without_a_pad;
        draw_legend(over, shared(), pencil().tool(), hand,
                    {{layout_.side.low.x, below + 6}, layout_.size + Point{1}});
        over.line(layout_.view.low, {layout_.view.low.x, layout_.size.y}, 3, render::palette::navy);
    }

    DropAnswer answer_drop(const std::filesystem::path& file) override { return bench_->answer_drop(file); }
    std::unique_ptr<Screen> ask_before_closing() override { return closing_screen(shared(), bench_); }

private:
    editor::Pencil& pencil() const { return bench_->pencil; }

    void lay_out(Point size) {
        layout_ = Layout(size);
        bench_->view.set_box(layout_.map);
        // Until the first frame, the map's size was a guess.
        if (!std::exchange(bench_->fitted, true)) {
            bench_->view.fit(bench_->sketch());
        }
    }

    void draw_tray(const render::Canvas& canvas) const {
        const render::Box& box = layout_.tray;
        canvas.rectangle({box.low - Point{1, 0}, box.high + Point{1}}, render::palette::navy,
                         render::palette::navy);
        if (has_brushes(pencil().tool())) {
            draw_brushes(canvas, *bench_, box);
        } else {
            profile_.draw(canvas, box, mouse_in(box));
        }
    }

    std::optional<Point> mouse_in(const render::Box& box) const {
        const bool inside =
            cursor_.hand() == Hand::mouse && !pencil().holding() && render::holds(box, cursor_.at());
        return inside ? std::optional(cursor_.at()) : std::nullopt;
    }

    bool on_map() const {
        return pencil().holding() ||
               (!in_panel_ && !profile_.holding() && render::holds(layout_.map, cursor_.at()));
    }

    /// Drags wait for the next tick or press, as a mouse may report many times in one.
    void aim() {
        const PlanView& view = bench_->view;
        const Point point = glm::clamp(cursor_.at(), layout_.map.low, layout_.map.high);
        pencil().set_emphasis(view.emphasis());
        pencil().point_at(view.in_world(point), on_map() ? reach / view.scale() : 0);
        profile_.drag(cursor_.at());
    }

    std::optional<double> place_pointed_at() const {
        if (!bench_->session.drivable()) {
            return std::nullopt;
        }
        if (!has_brushes(pencil().tool()) && (profile_.holding() || mouse_in(layout_.tray))) {
            return profile_.distance_at(layout_.tray, cursor_.at());
        }
        return on_map() ? pencil().distance() : std::nullopt;
    }

    void press() {
        aim();
        shared().notice.clear();
        pencil().press();
        play_cue(audio::Cue::menu_move);
    }

    void let_go() {
        aim();
        if (pencil().holding()) {
            pencil().release();
        }
        if (profile_.holding()) {
            profile_.release();
        }
        slide_.reset();
    }

    void back_out() {
        if (pencil().holding()) {
            pencil().cancel();
        } else if (in_panel_ && cursor_.hand() != Hand::mouse) {
            panel_.stop_typing();
            in_panel_ = false;
        } else {
            perform(Deed::leave);
        }
    }

    void take_tool(int tool) {
        pencil().take(static_cast<Tool>((tool + tool_count) % tool_count));
        play_cue(audio::Cue::menu_move);
    }

    void drive() {
        editor::Session& session = bench_->session;
        session.build();
        if (session.drivable() || (session.good_road() && !session.disk_error().empty())) {
            play_cue(audio::Cue::menu_select);
            next_ = proving_screen(shared(), bench_, place_pointed_at().value_or(0) - run_up);
        } else {
            pencil().take(pencil().tool()); // which ends the drawing, so that every flaw shows
            bench_->tell(say("editor.refused.needs_a_road"), Tone::bad);
        }
    }

    void perform(Deed deed) {
        if (deed == Deed::zoom_in || deed == Deed::zoom_out) {
            bench_->view.zoom(deed == Deed::zoom_in ? zoom_step : 1 / zoom_step,
                              on_map() ? cursor_.at() : middle_of(layout_.map));
            return;
        }
        let_go();
        panel_.stop_typing();
        const int steps = deed == Deed::more || deed == Deed::next_tool ? 1 : -1;
        switch (deed) {
        case Deed::previous_tool:
        case Deed::next_tool:
            return take_tool(static_cast<int>(pencil().tool()) + steps);
        case Deed::undo:
            return bench_->document().undo();
        case Deed::redo:
            return bench_->document().redo();
        case Deed::save:
            return play_cue(bench_->save() ? audio::Cue::menu_select : audio::Cue::menu_back);
        case Deed::drive:
            return drive();
        case Deed::leave:
            play_cue(audio::Cue::menu_back);
            next_ = leaving_screen(shared(), bench_);
            return;
        case Deed::erase:
            return pencil().erase();
        case Deed::less:
        case Deed::more:
            return has_brushes(pencil().tool()) ? pencil().turn_brush(steps)
                                                : pencil().raise(steps * height_step);
        case Deed::fit:
            return bench_->view.fit(bench_->sketch());
        case Deed::settings:
            in_panel_ = !in_panel_;
            cursor_.let_go();
            return cursor_.set_hand(shared().controls.last_pad() ? Hand::pad : Hand::keys);
        default:
            return take_tool(static_cast<int>(deed));
        }
    }

    // Each of these tells whether it has taken the event. What is not taken may work the side panel's menu.

    template <class Other>
    bool take(const Other& /*event*/) {
        return false;
    }

    bool take(const input::KeyChanged& key) {
        if (panel_.typing() && key.down && !key.ctrl && !key.alt && key.key != Key::f11) {
            if (!key.repeat || key.typed != 0) {
                panel_.type(key);
            }
            return true;
        }
        if (const std::optional<Deed> deed = deed_of(key); deed && key.down) {
            if (!key.repeat || repeats(*deed)) {
                perform(*deed);
            }
            return true;
        }
        if (in_panel_) {
            return false;
        }
        if (!key.alt && !key.repeat &&
            (key.key == Key::enter || key.key == Key::keypad_enter || key.key == Key::space)) {
            return work_pencil(key.down,
                               cursor_.hand() == Hand::mouse && on_map() ? Hand::mouse : Hand::keys);
        }
        return cursor_.steer(key);
    }

    bool take(const input::PadButtonChanged& button) {
        const std::optional<Deed> deed = deed_of(button.button);
        const bool direction =
            button.button >= input::PadButton::up && button.button <= input::PadButton::right;
        if (deed && button.down && !(in_panel_ && direction)) {
            perform(*deed);
            return true;
        }
        panel_.stop_typing();
        return !in_panel_ && button.button == input::PadButton::a && work_pencil(button.down, Hand::pad);
    }

    bool work_pencil(bool down, Hand hand) {
        if (down) {
            cursor_.set_hand(hand);
            cursor_.tick(bench_->view);
            press();
        } else {
            let_go();
        }
        return true;
    }

    bool take(const input::PadAxisMoved& axis) { return !in_panel_ && cursor_.steer(axis); }

    bool take(const input::PointerMoved& moved) {
        const Point point = Point{moved.x, moved.y} * layout_.size;
        if (slide_) {
            bench_->view.slide(point - cursor_.at());
            *slide_ += glm::distance(point, cursor_.at());
        }
        cursor_.follow_mouse(point);
        const bool busy = slide_ || pencil().holding() || profile_.holding();
        in_panel_ = panel_.typing() || (!busy && render::holds(layout_.side, point));
        return !in_panel_ || panel_.typing();
    }

    bool take(const input::WheelTurned& wheel) {
        if (mouse_in(layout_.tray) && has_brushes(pencil().tool())) {
            pencil().turn_brush(-wheel.notches);
        } else if (on_map()) {
            bench_->view.zoom(std::pow(zoom_step, wheel.notches), cursor_.at());
        }
        return !in_panel_;
    }

    bool take(const input::MouseButtonChanged& button) {
        if (button.down) {
            panel_.stop_typing();
            take(input::PointerMoved{shared().controls.pointer().x, shared().controls.pointer().y});
        }
        if (button.button == input::MouseButton::left && button.down) {
            click();
            return !in_panel_;
        }
        if (button.down && on_map() && !pencil().holding()) {
            slide_ = 0.0F;
        } else if (!button.down) {
            const bool clicked = slide_ && *slide_ < least_slide;
            let_go();
            if (clicked && button.button == input::MouseButton::right && pencil().target()) {
                pencil().erase();
            }
        }
        return true;
    }

    void click() {
        const Point point = cursor_.at();
        if (const std::optional<Deed> deed = bar_.deed_at(point)) {
            perform(*deed);
        } else if (on_map()) {
            press();
        } else if (mouse_in(layout_.tray) && has_brushes(pencil().tool())) {
            pick_brush(*bench_, layout_.tray, point);
        } else if (mouse_in(layout_.tray)) {
            profile_.press(layout_.tray, point);
        }
    }

    std::shared_ptr<Workbench> bench_;
    Layout layout_;
    ToolBar bar_;
    HeightProfile profile_;
    SidePanel panel_;
    Cursor cursor_;
    render::Box settings_; ///< the side panel without the legend, as last drawn
    bool in_panel_ = false;
    std::optional<float> slide_; ///< how far the map has been dragged, while it is held
    Transition next_;
};

} // namespace

std::unique_ptr<Screen> editor_screen(Shared& shared, std::shared_ptr<Workbench> bench) {
    return std::make_unique<EditorScreen>(shared, std::move(bench));
}

std::unique_ptr<Screen> editor_screen(Shared& shared, editor::Opening opening,
                                      std::vector<std::string> report) {
    const auto bench = std::make_shared<Workbench>(shared, std::move(opening));
    bench->report = std::move(report);
    shared.demo.stop();
    shared.notice.clear();
    shared.controls.seat_players(1);
    return editor_screen(shared, bench);
}

} // namespace sundrift::game::editing
