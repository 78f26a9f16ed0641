#include "commands.hpp"
#include "race_outputs.hpp"
#include "race_report.hpp"

namespace sundrift::app {

void simulate(const Invocation& invocation, const RaceFlags& flags) {
    game::Race race(headless_request_for(invocation, flags), invocation.content);
    race.run_to_end();
    write_outputs(flags, race);
    if (invocation.json) {
        print(invocation.output, race_json(race));
    } else {
        print_race(invocation.output, race.feed(), sim::state_hash(race.state()));
    }
}

} // namespace sundrift::app
