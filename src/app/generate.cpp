#include "sundrift/roadworks/generator.hpp"
#include "track_report.hpp"

namespace sundrift::app {

void generate(const Invocation& invocation, const GenerateFlags& flags) {
    const track::TrackFile circuit = roadworks::generate_circuit(
        {flags.seed, flags.length, flags.twistiness, flags.hills, theme_for(invocation, flags.theme)},
        invocation.content.catalogue.themes());
    TrackReport report = save_and_report(circuit, flags.out, track::Maker::generator);
    report.json["seed"] = flags.seed;
    print(invocation, report);
}

} // namespace sundrift::app
