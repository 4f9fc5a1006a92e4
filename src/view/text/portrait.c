#include "view/text/portrait.h"

#include "base/number.h"
#include "maze/site.h"
#include "view/text/closeup.h"
#include "view/text/cursor.h"
#include "view/text/overview.h"

struct picture portrait_of(struct subject subject, struct scale scale, struct box room,
                           struct point centre)
{
    struct extent whole = scale_extent(subject, scale);
    int width = min_int(whole.width, room.width);
    int height = min_int(whole.height, room.height);
    struct box frame = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                        width, height};
    return picture_of(subject, scale, frame, centre);
}

/* Returns the clip to put back. */
static struct box clip_to(struct canvas *canvas, const struct picture *picture)
{
    struct box before = canvas->clip;
    canvas->clip = box_overlap(before, picture->frame);
    return before;
}

void portrait_draw(struct canvas *canvas, const struct picture *picture,
                   const struct tile_census *census)
{
    static const struct traffic none;
    struct box before = clip_to(canvas, picture);
    if (scale_is_overview(picture->subject, picture->scale))
        overview_draw(canvas, picture, census, &none);
    else
        closeup_draw(canvas, picture, &none);
    canvas->clip = before;
}

void portrait_mark(struct canvas *canvas, const struct picture *picture, struct point cell,
                   enum role role, const char *symbol)
{
    struct box before = clip_to(canvas, picture);
    struct box floor = picture_floor(picture, cell);
    canvas_fill(canvas, floor, role, ' ');
    if (scale_has_symbols(picture->subject, picture->scale) || !look_has_pixels(canvas->look))
        picture_write(canvas, floor, symbol, (struct pen){ROLE_ON_DARK, true});
    canvas->clip = before;
}

void portrait_draw_cursor(struct canvas *canvas, const struct picture *picture, struct point cell)
{
    struct box before = clip_to(canvas, picture);
    cursor_draw(canvas, picture, site_of_cell(picture->subject.maze, cell));
    canvas->clip = before;
}
