#pragma once

#include "commands.hpp"
#include "frame_log.hpp"
#include "sundrift/game/game.hpp"

namespace sundrift::app {

/// Opens the window, and runs the game in it until the player quits or the flags say to stop.
void run_window(const Invocation& invocation, const PlayFlags& flags, game::Game& game,
                game::Profile& profile, FrameLog& log);

} // namespace sundrift::app
