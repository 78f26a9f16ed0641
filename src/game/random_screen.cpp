#include "editing/workbench.hpp"
#include "menu_screen.hpp"
#include "race_choices.hpp"
#include "track_card.hpp"
#include "track_preview.hpp"

#include <random>
#include <utility>

namespace sundrift::game {
namespace {

constexpr std::uint64_t seeds = 10'000; // few enough to tell a friend
constexpr Dial lengths{{roadworks::shortest_circuit, roadworks::longest_circuit}, 1000};
constexpr double usual_length = 4000;

std::uint64_t any_seed() {
    return std::random_device()() % seeds;
}

/// A generated circuit, with the dials that shape it.
class RandomScreen final : public MenuScreen {
public:
    RandomScreen(Shared& common, RaceRequest request, NextScreen back)
        : MenuScreen(common, "random.heading", std::move(back)), request_(std::move(request)) {
        if (!common.wish) {
            common.wish = {.seed = any_seed(), .length = usual_length, .twistiness = 0.5, .hills = 0.5};
        }
        generate();
    }

    Transition tick(const input::SeatInputs& inputs) override {
        preview_.rest_on(request_.track, shared().demo);
        return MenuScreen::tick(inputs);
    }

    /// Digits give the circuit's number, from whichever row.
    bool type(char character) override {
        constexpr std::uint64_t ten = 10;
        if (character < '0' || character > '9') {
            return false;
        }
        const bool goes_on = typed_ == wish().seed && wish().seed * ten < seeds;
        wish().seed = (goes_on ? wish().seed * ten : 0) + static_cast<std::uint64_t>(character - '0');
        typed_ = wish().seed;
        play_cue(audio::Cue::menu_move);
        generate();
        return true;
    }

private:
    roadworks::CircuitWish& wish() const { return *shared().wish; }

    void generate() {
        request_.track = roadworks::generate_circuit(wish(), shared().content.catalogue.themes());
        request_.laps.reset();
        request_.ghost.reset();
        card_.emplace(request_.track);
        preview_ = {};
        kept_ = false;
    }

    /// The circuit is made again after each change that the row makes.
    MenuRow shaping(MenuRow row) {
        row.change = [this, change = row.change](int steps) {
            change(steps);
            generate();
        };
        return row;
    }

    /// Between the last landscape and the first comes whichever the seed gives.
    void turn_theme(int steps) const {
        const std::span<const track::Theme> themes = shared().content.catalogue.themes();
        const std::size_t now =
            wish().theme != nullptr ? static_cast<std::size_t>(wish().theme - themes.data()) : themes.size();
        const std::size_t next = stepped(now, steps, themes.size() + 1);
        wish().theme = next < themes.size() ? &themes[next] : nullptr;
    }

    Transition keep() {
        try {
            const auto file = editor::add_to_tracks(request_.track, shared().profile.folder);
            shared().notice.show(say("editor.saved", file.filename().string()), Tone::good,
                                 render::right_column.from_middle);
            kept_ = true;
        } catch (const FileError& error) {
            shared().notice.show(error.what(), Tone::bad);
        }
        return std::nullopt;
    }

    Transition race() {
        request_ =
            with_choices(request_, settings().race, shared().content.garage); // a race may have changed them
        return garage_screen(shared(), request_, [&common = shared(), request = request_, back = way_back()] {
            return random_screen(common, request, back);
        });
    }

    MenuRows rows() override {
        MenuRow seed =
            shaping(value_row(words(), "random.seed", std::to_string(wish().seed),
                              [this](int steps) { wish().seed = stepped(wish().seed, steps, seeds); }));
        return {action_row(words(), "random.race", [this] { return race(); }),
                action_row(words(), "random.another",
                           [this] {
                               wish().seed = any_seed();
                               generate();
                               return std::nullopt;
                           }),
                shaping(dial_row(words(), "random.length", *wish().length, lengths,
                                 say("tracks.km", std::lround(*wish().length / 1000)))),
                shaping(dial_row(words(), "random.twistiness", *wish().twistiness, dials::share)),
                shaping(dial_row(words(), "random.hills", *wish().hills, dials::share)),
                shaping(value_row(words(), "editor.theme",
                                  wish().theme != nullptr ? landscape_name(words(), *wish().theme)
                                                          : say("random.any"),
                                  [this](int steps) { turn_theme(steps); })),
                std::move(seed),
                kept_ ? action_row(words(), "random.kept", {})
                      : action_row(words(), "random.keep", [this] { return keep(); }),
                action_row(words(), "random.edit",
                           [this] { return editing::editor_screen(shared(), {.track = request_.track}); })};
    }

    render::Column column() const override { return render::left_column; }
    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        card_->draw(canvas, body_top(canvas), accent());
    }

    RaceRequest request_;
    std::optional<TrackCard> card_;
    TrackPreview preview_;
    std::optional<std::uint64_t> typed_; ///< the number, as the last digit left it
    bool kept_ = false;
};

} // namespace

std::unique_ptr<Screen> random_screen(Shared& shared, const RaceRequest& request, NextScreen back) {
    return std::make_unique<RandomScreen>(shared, request, std::move(back));
}

} // namespace sundrift::game
