/* A walker on the maze: its trail, its head, its hand and the sides that it tried. */
#include <ctype.h>

#include "base/number.h"
#include "replay/stride.h"
#include "view/explain/explanation.h"
#include "view/explain/narrators/phrases.h"

enum { PITCH_FOR_ARROW = 7, PITCH_FOR_BARE_LINES = 4 };

static struct point head(const struct run *run)
{
    return run_latest_event(run).at;
}

static struct fill block_fill(struct lane lane, struct tally tally)
{
    return (struct fill){role_of(run_algorithm(lane.run), SHADE_TWICE),
                         tally.covered ? RANK_TRAIL : RANK_NONE};
}

static struct fill fill(const struct viewport *viewport, struct lane lane, struct point at)
{
    int visits = marks_visits(run_marks(lane.run, at));
    bool has_lines = scale_has_symbols(viewport->subject, viewport->scale);
    /* In a large cell the line is enough, and the wave can show around it. */
    if (visits == 0 || (lane_is_shared(lane) && viewport->scale.pitch >= PITCH_FOR_BARE_LINES))
        return (struct fill){0};
    /* With no line on it, the palest shade would be lost on a white screen. */
    int shade = min_int(SHADE_ONCE + visits - has_lines, SHADE_OFTEN);
    return (struct fill){role_of(run_algorithm(lane.run), (enum shade)shade), RANK_TRAIL};
}

/* The character of a cell that the trail runs through. Walkers that share a viewport keep to
 * opposite corners. */
static struct point node(const struct viewport *viewport, struct lane lane, struct point at)
{
    struct box floor = viewport_floor(viewport, at);
    if (lane.count == 1)
        return viewport_middle(floor);
    int inset = floor.width / 6;
    int width = floor.width - 2 * inset - 1;
    int top = viewport_middle((struct box){floor.x, floor.y, 1, 3}).y;
    int bottom = viewport_middle((struct box){floor.x, floor.y + floor.height - 2, 1, 2}).y;
    return (struct point){floor.x + inset + width * lane.index / (lane.count - 1),
                          top + (bottom - top) * lane.index / (lane.count - 1)};
}

static struct pen trail_pen(struct lane lane)
{
    return (struct pen){
        role_of(run_algorithm(lane.run), lane_is_shared(lane) ? SHADE_HEAD : SHADE_LINE), false};
}

static void draw_link(struct canvas *canvas, const struct viewport *viewport, struct lane lane,
                      struct point at, enum direction side)
{
    int crossings = run_crossings(lane.run, at, side);
    if (crossings == 0)
        return;
    uint32_t line = glyph_line(canvas->look, crossings > 1 ? LINE_TWICE : LINE_ONCE,
                               side_bit(side) | side_bit(opposite(side)));
    struct point end = node(viewport, lane, neighbour(at, side));
    for (struct point place = neighbour(node(viewport, lane, at), side); !same_point(place, end);
         place = neighbour(place, side))
        canvas_put(canvas, place.x, place.y, line, trail_pen(lane));
}

/* A line through the cell, double if walked both ways. Where one line cannot tell the story, the
 * number of visits does. */
static uint32_t node_symbol(struct look look, struct lane lane, struct point at)
{
    int visits = marks_visits(run_marks(lane.run, at));
    if (lane.count > 1 && !look.colour) {
        char initial = run_algorithm(lane.run)->name[0];
        return (uint32_t)(visits > 1 ? toupper(initial) : initial);
    }
    unsigned once = 0;
    unsigned twice = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int crossings = run_crossings(lane.run, at, side);
        once |= crossings == 1 ? side_bit(side) : 0;
        twice |= crossings > 1 ? side_bit(side) : 0;
    }
    if (visits == 1 || (visits == 2 && !once))
        return glyph_line(look, once ? LINE_ONCE : LINE_TWICE, once | twice);
    return (uint32_t)visits_symbol(run_marks(lane.run, at));
}

static void draw_links(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    const struct maze *maze = viewport->subject.maze;
    struct box near = viewport->cells;
    near = box_overlap((struct box){near.x - 1, near.y - 1, near.width + 1, near.height + 1},
                       (struct box){0, 0, maze->width, maze->height});
    FOR_EACH_CELL(at, near) {
        draw_link(canvas, viewport, lane, at, EAST);
        draw_link(canvas, viewport, lane, at, SOUTH);
    }
}

static void draw_marks(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    FOR_EACH_CELL(at, viewport->cells) {
        if (!run_marks(lane.run, at))
            continue;
        struct point place = node(viewport, lane, at);
        canvas_put(canvas, place.x, place.y, node_symbol(canvas->look, lane, at), trail_pen(lane));
    }
}

