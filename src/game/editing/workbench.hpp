#pragma once

#include "layout.hpp"
#include "plan_view.hpp"
#include "ride.hpp"
#include "sundrift/editor/pencil.hpp"

namespace sundrift::game::editing {

/// A track that is being edited, and how it is being looked at. The editor, its test drive and its way out
/// hand it on to each other.
class Workbench {
public:
    Workbench(Shared& shared, editor::Opening opening);

    editor::Document& document() { return session.document(); }
    const track::TrackFile& track() const { return session.document().track(); }
    const editor::Sketch& sketch() const { return session.document().sketch(); }
    /// On the last good road; failing that, on a straight in the track's landscape.
    Ride& ride() { return *ride_; }
    const Ride& ride() const { return *ride_; }
    /// Whether the ride is on the track as it stands.
    bool up_to_date() const { return session.drivable() && ride_->road() == session.good_road(); }

    /// The sketch's, less those that come only of a loop that is still being drawn closing too soon.
    std::vector<editor::Flaw> flaws() const;
    bool still_drawing() const;

    /// Call once a tick. It keeps the draft and the ride up to date, and takes up changes on disk.
    void tick();
    /// Says why, if it is refused.
    void apply(editor::Edited edited, editor::Run run);
    // Each tells the player how it went, and the caller whether it worked.
    bool save();
    bool save_as_new();
    void tell(std::string words, Tone tone);
    DropAnswer answer_drop(const std::filesystem::path& file);

    editor::Session session;
    editor::Pencil pencil{session};
    PlanView view{Layout().map};
    bool fitted = false;             ///< the view, to a window of the true size
    std::vector<std::string> report; ///< on where the track came from; it is shown until the first edit

private:
    void refresh_ride();
    void follow_disk();
    void tell_of(editor::Refusal refusal);
    bool try_saving(const std::function<std::optional<std::filesystem::path>()>& write);

    Shared& shared_;
    std::optional<Ride> ride_;
    bool on_a_straight_ = false;
    int ticks_ = 0;
};

std::unique_ptr<Screen> editor_screen(Shared& shared, std::shared_ptr<Workbench> bench);
/// The bench must have a good road. A computer driver brings the car to `distance`.
std::unique_ptr<Screen> proving_screen(Shared& shared, std::shared_ptr<Workbench> bench, double distance);
/// Asks what to do with unsaved work, if there is any.
std::unique_ptr<Screen> leaving_screen(Shared& shared, const std::shared_ptr<Workbench>& bench);
/// Likewise before the window closes, but null if the drafts hold all the work.
std::unique_ptr<Screen> closing_screen(Shared& shared, const std::shared_ptr<Workbench>& bench);

std::unique_ptr<Screen> editor_screen(Shared& shared, editor::Opening opening,
                                      std::vector<std::string> report = {});

} // namespace sundrift::game::editing
