#include "landscapes/landscape.hpp"

// The build lists the folders beside this file, as one LANDSCAPE(name) each.
namespace sundrift::bake {

#define LANDSCAPE(name)                                                                                      \
    namespace name {                                                                                         \
    Landscape landscape();                                                                                   \
    }
#include <landscape_list.inc>
#undef LANDSCAPE

std::vector<NamedLandscape> landscapes() {
    return {
#define LANDSCAPE(name) {#name, name::landscape},
#include <landscape_list.inc>
#undef LANDSCAPE
    };
}

} // namespace sundrift::bake
