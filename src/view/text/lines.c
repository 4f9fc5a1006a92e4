#include "view/text/lines.h"

#include <stdlib.h>

#include "base/number.h"
#include "view/board/route.h"
#include "view/board/trail.h"

/* One layer's line. */
struct stroke {
    struct canvas *canvas;
    const struct viewport *viewport;
    const struct board *board;
    const struct layer *layer;
    bool only_in_turn; /* it goes over the others, wherever it is this one's turn */
};

static bool is_due(const struct stroke *stroke, struct point at, struct point next)
{
    return !stroke->only_in_turn || board_route_at(stroke->board, at, next) == stroke->layer;
}

/* The character of a cell that lines run through. */
static struct point node(const struct stroke *stroke, struct point at)
{
    return viewport_middle(viewport_floor(stroke->viewport, at));
}

static unsigned side_towards(struct point from, struct point to)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (same_point(neighbour(from, side), to))
            return side_bit(side);
    return 0;
}

/* The characters between two nodes: one in each column, or else one in each row. */
static void draw_link(const struct stroke *stroke, struct point at, struct point next,
                      enum line_style style, enum role ink)
{
    struct look look = stroke->canvas->look;
    unsigned sides = side_towards(at, next) | side_towards(next, at);
    uint32_t symbol =
        sides ? glyph_line(look, style, sides) : glyph_slant(look, way_towards(at, next));
    struct point from = node(stroke, at);
    struct point to = node(stroke, next);
    int count = abs(from.y == to.y ? to.x - from.x : to.y - from.y);
    for (int i = 1; i < count; i++) {
        struct point place = {from.x + (to.x - from.x) * i / count,
                              from.y + (to.y - from.y) * i / count};
        /* A character has one ground, so it would spread an end's colour into the next cell. */
        if (!canvas_has_paper(stroke->canvas, place, ROLE_START) &&
            !canvas_has_paper(stroke->canvas, place, ROLE_EXIT))
            canvas_put(stroke->canvas, place.x, place.y, symbol, (struct pen){ink, false});
    }
}

/* A line through the cell, double if walked both ways. Where one line cannot tell the lead's story,
 * the number of visits does. */
static uint32_t trail_symbol(const struct stroke *stroke, struct point at)
{
    const struct layer *layer = stroke->layer;
    int visits = trail_visits(layer, at);
    unsigned once = 0;
    unsigned twice = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int crossings = trail_crossings(layer, at, side);
        once |= crossings == 1 ? side_bit(side) : 0;
        twice |= crossings > 1 ? side_bit(side) : 0;
    }
    if (visits == 1 || (visits == 2 && !once) || layer != board_lead(stroke->board))
        return glyph_line(stroke->canvas->look, once ? LINE_ONCE : LINE_TWICE, once | twice);
    return (uint32_t)trail_visits_symbol(layer, at);
}

static void draw_trail(const struct stroke *stroke)
{
    const struct layer *layer = stroke->layer;
    struct box near = stroke->viewport->cells;
    near = box_overlap((struct box){near.x - 1, near.y - 1, near.width + 1, near.height + 1},
                       board_cells(stroke->board));
    FOR_EACH_CELL(at, near) {
        if (trail_visits(layer, at) == 0)
            continue;
        for (enum direction side = EAST; side <= SOUTH; side++) {
            int crossings = trail_crossings(layer, at, side);
            if (crossings && is_due(stroke, at, neighbour(at, side)))
                draw_link(stroke, at, neighbour(at, side), crossings > 1 ? LINE_TWICE : LINE_ONCE,
                          trail_role(layer));
        }
        struct point place = node(stroke, at);
        if (is_due(stroke, at, at))
            canvas_put(stroke->canvas, place.x, place.y, trail_symbol(stroke, at),
                       (struct pen){trail_role(layer), false});
    }
}

/* A band of colour, as high as a row of text and as near as wide as the middle of a cell allows. */
static void draw_ribbon(const struct stroke *stroke, struct point at, struct point next,
                        enum role role)
{
    int cell_width = viewport_floor(stroke->viewport, at).width;
    int width = cell_width % 2 == 0 ? 2 : cell_width < 9 ? 1 : 3;
    struct point from = node(stroke, at);
    struct point to = node(stroke, next);
    int count = max_int(1, max_int(abs(to.x - from.x), 2 * abs(to.y - from.y)));
    for (int i = 0; i <= count; i++)
        canvas_fill(stroke->canvas,
                    (struct box){from.x - (width - 1) / 2 + (to.x - from.x) * i / count,
                                 2 * from.y + 2 * (to.y - from.y) * i / count, width, 2},
                    role, ' ');
}

static uint32_t route_symbol(struct look look, struct route_piece piece)
{
    unsigned sides = side_towards(piece.at, piece.before) | side_towards(piece.at, piece.after);
    struct point way = way_towards(piece.at, piece.after);
    if (!sides && way.x && same_point(way, way_towards(piece.before, piece.at)))
        return glyph_slant(look, way);
    return glyph_line(look, LINE_ONCE, sides);
}

static void draw_route(const struct stroke *stroke)
{
    struct look look = stroke->canvas->look;
    enum role role = layer_role(stroke->layer, SHADE_ROUTE);
    /* In a cell of one row, a ribbon would hide a hill or another route. */
    bool may_hide = stroke->board->layer_count == 1 && !stroke->board->maze->costs;
    bool is_ribbon = look_has_half_blocks(look) && (stroke->viewport->scale.height > 2 || may_hide);
    for (struct route_piece piece = {};
         route_next(stroke->layer, stroke->viewport->cells, &piece);) {
        if (is_due(stroke, piece.at, piece.after) && is_ribbon)
            draw_ribbon(stroke, piece.at, piece.after, role);
        else if (is_due(stroke, piece.at, piece.after))
            draw_link(stroke, piece.at, piece.after, LINE_ONCE, role);
        struct point place = node(stroke, piece.at);
        if (!is_ribbon && is_due(stroke, piece.at, piece.at))
            canvas_put(stroke->canvas, place.x, place.y, route_symbol(look, piece),
                       (struct pen){role, false});
    }
}

void lines_draw(struct canvas *canvas, const struct viewport *viewport, const struct board *board)
{
    for (int pass = 0; pass < (board->layer_count > 1 ? 2 : 1); pass++)
        FOR_EACH_LAYER(layer, board)
            (layer->walks ? draw_trail
                          : draw_route)(&(struct stroke){canvas, viewport, board, layer, pass > 0});
}
