#include "solve/explanation.h"

#define WALKER_PSEUDOCODE(hand, other)                                                             \
    {                                                                                              \
        "stand with your back to a wall", "until you are at an exit:", "  if open, go " hand,      \
            "  else if open, go ahead", "  else if open, go " other, "  else go back",             \
            "  same cell and facing? loops",                                                       \
    }

const struct explanation left_explanation = {
    .about = "keeps its left hand on the wall",
    .pseudocode = WALKER_PSEUDOCODE("left", "right"),
};

const struct explanation right_explanation = {
    .about = "keeps its right hand on the wall",
    .pseudocode = WALKER_PSEUDOCODE("right", "left"),
};

const struct explanation wave_explanation = {
    .about = "labels ring after ring; a shortest route",
    .pseudocode =
        {
            "label the origin 0",
            "until the target has a label:",
            "  label the last ring's new",
            "    neighbours one higher",
            "  empty ring? no route",
            "trace back from the target",
            "  through falling labels",
        },
};

/* The searches from the start alone have the same lines in the same places. */
#define TRACES_BACK                                                                                \
    [SEARCH_TRACES] = {                                                                            \
        "each cell remembers where it was reached from, and that leads back to the start", 7}
#define RUNS_OUT(frontier)                                                                         \
    [SEARCH_FAILS] = {"the " frontier                                                              \
                      " is empty: every cell within reach has been taken, and none is an exit",    \
                      2}

static const struct reason bfs_reasons[] = {
    [SEARCH_SEEDS] = {"the queue begins with the start alone", 0},
    [SEARCH_TAKES] =
        {"it has waited longest, so no cell in the queue is fewer moves from the start", 3},
    [SEARCH_TAKES_IN_VAIN] = {"it has waited longest, but it has no new neighbour to add", 3},
    [SEARCH_QUEUES] = {"it is new, so it joins the back of the queue, behind all that are nearer",
                       6},
    [SEARCH_ARRIVES] = {"it is an exit, and every nearer cell has been taken already", 4},
    TRACES_BACK,
    [SEARCH_SUCCEEDS] = {"cells were taken nearest first, so no route has fewer moves", 7},
    RUNS_OUT("queue"),
};

const struct explanation bfs_explanation = {
    .about = "a queue, nearest first; a shortest route",
    .pseudocode =
        {
            "put the start in the queue",
            "repeat:",
            "  queue empty? no route",
            "  take the oldest cell",
            "  an exit? stop",
            "  for each new neighbour:",
            "    add it to the back",
            "trace the route back",
        },
    .reasons = bfs_reasons,
};

static const struct reason dfs_reasons[] = {
    [SEARCH_SEEDS] = {"the stack begins with the start alone", 0},
    [SEARCH_TAKES] =
        {"it is on top of the stack, so the newest branch is followed before any older one", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"it is on top but has no new neighbour, so the search falls back on older cells", 3},
    [SEARCH_QUEUES] = {"it is new, so it goes on top of the stack, ahead of all that wait", 6},
    [SEARCH_ARRIVES] = {"it is an exit, so the cells still on the stack are never tried", 4},
    TRACES_BACK,
    [SEARCH_SUCCEEDS] =
        {"this is the first route that it came upon, which need not be the shortest", 7},
    RUNS_OUT("stack"),
};

const struct explanation dfs_explanation = {
    .about = "a stack, newest first; any route",
    .pseudocode =
        {
            "put the start on the stack",
            "repeat:",
            "  stack empty? no route",
            "  take the newest cell",
            "  an exit? stop",
            "  for each new neighbour:",
            "    put it on top",
            "trace the route back",
        },
    .reasons = dfs_reasons,
};

#define LOWERS                                                                                     \
    [SEARCH_LOWERS] = {                                                                            \
        "this way to it is cheaper than the one known, so its g falls and it moves up the heap",   \
        6}

static const struct reason dijkstra_reasons[] = {
    [SEARCH_SEEDS] = {"the heap begins with the start, which costs nothing to reach", 0},
    [SEARCH_TAKES] = {"no waiting cell has a lower cost g, so no cheaper way to it can turn up", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"no waiting cell has a lower cost g, but it offers no neighbour a new or cheaper way", 3},
    [SEARCH_QUEUES] = {"it is new: its g is the cost so far plus the cost of moving into it", 5},
    LOWERS,
    [SEARCH_ARRIVES] = {"it is an exit, and every cheaper cell has been taken already", 4},
    TRACES_BACK,
    [SEARCH_SUCCEEDS] = {"cells were taken cheapest first, so no route costs less", 7},
    RUNS_OUT("heap"),
};

