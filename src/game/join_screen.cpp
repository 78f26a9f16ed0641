#include "menu.hpp"
#include "page.hpp"
#include "prompts.hpp"
#include "source_names.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

using input::Control;

constexpr std::size_t least_players = 2;
constexpr float cards_above_middle = 190;
constexpr render::Point card_size{216, 190};
constexpr float card_pitch = 234;
constexpr float advice_below_middle = 60;
constexpr float advice_pitch = 38;
constexpr float help_below_advice = 91;

/// A line of a card, from its top.
struct CardLine {
    float baseline = 0;
    float size = 0;
};

constexpr CardLine number_line{80, 56};
constexpr std::array<CardLine, 3> description_lines{{{118, 18}, {146, 11}, {168, 11}}};
constexpr float card_lean = 0.24F; // of the plate, which the words follow
constexpr float card_text_width = 186;
constexpr float taken_tint = 0.75F;
constexpr float free_opacity = 0.7F;

/// Someone who has joined: by a pad, or by the keys of a scheme.
using Joiner = std::variant<input::PadId, input::SchemeId>;

/// Each player takes the next seat by pressing something on the controls that they will drive with.
class JoinScreen final : public Page {
public:
    JoinScreen(Shared& common, AfterJoining next, NextScreen back)
        : Page(common, "join.heading", std::move(back)), next_(std::move(next)) {
        common.controls.seat_players(1);
    }

    bool intercept(const input::Event& event) override {
        if (const auto* removed = std::get_if<input::PadRemoved>(&event)) {
            return leave(removed->pad);
        }
        const std::optional<input::Signal> signal = shared().controls.signal_of(event);
        if (!signal || signal->value == 0 || is_axis(signal->source)) {
            return false;
        }
        if (signal->pad) {
            const auto* raw = std::get_if<input::RawButton>(&signal->source);
            const bool backs_out = raw != nullptr ? raw->index == input::raw_button_for(input::Action::back)
                                                  : signal->source == input::Source{input::PadButton::b};
            return backs_out ? leave(*signal->pad) : join(*signal->pad);
        }
        for (input::SchemeId id = 1; id < input::scheme_count; ++id) {
            const std::optional<Control> control = bindings(id).control_of(signal->source);
            if (control && std::holds_alternative<input::Key>(signal->source)) {
                return control == Control::brake ? leave(id) : join(id);
            }
        }
        return false;
    }

private:
    Transition answer(input::Action action) override {
        if ((action != input::Action::confirm && action != input::Action::pause) ||
            joined_.size() < least_players) {
            return std::nullopt;
        }
        play_cue(audio::Cue::menu_select);
        shared().controls.seat(places());
        return next_(joined_.size());
    }

    void draw_body(const render::Canvas& canvas) override {
        const float middle = canvas.centre().y;
        for (input::Seat seat = 0; seat < input::most_players; ++seat) {
            draw_card(canvas, seat);
        }
        if (joined_.size() < input::most_players) {
            render::draw_caption(canvas, say("join.by_pad"), middle + advice_below_middle,
                                 render::inks::plain);
            render::draw_caption(canvas, say("join.by_keys", free_keys()),
                                 middle + advice_below_middle + advice_pitch, render::inks::plain);
        }
        render::draw_help(canvas, say(joined_.size() < least_players ? "join.needs_two" : "join.leaving"),
                          middle + advice_below_middle + help_below_advice);
    }

    std::vector<MenuPrompt> prompts() override {
        if (joined_.size() < least_players) {
            return {};
        }
        return {{MenuControl::confirm, "menu.start"}};
    }

    const input::Bindings& bindings(input::SchemeId id) const {
        return settings().controls.schemes[id].bindings;
    }
    bool has_joined(Joiner joiner) const { return std::ranges::count(joined_, joiner) > 0; }

    // Each tells whether it changed anything.
    bool join(Joiner joiner) {
        if (has_joined(joiner) || joined_.size() == input::most_players) {
            return false;
        }
        joined_.push_back(joiner);
        play_cue(audio::Cue::menu_select);
        return true;
    }

    bool leave(Joiner joiner) {
        if (std::erase(joined_, joiner) == 0) {
            return false;
        }
        play_cue(audio::Cue::menu_back);
        return true;
    }

    /// A pad has the scheme of its seat, or the next whose keys nobody has taken.
    std::vector<input::Place> places() const {
        std::vector<input::Place> taken;
        for (const Joiner& joiner : joined_) {
            if (const auto* keys = std::get_if<input::SchemeId>(&joiner)) {
                taken.push_back({*keys});
                continue;
            }
            input::SchemeId id = taken.size() + 1;
            while (has_joined(id) || std::ranges::count(taken, id, &input::Place::scheme) > 0) {
                id = id % input::most_players + 1;
            }
            taken.push_back({id, std::get<input::PadId>(joiner)});
        }
        return taken;
    }

    std::string free_keys() const {
        std::string list;
        for (input::SchemeId id = 1; id < input::scheme_count; ++id) {
            if (!has_joined(id)) {
                list += (list.empty() ? "" : "  /  ") + key_for(shared(), id, Control::boost);
            }
        }
        return list;
    }

    /// A device's name and two lines about it.
    std::array<std::string, 3> description(const Joiner& joiner) const {
        if (const auto* id = std::get_if<input::SchemeId>(&joiner)) {
            return {say("join.keyboard"),
                    key_for(shared(), *id, Control::left) + " / " + key_for(shared(), *id, Control::right),
                    key_for(shared(), *id, Control::boost) + " / " + key_for(shared(), *id, Control::brake)};
        }
        constexpr std::size_t longest_model = 22;
        const input::PadInfo* pad = shared().controls.seating().info(std::get<input::PadId>(joiner));
        return {say(pad != nullptr && pad->family == input::PadFamily::raw ? "keys.wheel" : "join.pad"),
                pad != nullptr ? pad->model.substr(0, longest_model) : ""};
    }

    void draw_card(const render::Canvas& canvas, input::Seat seat) const {
        const bool taken = seat < joined_.size();
        const float from_middle = static_cast<float>(seat) - (input::most_players - 1) / 2.0F;
        const render::Point top =
            canvas.centre() + render::Point{from_middle * card_pitch, -cards_above_middle};
        canvas.plate(
            {top - render::Point{card_size.x / 2, 0}, top + render::Point{card_size.x / 2, card_size.y}},
            taken ? mix(render::palette::navy, accent(), taken_tint) : render::palette::panel);
        const auto write = [&](std::string_view text, CardLine line, render::Ink ink) {
            canvas.text(
                text, top + render::Point{(card_size.y / 2 - line.baseline) * card_lean, line.baseline},
                {line.size, ink, render::Align::centre, taken, taken ? 1 : free_opacity, card_text_width});
        };
        write(std::to_string(seat + 1), number_line, taken ? render::inks::gold : render::inks::ice);
        const auto lines = taken ? description(joined_[seat]) : std::array<std::string, 3>{say("join.free")};
        for (std::size_t line = 0; line < lines.size(); ++line) {
            write(lines[line], description_lines[line], render::inks::plain);
        }
    }

    AfterJoining next_;
    std::vector<Joiner> joined_;
};

} // namespace

std::unique_ptr<Screen> join_screen(Shared& shared, AfterJoining next, NextScreen back) {
    return std::make_unique<JoinScreen>(shared, std::move(next), std::move(back));
}

} // namespace sundrift::game
