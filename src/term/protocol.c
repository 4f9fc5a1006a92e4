#include "term/protocol.h"

#include <stdlib.h>
#include <string.h>

const char *graphics_name(size_t graphics)
{
    static const char *const names[] = {"auto", "text", "sixel", "kitty", "iterm"};
    return graphics < GRAPHICS_COUNT ? names[graphics] : nullptr;
}

static bool write_sixel(const struct encoder *encoder, struct picture_piece piece, FILE *stream)
{
    char *sixels = encoder->sixel(piece.raster);
    if (!sixels)
        return false;
    fputs(sixels, stream);
    free(sixels);
    return true;
}

/* It shows a PNG (f) under a number (i), with no reply (q) and no move of the cursor (C). */
static bool write_kitty(const struct encoder *encoder, struct picture_piece piece, FILE *stream)
{
    enum { CHUNK = 4096 };
    char *png = encoder->png(piece.raster);
    if (!png)
        return false;
    fprintf(stream, "\033_Ga=T,f=100,i=%d,q=2,C=1,", piece.number);
    for (size_t done = 0, size = strlen(png); done < size; done += CHUNK)
        fprintf(stream, "%sm=%d;%.*s\033\\", done ? "\033_Gq=2," : "", done + CHUNK < size, CHUNK,
                png + done);
    free(png);
    return true;
}

static bool write_iterm(const struct encoder *encoder, struct picture_piece piece, FILE *stream)
{
    char *png = encoder->png(piece.raster);
    if (!png)
        return false;
    fprintf(stream, "\033]1337;File=inline=1;width=%d;height=%d;preserveAspectRatio=0:%s\a",
            piece.place.width, piece.place.height, png);
    free(png);
    return true;
}

const struct protocol *protocol_of(enum graphics graphics)
{
    static const struct protocol protocols[] = {
        [GRAPHICS_SIXEL] = {write_sixel, .row_multiple = 6, .prefers_large = true},
        [GRAPHICS_KITTY] = {write_kitty, "\033_Ga=d,d=A,q=2\033\\", .row_multiple = 1},
        [GRAPHICS_ITERM] = {write_iterm, .row_multiple = 1},
    };
    return &protocols[graphics];
}
