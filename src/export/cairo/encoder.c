/* libchafa makes sixels. Its pictures for kitty and iTerm2 are not compressed, and are thirty times
 * the size of a PNG, which both of those take. */
#include <chafa.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "export/cairo/raster.h"

enum { SIXEL_HEIGHT = 6 };

static const bool is_little_endian = G_BYTE_ORDER == G_LITTLE_ENDIAN;

/* With transparent rows up to a whole number of sixels, or libchafa would stretch it to one. */
static struct raster padded_copy(struct raster raster)
{
    struct raster copy = {nullptr, raster.width,
                          (raster.height + SIXEL_HEIGHT - 1) / SIXEL_HEIGHT * SIXEL_HEIGHT,
                          raster.width};
    copy.colours = calloc((size_t)copy.width * (size_t)copy.height, sizeof *copy.colours);
    for (ptrdiff_t y = 0; copy.colours && y < raster.height; y++)
        memcpy(copy.colours + y * copy.stride, raster.colours + y * raster.stride,
               (size_t)raster.width * sizeof *copy.colours);
    return copy;
}

static char *encode_sixel(struct raster raster)
{
    struct raster copy = padded_copy(raster);
    if (!copy.colours)
        return nullptr;
    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_pixel_mode(config, CHAFA_PIXEL_MODE_SIXELS);
    chafa_canvas_config_set_geometry(config, 1, 1);
    chafa_canvas_config_set_cell_geometry(config, copy.width, copy.height);
    chafa_canvas_config_set_preprocessing_enabled(config, FALSE);
    ChafaCanvas *canvas = chafa_canvas_new(config);
    chafa_canvas_draw_all_pixels(canvas,
                                 is_little_endian ? CHAFA_PIXEL_BGRA8_PREMULTIPLIED
                                                  : CHAFA_PIXEL_ARGB8_PREMULTIPLIED,
                                 (const guint8 *)copy.colours, copy.width, copy.height,
                                 copy.stride * (int)sizeof *copy.colours);
    GString *sixels = chafa_canvas_print(canvas, nullptr);
    chafa_canvas_unref(canvas);
    chafa_canvas_config_unref(config);
    free(copy.colours);
    return g_string_free(sixels, FALSE);
}

static char *encode_png(struct raster raster)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)raster.width,
                       .height = (png_uint_32)raster.height,
                       .format = is_little_endian ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    unsigned char *bytes = malloc(size);
    char *text = nullptr;
    if (bytes && png_image_write_to_memory(&image, bytes, &size, 0, raster.colours,
                                           raster.stride * (int)sizeof *raster.colours, nullptr))
        text = g_base64_encode(bytes, size);
    free(bytes);
    return text;
}

const struct encoder terminal_encoder = {raster_open, &raster_backend, encode_sixel, encode_png};
