#include "format/image/lattice.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/image/profile.h"

/* In cells. Beyond this the walls are thin ones that failed to fit, and no blocks. */
enum { WIDEST_BLOCK_CORRIDOR = 4 };

void lattice_finish(struct lattice *lattice)
{
    free(lattice->across.lines);
    free(lattice->down.lines);
}

/* A thin wall begins on a line of the lattice. A block also ends on one. */
static int strength_at(const struct profile *profile, int wall, int at)
{
    return profile->to_dark[at] + (wall ? 0 : profile->to_light[at]);
}

/* How far away the strongest edge near this one is: 0 unless this is its blurred fringe. */
static int distance_to_peak(const struct profile *profile, int wall, int pitch, int at)
{
    int reach = (pitch - 1) / 2;
    int peak = max_int(at - reach, 0);
    for (int near = peak; near <= min_int(at + reach, profile->size); near++)
        if (strength_at(profile, wall, near) > strength_at(profile, wall, peak))
            peak = near;
    return abs(peak - at);
}

/* Lays lines about `pitch` apart, following the edges so that a pitch need not be whole. Fails if
 * an edge is far from where a line could be, but for a little blur, or a letter within a room. */
static bool fit_axis(struct lattice_axis *axis, const struct profile *profile, int wall, int pitch)
{
    int tolerance = pitch / 4;
    int last = profile->end - wall;
    int line = axis->lines[0] = profile->first;
    long total = 0;
    long astray = 0;
    axis->wall = wall;
    axis->cell_count = 0;
    for (int at = line + 1; at <= last; at++) {
        int strength = strength_at(profile, wall, at);
        int distance = strength ? distance_to_peak(profile, wall, pitch, at) : 0;
        total += strength;
        astray += distance > tolerance ? strength : 0;
        if (at < last && (!strength || distance))
            continue;
        int steps = (at - line + pitch / 2) / pitch;
        if (abs(at - line - steps * pitch) > tolerance + (pitch > 4 ? steps / 2 : 0)) {
            if (at == last || tolerance == 0 || !wall)
                return false;
            astray += strength;
            continue;
        }
        for (int step = 1; step <= steps; step++)
            axis->lines[++axis->cell_count] = line + (at - line) * step / steps;
        line = steps ? at : line;
    }
    return axis->cell_count > 0 && astray * 8 <= total;
}

static bool fit_evenly(struct lattice *lattice, const struct profile *across,
                       const struct profile *down, int wall, int pitch)
{
    return fit_axis(&lattice->across, across, wall, pitch) &&
           fit_axis(&lattice->down, down, wall, pitch);
}

static bool fit_rooms(struct lattice_axis *axis, const struct profile *profile)
{
    return 2 * profile->corridor >= 3 * profile->wall &&
           fit_axis(axis, profile, profile->wall, profile->wall + profile->corridor);
}

/* A picture that picture_paint made has no margin, its start fills a cell exactly, and any thin
 * wall shows its thickness at the top left corner. */
static bool fit_painted(struct lattice *lattice, const struct picture *picture,
                        struct profile across, struct profile down)
{
    size_t size = (size_t)picture->width * (size_t)picture->height;
    const uint8_t *start = memchr(picture->tones, TONE_START, size);
    if (!start)
        return false;
    int side = 1;
    int room =
        min_int(picture->width - (int)((start - picture->tones) % picture->width), picture->height);
    while (side < room && start[side] == TONE_START)
        side++;
    int wall = 0;
    while (wall < side && picture_at(picture, wall, wall) == TONE_WALL)
        wall++;
    wall = wall < side ? wall : 0;
    across.first = down.first = 0;
    across.end = picture->width;
    down.end = picture->height;
    return picture->width % (side + wall) == wall && picture->height % (side + wall) == wall &&
           fit_evenly(lattice, &across, &down, wall, side + wall);
}

static int least_known(int a, int b)
{
    return a && b ? min_int(a, b) : a + b;
}

static bool fit(struct lattice *lattice, const struct profile *across, const struct profile *down,
                struct error *error)
{
    int corridor = least_known(across->corridor, down->corridor);
    int wall = least_known(across->wall, down->wall);
    if (!wall || !corridor)
        return error_set(error, "found no corridors between dark walls in the picture; draw the "
                                "walls dark on a light ground");
    if (across->wall && down->wall && fit_rooms(&lattice->across, across) &&
        fit_rooms(&lattice->down, down))
        return true;
    int unit = min_int(wall, corridor);
    return (corridor <= WIDEST_BLOCK_CORRIDOR * unit &&
            fit_evenly(lattice, across, down, 0, unit)) ||
           error_set(error, "the walls in the picture do not lie on a square grid; crop it to the "
                            "maze alone, or save it at its original size");
}

bool lattice_find(struct lattice *lattice, const struct picture *picture, struct error *error)
{
    struct profile across = {0};
    struct profile down = {0};
    lattice->across.lines = calloc((size_t)picture->width + 1, sizeof(int));
    lattice->down.lines = calloc((size_t)picture->height + 1, sizeof(int));
    bool found = false;
    if (lattice->across.lines && lattice->down.lines && profile_picture(picture, &across, &down))
        found = fit_painted(lattice, picture, across, down) || fit(lattice, &across, &down, error);
    else
        error_no_memory(error);
    profile_finish(&across);
    profile_finish(&down);
    return found;
}
