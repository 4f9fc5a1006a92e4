#include "app/player.h"

#include <math.h>
#include <stdlib.h>

enum { FASTEST_GLIDE = 8 }; /* steps a second */

void player_init(struct player *player, struct playlist *playlist, struct player_options options)
{
    *player = (struct player){
        .mode = MODE_WATCH, .home = MODE_WATCH, .playlist = playlist, .options = options};
    for (size_t i = 0; i < MODE_COUNT; i++) {
        player->mode_states[i] = calloc(1, modes[i]->state_size);
        if (!player->mode_states[i])
            player->status = PLAYER_NO_MEMORY;
    }
}

void player_destroy(struct player *player)
{
    timeline_destroy(player->timeline);
    free(player->census);
    document_close(&player->document);
    for (size_t i = 0; i < MODE_COUNT; i++) {
        if (player->mode_states[i] && modes[i]->destroy)
            modes[i]->destroy(player->mode_states[i]);
        free(player->mode_states[i]);
    }
}

const struct maze *player_maze(const struct player *player)
{
    const struct maze *edited = player->document.maze;
    return edited ? edited : player_entry(player)->maze;
}

/* An algorithm that refuses the maze is left out, and a message says why. */
static struct lineup lineup_on_show(struct player *player)
{
    if (player_mode(player)->lineup)
        return player_mode(player)->lineup(player);
    struct lineup lineup = {};
    struct error error;
    if (player->options.extra && player->mode == player->home)
        lineup.members[lineup.count++].algorithm = &player->options.extra->algorithm;
    for (size_t i = 0; i < player->options.lineup.count; i++) {
        const struct entrant *entrant = &player->options.lineup.members[i];
        if (algorithm_accepts(entrant->algorithm, player_maze(player), &error)) {
            lineup.members[lineup.count++] = *entrant;
        } else {
            player->message = (struct words){};
            words_add(&player->message, "%s, so it is left out.", error.text);
        }
    }
    if (lineup.count == 0)
        lineup_parse(&lineup, DEFAULT_LINEUP, &error);
    return lineup;
}

static void forget_census(struct player *player)
{
    free(player->census);
    player->census = nullptr;
}

void player_solve(struct player *player, uint32_t step)
{
    struct lineup lineup = lineup_on_show(player);
    size_t focus =
        player->timeline && player->timeline->focus < lineup.count ? player->timeline->focus : 0;
    timeline_destroy(player->timeline);
    player->timeline =
        timeline_create(player_maze(player), &lineup, player->options.solve, TIMELINE_MEMORY_CAP);
    if (player->is_unsolved)
        forget_census(player);
    if (!player->census)
        player->census = census_take(player_maze(player));
    player->awaits_moment = player->is_unsolved = false;
    if (!player->timeline || !player->census) {
        player->status = PLAYER_NO_MEMORY;
        return;
    }
    timeline_set_focus(player->timeline, focus);
    timeline_seek(player->timeline, step);
}

void player_enter(struct player *player, enum mode_id mode)
{
    player->mode = mode;
    player->viewpoint = (struct viewpoint){.arrangement = player->viewpoint.arrangement};
    player->drag.kind = DRAG_NONE;
    player->playback = (struct playback){};
    const struct extra_source *extra = player->options.extra;
    if (extra &&
        !extra->restart(extra->context, mode == player->home ? player_maze(player) : nullptr,
                        &player->options.lineup))
        player->status = PLAYER_NO_MEMORY;
    player_solve(player, 0);
    if (player->status != PLAYER_RUNNING)
        return;
    if (modes[mode]->enter)
        modes[mode]->enter(player);
    if (modes[mode]->is_timed && !player->options.paused)
        player_play(player, false);
}

void player_load(struct player *player, size_t entry, enum mode_id mode)
{
    const char *note = player->playlist->entries[entry].label.note;
    player->entry = entry;
    forget_census(player);
    document_close(&player->document);
    player_enter(player, mode);
    if (note)
        words_add(&player->notice, "%s", note);
}

void player_play(struct player *player, bool backwards)
{
    player->playback.backwards = backwards;
    playback_start(&player->playback, player->now);
}

void player_play_to(struct player *player, uint32_t step, double seconds)
{
    player_pause(player);
    if (step > player->timeline->step)
        playback_start_until(&player->playback, player->timeline->step, step, seconds, player->now);
    else
        timeline_seek(player->timeline, step);
}

void player_pause(struct player *player)
{
    struct timeline *timeline = player->timeline;
    player->playback.until = 0;
    player->playback.playing = player->awaits_moment = timeline->stops_at_moment = false;
    if (timeline_is_travelling(timeline))
        timeline_seek(timeline, timeline->step);
}

