#include <inttypes.h>

#include "replay/stride.h"
#include "view/explain/narrators/phrases.h"

/* In the order of `enum turn`. */
static const char *const places[] = {"ahead", "to the right", "behind", "to the left"};

static void add_setting_out(struct words *words, struct stride stride)
{
    words_add(words, "starts at %d,%d ", stride.from.x, stride.from.y);
    if (stride.seeks_wall)
        words_add(words, "with no wall beside it, so it first walks north to find one.");
    else
        words_add(words, "facing %s, with its back to a wall. It always tries %s.",
                  direction_name(stride.facing),
                  stride.hand == HAND_LEFT ? "left, ahead, right, back"
                                           : "right, ahead, left, back");
}

/* In the past tense, since the walker has moved on and may now face a wall. */
static void add_stride_taken(struct words *words, struct stride stride)
{
    static const char *const ways[] = {"went straight on", "turned right", "turned back",
                                       "turned left"};
    enum turn turn = hand_try(stride.hand, stride.looks - 1);
    if (stride.seeks_wall) {
        add_stride(words, stride);
        return;
    }
    words_add(words, "at %d,%d ", stride.from.x, stride.from.y);
    if (stride.looks == 1)
        words_add(words, "the %s was open", hand_name(stride.hand));
    else if (turn == TURN_BACK)
        words_add(words, "it met a dead end");
    else
        words_add(words, "it had a wall on the %s%s", hand_name(stride.hand),
                  turn == TURN_AHEAD ? "" : " and one ahead");
    words_add(words, ", so it %s.", ways[turn]);
}

static void add_move(struct words *words, const struct run *run)
{
    struct stride stride = stride_behind(run);
    if (!stride.seeks_wall || stride_ahead(run).seeks_wall || run_outcome(run))
        add_stride_taken(words, stride);
    else
        words_add(words, "walks north and meets a wall: turn round, to put its back to it.");
}

static void add_loop(struct words *words, const struct run *run)
{
    struct event event = run_latest_event(run);
    words_add(words, "at %d,%d facing %s again, as at step %" PRIu32 ", so it loops for ever. ",
              event.at.x, event.at.y, direction_name(event.facing),
              walker_outset(run_maze(run)).approach + 1);
    words_add(words, "The marked wall is %s, and the way round it passes no exit.",
              island_is_outer_wall(run_island(run)) ? "the outer one" : "an island");
}

static void sentence(const struct run *run, uint32_t step, struct words *words)
{
    enum outcome outcome = run_outcome(run);
    uint32_t squares = run_step(run) + 1;
    if (outcome == OUTCOME_NO_ROUTE) {
        words_add(words, "walls on all four sides, so it cannot move. There is no route.");
    } else if (outcome == OUTCOME_LOOPS) {
        add_loop(words, run);
    } else if (outcome == OUTCOME_SOLVED && squares == 1) {
        words_add(words, "starts on an exit, so it is out at once.");
    } else if (outcome == OUTCOME_SOLVED && step > run_step(run)) {
        words_add(words, "came out after ");
        add_length_in_full(words, run, squares);
        words_add(words, run->options.unit == UNIT_SQUARES ? " and every revisit." : ".");
    } else if (run->detail > 0) {
        struct stride stride = stride_ahead(run);
        add_walls(words, stride, (int)run->detail);
        words_add(words, "so next it looks %s.", places[hand_try(stride.hand, (int)run->detail)]);
    } else if (run_step(run) == 0) {
        add_setting_out(words, stride_ahead(run));
    } else {
        add_move(words, run);
        if (outcome == OUTCOME_SOLVED)
            words_add(words, " That is the exit.");
    }
}

/* The step on show, and how many of its looks have been made. */
static int looks_made(const struct run *run, struct stride *stride)
{
    bool is_ahead = run->detail > 0 || run_step(run) == 0;
    *stride = is_ahead ? stride_ahead(run) : stride_behind(run);
    return is_ahead ? (int)run->detail : stride->looks;
}

static unsigned lines(const struct run *run)
{
    enum { SET_OUT = 0, LOOP_HEAD = 1, LOOPS = 6 };
    struct stride stride;
    int looks = looks_made(run, &stride);
    if (run_outcome(run))
        return 1U << (run_outcome(run) == OUTCOME_LOOPS ? LOOPS : LOOP_HEAD);
    return 1U << (looks == 0 || stride.seeks_wall ? SET_OUT : LOOP_HEAD + looks);
}

static void state(const struct run *run, struct words *rows, int row_count)
{
    static const char *const turns[] = {"ahead", "right", "back", "left"};
    struct stride stride;
    int looks = looks_made(run, &stride);
    words_add(&rows[0], "From %d,%d, facing %s", stride.from.x, stride.from.y,
              direction_name(stride.facing));
    for (int look = 0; !stride.seeks_wall && look < DIRECTION_COUNT && look + 1 < row_count;
         look++) {
        const char *finding = look >= looks ? "" : look + 1 == stride.looks ? "open" : "wall";
        words_add(&rows[look + 1], "%d  %-6s %-6s %s", look + 1, turns[hand_try(stride.hand, look)],
                  direction_name(stride_side(stride, look)), finding);
    }
}

const struct narrator walker_narrator = {
    .count = walker_count,
    .sentence = sentence,
    .lines = lines,
    .state = state,
    .facts = walker_facts,
};
