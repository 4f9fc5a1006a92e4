/* The main loop: it joins the player to the terminal and the clock. */
#pragma once

#include "app/player.h"
#include "student/robot/robot.h"
#include "term/terminal.h"

/* `robot` may be nullptr. Returns when the player quits or fails, or the terminal closes. The
 * last frame stays on show. */
void loop_run(struct player *player, struct robot *robot, struct terminal *terminal);
