#include "commands.hpp"
#include "json_output.hpp"

namespace sundrift::app {

void edit(const Invocation& invocation, const std::optional<std::filesystem::path>& file,
          const PlayFlags& window) {
    PlayFlags flags = window;
    flags.begin = [&file](game::Game& game) { game.edit(file); };
    play(invocation, flags);
    if (invocation.json) {
        print(invocation.output, Json::object());
    }
}

} // namespace sundrift::app
