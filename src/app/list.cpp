#include "commands.hpp"
#include "json_output.hpp"

#include <fmt/format.h>

#include <ostream>

namespace sundrift::app {

void list(const Invocation& invocation) {
    const game::Content& content = invocation.content;
    Json lists = Json::object();
    for (const char* kind : {"stages", "circuits", "themes", "cars", "cases"}) {
        lists[kind] = Json::array();
    }
    const auto add = [&lists](const char* kind, const auto& thing) {
        lists[kind].push_back({{"id", thing.id}, {"name", thing.name}});
    };
    for (const track::TrackFile& track : content.catalogue.tracks()) {
        add(track.closed() ? "circuits" : "stages", track);
    }
    for (const track::Theme& theme : content.catalogue.themes()) {
        add("themes", theme);
    }
    for (const sim::CarModel& model : content.garage.models) {
        add("cars", model);
    }
    for (const game::Case& pursuit : content.cases) {
        lists["cases"].push_back(
            {{"id", pursuit.id}, {"name", pursuit.quarry + " at " + pursuit.track->name}});
    }

    if (invocation.json) {
        print(invocation.output, lists);
        return;
    }
    for (const auto& kind : lists.items()) {
        invocation.output << kind.key() << '\n';
        for (const Json& thing : kind.value()) {
            invocation.output << fmt::format("  {:16} {}\n", thing["id"].get<std::string>(),
                                             thing["name"].get<std::string>());
        }
    }
}

} // namespace sundrift::app
