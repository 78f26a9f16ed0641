#pragma once

#include "sundrift/ai/driver.hpp"

#include <memory>
#include <span>
#include <vector>

namespace sundrift::ai {

/// A computer driver for every car of a race. It is a value: a copy carries on as the original would.
class Field {
public:
    /// The players' cars get a driver of `kind`, and the others an expert with a temperament of its own.
    Field(const sim::RaceSetup& setup, DriverKind kind);

    /// Gives every car's input for the next tick.
    void drive(const sim::RaceSetup& setup, const sim::RaceState& state, std::span<CarInput> inputs);

    const Driver& driver(std::size_t entrant) const { return drivers_[entrant]; }
    const DrivingLine& line(std::size_t entrant) const { return *lines_[entrant]; }

private:
    std::vector<Driver> drivers_;
    std::vector<std::shared_ptr<const DrivingLine>> lines_;
};

} // namespace sundrift::ai
