#include "format/image/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

/* A length this many times rarer than the commonest is a speck at a blurred corner, or a letter. */
enum { RARE_RUN = 6 };

void profile_finish(struct profile *profile)
{
    free(profile->walls);
}

static bool profile_init(struct profile *profile, int size)
{
    profile->size = size;
    profile->walls = calloc((size_t)size, (1 + EDGE_COUNT) * sizeof(int));
    for (ptrdiff_t edge = 0; profile->walls && edge < EDGE_COUNT; edge++)
        profile->edges[edge] = profile->walls + (1 + edge) * size;
    return profile->walls != nullptr;
}

/* `*since` is the place of the edge before on the same line of pixels, or 0. A run that touches the
 * box is not counted, as an outer wall may be cropped or thickened. */
static inline void record_edge(struct profile *profile, int at, int *since, bool is_wall, int times)
{
    enum edge edge = is_wall ? INTO_WALL : INTO_FLOOR;
    profile->edges[edge][at] += times;
    if (*since && at - *since < LONGEST_RUN)
        profile->runs[edge][at - *since] += times;
    *since = at;
}

/* What is known of a column of pixels, down to the row before. */
struct column {
    bool is_wall;
    int since;
};

/* For a row of pixels that comes `times` times over. */
static void record_row(const uint8_t *tones, const struct ink *ink, int y, int times,
                       struct column *columns, struct profile *across, struct profile *down)
{
    int since = 0;
    int wall_count = 0;
    bool was_wall = ink->stuff[tones[0]] == WALL;
    for (int x = 0, width = across->size; x < width; x++) {
        bool is_wall = ink->stuff[tones[x]] == WALL;
        if (is_wall != was_wall)
            record_edge(across, x, &since, is_wall, times);
        if (is_wall != columns[x].is_wall && y > 0)
            record_edge(down, y, &columns[x].since, is_wall, 1);
        columns[x].is_wall = was_wall = is_wall;
        if (is_wall) {
            across->walls[x] += times;
            wall_count++;
        }
    }
    for (int i = 0; i < times; i++)
        down->walls[y + i] = wall_count;
}

bool profile_box(const struct picture *picture, const struct ink *ink, struct pixel_box box,
                 struct profile *across, struct profile *down)
{
    size_t width = (size_t)(box.right - box.left);
    struct column *columns = calloc(width, sizeof *columns);
    bool has_room =
        columns && profile_init(across, (int)width) && profile_init(down, box.bottom - box.top);
    for (int y = box.top, end = y; has_room && y < box.bottom; y = end) {
        const uint8_t *tones = picture_row(picture, y) + box.left;
        do
            end++;
        while (end < box.bottom && !memcmp(tones, picture_row(picture, end) + box.left, width));
        record_row(tones, ink, y - box.top, end - y, columns, across, down);
    }
    free(columns);
    return has_room;
}

double profile_count_edges(const struct profile *profile, int first, int end)
{
    double count = 0;
    for (int at = first; at < end; at++)
        count += profile->edges[INTO_WALL][at] + profile->edges[INTO_FLOOR][at];
    return count;
}

int profile_usual_run(const struct profile *profile, enum edge ending)
{
    const int *runs = profile->runs[ending];
    int most = 0;
    for (int length = 1; length < LONGEST_RUN; length++)
        most = max_int(most, runs[length]);
    int length = 1;
    while (runs[length] < divide_up(most, RARE_RUN))
        length++;
    /* Scaling blurs one length into its neighbours, but not as far as its double. */
    for (int near = length, end = min_int(2 * length, LONGEST_RUN); near < end; near++)
        if (runs[near] > runs[length])
            length = near;
    return most ? length : 0;
}
