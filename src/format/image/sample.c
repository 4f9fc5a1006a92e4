#include "format/image/sample.h"

#include <string.h>

#include "base/number.h"

/* Shares of a cell or a seam. Ink makes it a wall, mixed, or lettered; less is specks. */
static const double WALL_SHARE = 0.75;
static const double MIXED_SHARE = 0.35;
static const double LETTER_SHARE = 0.0625;
/* A solution line of one pixel in a wide corridor is little more than this. */
static const double PAINT_SHARE = 0.03;

struct sums {
    int count[STUFF_COUNT];
    int levels[STUFF_COUNT];
};

static struct sample sample_of(const struct ink *ink, const struct sums *sums,
                               enum sample_look look)
{
    enum stuff stuff = look == LOOK_WALL ? WALL : look == LOOK_PAINT ? PAINT : FLOOR;
    int count = max_int(sums->count[stuff], 1);
    int level = (sums->levels[stuff] + count / 2) / count;
    return (struct sample){(uint8_t)look, (uint8_t)ink_depth(ink, level), 0, false};
}

static uint8_t commonest_paint(const struct picture *picture, const struct ink *ink,
                               struct pixel_box box)
{
    int counts[PIXEL_HUE_COUNT] = {};
    int levels[PIXEL_HUE_COUNT] = {};
    int best = GREY;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++) {
            int tone = picture_row(picture, y)[x];
            if (ink->stuff[tone] != PAINT)
                continue;
            levels[hue_of(tone)] += level_of(tone);
            best = ++counts[hue_of(tone)] > counts[best] ? (int)hue_of(tone) : best;
        }
    return (uint8_t)(best * LEVEL_COUNT + levels[best] / max_int(counts[best], 1));
}

static bool is_one_tone(const struct picture *picture, struct pixel_box box)
{
    const uint8_t *first = picture_row(picture, box.top) + box.left;
    size_t width = (size_t)(box.right - box.left);
    for (int y = box.top + 1; y < box.bottom; y++)
        if (memcmp(first, picture_row(picture, y) + box.left, width) != 0)
            return false;
    return memcmp(first, first + 1, width - 1) == 0;
}

static enum sample_look look_of_cell(const struct sums *sums, double area)
{
    int wall = sums->count[WALL];
    /* JPEG smears a mark's colour over the walls beside it. */
    if (wall >= WALL_SHARE * area || (2 * wall > area && !sums->count[FLOOR]))
        return LOOK_WALL;
    if (sums->count[PAINT] >= PAINT_SHARE * area)
        return LOOK_PAINT;
    if (wall >= MIXED_SHARE * area)
        return LOOK_MIXED;
    return wall >= LETTER_SHARE * area ? LOOK_LETTER : LOOK_FLOOR;
}

struct sample sample_cell(const struct picture *picture, const struct ink *ink,
                          struct pixel_box box)
{
    if (is_one_tone(picture, box))
        return sample_pixel(ink, picture_row(picture, box.top)[box.left]);
    struct sums sums = {};
    for (int y = box.top; y < box.bottom; y++) {
        const uint8_t *tones = picture_row(picture, y);
        for (int x = box.left; x < box.right; x++) {
            sums.count[ink->stuff[tones[x]]]++;
            sums.levels[ink->stuff[tones[x]]] += level_of(tones[x]);
        }
    }
    struct sample sample = sample_of(ink, &sums, look_of_cell(&sums, (double)box_area(box)));
    sample.is_pure = sums.count[WALL] == 0 || sums.count[FLOOR] == 0;
    if (sample.look == LOOK_PAINT)
        sample.tone = commonest_paint(picture, ink, box);
    return sample;
}

/* Adds the pixel across the seam that is most like a wall. Paint hides the floor, but no wall. */
static void add_deepest(struct sums *sums, const struct ink *ink, const uint8_t *pixel, int count,
                        ptrdiff_t step)
{
    int deepest[STUFF_COUNT] = {-1, -1, -1};
    for (int i = 0; i < count; i++, pixel += step)
        deepest[ink->stuff[*pixel]] =
            max_int(deepest[ink->stuff[*pixel]], ink_depth(ink, level_of(*pixel)));
    enum stuff stuff = deepest[WALL] >= 0 ? WALL : deepest[PAINT] >= 0 ? PAINT : FLOOR;
    sums->count[stuff]++;
    sums->levels[stuff] += ink_depth(ink, max_int(deepest[stuff], deepest[FLOOR]));
}

struct sample sample_seam(const struct picture *picture, const struct ink *ink,
                          struct pixel_box box, bool is_upright)
{
    if (box_is_empty(box))
        return (struct sample){.look = LOOK_FLOOR};
    struct sums sums = {};
    const uint8_t *corner = picture_row(picture, box.top) + box.left;
    int width = box.right - box.left;
    int height = box.bottom - box.top;
    ptrdiff_t along = is_upright ? picture->width : 1;
    for (int i = 0; i < (is_upright ? height : width); i++)
        add_deepest(&sums, ink, corner + i * along, is_upright ? width : height,
                    is_upright ? 1 : picture->width);
    int wall = sums.count[WALL];
    int plain = wall + sums.count[FLOOR];
    if (sums.count[PAINT] >= WALL_SHARE * (plain + sums.count[PAINT]) && !wall)
        return sample_of(ink, &sums, LOOK_PAINT);
    return sample_of(ink, &sums,
                     wall >= WALL_SHARE * plain    ? LOOK_WALL
                     : wall >= MIXED_SHARE * plain ? LOOK_MIXED
                                                   : LOOK_FLOOR);
}

static bool is_all(const struct ink *ink, const uint8_t *pixel, int count, ptrdiff_t step,
                   enum stuff stuff)
{
    for (int i = 0; i < count; i++)
        if (ink->stuff[pixel[i * step]] != stuff)
            return false;
    return true;
}

bool sample_is_crossed(const struct picture *picture, const struct ink *ink, struct pixel_box box,
                       bool is_wall)
{
    const uint8_t *corner = picture_row(picture, box.top) + box.left;
    enum stuff other = is_wall ? FLOOR : WALL;
    int width = box.right - box.left;
    int height = box.bottom - box.top;
    /* The outermost lines may be a neighbour's blur. */
    for (ptrdiff_t y = 1; y < height - 1; y++)
        if (is_all(ink, corner + y * picture->width, width, 1, other))
            return true;
    for (int x = 1; x < width - 1; x++)
        if (is_all(ink, corner + x, height, picture->width, other))
            return true;
    return false;
}
