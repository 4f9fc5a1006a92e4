/* A student's robot: a walker, with its mistakes and whatever it has drawn on the maze itself. */
#include <string.h>

#include "base/number.h"
#include "replay/sources/robot.h"
#include "view/board/painters/walker.h"

static struct fill fill(const struct layer *layer, struct point at)
{
    const char *colour = sketch_cell(robot_sketch(layer->run), at, LAYER_COLOUR);
    if (!*colour || layer->depth < SHOWS_ALL || !maze_is_floor(run_maze(layer->run), at))
        return walker_fill(layer, at);
    return (struct fill){ROLE_PAINT + (enum role)(strchr(ROBOT_COLOURS, *colour) - ROBOT_COLOURS),
                         STATE_PAINTED};
}

static struct cell_note note(const struct run *run, struct point at)
{
    return (struct cell_note){sketch_cell(robot_sketch(run), at, LAYER_TEXT),
                              sketch_cell(robot_sketch(run), at, LAYER_COLOUR)};
}

/* The walls that it has set round a cell. */
static void put_walls(const struct layer *layer, struct point at, const struct marker_sink *sink)
{
    const struct run *run = layer->run;
    const struct maze *maze = run_maze(run);
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!*sketch_slot(robot_sketch(run), logbook_wall_slot(maze, at, side)))
            continue;
        if (maze_is_open(maze, at, side))
            marker_put(sink, MARKER_FALSE_WALL, ROLE_ALARM, at, side);
        else
            marker_put(sink, MARKER_TRUE_WALL, layer_role(layer, SHADE_TEXT), at, side);
    }
}

/* On the wall that it hit, or for a post on its own cell. */
static void put_crash(const struct marker_sink *sink, struct pose pose)
{
    struct pose hit = pose_ahead(pose);
    if (pose_is_on_side(hit) && !pose_is_on_post(hit))
        marker_put(sink, MARKER_CRASH, ROLE_ALARM, hit.at, pose_side(hit));
    else
        marker_put(sink, MARKER_MISTAKE, ROLE_ALARM, pose.at, NORTH);
}

/* The first crash and the departure from the rule stay marked. */
static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    const struct run *run = layer->run;
    const struct logbook *book = robot_logbook(run);
    uint32_t step = run_step(run);
    uint32_t departure = book->alarms[ALARM_DEPARTURE];
    uint32_t crash = book->alarms[ALARM_CRASH];
    if (layer->cell_size > CELL_SIZE_OVERVIEW && layer->depth == SHOWS_ALL)
        FOR_EACH_CELL(at, sink->cells)
            if (maze_is_floor(run_maze(run), at))
                put_walls(layer, at, sink);
    if (departure && departure <= step)
        marker_put(sink, MARKER_MISTAKE, ROLE_ALARM, book->steps[departure - 1].pose.at, NORTH);
    if (crash && crash < step)
        put_crash(sink, book->steps[crash].pose);
    walker_markers(layer, sink);
    if (book->steps[step].kind == STEP_CRASH)
        put_crash(sink, book->steps[step].pose);
}

static void prepare(struct layer *layer)
{
    struct pose pose = robot_pose(layer->run);
    walker_prepare(layer);
    layer->walker.offset = pose.offset;
    if (bearing_is_diagonal(pose.bearing))
        layer->walker.slant = bearing_way(pose.bearing);
}

/* It has no labels, but its texts need the room that labels would. Most are distances. The width is
 * fixed, so that the layout holds still while it writes. */
static struct labelling labelling(const struct run *run, enum label_kind)
{
    const struct maze *maze = run_maze(run);
    return (struct labelling){LABELS_NONE, nullptr, digit_count((long)maze->width * maze->height)};
}

const struct painter robot_painter = {
    .topics = TOPIC_WALKER | TOPIC_ROBOT,
    .head = walker_head,
    .fill = fill,
    .block_fill = walker_block_fill,
    .markers = markers,
    .prepare = prepare,
    .has_looked_from = layer_is_on_route,
    .labelling = labelling,
    .note = note,
};
