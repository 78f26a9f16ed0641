#pragma once

#include "prompts.hpp"
#include "screen.hpp"

namespace sundrift::game {

/// A heading and a row of prompts over a dimmed race, with a way back. What stands between them is its own.
class Page : public Screen {
public:
    /// `heading` is a phrase's key.
    Page(Shared& common, std::string heading, NextScreen back, Backdrop backdrop = Backdrop::demonstration);

    Transition act(input::Action action, input::Seat seat) override;
    Transition tick(const input::SeatInputs& inputs) override;
    void draw(const FrameTarget& target) override;
    void listen(audio::Soundscape& sound) const override;
    DropAnswer answer_drop(const std::filesystem::path& file) override;

protected:
    /// The layout row at which the body begins.
    static float body_top(const render::Canvas& canvas);

    /// Any action but going back.
    virtual Transition answer(input::Action /*action*/) { return std::nullopt; }
    virtual void draw_body(const render::Canvas& canvas) = 0;
    /// Those that come before the one for going back.
    virtual std::vector<MenuPrompt> prompts() { return {}; }
    virtual std::string heading() const { return say(heading_); }
    /// Paints what is behind the page, and gives its accent.
    virtual Colour draw_backdrop(const FrameTarget& target);

    /// How far the race behind is darkened, in 0..1.
    static constexpr float usual_dimming = 0.45F;

    Colour accent() const { return accent_; }
    Backdrop backdrop() const { return backdrop_; }
    const NextScreen& way_back() const { return back_; }

private:
    std::string heading_;
    NextScreen back_;
    Backdrop backdrop_;
    Colour accent_;
};

} // namespace sundrift::game