const struct explanation dijkstra_explanation = {
    .about = "a heap, cheapest first; a cheapest route",
    .pseudocode =
        {
            "put the start in the heap",
            "repeat:",
            "  heap empty? no route",
            "  take the lowest cost g",
            "  an exit? stop",
            "  add each new neighbour",
            "  lower g where this is cheaper",
            "trace the route back",
        },
    .reasons = dijkstra_reasons,
};

static const struct reason astar_reasons[] = {
    [SEARCH_SEEDS] =
        {"the heap begins with the start: nothing is spent yet, so its f is all estimate", 0},
    [SEARCH_TAKES] =
        {"no waiting cell has a lower f, the cost so far plus the estimate of what is left", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"no waiting cell has a lower f, but it offers no neighbour a new or cheaper way", 3},
    [SEARCH_QUEUES] = {"it is new: g is the cost of getting there, and h guesses the rest as if "
                       "there were no walls",
                       5},
    LOWERS,
    [SEARCH_ARRIVES] = {"it is an exit, and no waiting cell promises a cheaper route", 4},
    TRACES_BACK,
    [SEARCH_SUCCEEDS] =
        {"no waiting cell promised less, so unless h overestimates, no route is cheaper", 7},
    RUNS_OUT("heap"),
};

const struct explanation astar_explanation = {
    .about = "cost plus an estimate; a cheapest route",
    .pseudocode =
        {
            "put the start in the heap",
            "repeat:",
            "  heap empty? no route",
            "  take the lowest f = g + h",
            "  an exit? stop",
            "  add each new neighbour",
            "  lower g where this is cheaper",
            "trace the route back",
        },
    .reasons = astar_reasons,
};

static const struct reason greedy_reasons[] = {
    [SEARCH_SEEDS] = {"the heap begins with the start alone", 0},
    [SEARCH_TAKES] =
        {"no waiting cell looks nearer to an exit, and the cost of getting there is ignored", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"no waiting cell looks nearer to an exit, but it has no new neighbour to add", 3},
    [SEARCH_QUEUES] =
        {"it is new, and waits by h alone: a guess at what is left, as if there were no walls", 6},
    [SEARCH_ARRIVES] = {"it is an exit, so the cells still in the heap are never tried", 4},
    TRACES_BACK,
    [SEARCH_SUCCEEDS] =
        {"it never weighed the way already gone, so the route need not be shortest or cheapest", 7},
    RUNS_OUT("heap"),
};

const struct explanation greedy_explanation = {
    .about = "heads for what looks nearest; any route",
    .pseudocode =
        {
            "put the start in the heap",
            "repeat:",
            "  heap empty? no route",
            "  take the lowest estimate h",
            "  an exit? stop",
            "  for each new neighbour:",
            "    add it with its h",
            "trace the route back",
        },
    .reasons = greedy_reasons,
};

static const struct reason bidirectional_reasons[] = {
    [SEARCH_SEEDS] = {"one queue begins with the start", 0},
    [SEARCH_SEEDS_EXIT] = {"the start has one queue, and the other begins with every exit", 0},
    [SEARCH_TAKES] =
        {"the start's half has its turn for a whole ring, and this cell has waited longest there",
         3},
    [SEARCH_TAKES_FROM_EXIT] =
        {"the exit's half has its turn for a whole ring, and this cell has waited longest there",
         3},
    [SEARCH_TAKES_IN_VAIN] =
        {"it has waited longest in its half, but it has no new neighbour to add", 3},
    [SEARCH_QUEUES] = {"neither half has seen it, so it joins the queue of the half that found it",
                       6},
    [SEARCH_MEETS] = {"a neighbour belongs to the other half, so the halves have met", 4},
    [SEARCH_ARRIVES] = {"the start is itself an exit, so the halves have met already", 4},
    [SEARCH_TRACES] =
        {"each half remembers its way to the meeting, and together they make the route", 7},
    [SEARCH_SUCCEEDS] =
        {"the halves grew by whole rings, so their first meeting lies on a shortest route", 7},
    [SEARCH_FAILS] =
        {"one half has run out of cells without meeting the other, so nothing joins them", 2},
};

const struct explanation bidirectional_explanation = {
    .about = "a queue from each end; a shortest route",
    .pseudocode =
        {
            "queue the start; queue the exits",
            "each half in turn, for a ring:",
            "  its queue empty? no route",
            "  take its oldest cell",
            "  beside the other half? stop",
            "  for each new neighbour:",
            "    add it to the back",
            "join the halves into a route",
        },
    .reasons = bidirectional_reasons,
};

