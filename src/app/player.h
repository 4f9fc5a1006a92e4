/* The player's state, and how it moves on with time. It reads no clock and no terminal. */
#pragma once

#include "app/library.h"
#include "view/layout.h"

struct player_options {
    struct lineup lineup;
    struct solve_options solve;
    bool paused; /* each maze waits at step 0 */
};

struct player {
    const struct library *library;
    struct player_options options;
    size_t shelf;
    struct timeline *timeline;
    struct tile_census *census;

    double now;
    struct playback playback;
    bool awaits_moment;

    struct extent window;
    struct look look;
    struct viewpoint viewpoint;
    enum arrangement before_enlarging;
    struct panel panel;  /* open if it has a title */
    struct words notice; /* until the next key */
    bool typing;
    uint32_t typed_step;
    struct {
        enum { DRAG_NONE, DRAG_BAR, DRAG_MAZE } kind;
        struct point grip, centre;
    } drag;

    enum { PLAYER_RUNNING, PLAYER_QUIT, PLAYER_NO_MEMORY } status;
};

/* Check `status` afterwards, as after every key. */
void player_begin(struct player *player, const struct library *library, size_t shelf,
                  struct player_options options);
void player_finish(struct player *player);

void player_load(struct player *player, size_t shelf);

/* Solves the same maze again with the current options, and returns to the same step. */
void player_solve_again(struct player *player);

void player_play(struct player *player, bool backwards);
void player_pause(struct player *player);

/* Lets time pass, up to `now` seconds. With `counts` false, the run does not move on by it. */
void player_tick(struct player *player, double now, bool counts);

/* Does a small piece of the work towards the goal, and returns whether there is more. */
bool player_work(struct player *player);

/* The same for work that can wait: recording ahead while playing. */
bool player_work_ahead(struct player *player);

/* When the picture will next change by itself: INFINITY while paused. */
double player_next_change(const struct player *player);

struct layout player_layout(const struct player *player);
