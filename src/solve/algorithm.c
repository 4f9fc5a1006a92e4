#include "solve/algorithm.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "solve/explanation.h"
#include "solve/filler.h"
#include "solve/pledge.h"
#include "solve/search.h"
#include "solve/tremaux.h"
#include "solve/walker.h"
#include "solve/wave.h"

const struct algorithm algorithms[] = {
    {"left", "Left hand", HUE_ORANGE, HAND_LEFT, &walker_method, NULL, &left_explanation},
    {"right", "Right hand", HUE_BLUE, HAND_RIGHT, &walker_method, NULL, &right_explanation},
    {"wave", "Wave", HUE_GREEN, 0, &wave_method, NULL, &wave_explanation},
    {"bfs", "Breadth-first", HUE_GREEN, SEARCH_BFS, &search_method, NULL, &bfs_explanation},
    {"dfs", "Depth-first", HUE_GREEN, SEARCH_DFS, &search_method, NULL, &dfs_explanation},
    {"dijkstra", "Dijkstra", HUE_GREEN, SEARCH_DIJKSTRA, &search_method, NULL,
     &dijkstra_explanation},
    {"astar", "A*", HUE_GREEN, SEARCH_ASTAR, &search_method, NULL, &astar_explanation},
    {"greedy", "Greedy", HUE_GREEN, SEARCH_GREEDY, &search_method, NULL, &greedy_explanation},
    {"bidirectional", "Bidirectional", HUE_GREEN, SEARCH_BIDIRECTIONAL, &search_method, NULL,
     &bidirectional_explanation},
    {"tremaux", "Tremaux", HUE_VIOLET, 0, &tremaux_method, NULL, &tremaux_explanation},
    {"pledge", "Pledge", HUE_ROSE, HAND_LEFT, &pledge_method, NULL, &pledge_explanation},
    {"dead-ends", "Dead ends", HUE_GREEN, 0, &filler_method, NULL, &filler_explanation},
};
const size_t algorithm_count = COUNT_OF(algorithms);

static const struct algorithm *find(const char *name, size_t length)
{
    for (size_t i = 0; i < algorithm_count; i++)
        if (strlen(algorithms[i].name) == length && !strncasecmp(algorithms[i].name, name, length))
            return &algorithms[i];
    return NULL;
}

static bool fail_unknown(struct error *error, const char *name, size_t length)
{
    char known[200] = "";
    for (size_t i = 0, used = 0; i < algorithm_count; i++, used = strlen(known))
        snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", algorithms[i].name);
    return error_set(error, "there is no algorithm '%.*s'; choose from %s", (int)length, name,
                     known);
}

bool lineup_parse(struct lineup *lineup, const char *names, struct error *error)
{
    static const char separators[] = ", ";
    lineup->count = 0;
    while (*(names += strspn(names, separators))) {
        size_t length = strcspn(names, separators);
        const struct algorithm *algorithm = find(names, length);
        if (!algorithm)
            return fail_unknown(error, names, length);
        for (size_t i = 0; i < lineup->count; i++)
            if (lineup->members[i] == algorithm)
                return error_set(error, "'%s' is listed twice; name it once", algorithm->name);
        if (lineup->count == MAX_ALGORITHMS_AT_ONCE)
            return error_set(error, "choose at most %d algorithms", MAX_ALGORITHMS_AT_ONCE);
        lineup->members[lineup->count++] = algorithm;
        names += length;
    }
    return lineup->count > 0 || fail_unknown(error, "", 0);
}

bool lineup_equal(const struct lineup *a, const struct lineup *b)
{
    return a->count == b->count &&
           !memcmp(a->members, b->members, a->count * sizeof(const struct algorithm *));
}

bool heuristic_parse(const char *name, enum heuristic *heuristic, struct error *error)
{
    for (*heuristic = HEURISTIC_DEFAULT; *heuristic <= HEURISTIC_ZERO; ++*heuristic)
        if (!strcasecmp(name, heuristic_name(*heuristic)))
            return true;
    return error_set(error, "give manhattan, octile, euclidean or zero, not '%s'", name);
}
