#include "workbench.hpp"

#include "sundrift/track/compiler.hpp"

#include <utility>

namespace sundrift::game::editing {
namespace {

constexpr int ticks_between_looks = ticks_per_second / 4; // at the disk
constexpr int ticks_between_builds = 4;
/// A longer road takes more than a frame to compile, so that waits until the hand lets go.
constexpr double longest_live_road = 12'000;

std::shared_ptr<const editor::GoodRoad> straight_in(const track::Theme& theme) {
    constexpr double length = 1400;
    track::TrackFile straight = editor::new_open_road(theme.name, theme);
    straight.sections.front().length = length;
    return std::make_shared<const editor::GoodRoad>(
        editor::GoodRoad{straight, track::compile_course(straight)});
}

} // namespace

Workbench::Workbench(Shared& shared, editor::Opening opening)
    : session(std::move(opening), shared.content.catalogue.themes(), shared.profile.folder), shared_(shared) {
    view.fit(sketch());
    refresh_ride();
}

void Workbench::refresh_ride() {
    const auto& good = session.good_road();
    const bool usable = good && good->track.theme == track().theme && document().can_be_written();
    if (usable && (!ride_ || ride_->road() != good)) {
        const double distance = ride_ && !on_a_straight_ ? ride_->distance() : 0;
        ride_.emplace(shared_, good, distance);
    } else if (!usable && (!on_a_straight_ || ride_->road()->track.theme != track().theme)) {
        ride_.emplace(shared_, straight_in(*track().theme), 0);
    }
    on_a_straight_ = !usable;
}

std::vector<editor::Flaw> Workbench::flaws() const {
    constexpr double near = 150; // m from the first point or the last
    std::vector<editor::Flaw> list = sketch().flaws;
    std::erase_if(list, [this](const editor::Flaw& flaw) {
        return still_drawing() && (flaw.from < near || flaw.to > sketch().distances.back() - near);
    });
    return list;
}

bool Workbench::still_drawing() const {
    constexpr double closing_share = 0.15; // of the lap, from the last point back to the first
    constexpr std::size_t enough_points = 5;
    const bool will_do = sketch().flaws.empty() && track().points.size() >= enough_points;
    return pencil.drawing() && !will_do && sketch().traced() &&
           sketch().distances.back() < (1 - closing_share) * sketch().road.length;
}

void Workbench::tick() {
    ticks_ = (ticks_ + 1) % (ticks_between_looks * ticks_between_builds);
    if (ticks_ % ticks_between_looks == 0) {
        if (!pencil.holding()) {
            follow_disk();
        }
        session.keep_safe();
    }
    if (!pencil.holding() ||
        (sketch().road.length < longest_live_road && ticks_ % ticks_between_builds == 0)) {
        session.build();
    }
    refresh_ride();
    if (const std::optional<editor::Refusal> refusal = pencil.take_refusal()) {
        tell_of(*refusal);
    }
    if (document().revision() > 0) {
        report.clear();
    }
}

void Workbench::follow_disk() {
    const editor::DiskNews news = session.look_at_disk();
    if (news == editor::DiskNews::reloaded) {
        tell(shared_.words("editor.reloaded"), Tone::good);
    } else if (news == editor::DiskNews::reloaded_over_work) {
        tell(shared_.words("editor.reloaded_over_work"), Tone::plain);
    } else if (news == editor::DiskNews::broken) {
        shared_.notice.clear();
    }
}

void Workbench::apply(editor::Edited edited, editor::Run run) {
    if (const std::optional<editor::Refusal> refusal = document().apply(std::move(edited), run)) {
        tell_of(*refusal);
    }
}

void Workbench::tell(std::string words, Tone tone) {
    shared_.notice.show(std::move(words), tone, -side_width / 2);
}

DropAnswer Workbench::answer_drop(const std::filesystem::path& file) {
    if (std::error_code ignored;
        session.file() && std::filesystem::equivalent(*session.file(), file, ignored)) {
        return DropAnswer::open_already;
    }
    return session.make_safe() ? DropAnswer::welcome : DropAnswer::work_at_risk;
}

void Workbench::tell_of(editor::Refusal refusal) {
    constexpr std::array<std::string_view, 6> phrases{
        "editor.refused.too_few", "editor.refused.start_is_fixed", "editor.refused.too_close",
        "editor.refused.tunnel",  "editor.refused.needs_a_road",   "editor.refused.beyond_limits"};
    tell(shared_.words(phrases[static_cast<std::size_t>(refusal)]), Tone::bad);
}

bool Workbench::save() {
    return try_saving([this] { return session.save(); });
}

bool Workbench::save_as_new() {
    return try_saving([this] {
        session.save_as_new();
        return std::nullopt;
    });
}

bool Workbench::try_saving(const std::function<std::optional<std::filesystem::path>()>& write) {
    const Phrasebook& words = shared_.words;
    pencil.release();
    if (!document().can_be_written()) {
        tell_of(editor::Refusal::too_few_keyframes);
        return false;
    }
    try {
        const std::optional<std::filesystem::path> copy = write();
        session.build();
        std::string news = words(session.drivable() ? "editor.saved" : "editor.saved_unfit",
                                 session.file()->filename().string());
        if (copy) {
            news += " " + words("editor.copy_kept", copy->filename().string());
        }
        tell(news, Tone::good);
        return true;
    } catch (const FileError& error) {
        tell(error.what(), Tone::bad);
        return false;
    }
}

} // namespace sundrift::game::editing
