#include "sundrift/editor/pencil.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::editor {
namespace {

constexpr double steady_hand = 0.25; // of the reach; a click that slips by less moves nothing
constexpr double roadside_reach = 3; // times the reach, for the tools that only work along the road

std::size_t wrapped(int turns, std::size_t count) {
    const int size = static_cast<int>(count);
    return static_cast<std::size_t>((turns % size + size) % size);
}

Edited without_handle(const track::TrackFile& track, Tool tool, std::size_t index) {
    if (tool == Tool::road) {
        return remove_keyframe(track, index);
    }
    return tool == Tool::checkpoints ? remove_checkpoint(track, index) : remove_landmark(track, index);
}

} // namespace

void Pencil::take(Tool tool) {
    release();
    selected_.reset();
    drawing_ = false;
    tool_ = tool;
}

void Pencil::turn_brush(int steps) {
    district_ += tool_ == Tool::districts ? steps : 0;
    prop_ += tool_ == Tool::landmarks ? steps : 0;
}

std::size_t Pencil::brush() const {
    return wrapped(tool_ == Tool::districts ? district_ : prop_, brush_count());
}

std::size_t Pencil::brush_count() const {
    const track::Theme& theme = *document().track().theme;
    return tool_ == Tool::districts ? theme.districts.size() : landmark_props(theme).size();
}

const track::District& Pencil::district() const {
    const std::vector<track::District>& districts = document().track().theme->districts;
    return districts[wrapped(district_, districts.size())];
}

track::PropId Pencil::prop() const {
    const std::vector<track::PropId> props = landmark_props(*document().track().theme);
    return props[wrapped(prop_, props.size())];
}

std::vector<Vec3> Pencil::handles() const {
    const Sketch& sketch = document().sketch();
    const track::TrackFile& track = document().track();
    if (tool_ == Tool::road) {
        return sketch.keyframes;
    }
    std::vector<Vec3> places;
    if (tool_ == Tool::landmarks && sketch.traced()) {
        for (const track::Landmark& landmark : track.landmarks) {
            const Roadside place = place_of(landmark, track);
            places.push_back(sketch.on_map({place.distance, place.offset * emphasis_}));
        }
    } else if (tool_ == Tool::checkpoints && sketch.traced() && !track.checkpoints.empty()) {
        for (const track::CheckpointEntry& checkpoint : track.checkpoints) {
            places.push_back(sketch.on_map({checkpoint.distance}));
        }
    } else if (tool_ == Tool::checkpoints && session_.drivable()) {
        for (const track::Checkpoint& gate : session_.good_road()->road().checkpoints) {
            if (gate.kind == track::GateKind::checkpoint) {
                places.push_back(gate.position);
            }
        }
    }
    return places;
}

std::optional<std::size_t> Pencil::target() const {
    if (grip_) {
        return tool_ != Tool::districts ? std::optional(grip_->index) : std::nullopt;
    }
    const std::vector<Vec3> places = handles();
    const auto away = [this](const Vec3& place) { return map_distance(place, place_); };
    const auto nearest = std::ranges::min_element(places, {}, away);
    return nearest != places.end() && away(*nearest) < reach_
               ? std::optional(static_cast<std::size_t>(nearest - places.begin()))
               : std::nullopt;
}

std::optional<std::size_t> Pencil::selected() const {
    return selected_ && *selected_ < handles().size() ? selected_ : std::nullopt;
}

std::optional<double> Pencil::distance() const {
    const Sketch& sketch = document().sketch();
    if (!sketch.traced()) {
        return std::nullopt;
    }
    const Roadside near = sketch.nearest(place_);
    const double reach = reach_ * (tool_ == Tool::road ? 1 : roadside_reach);
    return std::abs(near.offset) < reach || grip_ ? std::optional(near.distance) : std::nullopt;
}

bool Pencil::on_the_road() const {
    return distance().has_value();
}

Vec3 Pencil::true_place(const Vec3& drawn) const {
    const Sketch& sketch = document().sketch();
    if (!sketch.traced()) {
        return drawn;
    }
    const Roadside place = sketch.nearest(drawn);
    return sketch.on_map({place.distance, place.offset / emphasis_});
}

std::size_t Pencil::new_keyframe() const {
    const Sketch& sketch = document().sketch();
    const bool appends = !sketch.traced() || (!on_the_road() && (drawing_ || !sketch.road.closed));
    return appends ? sketch.keyframes.size() : sketch.keyframe_before(sketch.nearest(place_).distance) + 1;
}

