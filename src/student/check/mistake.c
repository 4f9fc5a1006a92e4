#include "student/check/mistake.h"

#include "base/array.h"
#include "student/check/faulty_search.h"

enum { ORDERS = 4 * 3 * 2, NUMBER_SETS = (1 << LENGTH_COUNT) - 1 };

/* In any of the three numbers: the form plus 1 has a bit for each. */
static void miscount(int form, long error, struct prediction predictions[LENGTH_COUNT])
{
    for (int i = 0; i < LENGTH_COUNT; i++)
        if ((form + 1) >> i & 1 && predictions[i].squares != NO_LENGTH)
            predictions[i].squares += error;
}

static void count_moves(const struct puzzle *, int form,
                        struct prediction predictions[LENGTH_COUNT])
{
    miscount(form, -1, predictions);
}

static void count_one_more(const struct puzzle *, int form,
                           struct prediction predictions[LENGTH_COUNT])
{
    miscount(form, 1, predictions);
}

static void take_better_hand(const struct puzzle *puzzle, int,
                             struct prediction predictions[LENGTH_COUNT])
{
    long left = puzzle->squares[LENGTH_LEFT];
    long right = puzzle->squares[LENGTH_RIGHT];
    predictions[LENGTH_SHORTEST].squares = left < right ? left : right;
}

static struct solve_options with(enum setting setting, int value, int form)
{
    struct solve_options options = {.diagonal = setting == SETTING_CORNERS};
    settings_set(&options.settings, SETTING_ORDER, (uint64_t)form % ORDERS);
    settings_set(&options.settings, setting, (uint64_t)value);
    return options;
}

/* With the neighbours in any order, by recursion or with a stack. */
static void search_depth_first(const struct puzzle *puzzle, int form,
                               struct prediction predictions[LENGTH_COUNT])
{
    predictions[LENGTH_SHORTEST].squares =
        faulty_search(puzzle, ALGORITHM_DFS, with(SETTING_MARK, form / ORDERS, form)).route;
}

static void move_diagonally(const struct puzzle *puzzle, int form,
                            struct prediction predictions[LENGTH_COUNT])
{
    predictions[LENGTH_SHORTEST].squares =
        faulty_search(puzzle, ALGORITHM_BFS, with(SETTING_CORNERS, form, 0)).route;
}

static void wrap_round(const struct puzzle *puzzle, int,
                       struct prediction predictions[LENGTH_COUNT])
{
    predictions[LENGTH_SHORTEST].squares = faulty_wrapping_search(puzzle);
}

/* The count may be taken at three moments, and be one out either way. */
enum { COUNTING_FORMS = 3 * 3 * ORDERS };

static void count_dequeued(const struct puzzle *puzzle, int form,
                           struct prediction predictions[LENGTH_COUNT])
{
    struct search_counts found = faulty_search(puzzle, ALGORITHM_BFS, with(SETTING_MARK, 0, form));
    const long counts[] = {found.taken, found.taken_on_sighting, found.queued};
    predictions[LENGTH_SHORTEST].squares =
        found.route == NO_LENGTH ? NO_LENGTH : counts[form / ORDERS % 3] + form / ORDERS / 3 - 1;
}

#define ACTED(function, forms) .act_out = (function), .form_count = (forms)
#define ACTED_BY_HANDS(function, forms) ACTED(function, forms), .is_of_hands = true

