/* The flood fill: a walker, and what it believes of every cell. */
#include "replay/sources/floodfill.h"
#include "base/number.h"
#include "view/board/painters/walker.h"

static struct fill fill(const struct layer *layer, struct point at)
{
    if (layer->depth == SHOWS_ALL && floodfill_plans(layer->run, at))
        return (struct fill){ROLE_FRONTIER, STATE_PLANNED};
    return walker_fill(layer, at);
}

static bool knows_exits(const struct run *)
{
    return true;
}

static bool has_mapped(const struct layer *layer, struct point wall)
{
    const struct maze *maze = run_maze(layer->run);
    if (wall.x == 0 || wall.y == 0 || wall.x == maze->width - 1 || wall.y == maze->height - 1)
        return true;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (run_marks(layer->run, neighbour(wall, side)))
            return true;
    return false;
}

/* The labels only rise, and seldom by a digit. */
static struct labelling labelling(const struct run *run, enum label_kind)
{
    const struct maze *maze = run_maze(run);
    long highest = (long)floodfill_highest_label(run);
    return (struct labelling){
        LABELS_H, "distance to exit",
        max_int(digit_count(maze->width + maze->height), digit_count(highest))};
}

static int label(const struct layer *layer, struct point at, char text[LABEL_SIZE])
{
    uint32_t distance = belief_distance(floodfill_belief(layer->run), at);
    return distance == BELIEF_NO_WAY ? 0 : format_count(text, distance);
}

const struct painter floodfill_painter = {
    .topics = TOPIC_WALKER | TOPIC_MAP,
    .head = walker_head,
    .fill = fill,
    .block_fill = walker_block_fill,
    .markers = walker_markers,
    .prepare = walker_prepare,
    .has_looked_from = layer_is_on_route,
    .knows_exits = knows_exits,
    .has_mapped = has_mapped,
    .labelling = labelling,
    .label = label,
};