/* The hand is on the wall beside the walker or, where that has just ended, on its corner. */
static void draw_hand(struct canvas *canvas, const struct viewport *viewport, const struct run *run)
{
    struct stride stride = stride_ahead(run);
    if (stride.seeks_wall)
        return;
    const struct maze *maze = viewport->subject.maze;
    int pitch = viewport->scale.pitch;
    enum direction side = stride_side(stride, 0);
    enum direction back = opposite(stride.facing);
    struct box wall = viewport_side(viewport, stride.from, side);
    if (maze_is_open(maze, stride.from, side) && !maze_is_open(maze, stride.from, back)) {
        side = back;
        wall = viewport_side(viewport, stride.from, side);
    } else if (maze_is_open(maze, stride.from, side)) {
        wall = viewport_side(viewport, neighbour(stride.from, back), side);
        wall = box_edge(wall, stride.facing, max_int(2, pitch / 2));
        if (maze->kind == MAZE_ROOMS)
            wall = viewport_post(viewport, hand_post(stride.hand, stride.from, stride.facing));
    }
    viewport_fill(canvas, box_edge(wall, opposite(side), max_int(1, pitch / 4)),
                  role_of(run_algorithm(run), SHADE_HAND), GLYPH_HAND);
}

static void draw_tries(struct canvas *canvas, const struct viewport *viewport,
                       const struct run *run)
{
    if (run->detail == 0 && (run_step(run) == 0 || run_outcome(run)))
        return;
    struct stride stride = run->detail ? stride_ahead(run) : stride_behind(run);
    int walls = run->detail ? (int)run->detail : stride.looks - 1;
    for (int look = 0; look < walls; look++) {
        struct point place =
            viewport_middle(viewport_side(viewport, stride.from, stride_side(stride, look)));
        canvas_put(canvas, place.x, place.y, glyph(canvas->look, GLYPH_TRIED),
                   (struct pen){ROLE_ON_DARK, true});
    }
}

/* A triangle of pixels, a slice at a time from its tip. */
static void draw_arrow(struct canvas *canvas, struct box floor, enum direction facing)
{
    int size = floor.width;
    int tip = 2 - size % 2;
    int slices = (size * 3 / 4 - tip) / 2 + 1;
    for (int i = 0; i < slices; i++) {
        int across = tip + 2 * i;
        int depth = (size - slices) / 2 + i + 1;
        struct box slice = box_edge(box_edge(floor, facing, depth), opposite(facing), 1);
        if (facing == NORTH || facing == SOUTH)
            slice = (struct box){slice.x + (size - across) / 2, slice.y, across, 1};
        else
            slice = (struct box){slice.x, slice.y + (size - across) / 2, 1, across};
        canvas_fill(canvas, slice, ROLE_ON_DARK, ' ');
    }
}

/* Its facing, then the sign of a loop or, among other walkers, its initial. Once it is out, it is
 * the exit's letter, unless it shares the exit. */
static void draw_face(struct canvas *canvas, struct box floor, struct lane lane, enum role role)
{
    enum outcome outcome = run_outcome(lane.run);
    uint32_t initial = (uint32_t)title_of(run_algorithm(lane.run))[0];
    uint32_t face[] = {glyph(canvas->look, (enum glyph)(GLYPH_FACING + run_facing(lane.run))),
                       lane.count > 1 ? initial : ' '};
    if (outcome == OUTCOME_LOOPS) {
        face[1] = glyph(canvas->look, GLYPH_REPEAT);
    } else if (outcome && maze_is_exit(run_maze(lane.run), head(lane.run))) {
        face[0] = lane.crowded ? initial : glyph(canvas->look, GLYPH_EXIT);
        face[1] = ' ';
    }
    struct point place = viewport_middle(floor);
    /* Even a head of one pixel takes a whole character, so that the eye can find it. */
    canvas_fill(canvas, (struct box){place.x, 2 * place.y, 1, 2}, role, ' ');
    for (int i = 0; i < (floor.width > 1 && floor.height > 1 ? 2 : 1); i++)
        canvas_put(canvas, place.x + i, place.y, face[i], (struct pen){ROLE_ON_DARK, true});
}

static void draw_head(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    if (lane.route_only)
        return;
    const struct run *run = lane.run;
    enum outcome outcome = run_outcome(run);
    enum role role =
        outcome == OUTCOME_LOOPS ? ROLE_ALARM : role_of(run_algorithm(run), SHADE_HEAD);
    struct box floor = viewport_floor(viewport, head(run));
    bool shows_rule =
        run->source->follows_wall && scale_has_symbols(viewport->subject, viewport->scale);
    if (shows_rule && !outcome)
        draw_hand(canvas, viewport, run);
    if (shows_rule)
        draw_tries(canvas, viewport, run);

    if (lane.crowded && floor.width >= lane.count) {
        int left = floor.width * lane.index / lane.count;
        floor.x += left;
        floor.width = floor.width * (lane.index + 1) / lane.count - left;
    }
    canvas_fill(canvas, floor, role, ' ');
    if (floor.width >= PITCH_FOR_ARROW && look_has_pixels(canvas->look) && !lane.crowded &&
        !outcome)
        draw_arrow(canvas, floor, run_facing(run));
    else
        draw_face(canvas, floor, lane, role);
}

const struct painter walker_painter = {head, fill,       block_fill, NULL,
                                       NULL, draw_links, draw_marks, draw_head};