const struct mistake mistakes[] = {
    {"hands-swapped", "hands swapped",
     "Its first number is the right hand's and its second the left's. Rows count downward, so "
     "check which way your turns go, and the order in which you print.",
     ACTED_BY_HANDS(swap_hands, 1)},
    {"one-turn-order", "one turn order for both hands",
     "Both walkers give the same hand's number. The left hand tries left, ahead, right and back, "
     "and the right hand right, ahead, left and back.",
     ACTED_BY_HANDS(use_one_hand, 2)},
    {"moves-counted", "moves counted instead of squares",
     "It counts 1 too few. The start and the exit are both squares of the route, so begin the "
     "count at 1.",
     CAUSE_MOVES_COUNTED, ACTED(count_moves, NUMBER_SETS)},
    {"one-too-many", "a count that is 1 too high",
     "A route has one more square than it has moves. Check which of the two is wanted, and that "
     "the start or the exit is not counted twice.",
     CAUSE_ONE_TOO_MANY, ACTED(count_one_more, NUMBER_SETS)},
    {"refuses-visited", "a walker that refuses visited cells",
     "A hand on the wall goes into a dead end and comes back over the same squares, and each "
     "counts again. Only the shortest route needs to mark cells.",
     ACTED_BY_HANDS(refuse_visited, REFUSAL_FORMS)},
    {"revisits-not-counted", "squares counted only once",
     "A walker's square counts each time that it is entered. Count moves as they are made, not the "
     "cells in a set.",
     ACTED_BY_HANDS(count_cells_once, HAND_SETS)},
    {"never-turns-back", "a walker that never turns back",
     "In a dead end its first three tries all fail. The fourth is the way that it came.",
     ACTED_BY_HANDS(never_turn_back, HAND_SETS)},
    {"turns-until-free", "turning until free",
     "It turns only when blocked, or keeps turning one way. At every square the left hand must try "
     "left, ahead, right and back, in that order, and the right hand right, ahead, left and back.",
     ACTED_BY_HANDS(turn_until_free, TURNING_FORMS)},
    {"first-facing", "a wrong first facing",
     "After its first move a walker faces the way it came in, away from the side that S is on. "
     "Check the facing for each of the four sides.",
     ACTED_BY_HANDS(face_wrongly, FACING_FORMS)},
    {"better-hand", "the better hand's walk for the shortest route",
     "Both hands may go the long way. The shortest route needs a search of its own, breadth-first.",
     ACTED_BY_HANDS(take_better_hand, 1)},
    {"diagonal-moves", "diagonal moves",
     "It moves from corner to corner where it may not. Two loops from -1 to 1 give eight "
     "neighbours; list the four sides instead.",
     CAUSE_DIAGONAL, ACTED(move_diagonally, 3)},
    {"wraps-round", "an index of -1 that wraps round",
     "It leaves by the top or the left, and comes in on the far side. In Python grid[-1] is the "
     "last row, so check 0 <= row and 0 <= column.",
     CAUSE_WRAPPING, ACTED(wrap_round, 1)},
    {"depth-first", "depth-first for the shortest route",
     "It gives the first route that a depth-first search finds. Search breadth-first: "
     "take cells from the front of a queue, not from a stack or by recursion.",
     CAUSE_DEPTH_FIRST, ACTED(search_depth_first, 2 * ORDERS)},
    {"counts-dequeued", "counting the cells that leave the queue",
     "That is the work done, not the length. Keep a distance for each cell, one more than that of "
     "the cell that it was reached from.",
     ACTED(count_dequeued, COUNTING_FORMS)},
    {"route-backwards", "a route that is printed backwards",
     "Following the parents gives the route from the exit. Reverse it, and let each letter be the "
     "move from the parent to the child.",
     .cause = CAUSE_BACKWARDS},
    {"wrong-letters", "letters that do not match the moves",
     "Rows count downward, so U or N takes 1 from the row. Check the letters against your table of "
     "offsets.",
     .cause = CAUSE_WRONG_LETTERS},
    {"stops-short", "a route that leaves out its last move",
     "The route must end on the exit, and not beside it.", .cause = CAUSE_STOPS_SHORT},
    {"ignores-costs", "costs ignored",
     "It goes by the number of moves. Add the cost of each cell that is entered to g, and take the "
     "lowest priority from a priority queue.",
     .cause = CAUSE_IGNORES_COSTS},
    {"expands-twice", "a cell expanded twice",
     "Mark a cell when it is queued, or else pass over one that comes out already expanded.",
     .cause = CAUSE_EXPANDS_TWICE},
    {"queue-for-stack", "a queue used for a stack",
     "Depth-first search takes the newest cell: pop from the end that you push to.",
     .cause = CAUSE_QUEUE_FOR_STACK},
    {"ignores-h", "the heuristic left out of the priority",
     "A* takes the lowest g + h, and greedy search the lowest h.", .cause = CAUSE_IGNORES_H},
    {"ignores-g", "the path cost left out of the priority",
     "By h alone it is greedy search. A* takes the lowest g + h.", .cause = CAUSE_IGNORES_G},
    {"wrong-g", "a wrong path cost",
     "A neighbour's g is the expanded cell's g plus the cost of entering the neighbour. It has no "
     "h in it, and the start's is 0.",
     .cause = CAUSE_WRONG_G},
    {"overestimates", "a heuristic that overestimates",
     "h must never be above the true cost to the exit, or A* can miss the cheapest route. Do not "
     "square or multiply the distance.",
     .cause = CAUSE_OVERESTIMATE},
    {"stops-early", "stopping when the exit is queued",
     "A cheaper way to the exit may turn up later. Test for the exit when a cell is taken, after "
     "printing its take.",
     .cause = CAUSE_STOPS_EARLY},
};
const size_t mistake_count = COUNT_OF(mistakes);

const struct mistake swapped_sides_mistake = {
    "width-height-swapped", "width and height swapped",
    .advice = "It is right on square mazes and fails on others. Check which of the two sizes comes "
              "first, "
              "and that a row is compared with the height and a column with the width."};

const struct mistake leftover_state_mistake = {
    "leftover-state", "state left over from the previous maze",
    .advice = "It fails on these mazes together, but not on one alone. Reset every visited mark, "
              "queue and counter before each maze."};

const struct mistake late_marking_mistake = {
    "marks-late", "cells marked too late",
    .advice =
        "It is quick in corridors, but its time explodes in open rooms, where a cell is queued by "
        "many ways. Mark a cell as you put it in the queue, not as you take it out."};

const struct mistake no_route_mistake = {"no-route-case", "a maze with no route not handled",
                                         .advice =
                                             "It is right wherever there is a route. When the "
                                             "queue runs empty, it must say that there is none."};
