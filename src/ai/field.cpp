#include "sundrift/ai/field.hpp"

namespace sundrift::ai {

Field::Field(const sim::RaceSetup& setup, DriverKind kind) {
    for (std::size_t entrant = 0; entrant < setup.entries.size(); ++entrant) {
        const sim::Entry& entry = setup.entries[entrant];
        // The others go by the first player's line: rivals have that car, and a quarry sets its pace by it.
        lines_.push_back(entry.player || lines_.empty()
                             ? std::make_shared<const DrivingLine>(setup.course, entry.handling)
                             : lines_.front());
        const bool rival = !entry.player && setup.mode != sim::Mode::pursuit;
        drivers_.emplace_back(entry.player ? kind : DriverKind::expert, entrant,
                              rival ? rival_temperament(setup, entrant) : Temperament{});
    }
}

void Field::drive(const sim::RaceSetup& setup, const sim::RaceState& state, std::span<CarInput> inputs) {
    for (std::size_t entrant = 0; entrant < drivers_.size(); ++entrant) {
        inputs[entrant] = drivers_[entrant].drive(setup, state, *lines_[entrant]);
    }
}

} // namespace sundrift::ai
