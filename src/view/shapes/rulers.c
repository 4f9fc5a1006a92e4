#include "view/shapes/rulers.h"

#include <math.h>

#include "base/number.h"
#include "view/shapes/lettering.h"

/* As shares of the type's size. */
static const double digit_width = 0.65, gap = 0.4, line_height = 1.4;

struct position rulers_margin(const struct maze *maze, double size)
{
    return (struct position){ceil((digit_count(maze->height - 1) * digit_width + gap) * size),
                             ceil(line_height * size)};
}

void rulers_write(struct surface *surface, const struct placement *placement,
                  const struct maze *maze, double size)
{
    char text[LABEL_SIZE];
    double widest = (digit_count(maze->width - 1) * digit_width + gap) * size;
    int every = round_interval(widest / placement->pitch);
    for (int x = 0; x < maze->width; x += every) {
        format_count(text, (uint32_t)x);
        surface_write(surface,
                      (struct position){placement_centre(placement, (struct point){x, 0}).x,
                                        placement->corner.y - line_height * size / 2},
                      text, (struct lettering){.size = size, .alignment = ALIGN_CENTRE});
    }
    every = round_interval(line_height * size / placement->pitch);
    for (int y = 0; y < maze->height; y += every) {
        format_count(text, (uint32_t)y);
        surface_write(surface,
                      (struct position){placement->corner.x - gap * size,
                                        placement_centre(placement, (struct point){0, y}).y},
                      text, (struct lettering){.size = size, .alignment = ALIGN_RIGHT});
    }
}
