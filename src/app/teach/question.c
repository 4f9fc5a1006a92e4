#include "app/teach/question.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/number.h"
#include "replay/frontier.h"
#include "solve/strategy.h"
#include "view/explain/narrators/phrases.h"

/* The label of the very next ring would be on screen, as the count of moves plus one. */
enum { NEAREST_RING = 2, FURTHEST_RING = 4, FURTHEST_RIVAL = 6 };

/* The first event of the next step, or EVENT_END if there is none. */
static struct event next_event(const struct run *run)
{
    struct lookahead ahead = run_look_ahead(run);
    return lookahead_next(&ahead);
}

/* Puts the choice at a random place among those so far. The first must be the right one. */
static struct choice *add_choice(struct question *question, struct random *random)
{
    int place = random_below(random, question->choice_count + 1);
    question->choices[question->choice_count] = question->choices[place];
    if (place == question->right)
        question->right = question->choice_count;
    question->choice_count++;
    question->choices[place] = (struct choice){0};
    return &question->choices[place];
}

static struct choice *add_cell(struct question *question, struct random *random, struct point cell)
{
    struct choice *choice = add_choice(question, random);
    *choice = (struct choice){.has_cell = true, .cell = cell};
    words_add(&choice->text, "%d,%d", cell.x, cell.y);
    return choice;
}

static void ask_way(struct question *question, const struct run *run)
{
    struct event here = run_latest_event(run);
    words_add(&question->text, "Where does it go now?");
    if (run_algorithm(run)->counts_turns)
        words_add(&question->text, " Its count of turns is %d.", here.turns);
    if (run_algorithm(run)->marks_passages)
        words_add(&question->text, " Among equals, north goes before east, south and west.");
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!maze_is_open(run_maze(run), here.at, side))
            continue;
        if (side == next_event(run).facing)
            question->right = question->choice_count;
        struct choice *choice = &question->choices[question->choice_count++];
        *choice = (struct choice){.has_cell = true, .cell = neighbour(here.at, side)};
        words_add(&choice->text, "%s", direction_name(side));
        /* The letter hides the line that shows them. */
        if (run_algorithm(run)->marks_passages)
            words_add(&choice->text, "  marks: %d", run_crossings(run, here.at, side));
    }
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

static void ask_label(struct question *question, const struct run *run, struct random *random)
{
    struct lookahead ahead = run_look_ahead(run);
    for (int pick = random_below(random, count_ring_cells(run)); pick >= 0; pick--)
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
}

static bool is_apart(uint64_t a, uint64_t b)
{
    return (a > b ? a - b : b - a) > COST_UNIT / 4;
}

/* Keys are shown to a tenth, and must tell the two cells apart even so. */
static bool is_fair_rival(struct queued_cell a, struct queued_cell b)
{
    bool are_whole = (a.cost | a.estimate | b.cost | b.estimate) % COST_UNIT == 0;
    return a.from_exit == b.from_exit &&
           (are_whole || (is_apart(a.cost + a.estimate, b.cost + b.estimate) &&
                          (a.estimate == b.estimate || is_apart(a.estimate, b.estimate))));
}

/* The other waiting cells of the same half that are near enough to be seen with the next one. */
static size_t list_rivals(const struct run *run, struct point rivals[FRONTIER_LISTED])
{
    struct frontier_list frontier = frontier_of(run);
    struct point next = next_event(run).at;
    size_t count = 0;
    for (size_t i = 0; i < frontier.listed; i++)
        if (!same_point(frontier.cells[i], next) &&
            abs(frontier.cells[i].x - next.x) <= FURTHEST_RIVAL &&
            abs(frontier.cells[i].y - next.y) <= FURTHEST_RIVAL &&
            is_fair_rival(frontier_cell(run, frontier.cells[i]), frontier_cell(run, next)))
            rivals[count++] = frontier.cells[i];
    return count;
}

