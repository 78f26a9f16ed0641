#include "car_ratings.hpp"
#include "menu_screen.hpp"
#include "option_pages.hpp"
#include "race_choices.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/showroom.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr float further_dimming = 0.4F; // so that the car stands out
constexpr float car_below_top = 168;
constexpr float car_scale = 94; // layout units to the metre
constexpr float strength_below_top = 270;
constexpr float ratings_below_top = 288;
constexpr float halo_radius = 3.4F; // m
constexpr int most_laps = 20;       // unless the track has more
constexpr double first_yaw = from_degrees(135);
constexpr double turntable_rate = from_degrees(40); // a second

/// As `stepped`, for a choice that may be none, which comes after the last.
std::optional<std::size_t> stepped_or_none(std::optional<std::size_t> index, int steps, std::size_t count) {
    const std::size_t next = stepped(index.value_or(count), steps, count + 1);
    return next < count ? std::optional(next) : std::nullopt;
}

/// Each player's car in turn on a turntable, with what else there is to choose. Confirm goes on from any row.
class GarageScreen final : public MenuScreen {
public:
    GarageScreen(Shared& common, RaceRequest request, NextScreen back)
        : MenuScreen(common, "garage.car", std::move(back)), request_(std::move(request)) {
        if (const auto set = common.laps.find(request_.track.id); set != common.laps.end() && takes_laps()) {
            request_.laps = set->second;
        }
    }

    Transition act(Action action, input::Seat /*seat*/) override {
        if (action == Action::confirm) {
            play_cue(audio::Cue::menu_select);
            return go_on();
        }
        if (!goes_back(action)) {
            return answer(action);
        }
        play_cue(audio::Cue::menu_back);
        if (seat_ > 0) {
            return turn_to(seat_ - 1);
        }
        remember_choices(request_, garage(), settings().race);
        return way_back() ? way_back()() : choice_screen(shared(), request_);
    }

    Transition tick(const input::SeatInputs& inputs) override {
        ++ticks_;
        return MenuScreen::tick(inputs);
    }

    void listen(audio::Soundscape& sound) const override {
        sound.occasion = audio::Occasion::driving;
        rev_in_garage(body_of(car()), (ticks_ - chosen_at_) * tick_seconds, sound);
    }

private:
    std::string heading() const override {
        return request_.cars.size() > 1 ? say("hud.player", seat_ + 1) + ": " + car().name : car().name;
    }

    render::Column column() const override { return render::left_column; }

    std::vector<MenuPrompt> prompts() override {
        std::vector<MenuPrompt> list = MenuScreen::prompts();
        std::erase_if(list, [](const MenuPrompt& prompt) { return prompt.control == MenuControl::confirm; });
        list.push_back({MenuControl::confirm, way_on()});
        return list;
    }

    Colour draw_backdrop(const FrameTarget& target) override {
        const Colour landscape = MenuScreen::draw_backdrop(target);
        const render::Canvas canvas = canvas_for(target);
        render::dim(canvas, further_dimming);
        draw_car(canvas, (ticks_ + target.share) * tick_seconds);
        return landscape;
    }

    void draw_more(const render::Canvas& canvas, float /*below*/) override {
        constexpr render::Column side = render::right_column;
        canvas.text(say("garage.strengths." + car().id),
                    {canvas.centre().x + side.from_middle, body_top(canvas) + strength_below_top},
                    {.size = 15, .align = render::Align::centre, .max_width = 2 * side.half_width});
        render::draw_ratings(canvas, ratings_of(words(), car(), garage()),
                             body_top(canvas) + ratings_below_top, accent(), side);
    }

    const sim::Garage& garage() const { return shared().content.garage; }
    bool is_last() const { return seat_ + 1 == request_.cars.size(); }
    bool takes_laps() const { return takes_rivals(request_) && request_.track.closed(); }
    const char* way_on() const { return is_last() ? "menu.start" : "results.next"; }
    const CarChoice& choice() const { return request_.cars[seat_]; }
    const sim::CarModel& car() const { return model_of(choice(), garage()); }
    const sim::CarModel& neighbour(int steps) const {
        return garage().models[stepped(static_cast<std::size_t>(&car() - garage().models.data()), steps,
                                       garage().models.size())];
    }

