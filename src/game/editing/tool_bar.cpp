#include "tool_bar.hpp"

#include <algorithm>

namespace sundrift::game::editing {
namespace {

using render::Point;
namespace palette = render::palette;

constexpr float label_size = 13;
constexpr float shortcut_size = 9.5F;
constexpr float padding = 17;
constexpr float gap = 4;
constexpr float margin = 14;
constexpr std::size_t tools = 4; // these stand on the left, and the rest on the right

constexpr std::array<std::pair<Deed, std::string_view>, 9> entries{
    {{Deed::road_tool, "editor.tool.road"},
     {Deed::checkpoint_tool, "editor.tool.checkpoints"},
     {Deed::district_tool, "editor.tool.districts"},
     {Deed::landmark_tool, "editor.tool.landmarks"},
     {Deed::undo, "editor.undo"},
     {Deed::redo, "editor.redo"},
     {Deed::save, "editor.save"},
     {Deed::drive, "editor.drive"},
     {Deed::leave, "editor.leave"}}};

bool is_of_use(Deed deed, const editor::Session& session) {
    switch (deed) {
    case Deed::undo:
        return session.document().can_undo();
    case Deed::redo:
        return session.document().can_redo();
    case Deed::save:
        return session.unsaved();
    case Deed::drive:
        return session.drivable();
    default:
        return true;
    }
}

Colour colour_of(Deed deed, const Workbench& bench) {
    constexpr Colour go = rgb(0x12a068);
    if (static_cast<int>(deed) == static_cast<int>(bench.pencil.tool())) {
        return bench.track().theme->accent;
    }
    return deed == Deed::drive && bench.session.drivable() ? go : mix(palette::navy, palette::ice, 0.14F);
}

} // namespace

void ToolBar::draw(const render::Canvas& canvas, const Shared& shared, const Workbench& bench,
                   const render::Box& box, std::optional<Point> pointer) {
    std::array<float, entries.size()> widths{};
    float total = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        widths[index] =
            2 * padding +
            std::max(canvas.text_width(canvas.say(entries[index].second), label_size),
                     canvas.text_width(shortcut_for(shared, entries[index].first), shortcut_size));
        total += widths[index] + gap;
    }
    const float room = box.high.x - box.low.x - 2 * margin;
    const float shrink = std::min(1.0F, (room - margin) / total);
    canvas.rectangle(grown(box, {1, 0}), palette::navy, palette::navy);
    buttons_.clear();
    float left = box.low.x + margin;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto& [deed, phrase] = entries[index];
        left += index == tools ? room - total * shrink : 0;
        const render::Box button{{left, box.low.y + 6}, {left + widths[index] * shrink, box.high.y - 6}};
        const float opacity = is_of_use(deed, bench.session) ? 1 : 0.4F;
        const bool pointed_at = pointer && render::holds(button, *pointer);
        const bool in_hand = static_cast<int>(deed) == static_cast<int>(bench.pencil.tool());
        const float middle = middle_of(button).x;
        canvas.plate(button, mix(colour_of(deed, bench), white, pointed_at ? 0.18F : 0));
        canvas.text(canvas.say(phrase), {middle + 1, button.low.y + 20},
                    {label_size * shrink, render::inks::plain, render::Align::centre, in_hand, opacity});
        canvas.text(shortcut_for(shared, deed), {middle - 3, button.high.y - 6},
                    {shortcut_size, in_hand ? render::inks::plain : render::inks::gold, render::Align::centre,
                     in_hand, opacity});
        buttons_.emplace_back(button, deed);
        left += (widths[index] + gap) * shrink;
    }
}

std::optional<Deed> ToolBar::deed_at(Point point) const {
    for (const auto& [box, deed] : buttons_) {
        if (render::holds(box, point)) {
            return deed;
        }
    }
    return std::nullopt;
}

} // namespace sundrift::game::editing
