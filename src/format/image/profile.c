#include "format/image/profile.h"

#include <stdlib.h>

#include "base/number.h"

struct band {
    int top, end;
    long dark; /* pixels */
};

void profile_finish(struct profile *profile)
{
    free(profile->to_dark);
    free(profile->to_light);
}

static bool profile_init(struct profile *profile, int size)
{
    profile->size = size;
    profile->to_dark = calloc((size_t)size + 1, sizeof(int));
    profile->to_light = calloc((size_t)size + 1, sizeof(int));
    return profile->to_dark && profile->to_light;
}

static int count_dark(const struct picture *picture, int y)
{
    int count = 0;
    for (int x = 0; y < picture->height && x < picture->width; x++)
        count += picture_at(picture, x, y) == TONE_WALL;
    return count;
}

/* The lines of pixels that hold the maze. Where blank lines part the picture into bands, and one
 * with a wall along its top and bottom has most of the dark, the others are a caption. */
static struct band find_maze_band(const struct picture *picture)
{
    struct band darkest = {0};
    struct band band = {0};
    long total = 0;
    for (int y = 0; y <= picture->height; y++) {
        int dark = count_dark(picture, y);
        total += dark;
        band = dark ? (struct band){band.top, y + 1, band.dark + dark} : (struct band){y + 1, 0, 0};
        if (band.dark > darkest.dark)
            darkest = band;
    }
    bool is_walled = darkest.dark * 3 > total * 2 &&
                     count_dark(picture, darkest.top) * 3 > picture->width &&
                     count_dark(picture, darkest.end - 1) * 3 > picture->width;
    return is_walled ? darkest : (struct band){0, picture->height, total};
}

/* `*since` is the place of the change before on the same line of pixels, or -1: a margin is no
 * corridor. */
static inline void record_change(struct profile *profile, int at, int *since, bool to_dark)
{
    (to_dark ? profile->to_dark : profile->to_light)[at]++;
    if (*since >= 0 && at - *since < LONGEST_RUN)
        (to_dark ? profile->light_runs : profile->dark_runs)[at - *since]++;
    *since = at;
}

static inline bool is_dark(const struct picture *picture, struct band band, int x, int y)
{
    return x < picture->width && y >= band.top && y < band.end &&
           picture_at(picture, x, y) == TONE_WALL;
}

static bool record_changes(const struct picture *picture, struct profile *across,
                           struct profile *down)
{
    int *column_since = malloc(((size_t)picture->width + 1) * sizeof *column_since);
    if (!column_since)
        return false;
    for (int x = 0; x <= picture->width; x++)
        column_since[x] = -1;
    struct band band = find_maze_band(picture);
    for (int y = band.top; y <= band.end; y++) {
        int row_since = -1;
        bool was_dark = false;
        for (int x = 0; x <= picture->width; x++) {
            bool dark = is_dark(picture, band, x, y);
            if (dark != was_dark)
                record_change(across, x, &row_since, dark);
            if (dark != is_dark(picture, band, x, y - 1))
                record_change(down, y, &column_since[x], dark);
            was_dark = dark;
        }
    }
    free(column_since);
    return true;
}

/* A rare length is passed over: it is a speck at a blurred corner. */
static int shortest_common(const int *runs)
{
    int most = 0;
    for (int length = 1; length < LONGEST_RUN; length++)
        most = max_int(most, runs[length]);
    int length = 1;
    while (runs[length] < divide_up(most, 6))
        length++;
    /* Scaling blurs one length into its neighbours, but not as far as its double. */
    for (int near = length, end = min_int(2 * length, LONGEST_RUN); near < end; near++)
        if (runs[near] > runs[length])
            length = near;
    return most ? length : 0;
}

static void summarise(struct profile *profile)
{
    profile->end = profile->size;
    while (profile->first < profile->size && !profile->to_dark[profile->first])
        profile->first++;
    while (profile->end > profile->first && !profile->to_light[profile->end])
        profile->end--;
    profile->wall = shortest_common(profile->dark_runs);
    profile->corridor = shortest_common(profile->light_runs);
}

bool profile_picture(const struct picture *picture, struct profile *across, struct profile *down)
{
    if (!profile_init(across, picture->width) || !profile_init(down, picture->height) ||
        !record_changes(picture, across, down))
        return false;
    summarise(across);
    summarise(down);
    return true;
}
