/* The main loop: it joins the player to the terminal and the clock. */
#pragma once

#include "app/player.h"
#include "term/terminal.h"

/* Returns when the player quits or fails, or the terminal closes. */
void loop_run(struct player *player, struct terminal *terminal);
