#include "view/widgets/ruler.h"

#include "base/number.h"
#include "view/text/text.h"

/* In cells, for numbers that are at least so many pixels apart. */
static int interval(int pitch, int group, int pixels)
{
    return round_interval((double)pixels * group / pitch);
}

static void draw_number(struct canvas *canvas, int x, int y, int number)
{
    struct words words = {};
    words_add(&words, "%d", number);
    text_write(canvas, x, y, digit_count(number), words.text, (struct pen){});
}

struct point rulers_interval(const struct viewport *viewport)
{
    struct scale scale = viewport->scale;
    struct extent character = pixels_a_character(viewport->subject.look);
    int air = scale_has_symbols(viewport->subject, scale) ? 0 : 3;
    int digits = digit_count(viewport->cells.x + viewport->cells.width - 1);
    return (struct point){interval(scale.width, scale.group, (digits + 1 + air) * character.width),
                          interval(scale.height, scale.group, (1 + air) * character.height)};
}

void rulers_draw(struct canvas *canvas, const struct viewport *viewport, int width)
{
    struct box frame = viewport->frame;
    struct box cells = viewport->cells;
    struct extent character = pixels_a_character(viewport->subject.look);
    int every = rulers_interval(viewport).x;
    for (int x = divide_up(cells.x, every) * every; x < cells.x + cells.width; x += every) {
        struct box floor = viewport_floor(viewport, (struct point){x, 0});
        int left = (floor.x + max_int(floor.width - digit_count(x) * character.width, 0) / 2 +
                    character.width / 2) /
                   character.width;
        if (left >= frame.x && left + digit_count(x) <= frame.x + frame.width)
            draw_number(canvas, left, frame.y - 1, x);
    }
    every = rulers_interval(viewport).y;
    for (int y = divide_up(cells.y, every) * every; width > 0 && y < cells.y + cells.height;
         y += every) {
        int row = viewport_character(viewport, viewport_floor(viewport, (struct point){0, y})).y;
        if (box_contains(frame, frame.x, row))
            draw_number(canvas, frame.x - 1 - digit_count(y), row, y);
    }
}
