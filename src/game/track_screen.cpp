#include "medal_rows.hpp"
#include "menu_screen.hpp"
#include "record_rules.hpp"
#include "record_words.hpp"
#include "sundrift/core/encoding.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "track_card.hpp"
#include "track_preview.hpp"

#include <utility>

namespace sundrift::game {
namespace {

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

/// A row of the list. The first stands for a random circuit, and has neither of these.
struct Entry {
    const track::TrackFile* track = nullptr;
    const editor::OwnTrack* own = nullptr;
};

/// What the settings call an entry's track. A player's own may have the id of one of the game's, or any
/// bytes.
std::string setting_for(const Entry& entry) {
    constexpr std::size_t longest = 80; // bytes
    return entry.own != nullptr ? "own/" + valid_text(entry.track->id, longest) : entry.track->id;
}

/// A list of tracks, with the plan of the chosen one and, for a trial, its times.
class TrackScreen final : public MenuScreen {
public:
    TrackScreen(Shared& common, const RaceRequest& request)
        : MenuScreen(common, request.mode == sim::Mode::trial ? "title.trial" : "tracks.heading",
                     way_back_from(common, request.cars.size())),
          request_(request),
          own_(editor::find_tracks(common.profile.folder, common.content.catalogue.themes())) {
        for (const editor::OwnTrack& own : own_) {
            if (!own.track || own.track->closed() || trial()) {
                entries_.push_back({own.track ? &*own.track : nullptr, &own});
            }
        }
        menu().select(entries_.size());
        for (const track::TrackFile* track : tracks_for(request.mode, common.content)) {
            entries_.push_back({track});
        }
        // A request that has no track yet opens on the last that was picked, and one whose track is in no
        // list on the random circuit.
        const bool asks_afresh = request.track.text.empty();
        const auto last = std::ranges::find_if(entries_, [&](const Entry& entry) {
            return entry.track != nullptr && (asks_afresh ? setting_for(entry) == settings().race.track
                                                          : entry.track->file == request.track.file);
        });
        if (last != entries_.end()) {
            menu().select(static_cast<std::size_t>(last - entries_.begin()));
        } else if (!asks_afresh) {
            menu().select(0);
        }
    }

    Transition tick(const input::SeatInputs& inputs) override {
        if (card_ && shown_ == chosen().track && card_->drivable()) {
            preview_.rest_on(*shown_, shared().demo);
        }
        return MenuScreen::tick(inputs);
    }

private:
    bool trial() const { return request_.mode == sim::Mode::trial; }
    const Entry& chosen() { return entries_[menu().selected()]; }
    BestTimes bests(const track::TrackFile& track) const { return best_times(shared(), track); }

    /// The player's own tracks can change, so the record of each is its ghost, which goes with its road.
    std::vector<Best> ghost_times(const track::TrackFile& track) const {
        const sim::RaceSetup setup =
            make_setup({.track = track, .mode = sim::Mode::trial, .seed = 1}, shared().content);
        std::vector<Best> times;
        for (const Aid aid : {Aid::unaided, Aid::assisted}) {
            if (const auto run = shared().replays.ghost(track, setup, aid)) {
                Best& best = times.emplace_back();
                best.result = to_milliseconds(run->replay.standings.front().ended_at);
                for (std::size_t assist = 0; assist < assist_names.size(); ++assist) {
                    best.assists.add(static_cast<Assist>(assist),
                                     std::ranges::count(run->replay.assists, assist_names[assist]) > 0);
                }
            }
        }
        std::ranges::stable_sort(times, {}, &Best::result);
        return times;
    }

    std::string medal_name(const track::TrackFile& track, const Best& best) const {
        constexpr std::array<std::string_view, 4> phrases{"tracks.driven", "tracks.bronze", "tracks.silver",
                                                          "tracks.gold"};
        const std::optional<MedalTimes> times = shared().medals.peek(track);
        const render::Medal medal =
            times ? times->medal_for(from_milliseconds(best.result)) : render::Medal::none;
        return marked(say(phrases[static_cast<std::size_t>(medal)]), best.assists);
    }

    MenuRow row_for(const Entry& entry) {
        if (entry.track == nullptr && entry.own == nullptr) {
            return action_row(words(), "random.heading",
                              [this] { return random_screen(shared(), request_, here()); });
        }
        if (entry.track == nullptr) {
            return {.label = listed_name(shared(), entry.own->file.filename().string()),
                    .note = say("tracks.broken")};
        }
        MenuRow row{.label = listed_name(shared(), entry.track->name), .choose = [this] { return start(); }};
        if (entry.own != nullptr) {
            row.note = say("tracks.yours");
        } else if (trial()) {
            const std::vector<Best> done = bests(*entry.track).current;
            row.note = done.empty() ? "-" : medal_name(*entry.track, done.front());
            row.help = done.empty() ? "" : assists_line(words(), done.front().assists.names());
        }
        return row;
    }

    MenuRows rows() override {
        MenuRows list;
        for (const Entry& entry : entries_) {
            list.push_back(row_for(entry));
        }
        return list;
    }

    NextScreen here() {
        return [&common = shared(), request = request_, row = menu().selected()] {
            auto screen = std::make_unique<TrackScreen>(common, request);
            screen->menu().select(std::min(row, screen->entries_.size() - 1));
            return screen;
        };
    }

    Transition start() {
        if (!card().drivable()) {
            return std::nullopt;
        }
        request_.track = *chosen().track;
        request_.laps.reset();
        request_.ghost.reset();
        settings().race.track = setting_for(chosen());
        return garage_screen(shared(), request_);
    }

    /// The chosen row must have a track.
    const TrackCard& card() {
        const Entry& entry = chosen();
        if (std::exchange(shown_, entry.track) != entry.track) {
            card_.emplace(*entry.track);
            const bool has_ghosts = entry.own != nullptr && trial() && card_->drivable();
            ghost_times_ = has_ghosts ? ghost_times(*entry.track) : std::vector<Best>{};
        }
        return *card_;
    }

    render::Column column() const override { return render::left_column; }

    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        constexpr render::Column side = render::right_column;
        const Entry& entry = chosen();
        if (entry.track == nullptr) {
            if (entry.own != nullptr) {
                draw_track_fault(canvas, entry.own->error, body_top(canvas));
            }
            return;
        }
        float below = card().draw(canvas, body_top(canvas), accent());
        if (!trial() || !card().drivable()) {
            return;
        }
        const auto [done, earlier] = entry.own != nullptr ? BestTimes{ghost_times_} : bests(*entry.track);
        below = render::draw_table(canvas, best_rows(words(), done, earlier), below, accent(), side);
        draw_medal_times(canvas, shared().medals.peek(*entry.track, Worker::Turn::next),
                         done.empty() ? std::nullopt : std::optional(from_milliseconds(done.front().result)),
                         below + gap, accent(), side);
    }

    RaceRequest request_;
    std::vector<editor::OwnTrack> own_;
    std::vector<Entry> entries_{Entry{}};
    const track::TrackFile* shown_ = nullptr; ///< on the card
    std::optional<TrackCard> card_;
    std::vector<Best> ghost_times_;
    TrackPreview preview_;
};

} // namespace

std::unique_ptr<Screen> track_screen(Shared& shared, const RaceRequest& request) {
    return std::make_unique<TrackScreen>(shared, request);
}

} // namespace sundrift::game
