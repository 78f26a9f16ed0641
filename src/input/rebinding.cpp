#include "sundrift/input/rebinding.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::input {
namespace {

constexpr double near_the_middle = 0.5; // of the way to full lock

using Sources = std::vector<Source>;

bool share_a_keyboard(SchemeId one, SchemeId other) {
    return one != other && one != solo_scheme && other != solo_scheme;
}

/// Escape always pauses, and a wheel is set up from nothing, with whatever pedals and buttons it has.
bool is_needed(Control control, Device device) {
    return steers(control) || control == Control::brake ||
           (control == Control::pause && device == Device::pad) ||
           ((control == Control::boost || control == Control::throttle) && device != Device::raw);
}

bool can_drive(const Bindings& bindings, Device device) {
    return std::ranges::all_of(all_controls, [&](Control control) {
        return !is_needed(control, device) || bindings.works(control, device);
    });
}

/// A wheel with no spring rests wherever it was let go, so its own middle is a better centre than that. Both
/// ways of turning it share the one.
void centre(RawAxis& half, Sources& other_way) {
    half.rest = std::abs(half.rest) < near_the_middle * std::abs(half.full) ? 0 : half.rest;
    for (Source& source : other_way) {
        auto* other = std::get_if<RawAxis>(&source);
        if (other != nullptr && other->model == half.model && other->index == half.index &&
            (other->full - half.rest) / (other->full - other->rest) > near_the_middle) {
            other->rest = half.rest;
        }
    }
}

/// Puts `source` first, in place of the first of its kind. Gives that one, unless something still uses it.
std::optional<Source> replace(Bindings& bindings, Control control, const Source& source) {
    const Sources before = bindings[control];
    const auto old = std::ranges::find(before, source.index(), &Source::index);
    if (std::erase(bindings[control], source) == 0 && old != before.end()) {
        std::erase(bindings[control], *old);
    }
    bindings[control].insert(bindings[control].begin(), source);
    const auto freed =
        std::ranges::find_if(before, [&](const Source& each) { return !bindings.control_of(each); });
    return freed != before.end() ? std::optional(*freed) : std::nullopt;
}

/// Takes from a control that has just got a source another of the same device, such as a trigger for a
/// button.
std::optional<Source> take_spare(Bindings& bindings, Control control) {
    Sources& sources = bindings[control];
    const auto spare = std::find_if(sources.begin() + 1, sources.end(), [&](const Source& each) {
        return device_of(each) == device_of(sources.front()) && bindings.control_of(each) == control &&
               (control != Control::boost || !bindings.is_throttle(each));
    });
    if (spare == sources.end() || steers(control)) {
        return std::nullopt;
    }
    Source taken = *spare;
    sources.erase(spare);
    return taken;
}

/// Takes the source from every control that cannot share it with this one.
std::vector<Conflict> take_from_others(ControlSettings& settings, SchemeId id, Control control,
                                       const Source& source) {
    const Device device = device_of(source);
    const auto is_pedal = [](Control each) { return each == Control::boost || each == Control::throttle; };
    const bool pedals_share =
        is_pedal(control) && settings.schemes[id].bindings.works(Control::boost, device);
    std::vector<Conflict> losers;
    for (SchemeId scheme = 0; scheme < scheme_count; ++scheme) {
        for (const Control other : all_controls) {
            const bool clashes = scheme == id ? other != control && !(pedals_share && is_pedal(other))
                                              : share_a_keyboard(id, scheme) && device == Device::keyboard;
            if (clashes && std::erase_if(settings.schemes[scheme].bindings[other],
                                         [&](const Source& old) { return overlap(old, source); }) > 0) {
                losers.push_back({scheme, other});
            }
        }
    }
    return losers;
}

void put_back(Bindings& bindings, const Bindings& usual, Device device) {
    const auto of_the_device = [device](const Source& source) { return device_of(source) == device; };
    for (const Control control : all_controls) {
        std::erase_if(bindings[control], of_the_device);
        std::ranges::copy_if(usual[control], std::back_inserter(bindings[control]), of_the_device);
        std::ranges::stable_sort(bindings[control], {},
                                 [](const Source& source) { return device_of(source); });
    }
}

} // namespace

std::optional<Conflict> rebind(ControlSettings& settings, SchemeId id, Control control,
                               const Source& source) {
    const Device device = device_of(source);
    ControlSettings changed = settings;
    Bindings& own = changed.schemes[id].bindings;
    if (Bindings in_use = bindings_for(settings, id); in_use.uses(model_of(source))) {
        own = std::move(in_use); // a borrowed wheel becomes the scheme's own
    }
    std::optional<Source> offer = replace(own, control, source);
    if (auto* half = std::get_if<RawAxis>(&own[control].front()); half != nullptr && steers(control)) {
        centre(*half, own[control == Control::left ? Control::right : Control::left]);
    }
    std::vector<Conflict> losers = take_from_others(changed, id, control, source);
    const auto is_bereft = [&](const Conflict& loser) {
        return !changed.schemes[loser.scheme].bindings.works(loser.control, device);
    };
    if (!offer && std::ranges::any_of(losers, is_bereft)) {
        offer = take_spare(own, control);
    }
    for (Conflict& loser : losers) {
        loser.instead = offer;
        if (offer) {
            Sources& sources = changed.schemes[loser.scheme].bindings[loser.control];
            sources.insert(sources.begin(), *offer);
        }
    }
    for (const Conflict& loser : losers) {
        if (is_needed(loser.control, device) && is_bereft(loser)) {
            return Conflict{.scheme = loser.scheme, .control = loser.control, .refused = true};
        }
    }
    settings = std::move(changed);
    return losers.empty() ? std::nullopt : std::optional(losers.front());
}

bool reset_bindings(ControlSettings& settings, SchemeId id, Device device) {
    std::vector<SchemeId> due{id};
    for (std::size_t next = 0; next < due.size(); ++next) {
        const Bindings usual = usual_scheme(due[next]).bindings;
        put_back(settings.schemes[due[next]].bindings, usual, device);
        for (SchemeId other = 0; other < scheme_count && device == Device::keyboard; ++other) {
            Bindings& theirs = settings.schemes[other].bindings;
            std::size_t lost = 0;
            for (Sources& sources : theirs.sources) {
                lost += std::erase_if(sources, [&](const Source& source) {
                    return share_a_keyboard(due[next], other) && device_of(source) == device &&
                           usual.control_of(source);
                });
            }
            if (lost > 0 && !can_drive(theirs, device)) {
                due.push_back(other);
            }
        }
    }
    return due.size() > 1;
}

} // namespace sundrift::input
