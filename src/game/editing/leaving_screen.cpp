#include "menu_screen.hpp"
#include "workbench.hpp"

#include <utility>

namespace sundrift::game::editing {
namespace {

enum class Exit : std::uint8_t { editor, game };

std::unique_ptr<Screen> leave(Shared& shared, Workbench& bench, Exit exit) {
    bench.session.discard();
    shared.notice.clear();
    return exit == Exit::game ? nullptr : workshop_screen(shared, bench.session.file());
}

class LeavingScreen final : public MenuScreen {
public:
    LeavingScreen(Shared& common, const std::shared_ptr<Workbench>& bench, Exit exit)
        : MenuScreen(common, "editor.unsaved", [&common, bench] { return editor_screen(common, bench); }),
          bench_(bench), exit_(exit) {}

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        bench_->tick();
        bench_->ride().tick(std::nullopt);
        return std::nullopt;
    }

    DropAnswer answer_drop(const std::filesystem::path& file) override { return bench_->answer_drop(file); }
    /// To close the window again is an answer.
    std::unique_ptr<Screen> ask_before_closing() override {
        return exit_ == Exit::game ? nullptr : closing_screen(shared(), bench_);
    }

private:
    MenuRows rows() override {
        return {action_row(words(), "editor.save_and_leave",
                           [this] {
                               return bench_->save() ? Transition(leave(shared(), *bench_, exit_))
                                                     : std::nullopt;
                           }),
                action_row(words(), "editor.keep_editing", [this] { return way_back()(); }),
                action_row(words(), "editor.discard", [this] { return leave(shared(), *bench_, exit_); })};
    }

    void draw_more(const render::Canvas& canvas, float below) override {
        constexpr float gap = 70;
        constexpr float width = 640;
        if (bench_->session.at_risk()) {
            draw_message(canvas, std::array{say("editor.at_risk")}, {canvas.centre().x, below + gap}, width,
                         Tone::bad);
        }
    }

    Colour draw_backdrop(const FrameTarget& target) override {
        bench_->ride().paint(target.view, target.list);
        render::dim(canvas_for(target), usual_dimming);
        return bench_->track().theme->accent;
    }

    std::shared_ptr<Workbench> bench_;
    Exit exit_;
};

} // namespace

std::unique_ptr<Screen> leaving_screen(Shared& shared, const std::shared_ptr<Workbench>& bench) {
    shared.notice.clear();
    return bench->session.unsaved() || !bench->session.make_safe()
               ? std::make_unique<LeavingScreen>(shared, bench, Exit::editor)
               : leave(shared, *bench, Exit::editor);
}

std::unique_ptr<Screen> closing_screen(Shared& shared, const std::shared_ptr<Workbench>& bench) {
    shared.notice.clear();
    bench->pencil.release();
    return bench->session.make_safe() ? nullptr : std::make_unique<LeavingScreen>(shared, bench, Exit::game);
}

} // namespace sundrift::game::editing
