#include "export/film.h"

#include <cgif.h>
#include <limits.h>
#include <stdlib.h>

#include "base/number.h"

/* Times are in hundredths of a second. A longer run leaves out steps, evenly. */
enum {
    MOST_FRAMES = 100,
    MOST_MOSAIC_FRAMES = 50,
    RUNNING_TIME = 1200,
    SLOWEST_FRAME = 50,
    OPENING_PAUSE = 100,
    CLOSING_PAUSE = 300,
};

/* The palette's roles are terminal colours, so with those for a colour table every fill is exact
 * and only the edges of lines and letters are rounded. */
enum { FIRST_COLOUR = 16, COLOUR_COUNT = 240, KEPT_BITS = 6 };

struct film {
    CGIF *gif;
    uint8_t table[COLOUR_COUNT][3];
    uint8_t nearest[1 << 3 * KEPT_BITS]; /* an index plus 1, once it has been looked for */
    uint8_t pixels[];
};

static int put_bytes(void *stream, const uint8_t *bytes, const size_t size)
{
    fwrite(bytes, 1, size, stream);
    return 0;
}

static uint8_t index_of(struct film *film, uint32_t colour)
{
    const int parts[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    int key = 0;
    for (int i = 0; i < 3; i++)
        key = key << KEPT_BITS | parts[i] >> (CHAR_BIT - KEPT_BITS);
    uint8_t *nearest = &film->nearest[key];
    for (int index = *nearest ? COLOUR_COUNT : 0, least = INT_MAX; index < COLOUR_COUNT; index++) {
        int distance = 0;
        for (int i = 0; i < 3; i++)
            distance += (parts[i] - film->table[index][i]) * (parts[i] - film->table[index][i]);
        if (distance < least) {
            least = distance;
            *nearest = (uint8_t)(index + 1);
        }
    }
    return (uint8_t)(*nearest - 1);
}

static bool add_frame(struct film *film, cairo_surface_t *image, int delay)
{
    cairo_surface_flush(image);
    const uint32_t *row = (void *)cairo_image_surface_get_data(image);
    if (!row)
        return false;
    int width = cairo_image_surface_get_width(image);
    uint8_t *pixel = film->pixels;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        uint8_t index = 0;
        for (int x = 0; x < width; x++) {
            if (x == 0 || row[x] != row[x - 1])
                index = index_of(film, row[x]);
            *pixel++ = index;
        }
        row += (size_t)cairo_image_surface_get_stride(image) / sizeof *row;
    }
    CGIF_FrameConfig frame = {
        .pImageData = film->pixels,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)delay,
    };
    return cgif_addframe(film->gif, &frame) == CGIF_OK;
}

static struct film *film_create(FILE *stream, struct place size)
{
    struct film *film = calloc(1, sizeof *film + (size_t)(size.x * size.y));
    if (!film)
        return NULL;
    for (int index = 0; index < COLOUR_COUNT; index++)
        for (int i = 0; i < 3; i++)
            film->table[index][i] = (uint8_t)(terminal_colour(FIRST_COLOUR + index) >> 8 * (2 - i));
    film->gif = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = (uint8_t *)film->table,
        .numGlobalPaletteEntries = COLOUR_COUNT,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .numLoops = CGIF_INFINITE_LOOP,
        .width = (uint16_t)size.x,
        .height = (uint16_t)size.y,
        .pWriteFn = put_bytes,
        .pContext = stream,
    });
    if (film->gif)
        return film;
    free(film);
    return NULL;
}

/* Draws a few steps unseen, from the last back, so that the legend is whole from the first frame.
 */
static void rehearse(struct slide *slide, struct easel *easel)
{
    for (uint32_t step = slide->timeline->step; step > 0; step /= 4) {
        slide_seek(slide, step);
        slide_draw(slide, easel);
        slide->exhibit->progress("preparing: step", step, 0);
    }
}

static bool shoot(struct film *film, struct slide *slide, struct easel *easel)
{
    uint32_t last = slide->timeline->step;
    uint32_t most = slide->census ? MOST_MOSAIC_FRAMES : MOST_FRAMES;
    uint32_t stride = last / most + (last % most > 0);
    uint32_t frames = last ? (last - 1) / stride + 2 : 1;
    rehearse(slide, easel);
    for (uint32_t frame = 0; frame < frames && !ferror(easel->stream); frame++) {
        bool is_last = frame + 1 == frames;
        int delay = frame ? min_int(SLOWEST_FRAME, RUNNING_TIME / (int)frames) : OPENING_PAUSE;
        slide->exhibit->progress("drawing frame", frame + 1, frames);
        slide_seek(slide, is_last ? last : frame * stride);
        slide_draw(slide, easel);
        if (!add_frame(film, cairo_get_target(easel->cairo), is_last ? CLOSING_PAUSE : delay))
            return false;
    }
    return true;
}

bool film_write(FILE *stream, struct slide *slide, struct error *error)
{
    struct film *film = film_create(stream, slide->size);
    if (!film)
        return error_no_memory(error);
    struct easel easel;
    easel_open(&easel, MEDIUM_GIF, slide->size, 1, stream);
    bool is_shot = shoot(film, slide, &easel);
    easel.out_of_memory |= cgif_close(film->gif) != CGIF_OK || !is_shot;
    free(film);
    return easel_close(&easel, error);
}
