#include "view/text/viewport.h"

#include <string.h>

#include "base/number.h"

/* How many pixels of the maze lie before the frame along one axis. */
static int scrolled(struct scale scale, int centre, int whole, int shown)
{
    int half_cell = scale.pitch / scale.group / 2;
    return clamp_int(scale_pixels(scale, centre) + half_cell - shown / 2, 0, whole - shown);
}

struct viewport viewport_of(struct subject subject, struct scale scale, struct box frame,
                            struct point centre)
{
    struct extent extent = scale_extent(subject, scale);
    int left = scrolled(scale, centre.x, extent.width, frame.width);
    int above = scrolled(scale, centre.y, 2 * extent.height, 2 * frame.height) / 2 * 2;
    struct point first = {scale_cell(scale, left), scale_cell(scale, above)};
    struct point end = {scale_cell(scale, left + frame.width - 1) + scale.group,
                        scale_cell(scale, above + 2 * frame.height - 1) + scale.group};
    return (struct viewport){
        .subject = subject,
        .scale = scale,
        .frame = frame,
        .origin = {frame.x - left, 2 * frame.y - above},
        .wall = scale_wall_thickness(subject, scale),
        .cells = box_overlap((struct box){first.x, first.y, end.x - first.x, end.y - first.y},
                             (struct box){0, 0, subject.maze->width, subject.maze->height}),
    };
}

static int cell_size(struct scale scale, int cell)
{
    return scale.pitch > scale.group ? scale_pixels(scale, cell + 1) - scale_pixels(scale, cell)
                                     : scale.pitch;
}

struct box viewport_floor(const struct viewport *viewport, struct point at)
{
    struct scale scale = viewport->scale;
    struct point wall = viewport->wall;
    return (struct box){viewport->origin.x + scale_pixels(scale, at.x) + wall.x,
                        viewport->origin.y + scale_pixels(scale, at.y) + wall.y,
                        cell_size(scale, at.x) - wall.x, cell_size(scale, at.y) - wall.y};
}

struct box viewport_side(const struct viewport *viewport, struct point at, enum direction side)
{
    if (viewport->wall.x == 0)
        return viewport_floor(viewport, neighbour(at, side));
    struct box floor = viewport_floor(viewport, at);
    if (side == NORTH || side == SOUTH)
        return (struct box){floor.x, floor.y + (side == SOUTH ? floor.height : -viewport->wall.y),
                            floor.width, viewport->wall.y};
    return (struct box){floor.x + (side == EAST ? floor.width : -viewport->wall.x), floor.y,
                        viewport->wall.x, floor.height};
}

struct box viewport_post(const struct viewport *viewport, struct point post)
{
    struct box floor = viewport_floor(viewport, post);
    struct point wall = viewport->wall;
    return (struct box){floor.x - wall.x, floor.y - wall.y, wall.x, wall.y};
}

struct point viewport_middle(struct box pixels)
{
    int y = pixels.y + (pixels.height - 1) / 2;
    return (struct point){pixels.x + (pixels.width - 1) / 2, y >= 0 ? y / 2 : (y - 1) / 2};
}

struct point viewport_cell_at(const struct viewport *viewport, int x, int y)
{
    struct scale scale = viewport->scale;
    const struct maze *maze = viewport->subject.maze;
    return (struct point){
        clamp_int(scale_cell(scale, x - viewport->origin.x), 0, maze->width - 1),
        clamp_int(scale_cell(scale, 2 * y - viewport->origin.y), 0, maze->height - 1)};
}

struct point viewport_centre(const struct viewport *viewport)
{
    struct box frame = viewport->frame;
    return viewport_cell_at(viewport, frame.x + frame.width / 2, frame.y + frame.height / 2);
}

void viewport_fill(struct canvas *canvas, struct box pixels, enum role role, enum glyph texture)
{
    canvas_fill(canvas, pixels, role,
                look_has_pixels(canvas->look) ? ' ' : glyph(canvas->look, texture));
}

void viewport_write(struct canvas *canvas, struct box pixels, const char *text, struct pen pen)
{
    int x = pixels.x + (pixels.width - (int)strlen(text)) / 2;
    for (; *text; text++)
        canvas_put(canvas, x++, viewport_middle(pixels).y, (uint32_t)*text, pen);
}
