#include "cue_layers.hpp"

#include <array>

namespace sundrift::audio {
namespace {

using enum Timbre;

// The tuned cues are in D major, like the short pieces of music. Hz.
constexpr float b3 = 246.94F;
constexpr float d4 = 293.66F;
constexpr float f_sharp4 = 369.99F;
constexpr float a4 = 440;
constexpr float b4 = 2 * b3;
constexpr float d5 = 2 * d4;
constexpr float f_sharp5 = 2 * f_sharp4;
constexpr float a5 = 2 * a4;
constexpr float b5 = 2 * b4;
constexpr float d6 = 2 * d5;
constexpr float e6 = 1318.51F;
constexpr float f_sharp6 = 2 * f_sharp5;
constexpr float a6 = 2 * a5;

template <class... Layers>
constexpr auto cue_of(Layers... layers) {
    static_assert(sizeof...(layers) <= max_layers);
    return std::array{layers...};
}

// clang-format off
//                                  timbre  hz        gain   start  length glide  attack
constexpr auto countdown = cue_of(
                              Layer{beep,   a4,       0.26F, 0,     0.30F});
constexpr auto go = cue_of(   Layer{beep,   a5,       0.24F, 0,     0.80F},
                              Layer{chime,  d5,       0.14F, 0,     1.10F});
constexpr auto checkpoint = cue_of(
                              Layer{chime,  a5,       0.20F, 0,     0.50F},
                              Layer{chime,  d6,       0.20F, 0.08F, 0.50F},
                              Layer{chime,  f_sharp6, 0.18F, 0.16F, 0.60F},
                              Layer{chime,  a6,       0.18F, 0.24F, 1.20F},
                              Layer{chime,  d5,       0.14F, 0.24F, 1.20F});
constexpr auto lap = cue_of(  Layer{chime,  a5,       0.22F, 0,     0.45F},
                              Layer{chime,  e6,       0.22F, 0.12F, 1.00F},
                              Layer{chime,  a4,       0.12F, 0.12F, 1.00F});
constexpr auto low_time = cue_of(
                              Layer{beep,   b5,       0.20F, 0,     0.10F},
                              Layer{beep,   b5,       0.20F, 0.13F, 0.10F});
constexpr auto goal = cue_of( Layer{chime,  d5,       0.20F, 0,     0.40F},
                              Layer{chime,  f_sharp5, 0.20F, 0.11F, 0.40F},
                              Layer{chime,  a5,       0.20F, 0.22F, 0.40F},
                              Layer{chime,  b5,       0.20F, 0.33F, 0.50F},
                              Layer{chime,  d6,       0.18F, 0.55F, 2.20F},
                              Layer{chime,  f_sharp6, 0.12F, 0.57F, 2.20F},
                              Layer{chime,  a5,       0.12F, 0.56F, 2.20F},
                              Layer{beep,   d4,       0.10F, 0.55F, 1.40F});
constexpr auto time_up = cue_of(
                              Layer{beep,   d5,       0.20F, 0,     0.24F},
                              Layer{beep,   b4,       0.20F, 0.22F, 0.24F},
                              Layer{beep,   f_sharp4, 0.20F, 0.44F, 0.24F},
                              Layer{beep,   b3,       0.24F, 0.66F, 1.10F, 0.94F});
constexpr auto bump = cue_of( Layer{pure,   130,      0.42F, 0,     0.22F, 0.40F},
                              Layer{rush,   900,      0.30F, 0,     0.16F, 0.50F},
                              Layer{clang,  270,      0.14F, 0,     0.26F, 0.92F});
constexpr auto crash = cue_of(Layer{pure,   105,      0.40F, 0,     0.55F, 0.30F},
                              Layer{rush,   1700,     0.28F, 0,     0.70F, 0.15F},
                              Layer{clang,  190,      0.17F, 0,     0.65F, 0.85F},
                              Layer{clang,  410,      0.11F, 0.07F, 0.45F, 0.90F},
                              Layer{rush,   5200,     0.09F, 0.05F, 0.80F, 0.80F},
                              Layer{pure,   85,       0.22F, 0.21F, 0.25F, 0.50F},
                              Layer{clang,  690,      0.05F, 0.30F, 0.35F});
constexpr auto rail = cue_of( Layer{pure,   150,      0.30F, 0,     0.16F, 0.50F},
                              Layer{clang,  520,      0.17F, 0,     0.50F, 0.96F},
                              Layer{clang,  1130,     0.09F, 0.01F, 0.40F, 0.97F},
                              Layer{rush,   3200,     0.13F, 0,     0.25F, 0.70F});
// The hit and its glass, three landings on the roof, and a hubcap.
constexpr auto tumble = cue_of(
                              Layer{pure,   95,       0.48F, 0,     0.80F, 0.30F},
                              Layer{rush,   1500,     0.36F, 0,     0.90F, 0.12F},
                              Layer{clang,  150,      0.18F, 0,     0.80F, 0.80F},
                              Layer{rush,   6200,     0.12F, 0.03F, 1.10F, 0.75F},
                              Layer{clang,  2300,     0.03F, 0.12F, 0.50F},
                              Layer{pure,   110,      0.40F, 0.52F, 0.35F, 0.35F},
                              Layer{clang,  310,      0.16F, 0.52F, 0.45F, 0.85F},
                              Layer{rush,   1100,     0.26F, 0.52F, 0.40F, 0.30F},
                              Layer{pure,   100,      0.32F, 0.98F, 0.30F, 0.40F},
                              Layer{clang,  240,      0.13F, 0.98F, 0.40F, 0.88F},
                              Layer{rush,   900,      0.20F, 0.98F, 0.35F, 0.35F},
                              Layer{pure,   90,       0.28F, 1.42F, 0.30F, 0.45F},
                              Layer{rush,   600,      0.16F, 1.42F, 0.45F, 0.40F},
                              Layer{clang,  820,      0.05F, 1.55F, 0.50F, 1.06F});
constexpr auto landing = cue_of(
                              Layer{pure,   90,       0.42F, 0,     0.28F, 0.45F},
                              Layer{rush,   380,      0.24F, 0,     0.18F, 0.60F},
                              Layer{chime,  1050,     0.04F, 0.02F, 0.14F, 0.85F});
constexpr auto pass_by = cue_of(
                              Layer{rush,   1500,     0.20F, 0,     0.75F, 0.22F, 0.05F},
                              Layer{rush,   220,      0.14F, 0,     0.35F, 0.50F, 0.04F});
constexpr auto near_miss = cue_of(
                              Layer{chime,  e6,       0.12F, 0,     0.12F},
                              Layer{chime,  a6,       0.12F, 0.05F, 0.30F});
constexpr auto boost_ready = cue_of(
                              Layer{beep,   d5,       0.10F, 0,     0.16F, 1.50F},
                              Layer{chime,  d6,       0.12F, 0.14F, 0.40F});
constexpr auto boost = cue_of(Layer{pure,   70,       0.36F, 0,     0.35F, 0.60F},
                              Layer{rush,   420,      0.30F, 0,     1.60F, 4.00F, 0.06F},
                              Layer{beep,   b3,       0.05F, 0,     0.90F, 3.00F, 0.10F});
constexpr auto pickup = cue_of(
                              Layer{clang,  1400,     0.08F, 0,     0.05F},
                              Layer{beep,   d5,       0.12F, 0.03F, 0.07F},
                              Layer{beep,   a5,       0.12F, 0.09F, 0.07F},
                              Layer{chime,  d6,       0.17F, 0.15F, 0.35F});
constexpr auto rocket_fired = cue_of(
                              Layer{pure,   180,      0.34F, 0,     0.16F, 0.30F},
                              Layer{rush,   3800,     0.28F, 0,     1.10F, 0.18F, 0.02F},
                              Layer{chime,  1900,     0.06F, 0.03F, 0.90F, 0.40F, 0.05F});
constexpr auto rocket_hit = cue_of(
                              Layer{pure,   85,       0.50F, 0,     1.00F, 0.35F},
                              Layer{rush,   2400,     0.28F, 0,     0.30F, 0.20F},
                              Layer{rush,   420,      0.40F, 0,     1.60F, 0.20F, 0.01F},
                              Layer{clang,  560,      0.05F, 0.28F, 0.30F, 0.90F},
                              Layer{rush,   4800,     0.05F, 0.15F, 1.00F, 0.60F, 0.10F});
constexpr auto quarry_hurt = cue_of(
                              Layer{clang,  d4,       0.16F, 0,     0.40F, 0.94F},
                              Layer{beep,   a4,       0.13F, 0.10F, 0.10F},
                              Layer{beep,   d5,       0.13F, 0.19F, 0.28F},
                              Layer{chime,  a5,       0.14F, 0.19F, 0.60F});
// A tape's key goes down, and its reels spin up.
constexpr auto rewind = cue_of(
                              Layer{clang,  330,      0.12F, 0,     0.06F},
                              Layer{rush,   500,      0.26F, 0,     0.90F, 8.00F, 0.25F},
                              Layer{beep,   d4,       0.07F, 0.04F, 0.22F, 2.50F, 0.08F},
                              Layer{beep,   a4,       0.07F, 0.20F, 0.20F, 2.50F, 0.08F},
                              Layer{beep,   d5,       0.06F, 0.34F, 0.18F, 2.50F, 0.07F},
                              Layer{beep,   a5,       0.05F, 0.46F, 0.18F, 2.50F, 0.06F});
constexpr auto menu_move = cue_of(
                              Layer{chime,  a5,       0.15F, 0,     0.12F});
constexpr auto menu_select = cue_of(
                              Layer{chime,  a5,       0.17F, 0,     0.16F},
                              Layer{chime,  d6,       0.17F, 0.07F, 0.45F});
constexpr auto menu_back = cue_of(
                              Layer{chime,  f_sharp5, 0.15F, 0,     0.14F},
                              Layer{chime,  d5,       0.15F, 0.07F, 0.30F});
// clang-format on

constexpr float knock_variety = 0.09F;

} // namespace

CueSound sound_of(Cue cue) {
    switch (cue) {
    case Cue::countdown:
        return {countdown, 0.35F};
    case Cue::go:
        return {go, 0.45F};
    case Cue::checkpoint:
        return {checkpoint, 0.55F};
    case Cue::lap:
        return {lap, 0.45F};
    case Cue::low_time:
        return {low_time, 0.5F};
    case Cue::goal:
        return {goal, 0.6F};
    case Cue::time_up:
        return {time_up, 0.6F};
    case Cue::bump:
        return {bump, 0, knock_variety};
    case Cue::rail:
        return {rail, 0, knock_variety};
    case Cue::crash:
        return {crash, 0.5F, knock_variety};
    case Cue::tumble:
        return {tumble, 0.65F, knock_variety};
    case Cue::landing:
        return {landing, 0, knock_variety};
    case Cue::pass_by:
        return {pass_by, 0, 2 * knock_variety};
    case Cue::near_miss:
        return {near_miss};
    case Cue::boost_ready:
        return {boost_ready};
    case Cue::boost:
        return {boost};
    case Cue::pickup:
        return {pickup, 0.25F};
    case Cue::rocket_fired:
        return {rocket_fired, 0.25F, knock_variety};
    case Cue::rocket_hit:
        return {rocket_hit, 0.55F, knock_variety};
    case Cue::quarry_hurt:
        return {quarry_hurt, 0.45F};
    case Cue::rewind:
        return {rewind, 0.7F};
    case Cue::menu_move:
        return {menu_move};
    case Cue::menu_select:
        return {menu_select};
    case Cue::menu_back:
        return {menu_back};
    }
    return {};
}

} // namespace sundrift::audio
