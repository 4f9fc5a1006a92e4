#include "view/text/lines.h"

#include <ctype.h>

#include "view/board/trail.h"

/* The character of a cell that the trail runs through. Walkers that share a board keep to
 * opposite corners. */
static struct point node(const struct viewport *viewport, const struct layer *layer,
                         struct point at)
{
    struct box floor = viewport_floor(viewport, at);
    if (layer->walker.count == 1)
        return viewport_middle(floor);
    int inset = floor.width / 6;
    int width = floor.width - 2 * inset - 1;
    int top = viewport_middle((struct box){floor.x, floor.y, 1, 3}).y;
    int bottom = viewport_middle((struct box){floor.x, floor.y + floor.height - 2, 1, 2}).y;
    return (struct point){floor.x + inset + width * layer->walker.index / (layer->walker.count - 1),
                          top + (bottom - top) * layer->walker.index / (layer->walker.count - 1)};
}

static struct pen trail_pen(const struct layer *layer)
{
    return (struct pen){layer->walker.trail_role, false};
}

static void draw_link(struct canvas *canvas, const struct viewport *viewport,
                      const struct layer *layer, struct point at, enum direction side)
{
    int crossings = trail_crossings(layer, at, side);
    if (crossings == 0)
        return;
    uint32_t line = glyph_line(canvas->look, crossings > 1 ? LINE_TWICE : LINE_ONCE,
                               side_bit(side) | side_bit(opposite(side)));
    struct point end = node(viewport, layer, neighbour(at, side));
    for (struct point place = neighbour(node(viewport, layer, at), side); !same_point(place, end);
         place = neighbour(place, side))
        canvas_put(canvas, place.x, place.y, line, trail_pen(layer));
}

/* A line through the cell, double if walked both ways. Where one line cannot tell the story, the
 * number of visits does. */
static uint32_t node_symbol(struct look look, const struct layer *layer, struct point at)
{
    int visits = trail_visits(layer, at);
    if (layer->walker.count > 1 && !look.colour) {
        char initial = layer->walker.trail_letter;
        return (uint32_t)(visits > 1 ? toupper(initial) : initial);
    }
    unsigned once = 0;
    unsigned twice = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int crossings = trail_crossings(layer, at, side);
        once |= crossings == 1 ? side_bit(side) : 0;
        twice |= crossings > 1 ? side_bit(side) : 0;
    }
    if (visits == 1 || (visits == 2 && !once))
        return glyph_line(look, once ? LINE_ONCE : LINE_TWICE, once | twice);
    return (uint32_t)trail_visits_symbol(layer, at);
}

void lines_draw_links(struct canvas *canvas, const struct viewport *viewport,
                      const struct layer *layer)
{
    const struct maze *maze = viewport->subject.maze;
    struct box near = viewport->cells;
    near = box_overlap((struct box){near.x - 1, near.y - 1, near.width + 1, near.height + 1},
                       (struct box){0, 0, maze->width, maze->height});
    FOR_EACH_CELL(at, near) {
        draw_link(canvas, viewport, layer, at, EAST);
        draw_link(canvas, viewport, layer, at, SOUTH);
    }
}

void lines_draw_nodes(struct canvas *canvas, const struct viewport *viewport,
                      const struct layer *layer)
{
    FOR_EACH_CELL(at, viewport->cells) {
        if (trail_visits(layer, at) == 0)
            continue;
        struct point place = node(viewport, layer, at);
        canvas_put(canvas, place.x, place.y, node_symbol(canvas->look, layer, at),
                   trail_pen(layer));
    }
}
