#include "view/text/cursor.h"

#include "base/number.h"
#include "maze/site.h"

static struct box site_pixels(const struct picture *picture, struct point site)
{
    const struct maze *maze = picture->subject.maze;
    struct point cell = site_cell(maze, site);
    if (site_is_cell(maze, site) || picture->wall.x == 0)
        return picture_floor(picture, cell);
    if ((site.x + site.y) % 2)
        return picture_side(picture, cell, site.x % 2 ? NORTH : WEST);
    return picture_post(picture, cell);
}

void cursor_draw(struct canvas *canvas, const struct picture *picture, struct point site)
{
    struct box pixels = site_pixels(picture, site);
    bool is_wall = site_is_wall(picture->subject.maze, site);
    enum role role = is_wall ? ROLE_CURSOR_ON_WALL : ROLE_CURSOR;
    struct point middle = picture_middle(pixels);
    struct pen pen = {palette_ink_on(role), false};
    if (pixels.width < 2 || pixels.height < 2) {
        picture_fill(canvas, pixels, role, is_wall ? GLYPH_WALL : GLYPH_FRONT);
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

struct point cursor_site_at(const struct picture *picture, int x, int y)
{
    const struct maze *maze = picture->subject.maze;
    if (picture->wall.x == 0)
        return site_of_cell(maze, picture_cell_at(picture, x, y));
    int pitch = picture->scale.pitch;
    return (struct point){
        nearest_line(2 * (x - picture->origin.x) + 1 - picture->wall.x, pitch, maze->width),
        nearest_line(2 * (2 * y - picture->origin.y) + 2 - picture->wall.y, pitch, maze->height)};
}
