#include "golden/pixels.h"

#include "golden/key.h"
#include "support/test.h"

void pixels_write(struct image image, struct sampling sampling, FILE *out)
{
    fprintf(out, "| %ld x %ld pixels\n", image.width, image.height);
    struct key key = {};
    for (long row = 0; row < sampling.rows; row++) {
        fputc('|', out);
        for (long column = 0; column < sampling.columns; column++) {
            long x = sampling.x + column * sampling.gap;
            long y = sampling.y + row * sampling.gap;
            assert_true(x < image.width && y < image.height);
            const uint8_t *pixel = image.pixels[y * image.width + x];
            char colour[8];
            snprintf(colour, sizeof colour, "%02x%02x%02x", pixel[0], pixel[1], pixel[2]);
            fputc(key_symbol(&key, colour), out);
        }
        fputs("|\n", out);
    }
    key_write(&key, out);
}
