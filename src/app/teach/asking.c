#include "app/teach/asking.h"

#include <inttypes.h>

#include "app/teach/asking_search.h"
#include "base/number.h"
#include "replay/sources/floodfill.h"
#include "view/box.h"

/* The label of the very next ring would be on screen, as the count of moves plus one. */
enum { NEAREST_RING = 2, FURTHEST_RING = 4 };

static bool has_fair_choice(const struct run *run)
{
    struct point at = run_latest_event(run).at;
    /* The last move is explained by the ending, which is no reason for it. */
    if (run_step(run) + 1 == run_last_step(run) ||
        __builtin_popcount(maze_cell(run_maze(run), at) & CELL_SIDES) <= 2)
        return false;
    return run_family(run) != FAMILY_MAPPING_WALKER ||
           __builtin_popcount(belief_downhill(floodfill_belief(run), at)) == 1;
}

/* Its own sentence would speak of what it finds on arriving. */
static void give_label(struct question *question, const struct run *run, int index)
{
    const struct belief *belief = floodfill_belief(run);
    uint32_t lowest = belief_distance(belief, run_latest_event(run).at) - 1;
    uint32_t label = belief_distance(belief, question->choices[index].cell);
    words_add(&question->reasons[index], "it has the lowest label, %" PRIu32, lowest);
    if (label != lowest)
        words_add(&question->reasons[index], ". %c has %" PRIu32, 'A' + index, label);
    words_add(&question->reasons[index], ".");
}

static bool ask_way(struct question *question, const struct run *run)
{
    if (!has_fair_choice(run))
        return false;
    struct event here = run_latest_event(run);
    question->topic = "which way it goes";
    words_add(&question->text, "Where does it go now?");
    if (run_algorithm(run)->counts_turns)
        words_add(&question->text, " Its count of turns is %d.", here.turns);
    if (run_algorithm(run)->marks_passages)
        words_add(&question->text, " Among equals, north goes before east, south and west.");
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!maze_is_open(run_maze(run), here.at, side))
            continue;
        if (side == upcoming_event(run).facing)
            question->right = question->choice_count;
        struct choice *choice = &question->choices[question->choice_count++];
        *choice = (struct choice){.has_cell = true, .cell = neighbour(here.at, side)};
        words_add(&choice->text, "%s", direction_name(side));
        /* The letter hides the line that shows them. */
        if (run_algorithm(run)->marks_passages)
            words_add(&choice->text, "  marks: %d", run_crossings(run, here.at, side));
        if (run_family(run) == FAMILY_MAPPING_WALKER)
            give_label(question, run, question->choice_count - 1);
    }
    return true;
}

/* Gives the next cell of the rings that may be asked about, or returns false. */
static bool next_ring_cell(struct lookahead *ahead, struct point *at)
{
    uint32_t now = run_step(ahead->run);
    struct event event;
    do
        event = lookahead_next(ahead);
    while (event.kind == EVENT_LABEL && event.step < now + NEAREST_RING);
    *at = event.at;
    return event.kind == EVENT_LABEL && event.step <= now + FURTHEST_RING;
}

static int count_ring_cells(const struct run *run)
{
    struct lookahead ahead = run_look_ahead(run);
    int count = 0;
    for (struct point at; next_ring_cell(&ahead, &at);)
        count++;
    return count;
}

static bool ask_label(struct question *question, const struct run *run, struct random *random)
{
    int count = count_ring_cells(run);
    if (count == 0)
        return false;
    question->topic = "a cell's label";
    struct lookahead ahead = run_look_ahead(run);
    for (int pick = random_below(random, count); pick >= 0; pick--)
        next_ring_cell(&ahead, &question->subject);
    question->has_subject = true;
    question->answer_step = run_label(run, question->subject);
    words_add(&question->text,
              "The front has label %" PRIu32 ". What label will the cell with the ? get?",
              run_step(run));
    question->right = random_between(
        random, 0, min_int(MAX_CHOICES - 1, (int)(question->answer_step - run_step(run)) - 1));
    for (int i = 0; i < MAX_CHOICES; i++)
        words_add(&question->choices[question->choice_count++].text, "%" PRIu32,
                  question->answer_step + (uint32_t)(i - question->right));
    return true;
}

static int unfilled_sides(const struct run *run, struct point at)
{
    int count = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        count += maze_is_open(run_maze(run), at, side) &&
                 !(run_marks(run, neighbour(at, side)) & MARK_DONE);
    return count;
}

/* No other choice is a dead end, so the order of filling plays no part. */
static bool ask_filled(struct question *question, const struct run *run, struct random *random)
{
    const struct maze *maze = run_maze(run);
    struct point next = upcoming_event(run).at;
    struct box near = box_overlap((struct box){next.x - 2, next.y - 2, 5, 5},
                                  (struct box){0, 0, maze->width, maze->height});
    question->topic = "the cell to fill";
    words_add(&question->text, "Which of these cells is filled next?");
    question_add_cell(question, random, next);
    FOR_EACH_CELL(at, near)
        if (question->choice_count < MAX_CHOICES && !run_marks(run, at) &&
            unfilled_sides(run, at) > 1)
            question_add_cell(question, random, at);
    return question->choice_count > 1;
}

bool asking_try(struct question *question, const struct run *run, struct random *random)
{
    *question = (struct question){.answer_step = run_step(run) + 1};
    switch (upcoming_event(run).kind) {
    case EVENT_MOVE:
        return ask_way(question, run);
    case EVENT_LABEL:
        return ask_label(question, run, random);
    case EVENT_TAKE:
        return asking_try_search(question, run, random);
    case EVENT_FILL:
        return ask_filled(question, run, random);
    default:
        return false;
    }
}
