/* A student's robot on the maze: a walker's trail and head, over what the robot itself has drawn.
 */
#include <string.h>

#include "base/number.h"
#include "replay/sources/robot.h"
#include "view/presenter.h"

enum { LONGEST_TEXT = 10 };

static struct point head(const struct run *run)
{
    return walker_painter.head(run);
}

static struct fill block_fill(struct lane lane, struct tally tally)
{
    return walker_painter.block_fill(lane, tally);
}

static struct fill fill(const struct viewport *viewport, struct lane lane, struct point at)
{
    const char *colour = sketch_cell(robot_sketch(lane.run), at, LAYER_COLOUR);
    if (!*colour || !maze_is_floor(viewport->subject.maze, at))
        return walker_painter.fill(viewport, lane, at);
    return (struct fill){ROLE_PAINT + (enum role)(strchr(ROBOT_COLOURS, *colour) - ROBOT_COLOURS),
                         RANK_PAINT};
}

/* The part of a side that is shown as a wall: a thin one with its posts, or the near edge of the
 * next cell.
 */
static struct box wall_at(const struct viewport *viewport, struct point at, enum direction side)
{
    struct box beyond = viewport_side(viewport, at, side);
    struct point post = viewport->wall;
    if (post.x && (side == NORTH || side == SOUTH))
        return (struct box){beyond.x - post.x, beyond.y, beyond.width + 2 * post.x, beyond.height};
    return post.x
               ? (struct box){beyond.x, beyond.y - post.y, beyond.width, beyond.height + 2 * post.y}
               : box_edge(beyond, opposite(side), max_int(1, viewport->scale.pitch / 4));
}

/* The walls that it has set. One that is not really there is in the colour of alarm. */
static void draw_walls(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    const struct maze *maze = viewport->subject.maze;
    FOR_EACH_CELL(at, viewport->cells)
        for (enum direction side = NORTH; maze_is_floor(maze, at) && side < DIRECTION_COUNT;
             side++) {
            if (!*sketch_slot(robot_sketch(lane.run), logbook_wall_slot(maze, at, side)))
                continue;
            if (maze_is_open(maze, at, side))
                viewport_fill(canvas, wall_at(viewport, at, side), ROLE_ALARM, GLYPH_TRIED);
            else
                viewport_fill(canvas, wall_at(viewport, at, side),
                              role_of(run_algorithm(lane.run), SHADE_TEXT), GLYPH_HAND);
        }
}

static void draw_links(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    walker_painter.draw_links(canvas, viewport, lane);
}

/* On as many rows as it needs and the cell has. A cut is marked. */
static void draw_text(struct canvas *canvas, struct box floor, const char *text)
{
    int length = min_int((int)strlen(text), LONGEST_TEXT);
    int rows = clamp_int(divide_up(length, floor.width), 1, floor.height / 2);
    int top = viewport_middle(floor).y - (rows - 1) / 2;
    int left = floor.x + max_int(floor.width - length, 0) / 2;
    for (int i = 0; i < min_int(length, rows * floor.width); i++) {
        uint32_t symbol = text[i] >= ' ' && text[i] <= '~' ? (uint32_t)text[i] : '?';
        if (i + 1 == rows * floor.width && i + 1 < length)
            symbol = glyph(canvas->look, GLYPH_MORE);
        canvas_put_legibly(canvas, left + i % floor.width, top + i / floor.width, symbol);
    }
}

static void draw_marks(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    walker_painter.draw_marks(canvas, viewport, lane);
    FOR_EACH_CELL(at, viewport->cells) {
        const char *text = sketch_cell(robot_sketch(lane.run), at, LAYER_TEXT);
        if (!*text && !canvas->look.colour)
            text = sketch_cell(robot_sketch(lane.run), at, LAYER_COLOUR);
        draw_text(canvas, viewport_floor(viewport, at), text);
    }
}

static void draw_alarm(struct canvas *canvas, struct box pixels, uint32_t symbol)
{
    struct point place = viewport_middle(pixels);
    canvas_fill(canvas, pixels, ROLE_ALARM, ' ');
    canvas_fill(canvas, box_in_pixels((struct box){place.x, place.y, 1, 1}), ROLE_ALARM, ' ');
    canvas_put(canvas, place.x, place.y, symbol, (struct pen){ROLE_ON_DARK, true});
}

static void draw_crash(struct canvas *canvas, const struct viewport *viewport,
                       struct robot_step step)
{
    draw_alarm(canvas, viewport_side(viewport, step.at, step.facing),
               glyph(canvas->look, GLYPH_TRIED));
}

/* The first crash and the departure from the rule stay marked. */
static void draw_head(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    const struct logbook *book = robot_logbook(lane.run);
    uint32_t step = run_step(lane.run);
    uint32_t departure = book->alarms[ALARM_DEPARTURE];
    uint32_t crash = book->alarms[ALARM_CRASH];
    if (!scale_is_overview(viewport->subject, viewport->scale) &&
        (viewport->wall.x || viewport->scale.pitch > 1))
        draw_walls(canvas, viewport, lane);
    if (departure && departure <= step)
        draw_alarm(canvas, viewport_floor(viewport, book->steps[departure - 1].at), '!');
    if (crash && crash < step)
        draw_crash(canvas, viewport, book->steps[crash]);
    walker_painter.draw_head(canvas, viewport, lane);
    if (book->steps[step].kind == STEP_CRASH)
        draw_crash(canvas, viewport, book->steps[step]);
}

const struct painter robot_painter = {head, fill,       block_fill, NULL,
                                      NULL, draw_links, draw_marks, draw_head};
