#include "screen.hpp"

#include "race_overlay.hpp"

namespace sundrift::game {

std::unique_ptr<Screen> Screen::race_again() const {
    return race_screen(shared_, staged().race.request());
}

StagedRace& Screen::demo() const {
    constexpr double demo_begins = 4; // s into the race, when the car is already at speed
    constexpr int forks = 4;
    if (shared_.demo) {
        return *shared_.demo;
    }
    // Each demonstration takes a new way through the tour.
    Random lots(shared_.demos_begun++);
    const track::TrackFile& track = shared_.content.catalogue.tracks().front();
    RaceRequest request{
        .track = track, .mode = usual_mode(track), .driver = ai::DriverKind::expert, .seed = lots.bits()};
    for (int fork = 0; fork < forks; ++fork) {
        request.route.push_back(lots.chance(0.5) ? track::Side::left : track::Side::right);
    }
    shared_.demo = std::make_unique<StagedRace>(request, shared_.content, shared_.art);
    while (shared_.demo->race.state().time() < demo_begins) {
        shared_.demo->tick();
    }
    return *shared_.demo;
}

void Screen::tick_demo() const {
    if (demo().race.own().standing.status != sim::Status::racing) {
        shared_.demo.reset();
    }
    demo().tick();
}

double Screen::draw_world(StagedRace& staged_race, const FrameTarget& target) const {
    const render::Scene scene = staged_race.view.scene(target.share);
    staged_race.view.paint(scene, target.view, target.list);
    if (shared_.presentation.overlay) {
        draw_overlay(render::Canvas(shared_.art, target.view, target.list), staged_race.race,
                     staged_race.view.projector());
    }
    return scene.time;
}

} // namespace sundrift::game
