#include "format/lattice.h"

#include <stdlib.h>

#include "base/number.h"

enum { LONGEST_RUN = 512, WIDEST_BLOCK_CORRIDOR = 4 };

enum { WALL_BEGINS = 1, WALL_ENDS = 2 };

/* What changes along one axis: flags for each coordinate, and the span of the maze. */
struct profile {
    uint8_t *edges;
    int first, end;
};

struct survey {
    struct profile across, down;
    size_t dark_runs[LONGEST_RUN], light_runs[LONGEST_RUN]; /* how many have each length */
};

void lattice_finish(struct lattice *lattice)
{
    free(lattice->across.lines);
    free(lattice->down.lines);
}

/* Records a change between dark and light at `at`. `*since` is the place of the one before on the
 * same line of pixels, or -1: the margin is no corridor. */
static inline void record_edge(struct survey *survey, struct profile *profile, int at, int *since,
                               bool to_dark)
{
    profile->edges[at] |= to_dark ? WALL_BEGINS : WALL_ENDS;
    if (*since >= 0 && at - *since < LONGEST_RUN)
        (to_dark ? survey->light_runs : survey->dark_runs)[at - *since]++;
    *since = at;
}

static bool is_dark(const struct picture *picture, int x, int y)
{
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height &&
           picture_at(picture, x, y) == TONE_WALL;
}

static bool find_edges(struct survey *survey, const struct picture *picture)
{
    int *column_since = malloc(((size_t)picture->width + 1) * sizeof *column_since);
    if (!column_since)
        return false;
    for (int x = 0; x <= picture->width; x++)
        column_since[x] = -1;
    for (int y = 0; y <= picture->height; y++) {
        int row_since = -1;
        bool was_dark = false;
        for (int x = 0; x <= picture->width; x++) {
            bool dark = is_dark(picture, x, y);
            if (dark != was_dark)
                record_edge(survey, &survey->across, x, &row_since, dark);
            if (dark != is_dark(picture, x, y - 1))
                record_edge(survey, &survey->down, y, &column_since[x], dark);
            was_dark = dark;
        }
    }
    free(column_since);
    return true;
}

/* The shortest length that is common, so that a few stray pixels do not count; 0 if none. */
static int shortest_common(const size_t *runs)
{
    size_t most = 0;
    for (int length = 1; length < LONGEST_RUN; length++)
        most = runs[length] > most ? runs[length] : most;
    int length = 1;
    while (most && runs[length] * 6 < most)
        length++;
    /* Scaling blurs one length into its neighbours. */
    while (length > 2 && length + 1 < LONGEST_RUN && runs[length + 1] > runs[length])
        length++;
    return most ? length : 0;
}

static void crop(struct profile *profile, int size)
{
    profile->end = size;
    while (profile->first < size && !profile->edges[profile->first])
        profile->first++;
    while (profile->end > profile->first && !profile->edges[profile->end])
        profile->end--;
}

/* A written picture has no margin, and its start fills a cell exactly. Returns the cell's side, or
 * 0 for any other picture. */
static int measure_written_start(const struct picture *picture)
{
    size_t size = (size_t)picture->width * (size_t)picture->height;
    const uint8_t *start = memchr(picture->tones, TONE_START, size);
    int side = 0;
    while (start && start + side < picture->tones + size && start[side] == TONE_START)
        side++;
    /* A start as wide as the picture runs on into its next line. */
    return min_int(side, picture->width);
}

/* Lays lines at about `pitch` apart from the first edge to `last`, following the edges of the kinds
 * given. Fails if an edge is far from where a line could be. */
static bool fit_lines(struct lattice_axis *axis, const struct profile *profile, int last,
                      unsigned kinds, int pitch)
{
    int tolerance = pitch / 4;
    int line = axis->lines[0] = profile->first;
    axis->cell_count = 0;
    for (int at = line + 1; at <= last; at++) {
        if (at < last && !(profile->edges[at] & kinds))
            continue;
        int steps = (at - line + pitch / 2) / pitch;
        if (abs(at - line - steps * pitch) > tolerance + (steps - 1) * (pitch > 4) / 2)
            return false;
        for (int step = 1; step <= steps; step++)
            axis->lines[++axis->cell_count] = line + (at - line) * step / steps;
        line = steps ? at : line;
    }
    return axis->cell_count > 0;
}

static bool fit(struct lattice *lattice, const struct survey *survey, int wall, int pitch)
{
    unsigned kinds = wall ? WALL_BEGINS : WALL_BEGINS | WALL_ENDS;
    lattice->kind = wall ? MAZE_ROOMS : MAZE_BLOCKS;
    lattice->wall = wall;
    return fit_lines(&lattice->across, &survey->across, survey->across.end - wall, kinds, pitch) &&
           fit_lines(&lattice->down, &survey->down, survey->down.end - wall, kinds, pitch);
}

static bool fit_written(struct lattice *lattice, struct survey *survey,
                        const struct picture *picture)
{
    int side = measure_written_start(picture);
    int wall = 0;
    while (wall < side && is_dark(picture, wall, wall))
        wall++;
    wall %= max_int(side, 1);
    survey->across.end = picture->width;
    survey->down.end = picture->height;
    return side > 0 && fit(lattice, survey, wall, side + wall);
}

static bool fit_any(struct lattice *lattice, struct survey *survey, const struct picture *picture,
                    struct error *error)
{
    if (fit_written(lattice, survey, picture))
        return true;
    crop(&survey->across, picture->width);
    crop(&survey->down, picture->height);
    int thickness = shortest_common(survey->dark_runs);
    int corridor = shortest_common(survey->light_runs);
    if (!thickness || !corridor)
        return error_set(error, "found no corridors between dark walls in the picture; draw the "
                                "walls dark on a light ground");
    int unit = min_int(thickness, corridor);
    if (2 * corridor >= 3 * thickness && fit(lattice, survey, thickness, thickness + corridor))
        return true;
    return (corridor <= WIDEST_BLOCK_CORRIDOR * unit && fit(lattice, survey, 0, unit)) ||
           error_set(error, "the walls in the picture do not lie on a square grid; crop it to the "
                            "maze alone, with no caption or frame");
}

bool lattice_find(struct lattice *lattice, const struct picture *picture, struct error *error)
{
    size_t columns = (size_t)picture->width + 1;
    size_t rows = (size_t)picture->height + 1;
    struct survey survey = {.across.edges = calloc(columns, 1), .down.edges = calloc(rows, 1)};
    lattice->across.lines = calloc(columns, sizeof(int));
    lattice->down.lines = calloc(rows, sizeof(int));
    bool found = survey.across.edges && survey.down.edges && lattice->across.lines &&
                         lattice->down.lines && find_edges(&survey, picture)
                     ? fit_any(lattice, &survey, picture, error)
                     : error_no_memory(error);
    free(survey.across.edges);
    free(survey.down.edges);
    return found;
}
