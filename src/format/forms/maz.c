/* The .maz file of micromouse simulators: a byte for each of 16 x 16 rooms, or 32 x 32, column by
 * column from the bottom left, which sums its walls N=1 E=2 S=4 W=8. */
#include "format/draft.h"
#include "format/format.h"
#include "format/forms/wall_bits.h"

enum { CLASSIC_SIDE = 16, HALF_SIZE_SIDE = 32 };

/* Any size near those, and one stray byte, so that a damaged file gets this form's message. */
static bool recognise(struct span head, const struct reading *)
{
    if (head.length < CLASSIC_SIDE * CLASSIC_SIDE / 2 ||
        head.length > 2 * (size_t)HALF_SIZE_SIDE * HALF_SIZE_SIDE)
        return false;
    size_t strays = 0;
    for (size_t i = 0; i < head.length && strays < 2; i++)
        strays += (uint8_t)head.text[i] >= BIT_VALUES;
    return strays < 2 && span_count(head, "\1\2\3\4\5\6\7") > 0;
}

static bool read_numbers(struct maze *numbers, struct span bytes, struct error *error)
{
    for (int i = 0; i < (int)bytes.length; i++) {
        uint8_t byte = (uint8_t)bytes.text[i];
        if (byte >= BIT_VALUES)
            return error_set(
                error, "at offset %d, 0x%02x is no sum of walls, which is at most 0x0f", i, byte);
        struct point at = {i % numbers->width, i / numbers->width};
        numbers->cells[maze_index(numbers, at)] = byte;
    }
    return true;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct span bytes;
    if (!source_take_all(&reading->source, false, &bytes, error))
        return nullptr;
    int side = bytes.length > (size_t)CLASSIC_SIDE * CLASSIC_SIDE ? HALF_SIZE_SIDE : CLASSIC_SIDE;
    if (bytes.length != (size_t)side * (size_t)side) {
        error_set(error,
                  "a micromouse .maz file has 256 bytes, or 1024, but this has %zu; copy it again, "
                  "as binary",
                  bytes.length);
        return nullptr;
    }
    struct maze *maze = draft_create(MAZE_ROOMS, side, side, error);
    if (!maze || !read_numbers(maze, bytes, error))
        return draft_keep_if(false, maze);
    struct point fault = {-1, -1};
    maze = wall_bits_decode(maze, "nesw,mouse", reading, &fault, error);
    if (fault.x >= 0) {
        struct error cause = *error;
        error_set(error, "at offset %d, %s", fault.y * side + fault.x, cause.text);
    }
    return draft_keep_if(maze && draft_complete(maze, reading, error), maze);
}

const struct format maz_format = {
    .name = "maz",
    .is_binary = true,
    .options = TAKES(READ_BITS),
    .recognise = recognise,
    .read = read_maze,
};
