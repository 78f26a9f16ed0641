#include "menu_screen.hpp"
#include "race_choices.hpp"
#include "record_rules.hpp"
#include "record_words.hpp"
#include "sundrift/render/rocket_icon.hpp"
#include "sundrift/render/showroom.hpp"
#include "track_preview.hpp"

namespace sundrift::game {
namespace {

constexpr float car_below_top = 112;
constexpr float car_scale = 62; // layout units to the metre
constexpr double car_yaw = from_degrees(140);
constexpr float facts_below_top = 190;
constexpr float legend_gap = 16;

/// The three kinds of rocket, in a column.
void draw_legend(const render::Canvas& canvas, float top) {
    constexpr std::array<std::string_view, 3> kinds{"direct", "slerp",
                                                    "relative"}; // in the order of `Guidance`
    constexpr float height = 56;
    constexpr render::Column column = render::left_column;
    const float left = canvas.centre().x + column.from_middle - column.half_width;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const std::string key = fmt::format("cases.rockets.{}", kinds[kind]);
        canvas.plate({{left, top}, {left + 2 * column.half_width, top + height}}, render::palette::panel);
        render::draw_rocket_icon(canvas, static_cast<Guidance>(kind), {left + 44, top + height / 2},
                                 height - 10);
        canvas.text(canvas.say(key), {left + 84, top + 24},
                    {.size = 14, .ink = render::inks::gold, .outlined = false});
        canvas.text(canvas.say(key + "_help"), {left + 80, top + 44},
                    {.size = 11, .outlined = false, .max_width = 2 * column.half_width - 100});
        top += height + 5;
    }
}

/// The pursuits, with the story and the quarry of the chosen one.
class CasesScreen final : public MenuScreen {
public:
    CasesScreen(Shared& common, const Case* last)
        : MenuScreen(common, "title.pursuit", [&common] { return title_screen(common); }) {
        const auto wanted = [&](const Case& each) {
            return last != nullptr ? &each == last : bests(each).empty();
        };
        menu().select(index_or_first(cases(), wanted));
    }

    Transition tick(const input::SeatInputs& inputs) override {
        preview_.rest_on(*cases()[menu().selected()].track, shared().demo);
        return MenuScreen::tick(inputs);
    }

private:
    const std::vector<Case>& cases() const { return shared().content.cases; }
    std::vector<Best> bests(const Case& pursuit) const {
        return shared().profile.records.records().bests(Contest::pursuit, pursuit.id);
    }

    MenuRows rows() override {
        MenuRows list;
        for (const Case& pursuit : cases()) {
            list.push_back(action_row(words(), "cases." + pursuit.id, [this, &pursuit] {
                const RaceRequest request{
                    .track = *pursuit.track, .mode = sim::Mode::pursuit, .pursuit = &pursuit};
                return garage_screen(shared(),
                                     with_choices(request, settings().race, shared().content.garage));
            }));
            list.back().note = say(bests(pursuit).empty() ? "cases.open" : "cases.closed");
        }
        return list;
    }

    render::Column column() const override { return render::left_column; }

    void draw_more(const render::Canvas& canvas, float below) override {
        const Case& pursuit = cases()[menu().selected()];
        const std::string& body = shared().content.garage.body(pursuit.livery.body).name;
        const render::Point at{canvas.centre().x + render::right_column.from_middle,
                               body_top(canvas) + car_below_top};
        if (shared().art.prepare_car(body)) {
            canvas.glow(at, 3 * car_scale, white.faded(0.3F));
            render::draw_showroom_car(canvas, {&shared().art.car(body), pursuit.livery.paint, car_yaw}, at,
                                      car_scale);
        }
        std::vector<render::TableRow> facts{
            {"", say("cases.wanted"), pursuit.quarry},
            {"", say("cases.last_seen"), pursuit.track->name},
            {"", say("cases.strength"), say("cases.rams", words().decimal(pursuit.chase.strength, 0))}};
        const auto [done, earlier] = best_times(shared(), pursuit);
        std::ranges::copy(best_rows(words(), done, earlier), std::back_inserter(facts));
        const float under = render::draw_table(canvas, facts, body_top(canvas) + facts_below_top, accent(),
                                               render::right_column);
        if (!done.empty() && done.front().assists.any()) {
            canvas.text(assists_line(words(), done.front().assists.names()), {at.x, under + legend_gap},
                        {.size = 11,
                         .align = render::Align::centre,
                         .max_width = 2 * render::right_column.half_width});
        }
        draw_legend(canvas, below + legend_gap);
    }

    TrackPreview preview_;
};

} // namespace

std::unique_ptr<Screen> cases_screen(Shared& shared, const Case* last) {
    return std::make_unique<CasesScreen>(shared, last);
}

} // namespace sundrift::game
