#include "page.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/render/panels.hpp"

namespace sundrift::game {
namespace {

namespace fs = std::filesystem;

/// Stands in for the viewer while a replay's race is run again, which takes seconds if it was a long one.
class VerifyingScreen final : public Page {
public:
    VerifyingScreen(Shared& common, replay::Replay recorded, const std::optional<fs::path>& file,
                    NextScreen back, Backdrop behind)
        : Page(common, "replay.heading", std::move(back), behind), saved_(file.has_value()),
          file_(file.value_or(recorded.terms.tracks.front().id)),
          screening_(common.replays.screen_later(std::move(recorded), file_)) {}

    Transition tick(const input::SeatInputs& inputs) override {
        if (!screening_.ready()) {
            return Page::tick(inputs);
        }
        try {
            return replay_screen(shared(), screening_.result(), saved_, way_back());
        } catch (const FileError& error) {
            shared().notice.show(editor::without_folder(error, file_), Tone::bad);
            return way_back()();
        }
    }

private:
    void draw_body(const render::Canvas& canvas) override {
        render::draw_caption(canvas, say("replay.checking"), canvas.centre().y, render::inks::plain);
    }

    bool saved_;
    fs::path file_;
    ReplayShelf::LaterScreening screening_;
};

} // namespace

std::unique_ptr<Screen> verifying_screen(Shared& shared, replay::Replay recorded,
                                         const std::optional<fs::path>& file, NextScreen back,
                                         Backdrop backdrop) {
    return std::make_unique<VerifyingScreen>(shared, std::move(recorded), file, std::move(back), backdrop);
}

} // namespace sundrift::game
