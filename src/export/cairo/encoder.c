/* Sixels by libsixel, and by libpng the pictures that kitty and iTerm2 take. */
#include <glib.h>
#include <png.h>
#include <sixel.h>
#include <stdlib.h>

#include "export/cairo/indexed.h"
#include "export/cairo/raster.h"

static int append(char *bytes, int size, void *text)
{
    g_string_append_len(text, bytes, size);
    return size;
}

static char *encode_sixel(struct raster raster)
{
    struct indexed indexed = indexed_of(raster);
    GString *text = g_string_new(nullptr);
    sixel_output_t *output = nullptr;
    sixel_dither_t *colours = nullptr;
    bool is_done = indexed.pixels &&
                   SIXEL_SUCCEEDED(sixel_output_new(&output, append, text, nullptr)) &&
                   SIXEL_SUCCEEDED(sixel_dither_new(&colours, indexed.colour_count, nullptr));
    if (is_done) {
        sixel_dither_set_palette(colours, indexed.palette[0]);
        sixel_dither_set_pixelformat(colours, SIXEL_PIXELFORMAT_PAL8);
        is_done = SIXEL_SUCCEEDED(
            sixel_encode(indexed.pixels, raster.width, raster.height, 1, colours, output));
    }
    sixel_dither_unref(colours);
    sixel_output_unref(output);
    free(indexed.pixels);
    return g_string_free(text, !is_done);
}

static char *encode_png(struct raster raster)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)raster.width,
                       .height = (png_uint_32)raster.height,
                       .format =
                           G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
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
