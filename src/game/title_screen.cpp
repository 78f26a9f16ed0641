#include "menu.hpp"
#include "prompts.hpp"

#include <fmt/core.h>

namespace sundrift::game {
namespace {

using input::Action;

constexpr std::array<std::string_view, 3> difficulty_names{"EASY", "NORMAL", "HARD"};
constexpr double demo_begins = 4; // s into the race, when the car is already at speed

constexpr float logo_above_middle = 229;
constexpr float logo_width = 510;
constexpr float menu_above_middle = 104;

/// Those that no fork leads to.
std::vector<const track::TrackFile*> starting_tracks(const track::Catalogue& catalogue) {
    std::vector<const track::TrackFile*> tracks;
    for (const track::TrackFile& track : catalogue.tracks()) {
        if (!catalogue.is_an_exit(track)) {
            tracks.push_back(&track);
        }
    }
    return tracks;
}

/// The logo and the choice of race, over a computer driver's run along the first track.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shared& common)
        : Screen(common), tracks_(starting_tracks(common.content.catalogue)),
          menu_(common, items(), last_played()) {
        set_difficulty(common.staged ? common.staged->race.setup().difficulty : sim::Difficulty::normal);
        begin_demo();
    }

    Transition act(Action action) override {
        const bool on_difficulty = menu_.selected() == difficulty_item();
        if (on_difficulty && (action == Action::left || action == Action::right)) {
            shared().cues.push_back({audio::Cue::menu_move});
            turn_difficulty(action == Action::left ? difficulty_names.size() - 1 : 1);
        } else if (action == Action::escape) {
            // One press too many on the way out of a race should not close the game.
            menu_.select(difficulty_item() + 1);
        }
        return menu_.act(action);
    }

    Transition tick(CarInput /*input*/) override {
        if (demo_->race.own().standing.status != sim::Status::racing) {
            begin_demo();
        }
        demo_->tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(*demo_, target);
        const render::Canvas canvas(shared().art, target.view, target.list);
        const float middle = canvas.centre().y;
        render::draw_logo(canvas, middle - logo_above_middle, logo_width);
        menu_.draw(canvas, middle - menu_above_middle, demo_->accent());
        draw_menu_prompts(canvas, shared());
    }

    void listen(audio::Soundscape& /*sound*/) const override {}

private:
    std::size_t difficulty_item() const { return tracks_.size(); }

    std::size_t last_played() const {
        const track::TrackFile* track =
            shared().staged ? shared().content.catalogue.find(staged().race.request().track.id) : nullptr;
        const auto found = std::ranges::find(tracks_, track);
        return found != tracks_.end() ? static_cast<std::size_t>(found - tracks_.begin()) : 0;
    }

    std::vector<MenuItem> items() {
        std::vector<MenuItem> list;
        for (const track::TrackFile* each : tracks_) {
            const track::TrackFile& track = *each;
            const RaceRequest request{.track = track, .mode = usual_mode(track)};
            const std::string note =
                request.mode == sim::Mode::arcade
                    ? "BEAT THE CLOCK"
                    : fmt::format("RACE {} RIVALS", rival_count(request, shared().content.garage));
            list.push_back({{track.exits && list.empty() ? "ARCADE TOUR" : track.name, note},
                            [this, request]() -> Transition { return start(request); }});
        }
        list.push_back({{"DIFFICULTY"}, [this] { return turn_difficulty(1); }});
        list.push_back({{"QUIT"}, []() -> Transition { return nullptr; }});
        return list;
    }

    std::unique_ptr<Screen> start(RaceRequest request) {
        request.difficulty = difficulty_;
        return race_screen(shared(), request);
    }

    Transition turn_difficulty(std::size_t steps) {
        set_difficulty(static_cast<sim::Difficulty>((static_cast<std::size_t>(difficulty_) + steps) %
                                                    difficulty_names.size()));
        return std::nullopt;
    }

    void set_difficulty(sim::Difficulty difficulty) {
        difficulty_ = difficulty;
        menu_.set_note(difficulty_item(),
                       fmt::format("<  {}  >", difficulty_names[static_cast<std::size_t>(difficulty)]));
    }

    void begin_demo() {
        const track::TrackFile& track = shared().content.catalogue.tracks().front();
        const RaceRequest request{.track = track,
                                  .mode = usual_mode(track),
                                  .driver = ai::DriverKind::expert,
                                  .route = {track::Side::right, track::Side::left, track::Side::right}};
        demo_ = std::make_unique<StagedRace>(request, shared().content, shared().art);
        while (demo_->race.state().time() < demo_begins) {
            demo_->tick();
        }
    }

    std::vector<const track::TrackFile*> tracks_;
    Menu menu_;
    sim::Difficulty difficulty_ = sim::Difficulty::normal;
    std::unique_ptr<StagedRace> demo_;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shared& shared) {
    return std::make_unique<TitleScreen>(shared);
}

} // namespace sundrift::game