/* It shows all that the rule needs, except for f, which is the student's to add up. */
static void add_waiting(struct question *question, const struct run *run, struct random *random,
                        struct point cell)
{
    struct queued_cell queued = frontier_cell(run, cell);
    struct words *text = &add_cell(question, random, cell)->text;
    char key[LABEL_SIZE];
    format_cost(key, queued.cost);
    if (search_strategy(run_algorithm(run)).frontier == FRONTIER_HEAP)
        words_add(text, "  g %s", key);
    format_cost(key, queued.estimate);
    if (search_strategy(run_algorithm(run)).estimates)
        words_add(text, "  h %s", key);
    words_add(text, "  #%" PRIu32, queued.order);
}

static void ask_taken(struct question *question, const struct run *run, struct random *random)
{
    words_add(&question->text,
              "Which of these cells leaves the %s next? # is the order in which they joined.",
              frontier_name(run));
    add_waiting(question, run, random, next_event(run).at);
    struct point rivals[FRONTIER_LISTED];
    for (size_t count = list_rivals(run, rivals);
         count > 0 && question->choice_count < MAX_CHOICES;) {
        int pick = random_below(random, (int)count);
        add_waiting(question, run, random, rivals[pick]);
        rivals[pick] = rivals[--count];
    }
}

/* Unfilled cells near the one that is filled next. */
static size_t list_unfilled(const struct run *run, struct point cells[MAX_CHOICES - 1])
{
    const struct maze *maze = run_maze(run);
    struct point next = next_event(run).at;
    struct box near = box_overlap((struct box){next.x - 2, next.y - 2, 5, 5},
                                  (struct box){0, 0, maze->width, maze->height});
    size_t count = 0;
    FOR_EACH_CELL(at, near)
        if (count < MAX_CHOICES - 1 && maze_is_floor(maze, at) && !run_marks(run, at) &&
            !same_point(at, next))
            cells[count++] = at;
    return count;
}

static void ask_filled(struct question *question, const struct run *run, struct random *random)
{
    words_add(&question->text, "Which of these cells is filled next?");
    add_cell(question, random, next_event(run).at);
    struct point cells[MAX_CHOICES - 1];
    for (size_t count = list_unfilled(run, cells); count > 0;)
        add_cell(question, random, cells[--count]);
}

struct point question_centre(const struct question *question)
{
    if (question->has_subject)
        return question->subject;
    struct point least = question->choices[0].cell;
    struct point most = least;
    for (int i = 1; i < question->choice_count; i++) {
        struct point cell = question->choices[i].cell;
        least = (struct point){min_int(least.x, cell.x), min_int(least.y, cell.y)};
        most = (struct point){max_int(most.x, cell.x), max_int(most.y, cell.y)};
    }
    return (struct point){(least.x + most.x) / 2, (least.y + most.y) / 2};
}

bool question_matters(const struct run *run)
{
    struct point cells[FRONTIER_LISTED];
    switch (next_event(run).kind) {
    case EVENT_MOVE:
        /* The last move is explained by the ending, which is no reason for it. */
        if (run_step(run) + 1 == run_last_step(run))
            return false;
        return __builtin_popcount(maze_cell(run_maze(run), run_latest_event(run).at) & CELL_SIDES) >
               2;
    case EVENT_LABEL:
        return count_ring_cells(run) > 0;
    case EVENT_TAKE:
        return list_rivals(run, cells) > 0;
    case EVENT_FILL:
        return list_unfilled(run, cells) > 0;
    default:
        return false;
    }
}

struct question question_make(const struct run *run, struct random *random)
{
    struct question question = {.answer_step = run_step(run) + 1};
    enum event_kind kind = next_event(run).kind;
    if (kind == EVENT_MOVE)
        ask_way(&question, run);
    else
        (kind == EVENT_LABEL  ? ask_label
         : kind == EVENT_TAKE ? ask_taken
                              : ask_filled)(&question, run, random);
    return question;
}
