#include "view/text/markers.h"

#include "base/number.h"
#include "view/text/large.h"

/* Its facing, then the sign of a loop or, among other runs, its letter. Once it is out, it is the
 * exit's letter, unless it shares the exit. */
static void draw_face(struct canvas *canvas, struct box floor, const struct layer *layer)
{
    const struct layer_walker *walker = &layer->walker;
    uint32_t letter = (uint32_t)layer->livery.letter;
    uint32_t face[] = {glyph(canvas->look, (enum glyph)(GLYPH_FACING + walker->facing)),
                       layer->is_shared ? letter : ' '};
    if (walker->slant.x)
        face[0] = glyph_arrow(canvas->look, walker->slant);
    if (walker->status == WALKER_LOOPING) {
        face[1] = glyph(canvas->look, GLYPH_REPEAT);
    } else if (walker->status == WALKER_OUT) {
        face[0] = walker->count > 1 ? letter : glyph(canvas->look, GLYPH_EXIT);
        face[1] = ' ';
    }
    /* Even a walker of one pixel takes a whole character, so that the eye can find it. */
    struct point place = viewport_middle(floor);
    for (int i = 0; i < (floor.width > 1 && floor.height > 1 ? 2 : 1); i++)
        canvas_put_on(canvas, place.x + i, place.y, face[i], walker->role);
}

/* Its floor, moved by whole characters to where it stands. */
static struct box walker_box(const struct viewport *viewport, const struct layer *layer)
{
    struct box floor = viewport_floor(viewport, layer->walker.at);
    floor.x += layer->walker.offset.x * (viewport->scale.width / 2);
    floor.y += layer->walker.offset.y * (viewport->scale.height / 4 * 2);
    return floor;
}

/* Walkers on one cell each get a strip of it. */
static void draw_walker(struct canvas *canvas, struct box floor, const struct layer *layer)
{
    const struct layer_walker *walker = &layer->walker;
    if (floor.width >= walker->count) {
        int left = floor.width * walker->index / walker->count;
        floor.x += left;
        floor.width = floor.width * (walker->index + 1) / walker->count - left;
    }
    canvas_fill(canvas, floor, walker->role, ' ');
    if (walker->status == WALKER_GOING && !walker->slant.x && large_arrow_fits(canvas->look, floor))
        large_arrow_draw(canvas, floor, walker->facing, ROLE_ON_DARK);
    else if (walker->status == WALKER_OUT && large_text_fits(canvas->look, floor, 1))
        large_text_write(canvas, floor, "E", ROLE_ON_DARK);
    else
        draw_face(canvas, floor, layer);
}

/* Another run's cell at work is only its letter, which leaves the lead's cell in sight. */
static void draw_active(struct canvas *canvas, struct box floor, const struct layer *layer,
                        enum role role)
{
    struct point place = viewport_middle(floor);
    if (layer->depth < SHOWS_ALL && layer->cell_size == CELL_SIZE_DETAILED)
        canvas_put_on(canvas, place.x, place.y, (uint32_t)layer->livery.letter,
                      layer_role(layer, SHADE_HEAD));
    else
        viewport_fill(canvas, floor, role, GLYPH_FRONT);
}

/* The strip of `wall` that a cell touches, where the wall is on that side of the cell. */
static struct box near_edge(const struct viewport *viewport, struct box wall, enum direction side)
{
    return box_edge(wall, opposite(side), max_int(1, viewport->scale.height / 4));
}

/* The end of the wall that a walker has just passed: a post, or half a block. */
static struct box wall_end(const struct viewport *viewport, const struct layer_walker *walker,
                           enum direction side)
{
    if (viewport->wall.x)
        return viewport_post(viewport, hand_post(walker->hand, walker->at, walker->facing));
    struct box wall =
        viewport_side(viewport, neighbour(walker->at, opposite(walker->facing)), side);
    return box_edge(wall, walker->facing, max_int(2, viewport->scale.height / 2));
}

/* A thin wall with its posts, or the edge of the next block if that is thick enough to have one. */
static struct box whole_wall(const struct viewport *viewport, struct box wall, enum direction side)
{
    struct point post = viewport->wall;
    if (!post.x)
        return viewport->scale.height > 1 ? near_edge(viewport, wall, side) : (struct box){};
    if (side == NORTH || side == SOUTH)
        return (struct box){wall.x - post.x, wall.y, wall.width + 2 * post.x, wall.height};
    return (struct box){wall.x, wall.y - post.y, wall.width, wall.height + 2 * post.y};
}

static void draw_alarm(struct canvas *canvas, struct box pixels, enum role role, uint32_t symbol)
{
    struct point place = viewport_middle(pixels);
    canvas_fill(canvas, pixels, role, ' ');
    canvas_put_on(canvas, place.x, place.y, symbol, role);
}

struct marker_target {
    struct canvas *canvas;
    const struct viewport *viewport;
    const struct layer *layer;
};

static void draw_marker(void *context, struct marker marker)
{
    const struct marker_target *target = context;
    struct canvas *canvas = target->canvas;
    const struct viewport *viewport = target->viewport;
    struct box pixels = marker.kind < MARKER_FIRST_ON_SIDE
                            ? viewport_floor(viewport, marker.at)
                            : viewport_side(viewport, marker.at, marker.side);
    switch (marker.kind) {
    case MARKER_WALKER:
        draw_walker(canvas, walker_box(viewport, target->layer), target->layer);
        break;
    case MARKER_ACTIVE:
        draw_active(canvas, pixels, target->layer, marker.role);
        break;
    case MARKER_BUILT:
        viewport_fill(canvas, pixels, marker.role, GLYPH_ISLAND);
        break;
    case MARKER_MISTAKE:
        draw_alarm(canvas, pixels, marker.role, '!');
        break;
    case MARKER_HAND:
    case MARKER_HAND_BEHIND:
        if (marker.kind == MARKER_HAND_BEHIND)
            pixels = wall_end(viewport, &target->layer->walker, marker.side);
        viewport_fill(canvas, near_edge(viewport, pixels, marker.side), marker.role, GLYPH_HAND);
        break;
    case MARKER_TRIED:
        canvas_put(canvas, viewport_middle(pixels).x, viewport_middle(pixels).y,
                   glyph(canvas->look, GLYPH_TRIED), (struct pen){marker.role, true});
        break;
    case MARKER_CRASH:
        draw_alarm(canvas, pixels, marker.role, glyph(canvas->look, GLYPH_TRIED));
        break;
    case MARKER_TRUE_WALL:
        viewport_fill(canvas, whole_wall(viewport, pixels, marker.side), marker.role, GLYPH_HAND);
        break;
    case MARKER_FALSE_WALL:
        viewport_fill(canvas, whole_wall(viewport, pixels, marker.side), marker.role, GLYPH_TRIED);
        break;
    }
}

void markers_draw(struct canvas *canvas, const struct viewport *viewport, const struct layer *layer)
{
    struct marker_target target = {canvas, viewport, layer};
    layer_markers(layer, &(struct marker_sink){viewport->cells, draw_marker, &target});
}

void markers_draw_fault(struct canvas *canvas, const struct viewport *viewport, struct point at)
{
    draw_alarm(canvas, viewport_floor(viewport, at), ROLE_ALARM, glyph(canvas->look, GLYPH_TRIED));
}
