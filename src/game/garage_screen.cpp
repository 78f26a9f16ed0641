#include "menu.hpp"
#include "prompts.hpp"
#include "score_table.hpp"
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
constexpr float panels_below_middle = 88;
constexpr float ratings_inset = 17;
constexpr float halo_radius = 3.4F; // m
constexpr double first_yaw = from_degrees(135);
constexpr double turntable_rate = from_degrees(40); // a second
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

/// The car on a turntable, with what else there is to choose. Confirm starts the race from any row.
class GarageScreen final : public Screen {
public:
    GarageScreen(Shared& common, RaceRequest request) : Screen(common), request_(std::move(request)) {}

    Transition act(Action action, input::Seat /*seat*/) override {
        if (action == Action::confirm) {
            play_cue(audio::Cue::menu_select);
            return race_screen(shared(), request_);
        }
        if (goes_back(action)) {
            play_cue(audio::Cue::menu_back);
            return title_screen(shared());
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
        canvas.text(say("garage.strengths." + car().id), {middle.x, middle.y - strength_above_middle},
                    {.size = 18, .align = render::Align::centre});
        draw_car(canvas, (ticks_ + target.share) * tick_seconds);
        const float top = middle.y + panels_below_middle;
        menu_.draw(canvas, top, demo().accent(), render::left_column);
        render::draw_ratings(canvas, ratings_of(words(), car(), garage()), top + ratings_inset,
                             demo().accent(), render::right_column);
        draw_menu_prompts(canvas, shared(),
                          {{MenuControl::left_right, "menu.change"},
                           {MenuControl::up_down, "menu.choose"},
                           {MenuControl::confirm, "menu.start"},
                           {MenuControl::back, "menu.back"}});
    }

    void listen(audio::Soundscape& sound) const override { sound.occasion = audio::Occasion::driving; }

private:
    const sim::Garage& garage() const { return shared().content.garage; }
    const sim::CarModel& car() const { return car_of(request_, garage()); }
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
        request_.car = &neighbour(steps);
    }

    std::string station_name() const {
        const Radio& radio = shared().radio;
        return radio.station() == Radio::Station::song
                   ? std::string(radio.title())
                   : say(radio.station() == Radio::Station::off ? "garage.silence" : "garage.shuffle");
    }

    MenuRows rows() {
        const std::string paint =
            request_.paint ? "garage.paints." + garage().paints[*request_.paint].name : "garage.own_paint";
        return {value_row(words(), "garage.car", car().name, [this](int steps) { change_car(steps); }),
                value_row(words(), "garage.paint", say(paint),
                          [this](int steps) {
                              request_.paint = stepped_or_none(request_.paint, steps, garage().paints.size());
                          }),
                value_row(words(), "garage.gears",
                          say(request_.gears == sim::Gears::manual ? "garage.manual" : "garage.automatic"),
                          [this](int steps) {
                              request_.gears = turned(request_.gears, steps, sim::Gears::manual);
                          }),
                value_row(words(), "garage.music", station_name(),
                          [this](int steps) { shared().radio.tune(steps); }),
                value_row(words(), "garage.difficulty", difficulty_name(words(), request_.difficulty),
                          [this](int steps) {
                              request_.difficulty = turned(request_.difficulty, steps, sim::Difficulty::hard);
                          })};
    }

    void draw_car(const render::Canvas& canvas, double time) const {
        const bool loaded = shared().art.prepare_car(body_of(car()));
        const render::Point at = canvas.centre() - render::Point{0, car_above_middle};
        canvas.glow(at, halo_radius * car_scale, paint_of(request_, garage()).faded(0.45F));
        if (!loaded) {
            canvas.text(say("garage.loading"), at, {.align = render::Align::centre});
        } else {
            shared().art.prepare_car(body_of(neighbour(1)));
            shared().art.prepare_car(body_of(neighbour(-1)));
            render::draw_showroom_car(canvas,
                                      {&shared().art.car(body_of(car())), paint_of(request_, garage()),
                                       first_yaw + turntable_rate * time},
                                      at, car_scale);
        }
    }

    RaceRequest request_;
    Menu menu_{shared(), [this] { return rows(); }};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> garage_screen(Shared& shared, const RaceRequest& request) {
    return std::make_unique<GarageScreen>(shared, request);
}

} // namespace sundrift::game