#define SHUT_IN(line)                                                                              \
    [ROVER_IS_SHUT_IN] = {"the start has no open side, so there is nowhere to go", line}

static const struct reason tremaux_reasons[] = {
    [ROVER_STARTS] = {"no passage has a mark yet, and each will get one whenever it is crossed", 0},
    [TREMAUX_TURNS_BACK] =
        {"a new passage led to a cell with marks: that closes a loop, so it goes straight back", 3},
    [TREMAUX_EXPLORES] = {"this passage has no mark, so it has never been tried", 4},
    [TREMAUX_LEAVES_DEAD_END] =
        {"a dead end: it goes back, and the second mark shuts the passage for good", 5},
    [TREMAUX_RETREATS] =
        {"every passage here has been tried, so it leaves by the one that first brought it", 5},
    [ROVER_ARRIVES] =
        {"it is at an exit, and the passages marked just once are a way from the start", 7},
    [TREMAUX_FAILS] =
        {"it is back at the start with every passage marked twice, so no exit is within reach", 6},
    SHUT_IN(6),
};

const struct explanation tremaux_explanation = {
    .about = "marks passages; arrives if anything can",
    .pseudocode =
        {
            "mark each passage as you cross",
            "until you are at an exit:",
            "  new passage to an old cell?",
            "    go back through it",
            "  else take one with no mark",
            "  else the one with one mark",
            "  else no route",
            "single marks show the way",
        },
    .reasons = tremaux_reasons,
};

static const struct reason pledge_reasons[] = {
    [ROVER_STARTS] =
        {"the way that it faces now is its heading, and it will count every turn away from it", 0},
    [PLEDGE_GOES_STRAIGHT] =
        {"its turns cancel out and the way is open, so it keeps to its heading", 2},
    [PLEDGE_MEETS_WALL] =
        {"a wall blocks its heading, so it turns right until it can move, left hand on the wall",
         3},
    [PLEDGE_FOLLOWS] =
        {"the wall bends away, so it turns left and the count falls, but not yet to nothing", 5},
    {"the wall goes on at its left hand, so it goes ahead and the count stays", 4},
    {"walls on the left and ahead, so it turns right and the count rises", 5},
    {"a dead end, so it turns right twice and the count rises by both", 5},
    [PLEDGE_LETS_GO] =
        {"this left turn cancels the last of its right turns, so it lets go of the wall", 6},
    [ROVER_ARRIVES] = {"it is at an exit, with nothing remembered but a count of its turns", 1},
    [PLEDGE_LOOPS] =
        {"it has gone all round the wall that shuts it in, and each lap only raises the count", 7},
    [PLEDGE_GIVES_UP] =
        {"it has made as many moves as can be counted, and stops with the outcome unknown", 1},
    SHUT_IN(1),
};

const struct explanation pledge_explanation = {
    .about = "counts its turns to get free of islands",
    .pseudocode =
        {
            "take a heading; count = 0",
            "until you are at an exit:",
            "  count 0 and open? go ahead",
            "  count 0 and wall? turn right",
            "  else follow the left wall:",
            "    right adds 1, left takes 1",
            "    count 0 again? let go",
            "    a whole lap? loops",
        },
    .reasons = pledge_reasons,
};

static const struct reason filler_reasons[] = {
    [FILLER_STARTS] =
        {"it sees the whole maze from above, and will never fill the start or an exit", 0},
    [FILLER_FINDS] = {"it has at most one way out, so no route can pass through it", 2},
    [FILLER_FOLLOWS] = {"filling its neighbour has made it a dead end too", 4},
    [FILLER_TRACES] =
        {"no dead end is left, and this cell is on a shortest way through what remains", 6},
    [FILLER_SUCCEEDS] =
        {"no filled cell could be on a route, so this one is the shortest in the whole maze", 6},
    [FILLER_FAILS] = {"no dead end is left, and what remains does not join the start to an exit",
                      5},
};

const struct explanation filler_explanation = {
    .about = "fills dead ends until the routes are left",
    .pseudocode =
        {
            "keep the start and the exits",
            "for each cell, row by row:",
            "  a dead end? fill it",
            "  while the next is one too:",
            "    fill that",
            "ends not joined? no route",
            "take the shortest way left",
        },
    .reasons = filler_reasons,
};
