#include "export/cairo/indexed.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* A colour is flat if so many pixels have it. Any other may be so far off, as a sum of squares. */
enum { FLAT_PIXELS = 32, UNNOTICED_ERROR = 3 * 12 * 12 };

struct tally {
    uint32_t colour;
    int pixels;
    unsigned char index;
};

/* The pixels from `x` on that are alike. */
static int run_length(const uint32_t *row, int x, int width)
{
    int end = x + 1;
    while (end < width && row[end] == row[x])
        end++;
    return end - x;
}

static struct tally *tally_of(GHashTable *tallies, uint32_t colour)
{
    struct tally *tally = g_hash_table_lookup(tallies, &colour);
    if (!tally) {
        tally = g_new(struct tally, 1);
        *tally = (struct tally){.colour = colour};
        g_hash_table_add(tallies, tally);
    }
    return tally;
}

static int commonest_first(const void *one, const void *other)
{
    return ((const struct tally *)other)->pixels - ((const struct tally *)one)->pixels;
}

/* Gives it an entry of its own, or else the nearest. */
static void choose_index(struct indexed *indexed, struct tally *tally)
{
    const unsigned char levels[] = {tally->colour >> 16 & 0xff, tally->colour >> 8 & 0xff,
                                    tally->colour & 0xff};
    int least = INT_MAX;
    for (int index = 0; index < indexed->colour_count; index++) {
        int error = 0;
        for (int i = 0; i < 3; i++)
            error +=
                (levels[i] - indexed->palette[index][i]) * (levels[i] - indexed->palette[index][i]);
        if (error < least) {
            least = error;
            tally->index = (unsigned char)index;
        }
    }
    if (indexed->colour_count < MOST_INDEXED_COLOURS &&
        (tally->pixels >= FLAT_PIXELS || least > UNNOTICED_ERROR)) {
        tally->index = (unsigned char)indexed->colour_count++;
        memcpy(indexed->palette[tally->index], levels, sizeof levels);
    }
}

struct indexed indexed_of(struct raster raster)
{
    struct indexed indexed = {.pixels = malloc((size_t)raster.width * (size_t)raster.height)};
    if (!indexed.pixels)
        return indexed;
    GHashTable *tallies = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, nullptr);
    for (ptrdiff_t y = 0; y < raster.height; y++) {
        const uint32_t *row = raster.colours + y * raster.stride;
        for (int x = 0, length; x < raster.width; x += length)
            tally_of(tallies, row[x])->pixels += length = run_length(row, x, raster.width);
    }
    GList *sorted = g_list_sort(g_hash_table_get_keys(tallies), commonest_first);
    for (GList *item = sorted; item; item = item->next)
        choose_index(&indexed, item->data);
    g_list_free(sorted);
    for (ptrdiff_t y = 0; y < raster.height; y++) {
        const uint32_t *row = raster.colours + y * raster.stride;
        for (int x = 0, length; x < raster.width; x += length) {
            length = run_length(row, x, raster.width);
            memset(indexed.pixels + y * raster.width + x, tally_of(tallies, row[x])->index,
                   (size_t)length);
        }
    }
    g_hash_table_destroy(tallies);
    return indexed;
}
