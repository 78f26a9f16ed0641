#include "menu.hpp"
#include "option_pages.hpp"
#include "prompts.hpp"
#include "race_choices.hpp"
#include "record_words.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/showroom.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr float dimming = 0.7F;
constexpr float name_above_middle = 276;
constexpr float strength_above_middle = 236;
constexpr float car_above_middle = 22;
constexpr float car_scale = 108; // layout units to the metre
constexpr float panels_below_middle = 80;
constexpr float ratings_inset = 17;
constexpr float halo_radius = 3.4F; // m
constexpr double first_yaw = from_degrees(135);
constexpr double turntable_rate = from_degrees(40); // a second
constexpr std::size_t rows_shown = 5;
constexpr float weakest_rating = 0.35F;

struct Quality {
    std::string_view phrase;
    double (*of)(const sim::Handling&); ///< more is better
};

constexpr std::array<Quality, 7> qualities{{
    {"garage.qualities.top_speed", [](const sim::Handling& car) { return car.top_speed; }},
    {"garage.qualities.launch", [](const sim::Handling& car) { return -car.launch_seconds; }},
    {"garage.qualities.steering", [](const sim::Handling& car) { return car.agility; }},
    {"garage.qualities.grip", [](const sim::Handling& car) { return -car.flat_out_radius; }},
    {"garage.qualities.drift", [](const sim::Handling& car) { return car.drift_speed; }},
    {"garage.qualities.off_road", [](const sim::Handling& car) { return car.offroad_speed; }},
    {"garage.qualities.boost", [](const sim::Handling& car) { return car.boost_gain * car.boost_seconds; }},
}};

/// Each quality, from the garage's worst to its best.
std::vector<render::Rating> ratings_of(const Phrasebook& words, const sim::CarModel& car,
                                       const sim::Garage& garage) {
    std::vector<render::Rating> ratings;
    for (const Quality& quality : qualities) {
        const auto value = [&](const sim::CarModel& model) { return quality.of(model.handling); };
        const auto [worst, best] = std::ranges::minmax_element(garage.models, {}, value);
        const double share = value(*worst) < value(*best) ? ramp(value(*worst), value(*best), value(car)) : 1;
        ratings.push_back({words(quality.phrase), lerp(weakest_rating, 1.0F, static_cast<float>(share))});
    }
    return ratings;
}

/// As `stepped`, for a choice that may be none, which comes after the last.
std::optional<std::size_t> stepped_or_none(std::optional<std::size_t> index, int steps, std::size_t count) {
    const std::size_t next = stepped(index.value_or(count), steps, count + 1);
    return next < count ? std::optional(next) : std::nullopt;
}

/// Each player's car in turn on a turntable, with what else there is to choose. Confirm goes on from any row.
class GarageScreen final : public Screen {
public:
    GarageScreen(Shared& common, RaceRequest request, NextScreen back)
        : Screen(common), request_(std::move(request)), back_(std::move(back)) {}

    Transition act(Action action, input::Seat /*seat*/) override {
        if (action == Action::confirm) {
            play_cue(audio::Cue::menu_select);
            remember_choices(request_, garage(), settings().race);
            return is_last() ? Transition(race_screen(shared(), request_)) : turn_to(seat_ + 1);
        }
        if (goes_back(action)) {
            play_cue(audio::Cue::menu_back);
            return seat_ > 0 ? turn_to(seat_ - 1) : back_ ? back_() : choice_screen(shared(), request_);
        }
        return menu_.act(action);
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override {
        ++ticks_;
        shared().demo.tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(demo(), target);
        const render::Canvas canvas = canvas_for(target);
        const render::Point middle = canvas.centre();
        render::dim(canvas, dimming);
        render::draw_heading(canvas, car().name, middle.y - name_above_middle, render::inks::gold);
        const std::string whose = request_.cars.size() > 1 ? say("hud.player", seat_ + 1) + ": " : "";
        canvas.text(whose + say("garage.strengths." + car().id), {middle.x, middle.y - strength_above_middle},
                    {.size = 18, .align = render::Align::centre});
        draw_car(canvas, (ticks_ + target.share) * tick_seconds);
        const float top = middle.y + panels_below_middle;
        menu_.draw(canvas, top, demo().accent(), render::left_column, rows_shown);
        render::draw_ratings(canvas, ratings_of(words(), car(), garage()), top + ratings_inset,
                             demo().accent(), render::right_column);
        draw_menu_prompts(canvas, shared(),
                          {{MenuControl::left_right, "menu.change"},
                           {MenuControl::up_down, "menu.choose"},
                           {MenuControl::confirm, is_last() ? "menu.start" : "results.next"},
                           {MenuControl::back, "menu.back"}});
    }

    void listen(audio::Soundscape& sound) const override {
        sound.occasion = audio::Occasion::driving;
        rev_in_garage(body_of(car()), (ticks_ - chosen_at_) * tick_seconds, sound);
    }

private:
    const sim::Garage& garage() const { return shared().content.garage; }
    bool is_last() const { return seat_ + 1 == request_.cars.size(); }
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

    Transition turn_to(input::Seat seat) {
        seat_ = seat;
        chosen_at_ = ticks_;
        menu_.select(0);
        return std::nullopt;
    }

    MenuRows rows() {
        CarChoice& own = request_.cars[seat_];
        const std::string paint =
            own.paint ? "garage.paints." + garage().paints[*own.paint].name : "garage.own_paint";
        MenuRows list{
            value_row(words(), "garage.car", car().name, [this](int steps) { change_car(steps); }),
            value_row(words(), "garage.paint", say(paint),
                      [this, &own](int steps) {
                          own.paint = stepped_or_none(own.paint, steps, garage().paints.size());
                      }),
            value_row(words(), "garage.gears",
                      say(own.gears == sim::Gears::manual ? "garage.manual" : "garage.automatic"),
                      [&own](int steps) { own.gears = turned(own.gears, steps, sim::Gears::manual); })};
        if (is_last()) {
            add_terms(list);
        }
        return list;
    }

    void add_terms(MenuRows& list) {
        list.push_back(radio_row(shared(), "garage.music"));
        if (takes_difficulty(request_)) {
            list.push_back(value_row(words(), "garage.difficulty",
                                     difficulty_name(words(), request_.difficulty), [this](int steps) {
                                         request_.difficulty =
                                             turned(request_.difficulty, steps, sim::Difficulty::hard);
                                     }));
        }
        if (takes_rivals(request_)) {
            const auto rivals = static_cast<std::size_t>(rival_count(request_, garage()));
            list.push_back(
                value_row(words(), "garage.rivals", std::to_string(rivals), [this, rivals](int steps) {
                    request_.rivals = static_cast<int>(stepped(rivals, steps, garage().rivals.size() + 1));
                }));
        }
        if (request_.mode == sim::Mode::race) {
            list.push_back(switch_row(words(), "garage.catch_up", request_.catch_up));
        }
    }

    void draw_car(const render::Canvas& canvas, double time) const {
        const bool loaded = shared().art.prepare_car(body_of(car()));
        const render::Point at = canvas.centre() - render::Point{0, car_above_middle};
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
    NextScreen back_; ///< empty for the screen on which the race was chosen
    input::Seat seat_ = 0;
    Menu menu_{shared(), [this] { return rows(); }};
    int ticks_ = 0;
    int chosen_at_ = 0; ///< the tick on which this car came onto the turntable
};

} // namespace

std::unique_ptr<Screen> garage_screen(Shared& shared, const RaceRequest& request, NextScreen back) {
    return std::make_unique<GarageScreen>(shared, request, std::move(back));
}

} // namespace sundrift::game