    const std::string& body_of(const sim::CarModel& model) const {
        return garage().body(model.livery.body).name;
    }

    void change_car(int steps) {
        // The car left two steps behind is freed, unless it is the one in the demonstration.
        if (&neighbour(-steps) != &garage().models.front()) {
            shared().art.forget_car(body_of(neighbour(-steps)));
        }
        request_.cars[seat_].model = &neighbour(steps);
        chosen_at_ = ticks_;
    }

    Transition go_on() {
        remember_choices(request_, garage(), settings().race);
        return is_last() ? Transition(start_race(shared(), request_, way_back())) : turn_to(seat_ + 1);
    }

    Transition turn_to(input::Seat seat) {
        seat_ = seat;
        chosen_at_ = ticks_;
        menu().select(0);
        return std::nullopt;
    }

    MenuRows rows() override {
        CarChoice& own = request_.cars[seat_];
        const std::string paint =
            own.paint ? "garage.paints." + garage().paints[*own.paint].name : "garage.own_paint";
        MenuRows list{value_row(words(), "garage.car", car().name, [this](int steps) { change_car(steps); }),
                      value_row(words(), "garage.paint", say(paint),
                                [this, &own](int steps) {
                                    own.paint = stepped_or_none(own.paint, steps, garage().paints.size());
                                }),
                      gears_row(words(), own.gears)};
        if (is_last()) {
            add_terms(list);
        }
        list.push_back(action_row(words(), way_on(), [this] { return go_on(); }));
        return list;
    }

    MenuRow laps_row() {
        const int laps = request_.laps.value_or(request_.track.laps);
        return value_row(words(), "garage.laps", std::to_string(laps), [this, laps](int steps) {
            request_.laps = std::clamp(laps + steps, 1, std::max(most_laps, request_.track.laps));
            shared().laps[request_.track.id] = *request_.laps;
        });
    }

    void add_terms(MenuRows& list) {
        list.push_back(radio_row(shared(), "garage.music"));
        if (takes_difficulty(request_)) {
            list.push_back(difficulty_row(words(), request_.difficulty));
        }
        if (takes_laps()) {
            list.push_back(laps_row());
        }
        if (takes_rivals(request_)) {
            const auto rivals = static_cast<std::size_t>(rival_count(request_, garage()));
            list.push_back(
                value_row(words(), "garage.rivals", std::to_string(rivals), [this, rivals](int steps) {
                    request_.rivals = static_cast<int>(stepped(rivals, steps, garage().rivals.size() + 1));
                }));
        }
        if (sim::rules_of(request_.mode).company == sim::Company::rivals) {
            list.push_back(switch_row(words(), "options.catch_up", request_.catch_up));
        }
    }

    void draw_car(const render::Canvas& canvas, double time) const {
        const bool loaded = shared().art.prepare_car(body_of(car()));
        const render::Point at{canvas.centre().x + render::right_column.from_middle,
                               body_top(canvas) + car_below_top};
        canvas.glow(at, halo_radius * car_scale, paint_of(choice(), garage()).faded(0.45F));
        if (!loaded) {
            canvas.text(say("garage.loading"), at, {.align = render::Align::centre});
        } else {
            shared().art.prepare_car(body_of(neighbour(1)));
            shared().art.prepare_car(body_of(neighbour(-1)));
            render::draw_showroom_car(canvas,
                                      {&shared().art.car(body_of(car())), paint_of(choice(), garage()),
                                       first_yaw + turntable_rate * time},
                                      at, car_scale);
        }
    }

    RaceRequest request_;
    input::Seat seat_ = 0;
    int ticks_ = 0;
    int chosen_at_ = 0; ///< the tick on which this car came onto the turntable
};

} // namespace

std::unique_ptr<Screen> garage_screen(Shared& shared, const RaceRequest& request, NextScreen back) {
    return std::make_unique<GarageScreen>(shared, request, std::move(back));
}

} // namespace sundrift::game