bool Pencil::attempt(Edited edited, Run run) {
    const std::optional<Refusal> refusal = document().apply(std::move(edited), run);
    refusal_ = refusal ? refusal : refusal_;
    return !refusal;
}

void Pencil::point_at(const Vec3& place, double reach) {
    const bool moves = place != place_;
    place_ = place;
    reach_ = reach;
    if (grip_ && moves) {
        drag();
    }
}

void Pencil::drag() {
    grip_->moved = grip_->moved || map_distance(place_, grip_->pressed_at) > steady_hand * reach_;
    if (!grip_->moved || (tool_ != Tool::road && !document().sketch().traced())) {
        return;
    }
    const Vec3 place = grip_->handle + place_ - grip_->pressed_at;
    switch (tool_) {
    case Tool::road:
        attempt(move_keyframe(grip_->from, grip_->index, place), Run::drag);
        break;
    case Tool::checkpoints:
        attempt(move_checkpoint(grip_->from, grip_->index, *distance()), Run::drag);
        break;
    case Tool::districts:
        attempt(paint_district(document().track(), *distance(), district()), Run::drag);
        break;
    case Tool::landmarks:
        attempt(move_landmark(grip_->from, grip_->index, true_place(place)), Run::drag);
        break;
    }
}

std::optional<std::size_t> Pencil::add() {
    const track::TrackFile& track = document().track();
    const auto if_made = [this](Edited edited, std::size_t index) {
        return attempt(std::move(edited), Run::drag) ? std::optional(index) : std::nullopt;
    };
    if (tool_ == Tool::road) {
        const std::size_t index = new_keyframe();
        drawing_ = index == track.points.size() && (drawing_ || !document().sketch().traced());
        return if_made(add_keyframe(track, index, place_), index);
    }
    if (tool_ == Tool::landmarks) {
        return if_made(add_landmark(track, prop(), true_place(place_)), track.landmarks.size());
    }
    const std::optional<double> along = distance();
    if (!along) {
        refusal_ = document().sketch().traced() ? refusal_ : Refusal::needs_a_good_road;
        return std::nullopt;
    }
    if (tool_ == Tool::districts) {
        return if_made(paint_district(track, *along, district()), 0);
    }
    if (!attempt(add_checkpoint(track, *along), Run::drag)) {
        return std::nullopt;
    }
    const auto added =
        std::ranges::find(track.checkpoints, std::round(*along), &track::CheckpointEntry::distance);
    return static_cast<std::size_t>(added - track.checkpoints.begin());
}

void Pencil::press() {
    release();
    session_.build();
    const std::optional<std::size_t> picked = target();
    // Going back to an earlier point ends the drawing, but adjusting the latest does not.
    drawing_ = drawing_ && (!picked || *picked + 1 == document().track().points.size());
    selected_ = picked ? picked : add();
    if (selected_) {
        const Vec3 handle = picked ? handles()[*picked] : place_;
        grip_ = Grip{document().track(), *selected_, place_, handle};
    }
}

void Pencil::release() {
    grip_.reset();
    document().end_run();
}

void Pencil::cancel() {
    if (grip_) {
        document().abandon_run();
    }
    release();
}

void Pencil::erase() {
    session_.build();
    const std::optional<std::size_t> index = target() ? target() : selected();
    release();
    if (!index) {
        return;
    }
    if (attempt(without_handle(document().track(), tool_, *index), Run::none)) {
        selected_.reset();
    }
}

void Pencil::raise(double metres) {
    const std::optional<std::size_t> index = target() ? target() : selected();
    if (tool_ == Tool::road && index && !grip_) {
        lift(*index, document().sketch().keyframes[*index].y + metres);
    }
}

void Pencil::lift(std::size_t keyframe, double height) {
    const std::vector<Vec3>& keyframes = document().sketch().keyframes;
    if (keyframe >= keyframes.size()) {
        return;
    }
    if (!is_circuit(document().track()) && keyframe == 0) {
        refusal_ = Refusal::start_is_fixed;
        return;
    }
    if (tool_ != Tool::road || selected_ != keyframe) {
        take(Tool::road);
        selected_ = keyframe;
    }
    if (is_circuit(document().track())) {
        // From where the run began, since its neighbours' shares of each small step would be rounded away.
        const track::TrackFile& first = document().before(Run::height);
        attempt(raise_keyframe(first, keyframe, height - first.points[keyframe].position.y), Run::height);
    } else {
        attempt(raise_keyframe(document().track(), keyframe, height - keyframes[keyframe].y), Run::height);
    }
}

std::optional<Refusal> Pencil::take_refusal() {
    return std::exchange(refusal_, std::nullopt);
}

} // namespace sundrift::editor
