#include "view/text/render.h"

#include "view/text/closeup.h"
#include "view/text/cursor.h"
#include "view/text/large.h"
#include "view/text/markers.h"
#include "view/text/overview.h"

enum cell_size render_cell_size(const struct viewport *viewport)
{
    if (scale_is_overview(viewport->subject, viewport->scale))
        return CELL_SIZE_OVERVIEW;
    return scale_has_detail(viewport->subject, viewport->scale) ? CELL_SIZE_DETAILED
                                                                : CELL_SIZE_TINY;
}

static void draw_markers(struct canvas *canvas, const struct viewport *viewport,
                         const struct board *board)
{
    /* An overview has no cells to colour. */
    for (size_t i = 0; board->cell_size == CELL_SIZE_OVERVIEW && i < board->highlights.count; i++) {
        struct box box = board->highlights.boxes[i];
        viewport_fill(canvas, viewport_floor(viewport, (struct point){box.x, box.y}),
                      ROLE_HIGHLIGHT, GLYPH_FRONT);
    }
    /* Walkers go on top. */
    for (int walks = 0; walks <= 1; walks++)
        FOR_EACH_LAYER(layer, board)
            if (layer->walks == walks)
                markers_draw(canvas, viewport, layer);
    for (size_t i = 0; i < board->fault_count; i++)
        markers_draw_fault(canvas, viewport, board->faults[i]);
}

static void draw_text(struct canvas *canvas, const struct board_view *view)
{
    const struct viewport *viewport = &view->viewport;
    if (view->board.cell_size == CELL_SIZE_OVERVIEW)
        overview_draw(canvas, viewport, &view->board, view->census);
    else
        closeup_draw(canvas, viewport, &view->board);
    draw_markers(canvas, viewport, &view->board);
    for (const struct badge *badge = view->badges; badge < view->badges + view->badge_count;
         badge++) {
        struct box floor = viewport_floor(viewport, badge->cell);
        canvas_fill(canvas, floor, badge->role, ' ');
        large_text_or_bold(canvas, floor, (char[]){badge->letter, '\0'}, badge->role);
    }
    if (view->has_cursor)
        cursor_draw(canvas, viewport, view->cursor);
}

void render_view(struct canvas *canvas, const struct board_view *view)
{
    struct box whole = canvas->clip;
    canvas->clip = box_overlap(whole, view->viewport.frame);
    if (look_has_pictures(canvas->look)) {
        canvas_fill(canvas, box_in_pixels(canvas->clip), ROLE_PLAIN, SYMBOL_OF_PICTURE);
        canvas->pictures.draw(canvas->pictures.context, view);
    } else {
        draw_text(canvas, view);
    }
    canvas->clip = whole;
}
