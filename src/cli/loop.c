#include "cli/loop.h"

#include <math.h>

#include "app/press.h"
#include "base/clock.h"

/* Times are in seconds. */
static const double FRAME = 1.0 / 60;
/* Frames during a long jump only show progress, and take time from it. */
static const double PROGRESS_FRAME = 1.0 / 20;
/* The longest stretch of work between two looks at the keyboard. */
static const double WORK_SLICE = 0.004;
/* The longest that the work a key asks for may hold up its frame. */
static const double ANSWER_SLICE = 0.008;

struct loop {
    struct player *player;
    struct robot *robot;
    struct terminal *terminal;
    struct canvas canvas;
    double next_frame;
    bool must_answer; /* a key or a resize has not had its frame yet */
    bool is_stale;    /* time has changed the picture since the last frame */
    bool is_busy;
};

static bool goes_on(const struct loop *loop)
{
    return loop->player->status == PLAYER_RUNNING;
}

static void fit_window(struct loop *loop)
{
    struct extent size = terminal_size(loop->terminal);
    loop->player->window = size;
    loop->player->look = loop->canvas.look = terminal_look(loop->terminal);
    if (!canvas_resize(&loop->canvas, size.width, size.height))
        loop->player->status = PLAYER_NO_MEMORY;
}

static const char *switch_graphics(void *context)
{
    struct loop *loop = context;
    const char *outcome = terminal_switch_graphics(loop->terminal);
    fit_window(loop);
    return outcome;
}

/* Returns whether there is more to do at once. */
static bool serve_robot(struct loop *loop)
{
    if (!loop->robot)
        return false;
    size_t known = loop->robot->book.step_count;
    bool is_busy = robot_serve(loop->robot, player_step_wanted(loop->player));
    loop->is_stale |= loop->robot->book.step_count != known;
    return is_busy;
}

static bool awaits_robot(const struct loop *loop)
{
    return loop->robot && robot_is_awaited(loop->robot, player_step_wanted(loop->player));
}

static void work(struct loop *loop, double deadline)
{
    do {
        loop->is_busy = serve_robot(loop);
        loop->is_busy |=
            player_work(loop->player) || (!loop->must_answer && player_work_ahead(loop->player));
    } while (loop->is_busy && clock_now() < deadline);
}

static void draw(struct loop *loop, double now)
{
    /* Frames keep their beat, unless one was missed. */
    if (now >= loop->next_frame)
        loop->next_frame = fmax(loop->next_frame + FRAME, now + FRAME / 2);
    if (loop->is_busy && !loop->player->playback.playing)
        loop->next_frame = now + PROGRESS_FRAME;
    player_draw(loop->player, &loop->canvas);
    terminal_show(loop->terminal, &loop->canvas, isfinite(player_next_change(loop->player)));
    loop->must_answer = loop->is_stale = false;
}

static double wake_time(const struct loop *loop, double now)
{
    if (loop->must_answer || loop->is_busy)
        return now;
    double change = loop->is_stale ? now : player_next_change(loop->player);
    if (awaits_robot(loop))
        change = fmin(change, now + STOPWATCH_TICK);
    return fmax(change, loop->next_frame > now ? loop->next_frame : now + FRAME);
}

/* Brings the player up to `now`. If it `answers` a key, a frame is about to be drawn. */
static void advance(struct loop *loop, double now, bool time_counts, bool answers)
{
    if (answers)
        player_refresh(loop->player);
    if (!goes_on(loop))
        return;
    player_tick(loop->player, now, time_counts);
    work(loop, now + (answers ? ANSWER_SLICE : WORK_SLICE));
}

/* Sleeps until there is something to do, and does it. */
static void turn(struct loop *loop)
{
    struct key key;
    struct descriptors others = {};
    if (awaits_robot(loop))
        others = (struct descriptors){loop->robot->child.channels, CHANNEL_COUNT};
    enum terminal_news news =
        terminal_wait(loop->terminal, wake_time(loop, clock_now()), others, &key);
    double now = clock_now();
    bool frame_is_due = now >= loop->next_frame;
    double change = player_next_change(loop->player);
    loop->is_stale |= change <= now;
    loop->must_answer |= news != TERMINAL_QUIET;

    if (news == TERMINAL_CLOSING)
        loop->player->status = PLAYER_INTERRUPTED;
    else if (news == TERMINAL_RESIZED || news == TERMINAL_RESUMED)
        fit_window(loop);
    /* A key acts on the step that the user saw, so it comes before the clock. */
    if (news == TERMINAL_KEY)
        player_press(loop->player, key, now);
    /* Keys that come in a burst share a frame. */
    bool answers = loop->must_answer && (news == TERMINAL_QUIET || now >= loop->next_frame + FRAME);
    if (goes_on(loop))
        advance(loop, now, isfinite(change) && news != TERMINAL_RESUMED, answers);
    if (!goes_on(loop))
        return;

    bool has_arrived = loop->is_stale && !isfinite(player_next_change(loop->player));
    bool animates =
        has_arrived || (loop->is_stale && frame_is_due && !terminal_is_behind(loop->terminal));
    if (loop->must_answer ? answers : animates)
        draw(loop, now);
}

void loop_run(struct player *player, struct robot *robot, struct terminal *terminal)
{
    struct loop loop = {
        .player = player, .robot = robot, .terminal = terminal, .must_answer = true};
    loop.canvas.pictures = terminal_pictures(terminal);
    player->graphics_switch = (struct graphics_switch){switch_graphics, &loop};
    player_tick(player, clock_now(), false);
    fit_window(&loop);
    while (goes_on(&loop))
        turn(&loop);
    player->graphics_switch = (struct graphics_switch){};
    canvas_finish(&loop.canvas);
}