static bool clock_runs(const struct player *player)
{
    return player->playback.playing && !player->panel.title && !player->dialog.prompt;
}

void player_tick(struct player *player, double now, bool counts)
{
    player->now = now;
    if (!player->timeline)
        return;
    if (!timeline_is_waiting(player->timeline) || player->waiting_at != player->timeline->step)
        player->waiting_since = now;
    player->waiting_at = player->timeline->step;
    if (clock_runs(player) && counts && !timeline_is_waiting(player->timeline))
        playback_advance(&player->playback, player->timeline, now);
    player->playback.time = now;
}

void player_refresh(struct player *player)
{
    if (player->is_unsolved)
        player_solve(player, TIMELINE_END);
}

/* Playing pauses wherever a source first goes wrong in some way, and turns to it. */
static void halt_at_alarm(struct player *player)
{
    struct playback *playback = &player->playback;
    uint32_t alarm = timeline_next_alarm(player->timeline, player->timeline->step);
    if (alarm && playback->playing && !playback->backwards && player->timeline->goal >= alarm) {
        size_t culprit = 0;
        while (run_next_alarm(&player->timeline->runs[culprit], player->timeline->step) != alarm)
            culprit++;
        timeline_seek(player->timeline, alarm);
        timeline_set_focus(player->timeline, culprit);
        playback->until = alarm;
        player->message = (struct words){};
    }
}

bool player_work(struct player *player)
{
    struct timeline *timeline = player->timeline;
    if (!timeline || player->is_unsolved)
        return false;
    halt_at_alarm(player);
    if (timeline_is_travelling(timeline))
        timeline_work(timeline);
    if (modes[player->home]->follow)
        modes[player->home]->follow(player);
    if (player->awaits_moment && !timeline->stops_at_moment)
        player_pause(player);
    if (timeline_is_travelling(timeline))
        return !timeline_is_waiting(timeline);

    struct playback *playback = &player->playback;
    bool is_there =
        timeline_is_at_end(timeline) || (playback->until && timeline->step >= playback->until);
    if (playback->backwards ? timeline->step == 0 : is_there) {
        player_pause(player);
        playback->backwards = false;
    }
    return false;
}

static bool is_comparing(const struct player *player)
{
    return player_viewpoint(player).compares;
}

uint32_t player_step_wanted(const struct player *player)
{
    uint32_t stop = timeline_next_stop(player->timeline);
    return is_comparing(player) || stop == TIMELINE_END ? TIMELINE_END : stop + 1;
}

/* Playing needs the length of the runs, and the comparison their results. */
static bool records_ahead(const struct player *player)
{
    return (clock_runs(player) || is_comparing(player)) && timeline_can_record(player->timeline);
}

static bool seeks_optimum(const struct player *player)
{
    return is_comparing(player) && optimum_is_open(&player->timeline->optimum);
}

bool player_work_ahead(struct player *player)
{
    if (records_ahead(player))
        timeline_record_ahead(player->timeline);
    else if (seeks_optimum(player))
        timeline_seek_optimum(player->timeline);
    else
        return false;
    return true;
}

/* In pictures, walkers move smoothly while the steps are slow enough to follow. */
static bool glides(const struct player *player)
{
    const struct timeline *timeline = player->timeline;
    if (!look_has_pictures(player->look) || !clock_runs(player) ||
        playback_rate(&player->playback, timeline) > FASTEST_GLIDE)
        return false;
    for (const struct run *run = timeline->runs; run < timeline->runs + timeline->count; run++)
        if (run->source->walks && !run_outcome(run))
            return true;
    return false;
}

double player_next_change(const struct player *player)
{
    if (player->timeline && (timeline_is_travelling(player->timeline) || records_ahead(player) ||
                             seeks_optimum(player)))
        return player->now;
    if (!clock_runs(player))
        return (double)INFINITY;
    return glides(player) ? player->now
                          : playback_next_step_time(&player->playback, player->timeline);
}

struct viewpoint player_viewpoint(const struct player *player)
{
    struct viewpoint viewpoint = player->viewpoint;
    viewpoint.display = player->options.display;
    viewpoint.panes_only = player->options.is_in_page;
    if (glides(player) && !timeline_is_travelling(player->timeline))
        viewpoint.glide = player->playback.progress * (player->playback.backwards ? -1 : 1);
    if (player_mode(player)->aim)
        player_mode(player)->aim(player, &viewpoint);
    return viewpoint;
}

struct layout player_layout(const struct player *player)
{
    return layout_of(player->timeline, player_viewpoint(player), player->window, player->look);
}
