#include "export/paper/instructions.h"

#include "solve/strategy.h"
#include "solve/walker.h"

#define WALK "Start on S, facing the way of the arrow, and draw your path to E. "
#define LOOPS "If you come to a square a second time facing the same way, stop and write “loops”."

/* For those that have no settings. */
static const char *const plain_rules[] = {
    [ALGORITHM_TREMAUX] = WALK
    "Mark each passage as you cross it. If a new passage leads to a square that has marks, go "
    "straight back. Otherwise take the first unmarked passage of north, east, south, west, or "
    "failing that "
    "the one with a single mark. If there is none, write “no route”.",
    [ALGORITHM_PLEDGE] = WALK
    "Go straight on. At a wall, turn right and follow it with your left hand, adding 1 for each "
    "right turn and taking 1 away for each left. Let go only when the count is 0. If you go all "
    "the way round "
    "a wall without letting go, write “loops”.",
    [ALGORITHM_FILLER] = "A dead end is a square, other than S and E, with at most one open side "
                         "that is not crossed out. "
                         "Cross out dead ends until none is left. Then draw a shortest route "
                         "through what remains, or write “no route”.",
    [ALGORITHM_FLOODFILL] = WALK "You know where E is, and the outer wall, but any other wall only "
                                 "once you have stood beside it. "
                                 "At each square, move to the neighbour that is fewest moves from "
                                 "E as far as you know. Among equals go "
                                 "straight on, or else take the first of north, east, south, west.",
    [ALGORITHM_STRAIGHT] = WALK
    "Go straight on until a wall stops you, and only then turn left until the way is free. " LOOPS,
};

static void add_hands(struct words *words, const struct entrant *entrants, size_t count,
                      const struct maze *maze)
{
    words_add(words, WALK);
    for (size_t i = 0; i < count; i++) {
        enum hand hand = (enum hand)entrants[i].algorithm->variant;
        words_add(words, "%s %s hand takes the first open side of: %s, ahead, %s, back. ",
                  i ? "The" : "On each square, the", hand_name(hand), hand_name(hand),
                  hand_name(hand == HAND_LEFT ? HAND_RIGHT : HAND_LEFT));
    }
    words_add(words, LOOPS);
    if (walker_outset(maze).approach > 0)
        words_add(
            words,
            " With no wall beside S, a hand first walks up the page to a wall and turns round.");
}

static void add_wave(struct words *words, bool from_exit)
{
    char origin = from_exit ? 'E' : 'S';
    char target = from_exit ? 'S' : 'E';
    words_add(words,
              "Write 0 on %c, then 1 on its open neighbours, 2 on theirs, and so on, ring by ring, "
              "until the ring that "
              "reaches %c. Then circle a route from %c back to %c, through falling numbers. If the "
              "wave cannot reach "
              "%c, write “no route”.",
              origin, target, target, origin, target);
}

static void add_priority(struct words *words, struct strategy strategy,
                         const struct solve_options *options)
{
    static const char *const estimates[] = {[HEURISTIC_MANHATTAN] = "the Manhattan distance to E",
                                            [HEURISTIC_OCTILE] = "the octile distance to E",
                                            [HEURISTIC_EUCLIDEAN] =
                                                "the straight-line distance to E",
                                            [HEURISTIC_CHEBYSHEV] = "the Chebyshev distance to E",
                                            [HEURISTIC_ZERO] = "0"};
    const char *estimate = estimates[setting_of(options, SETTING_HEURISTIC)];
    uint64_t weight = setting_of(options, SETTING_WEIGHT);
    uint64_t ties = setting_of(options, SETTING_TIES);
    words_add(words, "Always expand the frontier square with the lowest ");
    if (strategy.greedy)
        words_add(words, "h, which is %s", estimate);
    else if (!strategy.estimates)
        words_add(words, "g, its cost from S");
    else
        words_add(words, "f = g + %s%sh, where g is its cost from S and h is %s",
                  weight == WEIGHT_UNIT ? "" : setting_spell(SETTING_WEIGHT, weight).text,
                  weight == WEIGHT_UNIT ? "" : " × ", estimate);
    words_add(words, ". Among equals take %sthe %s. ",
              ties == TIES_H && strategy.estimates && !strategy.greedy ? "the lowest h, then " : "",
              ties == TIES_NEWEST ? "newest" : "oldest");
    if (!strategy.greedy)
        words_add(words, "A cheaper way to a frontier square replaces the old, as a new entry. ");
}

static void add_search(struct words *words, struct strategy strategy,
                       const struct solve_options *options)
{
    static const char *const corners[] = {"past no wall", "past one wall at most",
                                          "even between walls"};
    bool recurses = search_recurses(strategy, options);
    if (strategy.frontier == FRONTIER_HEAP)
        add_priority(words, strategy, options);
    else if (strategy.from_both_ends)
        words_add(words, "Keep a queue from S and one from E. They take turns, S first, to expand "
                         "a whole ring, oldest square first. ");
    else if (strategy.frontier == FRONTIER_QUEUE)
        words_add(words,
                  "Keep a queue, and always expand its oldest square. No square joins it twice. ");
    else if (recurses)
        words_add(words, "Go on to the first unvisited neighbour. Where there is none, back up to "
                         "the latest square that has one. ");
    else
        words_add(words,
                  "Keep a stack, and always expand its newest square. No square is pushed twice. ");
    if (strategy.jumps)
        words_add(words, "A square's neighbours are the jump points that its scans find. ");
    words_add(words, "%s neighbours in the order", recurses ? "Try" : "Add");
    for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++)
        words_add(words, "%s %s", turn ? "," : "",
                  direction_name(order_side(setting_of(options, SETTING_ORDER), turn)));
    if (options->diagonal)
        words_add(words, ", then the diagonal clockwise of each (%s; it costs √2 times as much)",
                  corners[setting_of(options, SETTING_CORNERS)]);
    words_add(words,
              ". Number the squares as you expand them, from 1 on S until %s, and fill in the "
              "table as far as it goes. Circle the route.",
              strategy.from_both_ends ? "one touches the other half" : "E has its number");
}

struct words instructions_for(const struct entrant *entrants, size_t count,
                              struct solve_options common, const struct maze *maze)
{
    const struct algorithm *algorithm = entrants->algorithm;
    struct solve_options options = entrant_options(entrants, common);
    struct words words = {};
    if (algorithm->method->family == FAMILY_WALKER)
        add_hands(&words, entrants, count, maze);
    else if (algorithm->method->family == FAMILY_WAVE)
        add_wave(&words, options.from_exit);
    else if (algorithm->method->family == FAMILY_SEARCH)
        add_search(&words, search_strategy(algorithm), &options);
    else
        words_add(&words, "%s", plain_rules[algorithm->id]);
    return words;
}

struct words instructions_for_counting(enum unit unit, const struct maze *maze)
{
    struct words words = {};
    words_add(
        &words,
        unit == UNIT_SQUARES
            ? "Count the squares of each route, with S, E and every square that you enter again."
            : "Count the moves of each route, from S to E, with every one that you make again.");
    if (maze->costs)
        words_add(&words, " +4 is a cost to enter; plain is 1.");
    return words;
}
