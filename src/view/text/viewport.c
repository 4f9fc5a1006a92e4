#include "view/text/viewport.h"

#include <string.h>

#include "base/number.h"

/* Along one axis, how many of the maze's pixels lie before the frame. A picture that is smaller
 * than its frame is in the middle of it. */
static int hidden_pixels(int middle, int maze, int frame)
{
    return maze < frame ? (maze - frame) / 2 : clamp_int(middle - frame / 2, 0, maze - frame);
}

struct viewport viewport_of(struct subject subject, struct scale scale, struct box frame,
                            struct point centre)
{
    struct extent character = pixels_a_character(subject.look);
    struct extent size = {frame.width * character.width, frame.height * character.height};
    struct extent whole = scale_pixels(subject, scale);
    struct point middle = scale_pixel(scale, centre);
    middle.x += scale.width / scale.group / 2;
    middle.y += scale.height / scale.group / 2;
    struct point hidden = {hidden_pixels(middle.x, whole.width, size.width),
                           hidden_pixels(middle.y, whole.height, size.height)};
    if (!look_has_pictures(subject.look)) { /* text moves by whole rows */
        int rows = scale_extent(subject, scale).height;
        hidden.y = 2 * clamp_int((middle.y - frame.height) / 2, 0, rows - frame.height);
        if (scale_is_offset(subject, scale))
            hidden.y += frame.height > rows ? -1 : 1;
    }
    struct point first = scale_cell(scale, hidden);
    struct point last =
        scale_cell(scale, (struct point){hidden.x + size.width - 1, hidden.y + size.height - 1});
    return (struct viewport){
        .subject = subject,
        .scale = scale,
        .frame = frame,
        .origin = {frame.x * character.width - hidden.x, frame.y * character.height - hidden.y},
        .wall = scale_wall_thickness(subject, scale),
        .cells = box_overlap((struct box){first.x, first.y, last.x + scale.group - first.x,
                                          last.y + scale.group - first.y},
                             (struct box){0, 0, subject.maze->width, subject.maze->height}),
    };
}

struct box viewport_floor(const struct viewport *viewport, struct point at)
{
    struct scale scale = viewport->scale;
    struct point wall = viewport->wall;
    struct point first = scale_pixel(scale, at);
    struct point end = {first.x + scale.width, first.y + scale.height};
    if (scale.group > 1 && scale.width > scale.group)
        end = scale_pixel(scale, (struct point){at.x + 1, at.y + 1});
    return (struct box){viewport->origin.x + first.x + wall.x,
                        viewport->origin.y + first.y + wall.y, end.x - first.x - wall.x,
                        end.y - first.y - wall.y};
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

struct point viewport_character(const struct viewport *viewport, struct box pixels)
{
    struct extent character = pixels_a_character(viewport->subject.look);
    if (!look_has_pictures(viewport->subject.look))
        return viewport_middle(pixels);
    return (struct point){(pixels.x + pixels.width / 2) / character.width,
                          (pixels.y + pixels.height / 2) / character.height};
}

struct point viewport_cell_at(const struct viewport *viewport, int x, int y)
{
    struct extent character = pixels_a_character(viewport->subject.look);
    struct point pixel = {x * character.width + (character.width - 1) / 2,
                          y * character.height + (character.height - 1) / 2};
    const struct maze *maze = viewport->subject.maze;
    struct point cell = scale_cell(viewport->scale, (struct point){pixel.x - viewport->origin.x,
                                                                   pixel.y - viewport->origin.y});
    return (struct point){clamp_int(cell.x, 0, maze->width - 1),
                          clamp_int(cell.y, 0, maze->height - 1)};
}

struct point viewport_centre(const struct viewport *viewport)
{
    struct box frame = viewport->frame;
    return viewport_cell_at(viewport, frame.x + frame.width / 2, frame.y + frame.height / 2);
}

void viewport_fill(struct canvas *canvas, struct box pixels, enum role role, enum glyph texture)
{
    canvas_fill(canvas, pixels, role,
                look_has_half_blocks(canvas->look) ? ' ' : glyph(canvas->look, texture));
}

void viewport_write(struct canvas *canvas, struct box pixels, const char *text, struct pen pen)
{
    int x = pixels.x + (pixels.width - (int)strlen(text)) / 2;
    for (; *text; text++)
        canvas_put(canvas, x++, viewport_middle(pixels).y, (uint32_t)*text, pen);
}
