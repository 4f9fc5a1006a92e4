#include "generate/generate.h"

#include <stdlib.h>

#include "generate/braid.h"
#include "generate/favour.h"

enum { SHORTEST_SIDE = 3 };

static bool check_recipe(const struct recipe *recipe, struct error *error)
{
    if (recipe->width < SHORTEST_SIDE || recipe->height < SHORTEST_SIDE)
        return error_set(error,
                         "a maze of %ld x %ld has no room inside its border; each side must be %d "
                         "or more",
                         recipe->width, recipe->height, SHORTEST_SIDE);
    if (recipe->braid_percent < 0 || recipe->braid_percent > 100)
        return error_set(error, "cannot braid %d%% of the dead ends; choose from 0 to 100",
                         recipe->braid_percent);
    return maze_check_size(recipe->width, recipe->height, error);
}

static bool place_ends(struct carver *carver, enum favour favour, uint64_t *margin)
{
    struct gates gates;
    if (!gates_find(&gates, carver->maze))
        return false;
    struct rated_ends verdict = {.ends = ends_draw(&gates, &carver->random)};
    bool placed = favour == FAVOUR_ANY || favour_improve_ends(carver, &gates, favour, &verdict);
    if (placed)
        ends_open(carver, verdict.ends);
    *margin = verdict.margin;
    free(gates.list);
    return placed;
}

static struct maze *build(const struct recipe *recipe, uint64_t layout, struct journal *journal,
                          uint64_t *margin, struct error *error)
{
    struct maze *maze = maze_create(MAZE_BLOCKS, recipe->width, recipe->height, error);
    if (!maze)
        return nullptr;
    struct carver carver = {.maze = maze, .random = {layout}, .journal = journal};
    if (recipe->generator->carve(&carver) && braid(&carver, recipe->braid_percent) &&
        place_ends(&carver, recipe->favour, margin) && !carver.journal_failed)
        return maze;
    maze_destroy(maze);
    error_no_memory(error);
    return nullptr;
}

/* A layout is known by its own seed, so the winner can be built again with the journal. */
static bool choose_layout(const struct recipe *recipe, uint64_t *best, struct error *error)
{
    struct random seeds = {recipe->seed};
    int count = recipe->favour == FAVOUR_ANY ? 1 : favour_layouts(recipe);
    if (count == 1) {
        *best = random_next(&seeds);
        return true;
    }
    for (uint64_t widest = 0; count > 0; count--) {
        uint64_t layout = random_next(&seeds);
        uint64_t margin = 0;
        struct maze *maze = build(recipe, layout, nullptr, &margin, error);
        if (!maze)
            return false;
        maze_destroy(maze);
        if (margin > widest) {
            widest = margin;
            *best = layout;
        }
    }
    return true;
}

struct maze *generate_maze(const struct recipe *recipe, struct journal *journal,
                           struct error *error)
{
    if (journal)
        journal->count = 0;
    uint64_t layout = 0;
    if (!check_recipe(recipe, error) || !choose_layout(recipe, &layout, error))
        return nullptr;
    uint64_t margin = 0;
    struct maze *maze = build(recipe, layout, journal, &margin, error);
    /* No file keeps the cost of a wall, so the maze does not either. */
    for (ptrdiff_t i = 0; maze && maze->costs && i < maze->height * maze->stride; i++)
        maze->costs[i] = maze->cells[i] ? maze->costs[i] : 0;
    return maze;
}
