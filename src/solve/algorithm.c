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
    {"left", "Left hand", HUE_ORANGE, &walker_method, HAND_LEFT, NULL, &left_explanation},
    {"right", "Right hand", HUE_BLUE, &walker_method, HAND_RIGHT, NULL, &right_explanation},
    {"wave", "Wave", HUE_GREEN, &wave_method, 0, NULL, &wave_explanation},
    {"bfs", "Breadth-first", HUE_GREEN, &search_method, SEARCH_BFS, NULL, &bfs_explanation},
    {"dfs", "Depth-first", HUE_GREEN, &search_method, SEARCH_DFS, NULL, &dfs_explanation},
    {"dijkstra", "Dijkstra", HUE_GREEN, &search_method, SEARCH_DIJKSTRA, NULL,
     &dijkstra_explanation},
    {"astar", "A*", HUE_GREEN, &search_method, SEARCH_ASTAR, NULL, &astar_explanation},
    {"greedy", "Greedy", HUE_GREEN, &search_method, SEARCH_GREEDY, NULL, &greedy_explanation},
    {"bidirectional", "Bidirectional", HUE_GREEN, &search_method, SEARCH_BIDIRECTIONAL, NULL,
     &bidirectional_explanation},
    {"tremaux", "Tremaux", HUE_VIOLET, &tremaux_method, 0, NULL, &tremaux_explanation},
    {"pledge", "Pledge", HUE_ROSE, &pledge_method, HAND_LEFT, NULL, &pledge_explanation},
    {"dead-ends", "Dead ends", HUE_GREEN, &filler_method, 0, NULL, &filler_explanation},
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
