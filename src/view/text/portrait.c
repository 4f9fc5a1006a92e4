#include "view/text/portrait.h"

#include "base/number.h"
#include "maze/site.h"
#include "view/text/cursor.h"
#include "view/text/large.h"
#include "view/text/render.h"

struct viewport portrait_of(struct subject subject, struct scale scale, struct box room,
                            struct point centre)
{
    struct extent whole = scale_extent(subject, scale);
    int width = min_int(whole.width, room.width);
    int height = min_int(whole.height, room.height);
    struct box frame = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                        width, height};
    return viewport_of(subject, scale, frame, centre);
}

/* Returns the clip to put back. */
static struct box clip_to(struct canvas *canvas, const struct viewport *viewport)
{
    struct box before = canvas->clip;
    canvas->clip = box_overlap(before, viewport->frame);
    return before;
}

void portrait_draw(struct canvas *canvas, const struct viewport *viewport,
                   const struct tile_census *census)
{
    struct board board = board_of_maze(viewport->subject.maze, render_cell_size(viewport));
    struct box before = clip_to(canvas, viewport);
    render_cells(canvas, viewport, &board, census);
    canvas->clip = before;
}

void portrait_mark(struct canvas *canvas, const struct viewport *viewport, struct point cell,
                   enum role role, const char *symbol)
{
    struct box before = clip_to(canvas, viewport);
    struct box floor = viewport_floor(viewport, cell);
    canvas_fill(canvas, floor, role, ' ');
    if (scale_has_symbols(viewport->subject, viewport->scale) || !look_has_pixels(canvas->look))
        large_text_or_bold(canvas, floor, symbol, role);
    canvas->clip = before;
}

void portrait_draw_cursor(struct canvas *canvas, const struct viewport *viewport, struct point cell)
{
    struct box before = clip_to(canvas, viewport);
    cursor_draw(canvas, viewport, site_of_cell(viewport->subject.maze, cell));
    canvas->clip = before;
}
