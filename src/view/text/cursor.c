#include "view/text/cursor.h"

#include "base/number.h"
#include "maze/site.h"

struct box cursor_pixels(const struct viewport *viewport, struct point site)
{
    const struct maze *maze = viewport->subject.maze;
    struct point cell = site_cell(maze, site);
    if (site_is_cell(maze, site) || viewport->wall.x == 0)
        return viewport_floor(viewport, cell);
    if ((site.x + site.y) % 2)
        return viewport_side(viewport, cell, site.x % 2 ? NORTH : WEST);
    return viewport_post(viewport, cell);
}

void cursor_draw(struct canvas *canvas, const struct viewport *viewport, struct point site)
{
    struct box pixels = cursor_pixels(viewport, site);
    bool is_wall = site_is_wall(viewport->subject.maze, site);
    enum role role = is_wall ? ROLE_CURSOR_ON_WALL : ROLE_CURSOR;
    struct point middle = viewport_middle(pixels);
    struct pen pen = {palette_ink_on(role), false};
    if (pixels.width < 2 || pixels.height < 2) {
        viewport_fill(canvas, pixels, role, is_wall ? GLYPH_WALL : GLYPH_FRONT);
        return;
    }
    /* Two bars, which leave what is between them in view. */
    for (int side = 0; side < 2; side++) {
        int x = pixels.x + side * (pixels.width - 1);
        canvas_fill(canvas, (struct box){x, pixels.y, 1, pixels.height}, role, ' ');
        canvas_put(canvas, x, middle.y, side ? ']' : '[', pen);
    }
}

/* Along one axis, from twice the distance of a character's middle to that of the first wall. */
static int nearest_line(int doubled, int pitch, int rooms)
{
    int line = (doubled + pitch) / (2 * pitch);
    int off = doubled - 2 * pitch * line;
    return clamp_int(2 * line + (2 * off > pitch) - (2 * off < -pitch), 0, 2 * rooms);
}

struct point cursor_site_at(const struct viewport *viewport, int x, int y)
{
    const struct maze *maze = viewport->subject.maze;
    if (viewport->wall.x == 0)
        return site_of_cell(maze, viewport_cell_at(viewport, x, y));
    struct scale scale = viewport->scale;
    struct extent character = pixels_a_character(viewport->subject.look);
    struct point doubled = {
        (2 * x + 1) * character.width - 2 * viewport->origin.x - viewport->wall.x,
        (2 * y + 1) * character.height - 2 * viewport->origin.y - viewport->wall.y};
    return (struct point){nearest_line(doubled.x, scale.width, maze->width),
                          nearest_line(doubled.y, scale.height, maze->height)};
}
