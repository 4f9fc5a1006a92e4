#include "golden/pixels.h"

#include <png.h>
#include <stdlib.h>

#include "golden/key.h"
#include "support/test.h"

void pixels_write(const char *file, struct sampling sampling, FILE *out)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, file));
    image.format = PNG_FORMAT_RGB;
    uint8_t(*pixels)[3] = calloc((size_t)image.width * image.height, sizeof *pixels);
    assert_non_null(pixels);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    fprintf(out, "| %u x %u pixels\n", image.width, image.height);

    struct key key = {0};
    for (long row = 0; row < sampling.rows; row++) {
        fputc('|', out);
        for (long column = 0; column < sampling.columns; column++) {
            long x = sampling.x + column * sampling.gap;
            long y = sampling.y + row * sampling.gap;
            assert_true(x < image.width && y < image.height);
            const uint8_t *pixel = pixels[y * image.width + x];
            char colour[8];
            snprintf(colour, sizeof colour, "%02x%02x%02x", pixel[0], pixel[1], pixel[2]);
            fputc(key_symbol(&key, colour), out);
        }
        fputs("|\n", out);
    }
    key_write(&key, out);
    free(pixels);
}
