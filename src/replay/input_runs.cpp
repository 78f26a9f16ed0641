#include "input_runs.hpp"

#include "bytes.hpp"

#include <array>
#include <utility>

namespace sundrift::replay {

namespace {

constexpr std::size_t controls = 4;
using Controls = std::array<std::uint8_t, controls>;

constexpr unsigned boost_bit = 1;
constexpr unsigned shift_bit = 2;
constexpr unsigned fire_bit = 4;

Controls controls_of(const CarInput& input) {
    const unsigned buttons =
        (input.boost ? boost_bit : 0U) | (input.shift ? shift_bit : 0U) | (input.fire ? fire_bit : 0U);
    return {static_cast<std::uint8_t>(input.steer), input.lift, input.brake,
            static_cast<std::uint8_t>(buttons)};
}

CarInput input_from(const Controls& bytes) {
    const auto [steer, lift, brake, buttons] = bytes;
    return {
        static_cast<std::int8_t>(steer), lift, brake, (buttons & boost_bit) != 0, (buttons & shift_bit) != 0,
        (buttons & fire_bit) != 0};
}

} // namespace

void write_inputs(const Replay& replay, std::string& bytes) {
    const std::size_t cars = replay.terms.runners.size();
    for (std::size_t car = 0; car < cars; ++car) {
        for (std::size_t control = 0; control < controls; ++control) {
            std::uint8_t before = 0;
            for (std::size_t index = car; index < replay.inputs.size(); index += cars) {
                const std::uint8_t now = controls_of(replay.inputs[index])[control];
                bytes.push_back(static_cast<char>(now - std::exchange(before, now)));
            }
        }
    }
}

std::vector<CarInput> read_inputs(std::string_view bytes, std::size_t cars, std::size_t ticks) {
    require(bytes.size() == cars * controls * ticks, "its inputs are not as long as its race");
    std::vector<CarInput> inputs(cars * ticks);
    for (std::size_t car = 0; car < cars; ++car) {
        Controls now{};
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            for (std::size_t control = 0; control < controls; ++control) {
                now[control] += static_cast<std::uint8_t>(bytes[(car * controls + control) * ticks + tick]);
            }
            inputs[tick * cars + car] = input_from(now);
        }
    }
    return inputs;
}

} // namespace sundrift::replay
