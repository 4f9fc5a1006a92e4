#include "student/check/hand_mistakes.h"

#include "base/array.h"
#include "solve/walker.h"
#include "student/check/faulty_walk.h"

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

void swap_hands(const struct puzzle *puzzle, int, struct prediction predictions[LENGTH_COUNT])
{
    predictions[LENGTH_LEFT].squares = puzzle->squares[LENGTH_RIGHT];
    predictions[LENGTH_RIGHT].squares = puzzle->squares[LENGTH_LEFT];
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
static_assert(REFUSAL_FORMS == REFUSAL_COUNT * HAND_SETS);

void refuse_visited(const struct puzzle *puzzle, int form,
                    struct prediction predictions[LENGTH_COUNT])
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
static_assert(TURNING_FORMS == COUNT_OF(turnings) * HAND_SETS);

void turn_until_free(const struct puzzle *puzzle, int form,
                     struct prediction predictions[LENGTH_COUNT])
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
void face_wrongly(const struct puzzle *puzzle, int form,
                  struct prediction predictions[LENGTH_COUNT])
{
    for (enum hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand++) {
        struct walk_rule rule = right_rule(puzzle, hand);
        rule.first_facing =
            turned(rule.first_facing, (enum turn)((form + 1) >> 2 * rule.first_facing & 3));
        predictions[hand] = faulty_walk(puzzle, rule);
    }
}

void use_one_hand(const struct puzzle *puzzle, int form,
                  struct prediction predictions[LENGTH_COUNT])
{
    predictions[LENGTH_LEFT].squares = predictions[LENGTH_RIGHT].squares = puzzle->squares[form];
}

static void walk_amiss(const struct puzzle *puzzle, int form, struct walk_rule faults,
                       struct prediction predictions[LENGTH_COUNT])
{
    for (enum hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand++) {
        struct walk_rule rule = right_rule(puzzle, hand);
        rule.never_turns_back = faults.never_turns_back;
        rule.counts_cells_once = faults.counts_cells_once;
        if (touches(form, hand))
            predictions[hand] = faulty_walk(puzzle, rule);
    }
}

void never_turn_back(const struct puzzle *puzzle, int form,
                     struct prediction predictions[LENGTH_COUNT])
{
    walk_amiss(puzzle, form, (struct walk_rule){.never_turns_back = true}, predictions);
}

void count_cells_once(const struct puzzle *puzzle, int form,
                      struct prediction predictions[LENGTH_COUNT])
{
    walk_amiss(puzzle, form, (struct walk_rule){.counts_cells_once = true}, predictions);
}
