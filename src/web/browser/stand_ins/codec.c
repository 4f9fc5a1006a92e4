/* The browser has decoded any picture before the reader is given its bytes. */
#include "format/image/codec.h"

#include <stdlib.h>

#include "web/browser/host.h"

enum { CHANNELS = 4 };

bool codec_decode_png(struct span, struct picture *picture, struct error *error)
{
    if (host_image_width() == 0)
        return error_set(error, "the browser cannot read this picture; save it again as PNG");
    if (!picture_init(picture, host_image_width(), host_image_height(), error))
        return false;
    uint8_t *row = malloc((size_t)picture->width * CHANNELS);
    if (!row)
        return error_no_memory(error);
    for (int y = 0; y < picture->height; y++) {
        host_image_row(y, row);
        tones_from_pixels(picture_row(picture, y), row, picture->width, CHANNELS);
    }
    free(row);
    return true;
}

bool codec_decode_other(const char *, struct span bytes, struct picture *picture,
                        struct error *error)
{
    return codec_decode_png(bytes, picture, error);
}

bool codec_encode_png(FILE *, struct picture *, struct error *error)
{
    return error_set(error, "this page saves only text; end the name in .txt");
}
