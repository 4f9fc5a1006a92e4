#include "app/player.h"

#include <math.h>
#include <stdlib.h>

static bool solve(struct player *player)
{
    const struct maze *maze = player->library->shelves[player->shelf].maze;
    size_t focus = player->timeline ? player->timeline->focus : 0;
    timeline_destroy(player->timeline);
    player->timeline =
        timeline_create(maze, &player->options.lineup, player->options.solve, TIMELINE_MEMORY_CAP);
    player->awaits_moment = false;
    if (player->timeline)
        timeline_set_focus(player->timeline, focus);
    else
        player->status = PLAYER_NO_MEMORY;
    return player->timeline;
}

void player_load(struct player *player, size_t shelf)
{
    const struct shelf *chosen = &player->library->shelves[shelf];
    player->shelf = shelf;
    free(player->census);
    player->census = census_take(chosen->maze);
    if (!solve(player) || !player->census) {
        player->status = PLAYER_NO_MEMORY;
        return;
    }
    player->viewpoint = (struct viewpoint){.arrangement = player->viewpoint.arrangement};
    player->drag.kind = DRAG_NONE;
    player->playback = (struct playback){0};
    if (chosen->note)
        words_add(&player->notice, "%s", chosen->note);
    if (!player->options.paused)
        player_play(player, false);
}

void player_solve_again(struct player *player)
{
    uint32_t step = player->timeline->step;
    if (solve(player))
        timeline_seek(player->timeline, step);
}

void player_begin(struct player *player, const struct library *library, size_t shelf,
                  struct player_options options)
{
    *player = (struct player){.library = library, .options = options};
    player_load(player, shelf);
}

void player_finish(struct player *player)
{
    timeline_destroy(player->timeline);
    free(player->census);
}

void player_play(struct player *player, bool backwards)
{
    player->playback.backwards = backwards;
    playback_start(&player->playback, player->now);
}

void player_pause(struct player *player)
{
    struct timeline *timeline = player->timeline;
    player->playback.playing = player->awaits_moment = timeline->stops_at_moment = false;
    if (timeline_is_travelling(timeline))
        timeline_seek(timeline, timeline->step);
}

static bool clock_runs(const struct player *player)
{
    return player->playback.playing && !player->panel.title;
}

void player_tick(struct player *player, double now, bool counts)
{
    player->now = now;
    if (clock_runs(player) && counts)
        playback_advance(&player->playback, player->timeline, now);
    player->playback.time = now;
}

bool player_work(struct player *player)
{
    struct timeline *timeline = player->timeline;
    if (timeline_is_travelling(timeline))
        timeline_work(timeline);
    if (player->awaits_moment && !timeline->stops_at_moment)
        player_pause(player);
    if (timeline_is_travelling(timeline))
        return true;

    struct playback *playback = &player->playback;
    if (playback->backwards ? timeline->step == 0 : timeline_is_at_end(timeline)) {
        player_pause(player);
        playback->backwards = false;
    }
    return false;
}

bool player_work_ahead(struct player *player)
{
    if (!clock_runs(player) || timeline_state(player->timeline) != RECORDING_OPEN)
        return false;
    timeline_record_ahead(player->timeline);
    return true;
}

double player_next_change(const struct player *player)
{
    if (timeline_is_travelling(player->timeline))
        return player->now;
    if (!clock_runs(player))
        return (double)INFINITY;
    if (timeline_state(player->timeline) == RECORDING_OPEN)
        return player->now;
    return playback_next_step_time(&player->playback, player->timeline);
}

struct layout player_layout(const struct player *player)
{
    return layout_of(player->timeline, player->viewpoint, player->window, player->look);
}
