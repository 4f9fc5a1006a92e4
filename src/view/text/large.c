#include "view/text/large.h"

#include <string.h>

#include "base/number.h"
#include "view/text/viewport.h"

enum { LETTER_WIDTH = 3, LETTER_HEIGHT = 5, ADVANCE = LETTER_WIDTH + 1 };

static const char letters[] = "0123456789ABCDES.+?";
static const char *const font[LETTER_HEIGHT] = {
    "### .#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### .## ... ... ##. ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #.. ... .#. ..# ",
    "#.# .#. ### .## ### ### ### ..# ### ### ### ##. #.. #.# ##. ### ... ### .#. ",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.. #.# #.. ..# ... .#. ... ",
    "### ### ### ### ..# ### ### ..# ### ### #.# ##. .## ##. ### ##. .#. ... .#. ",
};

/* Rows of figures need more than a pixel between them, and so do the figures of two cells. */
bool large_text_fits(struct look look, struct box pixels, int length)
{
    return look_has_half_blocks(look) && pixels.width >= ADVANCE * length + 1 + (length > 1) &&
           pixels.height >= LETTER_HEIGHT + 2;
}

struct box large_text_box(struct box pixels, int length)
{
    int width = ADVANCE * length + 1;
    int height = LETTER_HEIGHT + 2;
    return (struct box){pixels.x + (pixels.width - width) / 2,
                        pixels.y + (pixels.height - height) / 2, width, height};
}

void large_text_write(struct canvas *canvas, struct box pixels, const char *text, enum role ink)
{
    struct box box = large_text_box(pixels, (int)strlen(text));
    for (int left = box.x + 1; *text; text++, left += ADVANCE) {
        const char *letter = strchr(letters, *text);
        FOR_EACH_CELL(at, ((struct box){0, 0, LETTER_WIDTH, LETTER_HEIGHT}))
            if (letter && font[at.y][(letter - letters) * ADVANCE + at.x] == '#')
                canvas_fill(canvas, (struct box){left + at.x, box.y + 1 + at.y, 1, 1}, ink, ' ');
    }
}

void large_text_or_bold(struct canvas *canvas, struct box pixels, const char *text, enum role paper)
{
    if (large_text_fits(canvas->look, pixels, (int)strlen(text)))
        large_text_write(canvas, pixels, text, palette_ink_on(paper));
    else
        viewport_write(canvas, pixels, text, (struct pen){palette_ink_on(paper), true});
}

bool large_arrow_fits(struct look look, struct box pixels)
{
    return look_has_half_blocks(look) && min_int(pixels.width, pixels.height) >= 6;
}

/* A slice at a time from its tip: a triangle, and then a shaft. */
void large_arrow_draw(struct canvas *canvas, struct box pixels, enum direction facing,
                      enum role ink)
{
    bool is_upright = facing == NORTH || facing == SOUTH;
    int breadth = is_upright ? pixels.width : pixels.height;
    int length = is_upright ? pixels.height : pixels.width;
    int size = min_int(breadth, length);
    int tip = 2 - breadth % 2;
    int head = max_int(3, (size * 3 / 4 - tip) / 2 + 1);
    int slices = min_int(2 * head, length - 1);
    for (int i = 0; i < slices; i++) {
        int across = tip + 2 * (i < head ? i : (head - 2) / 2);
        int depth = (length - slices + 1) / 2 + i + 1;
        struct box slice = box_edge(box_edge(pixels, facing, depth), opposite(facing), 1);
        if (is_upright)
            slice = (struct box){slice.x + (breadth - across) / 2, slice.y, across, 1};
        else
            slice = (struct box){slice.x, slice.y + (breadth - across) / 2, 1, across};
        canvas_fill(canvas, slice, ink, ' ');
    }
}
