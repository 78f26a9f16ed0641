#include "menu_screen.hpp"
#include "workbench.hpp"

#include <utility>

namespace sundrift::game::editing {
namespace {

std::unique_ptr<Screen> leave(Shared& shared, Workbench& bench) {
    bench.session.discard();
    shared.notice.clear();
    return workshop_screen(shared, bench.session.file());
}

class LeavingScreen final : public MenuScreen {
public:
    LeavingScreen(Shared& common, const std::shared_ptr<Workbench>& bench)
        : MenuScreen(common, "editor.unsaved", [&common, bench] { return editor_screen(common, bench); }),
          bench_(bench) {}

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        bench_->tick();
        bench_->ride().tick(std::nullopt);
        return std::nullopt;
    }

private:
    MenuRows rows() override {
        return {action_row(
                    words(), "editor.save_and_leave",
                    [this] { return bench_->save() ? Transition(leave(shared(), *bench_)) : std::nullopt; }),
                action_row(words(), "editor.keep_editing", [this] { return way_back()(); }),
                action_row(words(), "editor.discard", [this] { return leave(shared(), *bench_); })};
    }

    Colour draw_backdrop(const FrameTarget& target) override {
        bench_->ride().paint(target.view, target.list);
        render::dim(canvas_for(target), 0.45F);
        return bench_->track().theme->accent;
    }

    std::shared_ptr<Workbench> bench_;
};

} // namespace

std::unique_ptr<Screen> leaving_screen(Shared& shared, const std::shared_ptr<Workbench>& bench) {
    shared.notice.clear();
    return bench->session.unsaved() ? std::make_unique<LeavingScreen>(shared, bench) : leave(shared, *bench);
}

} // namespace sundrift::game::editing
