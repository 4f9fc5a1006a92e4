/* A looping GIF. Its colour table holds every colour of a fill, so only the edges of lines and
 * letters are rounded. */
#include <cgif.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "export/cairo/page.h"

/* Colours that agree in so many bits of each part are rounded alike. */
enum { KEPT_BITS = 6 };

struct gif_page {
    struct cairo_page page;
    CGIF *encoder;
    uint8_t table[PAGE_COLOUR_COUNT][3];
    uint8_t nearest[1 << 3 * KEPT_BITS]; /* an index plus 1, once it has been looked for */
    uint8_t pixels[];
};

static int put_bytes(void *stream, const uint8_t *bytes, const size_t size)
{
    fwrite(bytes, 1, size, stream);
    return 0;
}

static uint8_t index_of(struct gif_page *gif, uint32_t colour)
{
    const int parts[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    int key = 0;
    for (int i = 0; i < 3; i++)
        key = key << KEPT_BITS | parts[i] >> (CHAR_BIT - KEPT_BITS);
    uint8_t *nearest = &gif->nearest[key];
    for (int index = *nearest ? PAGE_COLOUR_COUNT : 0, least = INT_MAX; index < PAGE_COLOUR_COUNT;
         index++) {
        int distance = 0;
        for (int i = 0; i < 3; i++)
            distance += (parts[i] - gif->table[index][i]) * (parts[i] - gif->table[index][i]);
        if (distance < least) {
            least = distance;
            *nearest = (uint8_t)(index + 1);
        }
    }
    return (uint8_t)(*nearest - 1);
}

static bool add_frame(struct gif_page *gif, cairo_surface_t *image, int delay)
{
    cairo_surface_flush(image);
    const uint32_t *row = (void *)cairo_image_surface_get_data(image);
    if (!row)
        return false;
    int width = cairo_image_surface_get_width(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image) / sizeof *row;
    uint8_t *pixel = gif->pixels;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        uint8_t index = 0;
        for (int x = 0; x < width; x++) {
            if (x == 0 || row[x] != row[x - 1])
                index = index_of(gif, row[x]);
            *pixel++ = index;
        }
        row += stride;
    }
    CGIF_FrameConfig frame = {
        .pImageData = gif->pixels,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)delay,
    };
    return cgif_addframe(gif->encoder, &frame) == CGIF_OK;
}

static void *open_gif(const struct page_setup *setup)
{
    uint16_t width = (uint16_t)ceil(setup->size.x * setup->density);
    uint16_t height = (uint16_t)ceil(setup->size.y * setup->density);
    struct gif_page *gif = calloc(1, sizeof *gif + (size_t)width * height);
    if (!gif)
        return nullptr;
    for (int index = 0; index < PAGE_COLOUR_COUNT; index++)
        for (int i = 0; i < 3; i++)
            gif->table[index][i] = (uint8_t)(setup->colours[index] >> CHAR_BIT * (2 - i));
    gif->encoder = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = (uint8_t *)gif->table,
        .numGlobalPaletteEntries = PAGE_COLOUR_COUNT,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .numLoops = CGIF_INFINITE_LOOP,
        .width = width,
        .height = height,
        .pWriteFn = put_bytes,
        .pContext = setup->stream,
    });
    if (!gif->encoder) {
        free(gif);
        return nullptr;
    }
    page_begin(&gif->page, page_create_image(setup), setup->stream);
    return gif;
}

static void end_page(void *state, int duration)
{
    struct gif_page *gif = state;
    if (!gif->page.status && !add_frame(gif, cairo_get_target(gif->page.cairo), duration))
        gif->page.status = CAIRO_STATUS_NO_MEMORY;
}

static const char *close_gif(void *state)
{
    struct gif_page *gif = state;
    if (cgif_close(gif->encoder) != CGIF_OK)
        gif->page.status = CAIRO_STATUS_NO_MEMORY;
    const char *failure = page_end(&gif->page);
    free(gif);
    return failure;
}

const struct backend gif_backend = {open_gif, &page_shapes, page_write, end_page, close_gif};
