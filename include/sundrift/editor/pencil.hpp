#pragma once

#include "sundrift/editor/session.hpp"

namespace sundrift::editor {

enum class Tool : std::uint8_t { road, checkpoints, districts, landmarks };

/// Turns pointing, pressing and dragging on the map into edits. It knows no device and no pixels.
class Pencil {
public:
    /// The session must outlive it.
    explicit Pencil(Session& session) : session_(session) {}

    Tool tool() const { return tool_; }
    void take(Tool tool);

    /// Steps through the theme's districts or props, according to the tool.
    void turn_brush(int steps);
    /// Its place in that list.
    std::size_t brush() const;
    std::size_t brush_count() const;
    const track::District& district() const;
    track::PropId prop() const;

    /// What the tool can pick up: keyframes, checkpoints or landmarks.
    std::vector<Vec3> handles() const;
    /// The handle that is held, or else the one within reach.
    std::optional<std::size_t> target() const;
    /// The handle that was last worked on.
    std::optional<std::size_t> selected() const;
    bool holding() const { return grip_.has_value(); }
    /// Whether a new circuit is being laid out, so that each point follows the last.
    bool drawing() const { return drawing_; }
    /// The place along the road that it points at, if it is near enough to act there.
    std::optional<double> distance() const;
    /// The index that a press would give to a new keyframe.
    std::size_t new_keyframe() const;

    /// Whatever is held follows. Things within `reach` metres can be picked up.
    void point_at(const Vec3& place, double reach);
    /// For a map on which all is drawn so many times further from the road's centre than it is.
    void set_emphasis(double emphasis) { emphasis_ = emphasis; }
    /// Picks up the target, or adds something and picks that up, or begins to paint.
    void press();
    void release();
    /// Puts back what is held.
    void cancel();

    // These act on the target, or else on what is selected.
    void erase();
    void raise(double metres);
    /// Selects a keyframe, and brings it to a height.
    void lift(std::size_t keyframe, double height);

    /// Why the last thing that was tried had no effect. It is told once.
    std::optional<Refusal> take_refusal();

private:
    struct Grip {
        track::TrackFile from; ///< each move starts from here, so passing through a tight spot loses nothing
        std::size_t index = 0;
        Vec3 pressed_at{0.0};
        Vec3 handle{0.0};
        bool moved = false;
    };

    Document& document() const { return session_.document(); }
    bool attempt(Edited edited, Run run);
    bool on_the_road() const;
    /// Where something stands that is drawn at a place.
    Vec3 true_place(const Vec3& drawn) const;
    /// Gives the new handle, if there is one.
    std::optional<std::size_t> add();
    void drag();

    Session& session_;
    Tool tool_ = Tool::road;
    int district_ = 0; ///< each goes round its theme's list
    int prop_ = 0;
    Vec3 place_{0.0};
    double reach_ = 0;
    double emphasis_ = 1;
    std::optional<Grip> grip_;
    std::optional<std::size_t> selected_;
    bool drawing_ = false;
    std::optional<Refusal> refusal_;
};

} // namespace sundrift::editor
