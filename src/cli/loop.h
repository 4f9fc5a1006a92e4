/* The main loop: it joins a screen to the terminal and the clock. */
#pragma once

#include "app/player.h"
#include "student/robot.h"
#include "term/terminal.h"

/* What the loop needs of any screen. Each function is given `state`. */
struct screen {
    void *state;
    void (*fit)(void *state, struct extent window, struct look look);
    void (*press)(void *state, struct key key, double now);
    void (*draw)(const void *state, struct canvas *canvas);
    bool (*is_open)(const void *state);
};

/* Runs a screen that only keys change, until it or the terminal closes. Its last frame stays on
 * show. Returns false when memory runs out. */
bool loop_run_still(struct screen screen, struct terminal *terminal);

/* `robot` may be NULL. Returns when the player quits or fails, or the terminal closes. */
void loop_run(struct player *player, struct robot *robot, struct terminal *terminal);
