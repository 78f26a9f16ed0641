#include "commands.hpp"

namespace sundrift::app {

void edit(const Invocation& /*invocation*/, const std::optional<std::filesystem::path>& /*file*/,
          const PlayFlags& /*window*/) {
    throw UsageError("this version has no track editor");
}

} // namespace sundrift::app
