#include "view/text/canvas.h"

#include <stdlib.h>

#include "base/number.h"

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct character *characters =
        realloc(canvas->characters, (size_t)width * (size_t)height * sizeof *characters);
    if (!characters)
        return false;
    canvas->characters = characters;
    canvas->width = width;
    canvas->height = height;
    canvas_clear(canvas);
    return true;
}

void canvas_finish(struct canvas *canvas)
{
    free(canvas->characters);
}

void canvas_clear(struct canvas *canvas)
{
    canvas->clip = (struct box){0, 0, canvas->width, canvas->height};
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->characters[i] = (struct character){.symbol = ' '};
}

void canvas_fill(struct canvas *canvas, struct box pixels, enum role paper, uint32_t symbol)
{
    pixels = box_overlap(pixels, box_in_pixels(canvas->clip));
    if (!look_has_half_blocks(canvas->look) && pixels.height > 0)
        pixels = (struct box){pixels.x, pixels.y / 2 * 2, pixels.width,
                              divide_up(pixels.y % 2 + pixels.height, 2) * 2};
    enum role ink = paper == ROLE_WALL ? ROLE_WALL_TEXTURE : palette_ink_on(paper);
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            struct character *character = &canvas->characters[y / 2 * canvas->width + x];
            *(y % 2 ? &character->lower : &character->upper) = (uint8_t)paper;
            character->symbol = symbol;
            character->ink = (uint8_t)ink;
            character->bold = false;
        }
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t symbol, struct pen pen)
{
    if (!box_contains(canvas->clip, x, y))
        return;
    struct character *character = &canvas->characters[y * canvas->width + x];
    uint8_t paper = character->upper ? character->upper : character->lower;
    *character = (struct character){symbol, (uint8_t)pen.ink, paper, paper, pen.bold};
}

void canvas_put_on(struct canvas *canvas, int x, int y, uint32_t symbol, enum role paper)
{
    if (box_contains(canvas->clip, x, y))
        canvas->characters[y * canvas->width + x] = (struct character){
            symbol, (uint8_t)palette_ink_on(paper), (uint8_t)paper, (uint8_t)paper, true};
}

void canvas_put_legibly(struct canvas *canvas, int x, int y, uint32_t symbol)
{
    canvas_put(canvas, x, y, symbol, (struct pen){});
    if (box_contains(canvas->clip, x, y)) {
        struct character *character = &canvas->characters[y * canvas->width + x];
        character->ink = (uint8_t)palette_ink_on(character->upper);
    }
}

bool canvas_has_paper(const struct canvas *canvas, struct point place, enum role paper)
{
    return box_contains(canvas->clip, place.x, place.y) &&
           canvas->characters[place.y * canvas->width + place.x].upper == paper;
}
