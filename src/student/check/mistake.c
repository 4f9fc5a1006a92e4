#include "student/check/mistake.h"

#include "base/array.h"
#include "solve/walker.h"
#include "student/check/faulty_walk.h"

/* A mistake may be in both walkers, or in one. Each of its variants has these three forms. */
enum { BOTH_HANDS, LEFT_ALONE, RIGHT_ALONE, HAND_SETS };

static bool touches(int form, enum hand hand)
{
    return form % HAND_SETS != (hand == HAND_LEFT ? RIGHT_ALONE : LEFT_ALONE);
}

static struct walk_rule right_rule(const struct puzzle *puzzle, enum hand hand)
{
    struct walk_rule rule = {.first_facing = puzzle_way_in(puzzle, puzzle->start)};
    for (int attempt = 0; attempt < DIRECTION_COUNT; attempt++)
        rule.tries[attempt] = hand_try(hand, attempt);
    return rule;
}

static void swap_hands(const struct puzzle *puzzle, int form, struct prediction *predictions)
{
    (void)form;
    predictions[ANSWER_LEFT].squares = puzzle->answers[ANSWER_RIGHT];
    predictions[ANSWER_RIGHT].squares = puzzle->answers[ANSWER_LEFT];
}

/* In any of the three numbers: the form plus 1 has a bit for each. */
static void count_moves(const struct puzzle *puzzle, int form, struct prediction *predictions)
{
    (void)puzzle;
    for (int i = 0; i < ANSWER_COUNT; i++)
        predictions[i].squares -= (form + 1) >> i & 1;
}

enum refusal {
    STOPS,
    STOPS_SILENTLY,
    GIVES_IN,
    BACKS_UP_COUNTING_ROUTE,
    BACKS_UP_COUNTING_CELLS,
    BACKS_UP_COUNTING_MOVES,
    REFUSAL_COUNT,
};

static void refuse_visited(const struct puzzle *puzzle, int form, struct prediction *predictions)
{
    enum refusal refusal = (enum refusal)(form / HAND_SETS);
    for (enum hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand++) {
        struct walk_rule rule = right_rule(puzzle, hand);
        rule.visited = refusal == GIVES_IN ? VISITED_LAST : VISITED_NEVER;
        if (!touches(form, hand))
            continue;
        if (refusal <= GIVES_IN) {
            predictions[hand] = faulty_walk(puzzle, rule);
        } else {
            struct recursion_counts found = faulty_recursion(puzzle, rule);
            const long counts[] = {found.route, found.cells, 2 * found.cells - found.route};
            predictions[hand].squares = counts[refusal - BACKS_UP_COUNTING_ROUTE];
        }
        if (refusal == STOPS_SILENTLY && predictions[hand].kind == PREDICTS_STUCK)
            predictions[hand].kind = PREDICTS_NOTHING;
    }
}

/* Each as an order of the rule's own tries: 0 is the hand's side, 1 ahead, 2 the other side. */
static const int turnings[][DIRECTION_COUNT] = {
    {0, 3, 2, 1}, {1, 0, 3, 2}, {1, 0, 2, 3}, {1, 2, 3, 0}};

static void turn_until_free(const struct puzzle *puzzle, int form, struct prediction *predictions)
{
    for (enum hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand++) {
        struct walk_rule rule = right_rule(puzzle, hand);
        for (int attempt = 0; attempt < DIRECTION_COUNT; attempt++)
            rule.tries[attempt] = hand_try(hand, turnings[form / HAND_SETS][attempt]);
        if (touches(form, hand))
            predictions[hand] = faulty_walk(puzzle, rule);
    }
}

/* For each of the four ways in, two bits of the form plus 1 hold the turn by which it is off. */
static void face_wrongly(const struct puzzle *puzzle, int form, struct prediction *predictions)
{
    for (enum hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand++) {
        struct walk_rule rule = right_rule(puzzle, hand);
        rule.first_facing =
            turned(rule.first_facing, (enum turn)((form + 1) >> 2 * rule.first_facing & 3));
        predictions[hand] = faulty_walk(puzzle, rule);
    }
}

enum { ORDERS = 4 * 3 * 2 };

/* With the neighbours in any order, by recursion or with a stack. */
static void search_depth_first(const struct puzzle *puzzle, int form,
                               struct prediction *predictions)
{
    struct walk_rule rule = {{TURN_AHEAD, TURN_RIGHT, TURN_BACK, TURN_LEFT},
                             .goes_by_compass = true};
    for (int left = DIRECTION_COUNT, order = form % ORDERS; left > 1; order /= left--) {
        enum turn chosen = rule.tries[order % left];
        rule.tries[order % left] = rule.tries[left - 1];
        rule.tries[left - 1] = chosen;
    }
    predictions[ANSWER_SHORTEST].squares =
        form < ORDERS ? faulty_recursion(puzzle, rule).route : faulty_stack_search(puzzle, rule);
}

const struct mistake acted_mistakes[] = {
    {"hands-swapped", "hands swapped",
     "Its first number is the right hand's and its second the left's. Rows count downward, so "
     "check which way your turns go, and the order in which you print.",
     1, swap_hands},
    {"moves-counted", "moves counted instead of squares",
     "It counts 1 too few. The start and the exit are both squares of the route, so begin the "
     "count at 1.",
     (1 << ANSWER_COUNT) - 1, count_moves},
    {"refuses-visited", "a walker that refuses visited cells",
     "A hand on the wall goes into a dead end and comes back over the same squares, and each "
     "counts again. Only the shortest route needs to mark cells.",
     REFUSAL_COUNT *HAND_SETS, refuse_visited},
    {"turns-until-free", "turning until free",
     "It turns only when blocked, or keeps turning one way. At every square the left hand must try "
     "left, ahead, right and back, in that order, and the right hand right, ahead, left and back.",
     COUNT_OF(turnings) * HAND_SETS, turn_until_free},
    {"first-facing", "a wrong first facing",
     "After its first move a walker faces the way it came in, away from the side that S is on. "
     "Check the facing for each of the four sides.",
     (1 << 2 * DIRECTION_COUNT) - 1, face_wrongly},
    {"depth-first", "depth-first for the shortest route",
     "Its third number is the first route that a depth-first search finds. Search breadth-first: "
     "take cells from the front of a queue, not from a stack or by recursion.",
     2 * ORDERS, search_depth_first},
};
const size_t acted_mistake_count = COUNT_OF(acted_mistakes);

const struct mistake swapped_sides_mistake = {
    "width-height-swapped", "width and height swapped",
    .advice = "It is right on square mazes and fails on others. Each maze begins with its width "
              "and then its height, so the second number is how many rows follow."};

const struct mistake leftover_state_mistake = {
    "leftover-state", "state left over from the previous maze",
    .advice = "It fails on these mazes together, but not on one alone. Reset every visited mark, "
              "queue and counter before each maze."};
