#pragma once

#include "menu.hpp"

namespace sundrift::game {

/// A heading, a menu, its help and its prompts, over a dimmed race.
class MenuScreen : public Screen {
public:
    /// `heading` is a phrase's key.
    MenuScreen(Shared& common, std::string heading, NextScreen back,
               Backdrop backdrop = Backdrop::demonstration);

    Transition act(input::Action action, input::Seat seat) override;
    Transition tick(const input::SeatInputs& inputs) override;
    void draw(const FrameTarget& target) override;
    void listen(audio::Soundscape& sound) const override;
    DropAnswer answer_drop(const std::filesystem::path& /*file*/) override {
        return backdrop_ == Backdrop::paused_race ? DropAnswer::mid_race : DropAnswer::welcome;
    }

protected:
    /// The layout row of the top of the menu.
    static float menu_top(const render::Canvas& canvas);

    virtual MenuRows rows() = 0;
    /// Where the menu stands.
    virtual render::Column column() const { return {0, 330}; }
    /// More than this many scroll.
    virtual std::size_t most_rows() const { return 10; }
    /// Whatever else there is to show. `below` is the row under the menu.
    virtual void draw_more(const render::Canvas& /*canvas*/, float /*below*/) {}
    /// Paints what is behind the menu, and gives its accent.
    virtual Colour draw_backdrop(const FrameTarget& target);

    Menu& menu() { return menu_; }
    Colour accent() const { return accent_; }
    Backdrop backdrop() const { return backdrop_; }
    const NextScreen& way_back() const { return back_; }

private:
    std::string heading_;
    NextScreen back_;
    Backdrop backdrop_;
    Menu menu_;
    Colour accent_;
};

} // namespace sundrift::game
