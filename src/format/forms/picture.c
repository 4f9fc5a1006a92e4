/* Pictures: PNG, which can be written too, and JPEG, BMP, GIF and Netpbm. They are two forms so
 * that nothing saves a PNG under the name of a JPEG. */
#include <ctype.h>
#include <stdlib.h>

#include "format/format.h"
#include "format/image/codec.h"
#include "format/image/painting.h"
#include "format/image/recognition.h"

/* P1 to P6, and then the width, perhaps after comments. A grid may begin with P1 too. */
static bool is_netpbm(struct span head)
{
    if (head.length < 3 || head.text[0] != 'P' || head.text[1] < '1' || head.text[1] > '6' ||
        !isspace((unsigned char)head.text[2]))
        return false;
    bool is_comment = false;
    for (const char *at = head.text + 2; at < span_end(head); at++) {
        is_comment = *at == '#' || (is_comment && *at != '\n');
        if (!is_comment && !isspace((unsigned char)*at))
            return isdigit((unsigned char)*at);
    }
    return false;
}

/* The size of its second header has high bytes of 0, which no text has. */
static bool is_bmp(struct span head)
{
    enum { HIGH_BYTE = 17 };
    return span_starts_with(head, "BM") && head.length > HIGH_BYTE && head.text[HIGH_BYTE] == 0;
}

/* As codec_decode_other names it, or nullptr. */
static const char *other_type(struct span head)
{
    if (span_starts_with(head, "\xff\xd8\xff"))
        return "jpeg";
    if (span_starts_with(head, "GIF87a") || span_starts_with(head, "GIF89a"))
        return "gif";
    if (is_bmp(head))
        return "bmp";
    return is_netpbm(head) ? "pnm" : nullptr;
}

static bool recognise_png(struct span head, const struct reading *)
{
    return span_starts_with(head, "\x89PNG");
}

static bool recognise_other(struct span head, const struct reading *)
{
    return other_type(head) != nullptr;
}

static bool decode(struct span bytes, struct picture *picture, struct error *error)
{
    const char *type = other_type(bytes);
    return type ? codec_decode_other(type, bytes, picture, error)
                : codec_decode_png(bytes, picture, error);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct span bytes;
    struct picture picture = {};
    struct maze *maze = nullptr;
    if (source_take_all(&reading->source, false, &bytes, error) && decode(bytes, &picture, error))
        maze = recognise_maze(&picture, reading, error);
    free(picture.tones);
    return maze;
}

static bool write_maze(FILE *stream, const struct maze *maze, struct error *error)
{
    struct picture picture = {};
    bool written =
        painting_make(&picture, maze, error) && codec_encode_png(stream, &picture, error);
    free(picture.tones);
    return written;
}

const struct format png_format = {
    .name = "png",
    .extension = ".png",
    .is_binary = true,
    .options = TAKES(READ_WALL) | TAKES(READ_CELL),
    .recognise = recognise_png,
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ROOMS | HOLDS_ENDS,
    .write = write_maze,
};

const struct format picture_format = {
    .name = "picture",
    .is_binary = true,
    .options = TAKES(READ_WALL) | TAKES(READ_CELL),
    .recognise = recognise_other,
    .read = read_maze,
};
