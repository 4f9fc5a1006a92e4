/* Trémaux, Pledge and the mistaken walker give their own reasons; this adds what they keep in mind.
 */
#include "view/explain/narrators/phrases.h"

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    struct event event = run_latest_event(run);
    add_reason(words, run, event);
    if (run_algorithm(run)->counts_turns && !run_outcome(run))
        words_add(words, " The count is %d.", event.turns);
}

static void state(const struct run *run, struct words *rows, int row_count)
{
    struct event event = run_latest_event(run);
    if (run_algorithm(run)->counts_turns) {
        words_add(&rows[0], "Turn count: %d", event.turns);
        words_add(&rows[1], "right +1, left -1; facing %s", direction_name(event.facing));
        return;
    }
    if (!run_algorithm(run)->marks_passages) {
        words_add(&rows[0], "Facing %s", direction_name(event.facing));
        return;
    }
    words_add(&rows[0], "Marks on the ways from %d,%d", event.at.x, event.at.y);
    for (enum direction side = NORTH; side < DIRECTION_COUNT && (int)side + 1 < row_count; side++) {
        int marks = run_crossings(run, event.at, side);
        words_add(&rows[side + 1], "%-6s ", direction_name(side));
        if (maze_is_open(run_maze(run), event.at, side))
            words_add(&rows[side + 1], "%d mark%s", marks, plural((unsigned long)marks));
        else
            words_add(&rows[side + 1], "wall");
    }
}

const struct narrator marking_narrator = {
    .count = walker_count,
    .sentence = sentence,
    .lines = lines_of_reasons,
    .state = state,
    .facts = walker_facts,
};
