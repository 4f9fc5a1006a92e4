#include "view/shapes/pane.h"

#include <math.h>

#include "base/number.h"
#include "view/shapes/cells.h"
#include "view/shapes/labels.h"
#include "view/shapes/markers.h"
#include "view/shapes/mosaic.h"
#include "view/shapes/route.h"
#include "view/shapes/trail.h"
#include "view/text/cursor.h"

/* From the window's pixels to the frame's. */
static struct area area_of(const struct viewport *viewport, struct box pixels)
{
    struct extent character = pixels_a_character(viewport->subject.look);
    return (struct area){pixels.x - viewport->frame.x * character.width,
                         pixels.y - viewport->frame.y * character.height, pixels.width,
                         pixels.height};
}

static double pitch_of(const struct viewport *viewport)
{
    return (double)viewport->scale.width / viewport->scale.group;
}

/* Where the cells in view are. Their colours reach to the middle of the walls between rooms, unless
 * the mosaic holds those too. */
static struct area floors_of(const struct board_view *view)
{
    const struct viewport *viewport = &view->viewport;
    struct box cells = viewport->cells;
    double pitch = pitch_of(viewport);
    int block = scale_block_side(viewport->scale);
    bool has_detail = view->board.cell_size == CELL_SIZE_DETAILED;
    int inset = has_detail ? viewport->wall.x / 2 : 0;
    int extra = has_detail ? 0 : viewport->wall.x;
    /* Where cells are one and two pixels by turns, this gives the even ones the one. */
    double nudge = block < viewport->scale.group ? -0.25 : 0;
    struct area corner = area_of(
        viewport, (struct box){viewport->origin.x + inset, viewport->origin.y + inset, 0, 0});
    return (struct area){corner.x + cells.x * pitch + nudge, corner.y + cells.y * pitch + nudge,
                         divide_up(cells.width, block) * block * pitch + extra,
                         divide_up(cells.height, block) * block * pitch + extra};
}

/* Faint lines of one pixel make open floor countable. */
static void draw_grid(struct surface *surface, struct area floors, double pitch)
{
    for (int x = 1; x * pitch < floors.width; x++)
        surface_add_area(surface, (struct area){floors.x + x * pitch, floors.y, 1, floors.height});
    for (int y = 1; y * pitch < floors.height; y++)
        surface_add_area(surface, (struct area){floors.x, floors.y + y * pitch, floors.width, 1});
    surface_shade(surface, ROLE_MUTED, 0.25);
}

static void draw_detail(struct surface *surface, const struct placement *placement,
                        const struct board_view *view)
{
    const struct board *board = &view->board;
    draw_grid(surface, floors_of(view), placement->pitch);
    if (view->viewport.wall.x)
        cells_draw_walls(surface, placement, board, view->viewport.wall.x);
    FOR_EACH_LAYER(layer, board)
        if (layer->walks)
            trail_draw_cells(surface, placement, board, layer);
        else
            route_draw(surface, placement, board, layer);
    labels_draw(surface, placement, board,
                board_view_has_labels(view) ? labels_size_on_screen(board, placement) : 0);
}

/* A frame that leaves the site in view. */
static void draw_cursor(struct surface *surface, const struct board_view *view)
{
    struct area area = area_of(&view->viewport, cursor_pixels(&view->viewport, view->cursor));
    double width = ceil(fmax(2 * surface->point, view->viewport.scale.width / 14.0));
    surface_add_area(surface, (struct area){area.x - width / 2, area.y - width / 2,
                                            area.width + width, area.height + width});
    surface_stroke(surface, ROLE_HIGHLIGHT, width);
}

static void draw_on_top(struct surface *surface, const struct placement *placement,
                        const struct board_view *view)
{
    const struct board *board = &view->board;
    for (size_t i = 0; board->cell_size == CELL_SIZE_OVERVIEW && i < board->highlights.count; i++) {
        struct box box = board->highlights.boxes[i];
        marker_draw_badge(surface, placement,
                          placement_centre(placement, (struct point){box.x, box.y}), ROLE_HIGHLIGHT,
                          "");
    }
    for (int walks = 0; walks <= 1; walks++) /* walkers go on top */
        FOR_EACH_LAYER(layer, board)
            if (layer->walks == walks)
                markers_put(surface, placement, layer, view->viewport.wall.x);
    for (size_t i = 0; i < board->fault_count; i++)
        marker_draw_badge(surface, placement, placement_centre(placement, board->faults[i]),
                          ROLE_ALARM, "×");
    for (const struct badge *badge = view->badges; badge < view->badges + view->badge_count;
         badge++)
        marker_draw_badge(surface, placement, placement_centre(placement, badge->cell), badge->role,
                          (char[]){badge->letter, '\0'});
    if (view->has_cursor)
        draw_cursor(surface, view);
}

void pane_draw(struct surface *surface, const struct board_view *view)
{
    const struct viewport *viewport = &view->viewport;
    struct extent character = pixels_a_character(viewport->subject.look);
    struct area maze =
        area_of(viewport, (struct box){viewport->origin.x, viewport->origin.y, 0, 0});
    struct drawn drawn = {};
    struct placement placement = {
        {maze.x + viewport->wall.x / 2.0, maze.y + viewport->wall.y / 2.0},
        pitch_of(viewport),
        &drawn,
        viewport->cells};
    surface_fill_area(surface,
                      (struct area){0, 0, viewport->frame.width * character.width,
                                    viewport->frame.height * character.height},
                      ROLE_PLAIN);
    mosaic_paint(surface, floors_of(view), view, &drawn);
    if (view->board.cell_size == CELL_SIZE_DETAILED)
        draw_detail(surface, &placement, view);
    else
        mosaic_pin_ends(surface, &placement, &view->board);
    draw_on_top(surface, &placement, view);
}
