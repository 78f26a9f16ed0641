#include "sundrift/input/schemes.hpp"

#include <algorithm>

namespace sundrift::input {
namespace {

constexpr double stick_dead_zone = 0.12;
constexpr double wheel_dead_zone = 0.02;

using Names = std::array<std::string_view, all_controls.size()>;

// In the order of `Control`: left, right, brake, boost, throttle, shift, fire, rewind, view, pause, restart,
// next song, motion and recentre. The first source of each device is the one that prompts show.
// clang-format off
constexpr std::array<Names, scheme_count> usual_keys{{
    {"left,a", "right,d", "down,s,space,mouse right", "up,w,v,e,mouse left", "up,w,mouse left",
     "left_shift,right_shift", "x,mouse middle", "z", "c", "p", "r", "m"},
    {"a", "d", "s", "w,e", "w", "left_shift", "q", "z", "c", "p", "", "m"},
    {"left", "right", "down", "up,right_ctrl", "up", "right_shift", "slash", "comma", "period"},
    {"j", "l", "k", "i,o", "i", "h", "u", "y", "n"},
    {"num_4", "num_6", "num_5", "num_8,num_9", "num_8", "num_0", "num_7", "num_1", "num_3"},
}};
constexpr Names usual_pad{
    "pad stick_x-,pad left", "pad stick_x+,pad right", "pad x,pad left_trigger", "pad a", "pad right_trigger",
    "pad right_shoulder", "pad b", "pad left_shoulder", "pad y", "pad start", "pad right_stick",
    "pad right_stick_x+", "pad back", "pad left_stick"};
// clang-format on

void add(Bindings& bindings, const Names& names) {
    for (const Control control : all_controls) {
        for (std::string_view rest = names[static_cast<std::size_t>(control)]; !rest.empty();) {
            const std::string_view name = rest.substr(0, rest.find(','));
            bindings[control].push_back(source_named(name).value());
            rest.remove_prefix(std::min(rest.size(), name.size() + 1));
        }
    }
}

const std::array<Scheme, scheme_count>& usual_schemes() {
    static const auto schemes = [] {
        std::array<Scheme, scheme_count> made;
        for (SchemeId id = 0; id < scheme_count; ++id) {
            add(made[id].bindings, usual_keys[id]);
            add(made[id].bindings, usual_pad);
        }
        return made;
    }();
    return schemes;
}

bool is_raw(const Source& source) {
    return device_of(source) == Device::raw;
}

bool share_a_keyboard(SchemeId one, SchemeId other) {
    return one != other && one != solo_scheme && other != solo_scheme;
}

bool may_share(Control one, Control other) {
    return one == other || (one == Control::boost && other == Control::throttle) ||
           (one == Control::throttle && other == Control::boost);
}

/// Takes out the sources that `source` replaces, and gives the first of them that is not `source` itself.
std::optional<Source> make_way(std::vector<Source>& sources, const Source& source) {
    std::optional<Source> freed;
    std::erase_if(sources, [&](const Source& old) {
        const bool replaced = old.index() == source.index();
        if (replaced && !freed && !overlap(old, source)) {
            freed = old;
        }
        return replaced;
    });
    return freed;
}

} // namespace

std::optional<Control> Bindings::control_of(const Source& source) const {
    for (const Control control : all_controls) {
        if (std::ranges::any_of((*this)[control],
                                [&](const Source& each) { return overlap(each, source); })) {
            return control;
        }
    }
    return std::nullopt;
}

bool Bindings::uses(std::string_view raw_model) const {
    return std::ranges::any_of(sources, [&](const std::vector<Source>& bound) {
        return std::ranges::any_of(bound, [&](const Source& each) {
            return device_of(each) == Device::raw && model_of(each) == raw_model;
        });
    });
}

Scheme usual_scheme(SchemeId id) {
    return usual_schemes()[id];
}

ControlSettings::ControlSettings() : schemes(usual_schemes()) {}

double ControlSettings::dead_zone(const PadInfo& pad) const {
    const auto found = dead_zones.find(pad.model);
    return found != dead_zones.end()      ? found->second
           : pad.family == PadFamily::raw ? wheel_dead_zone
                                          : stick_dead_zone;
}

Bindings bindings_for(const ControlSettings& settings, SchemeId id) {
    Bindings bindings = settings.schemes[id].bindings;
    if (std::ranges::none_of(bindings[Control::left], is_raw) && id != solo_scheme) {
        for (const Control control : all_controls) {
            std::ranges::copy_if(settings.schemes[solo_scheme].bindings[control],
                                 std::back_inserter(bindings[control]), is_raw);
        }
    }
    return bindings;
}

void guess_bindings(Bindings& bindings, const std::string& raw_model) {
    // Of the axis. It may be a worn stick or a wheel of several turns.
    constexpr double slack = 0.05;
    constexpr double lock = 0.6;
    const std::array<std::pair<Control, Source>, 4> guesses{
        {{Control::left, RawAxis{raw_model, 0, -slack, -lock}},
         {Control::right, RawAxis{raw_model, 0, slack, lock}},
         {Control::boost, RawButton{raw_model, 0}},
         {Control::brake, RawButton{raw_model, 1}}}};
    const Bindings chosen = bindings;
    for (const auto& [control, source] : guesses) {
        const bool axis_is_taken =
            is_axis(source) && (chosen.control_of(guesses[0].second) || chosen.control_of(guesses[1].second));
        if (std::ranges::none_of(chosen[control], is_raw) && !chosen.control_of(source) && !axis_is_taken) {
            bindings[control].push_back(source);
        }
    }
}

void reset_bindings(ControlSettings& settings, SchemeId id, Device device) {
    const Bindings& usual = usual_schemes()[id].bindings;
    const auto of_the_device = [device](const Source& source) { return device_of(source) == device; };
    for (const Control control : all_controls) {
        std::vector<Source>& sources = settings.schemes[id].bindings[control];
        std::erase_if(sources, of_the_device);
        std::ranges::copy_if(usual[control], std::back_inserter(sources), of_the_device);
        std::ranges::stable_sort(sources, {}, [](const Source& source) { return device_of(source); });
        for (SchemeId other = 0; other < scheme_count; ++other) {
            if (device == Device::keyboard && share_a_keyboard(id, other)) {
                std::erase_if(settings.schemes[other].bindings[control], [&](const Source& source) {
                    return of_the_device(source) && usual.control_of(source);
                });
            }
        }
    }
}

std::optional<Conflict> rebind(ControlSettings& settings, SchemeId id, Control control,
                               const Source& source) {
    Bindings& own = settings.schemes[id].bindings;
    std::optional<Source> freed = make_way(own[control], source);
    if (freed && own.control_of(*freed)) {
        freed.reset(); // the boost and the throttle shared it, and one of them still has it
    }
    std::optional<Conflict> conflict;
    for (SchemeId scheme = 0; scheme < scheme_count; ++scheme) {
        const bool shares_it = share_a_keyboard(id, scheme) && device_of(source) == Device::keyboard;
        for (const Control other : all_controls) {
            std::vector<Source>& sources = settings.schemes[scheme].bindings[other];
            const bool clashes = scheme == id ? !may_share(control, other) : shares_it;
            if (clashes &&
                std::erase_if(sources, [&](const Source& old) { return overlap(old, source); }) > 0) {
                if (freed) {
                    sources.insert(sources.begin(), *freed);
                }
                conflict = conflict.value_or(Conflict{scheme, other, freed});
            }
        }
    }
    own[control].insert(own[control].begin(), source);
    return conflict;
}

} // namespace sundrift::input
