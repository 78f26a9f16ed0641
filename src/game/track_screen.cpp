#include "medal_rows.hpp"
#include "menu_screen.hpp"
#include "record_words.hpp"
#include "sundrift/track/compiler.hpp"
#include "track_preview.hpp"

namespace sundrift::game {
namespace {

constexpr float plan_height = 214;
constexpr render::Point plan_inset{46, 20};
constexpr float gap = 6;

/// The circuits in the order of the cups, and for a trial the stages after them.
std::vector<const track::TrackFile*> tracks_for(sim::Mode mode, const Content& content) {
    std::vector<const track::TrackFile*> tracks;
    const auto add = [&tracks](const track::TrackFile* track) {
        if (std::ranges::count(tracks, track) == 0) {
            tracks.push_back(track);
        }
    };
    for (const Cup& cup : content.cups) {
        std::ranges::for_each(cup.circuits, add);
    }
    for (const track::TrackFile& track : content.catalogue.tracks()) {
        if (track.closed() || mode == sim::Mode::trial) {
            add(&track);
        }
    }
    return tracks;
}

NextScreen way_back_from(Shared& shared, std::size_t players) {
    return [&shared, players] { return players > 1 ? split_screen(shared, players) : title_screen(shared); };
}

/// A list of tracks, with the plan of the chosen one and, for a trial, its times.
class TrackScreen final : public MenuScreen {
public:
    TrackScreen(Shared& common, const RaceRequest& request)
        : MenuScreen(common, request.mode == sim::Mode::trial ? "title.trial" : "tracks.heading",
                     way_back_from(common, request.cars.size())),
          request_(request), tracks_(tracks_for(request.mode, common.content)) {
        // The title asks with the tour's first stage, for want of any other track.
        const auto last = std::ranges::find(tracks_, request.track.id, &track::TrackFile::id);
        const bool been_here = common.staged && common.staged->race.request().track.id == request.track.id;
        if (last != tracks_.end() && (*last != &common.content.tour() || been_here)) {
            menu().select(static_cast<std::size_t>(last - tracks_.begin()));
        }
    }

    Transition tick(const input::SeatInputs& inputs) override {
        preview_.rest_on(chosen(), shared().demo);
        return MenuScreen::tick(inputs);
    }

private:
    struct Plan {
        explicit Plan(const track::TrackFile& track)
            : of(&track), course(track::compile_course(track)), map(road()) {}
        const track::Road& road() const { return course.road(track::Course::start); }

        const track::TrackFile* of;
        track::Course course;
        render::Minimap map;
    };

    bool trial() const { return request_.mode == sim::Mode::trial; }
    const track::TrackFile& chosen() { return *tracks_[menu().selected()]; }
    std::vector<Best> bests(const track::TrackFile& track) const {
        return shared().profile.records.records().bests(Contest::trial, track.id);
    }

    std::string medal_name(const track::TrackFile& track, const Best& best) const {
        constexpr std::array<std::string_view, 4> phrases{"tracks.driven", "tracks.bronze", "tracks.silver",
                                                          "tracks.gold"};
        const std::optional<MedalTimes> times = shared().medals.peek(track);
        const render::Medal medal = times ? times->medal_for(best.result / 1000.0) : render::Medal::none;
        return marked(say(phrases[static_cast<std::size_t>(medal)]), best.assists);
    }

    MenuRows rows() override {
        MenuRows list;
        for (const track::TrackFile* track : tracks_) {
            MenuRow& row = list.emplace_back(
                MenuRow{.label = track->name, .choose = [this, track] { return start(*track); }});
            if (trial()) {
                const std::vector<Best> done = bests(*track);
                row.note = done.empty() ? "-" : medal_name(*track, done.front());
                row.help = done.empty() ? "" : assists_line(words(), done.front().assists.names());
            }
        }
        return list;
    }

    std::unique_ptr<Screen> start(const track::TrackFile& track) {
        request_.track = track;
        request_.laps.reset();
        request_.ghost.reset();
        return garage_screen(shared(), request_,
                             [&common = shared(), request = request_, row = menu().selected()] {
                                 auto screen = std::make_unique<TrackScreen>(common, request);
                                 screen->menu().select(row);
                                 return screen;
                             });
    }

    render::Column column() const override { return render::left_column; }

    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        constexpr render::Column side = render::right_column;
        const track::TrackFile& track = chosen();
        if (!plan_ || plan_->of != &track) {
            plan_.emplace(track);
        }
        const float middle = canvas.centre().x + side.from_middle;
        const render::Box box{{middle - side.half_width, menu_top(canvas)},
                              {middle + side.half_width, menu_top(canvas) + plan_height}};
        canvas.rectangle(box, render::palette::panel, render::palette::panel);
        plan_->map.draw_plan(canvas, {box.low + plan_inset, box.high - plan_inset}, track.theme->accent);

        const std::string length =
            say("tracks.km", words().decimal(plan_->road().checkpoints.back().distance / 1000, 1));
        std::vector<render::TableRow> facts{
            {"", track.theme->name, track.closed() ? say("tracks.laps_of", track.laps, length) : length}};
        const std::vector<Best> done = bests(track);
        if (trial()) {
            std::ranges::copy(best_rows(words(), done), std::back_inserter(facts));
        }
        const float below = render::draw_table(canvas, facts, box.high.y + gap, accent(), side);
        if (trial()) {
            draw_medal_times(canvas, shared().medals.peek(track, Worker::Turn::next),
                             done.empty() ? std::nullopt : std::optional(done.front().result / 1000.0),
                             below + gap, accent(), side);
        }
    }

    RaceRequest request_;
    std::vector<const track::TrackFile*> tracks_;
    std::optional<Plan> plan_;
    TrackPreview preview_;
};

} // namespace

std::unique_ptr<Screen> track_screen(Shared& shared, const RaceRequest& request) {
    return std::make_unique<TrackScreen>(shared, request);
}

} // namespace sundrift::game
