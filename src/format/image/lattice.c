#include "format/image/lattice.h"

#include <math.h>

#include "base/number.h"

/* A wall and a corridor together are at most this many cells. */
enum { MOST_CELLS_A_STEP = 5 };
/* Cells are square within this ratio. With this many teeth to prove it, they may be stretched. */
static const double SQUARE_RATIO = 1.15;
static const double MOST_STRETCH = 3;
enum { TEETH_FOR_STRETCH = 4 };
/* In pixels: a band narrower than this is only the rounding of an edge. */
static const double NARROWEST_BAND = 0.75;
/* Bands are even within the first ratio and uneven from the second, or from the third even if they
 * differ by one pixel. Scaling swells a band by up to so many pixels, and more in a faint ink. */
static const double EVEN_RATIO = 1.1;
static const double UNEVEN_RATIO = 1.2;
static const double DOUBLE_RATIO = 1.9;
static const double SWELLING = 1.1;
static const double FAINT_SWELLING = 2.5;
/* In pixels a cell, and the share of the edges that is_in_use asks for. */
static const double FINE_BELOW = 2.5;
static const double LEAST_IN_USE = 0.75;
/* The share of a cell that must be within the box, as a screenshot may crop the outer wall. */
static const double LEAST_CELL_SHOWN = 0.4;
/* The share of a cell, on each side, that is not looked at. */
static const double RIM = 0.2;

static double narrow_band(const struct comb *comb)
{
    return fmin(comb->wall, comb->pitch - comb->wall);
}

static bool has_two_bands(const struct comb *comb)
{
    return narrow_band(comb) >= NARROWEST_BAND;
}

static enum bands compare_bands(const struct comb *comb, bool is_faint)
{
    double narrow = narrow_band(comb);
    double wide = comb->pitch - narrow;
    if (!has_two_bands(comb) || wide <= EVEN_RATIO * narrow || wide - narrow < NARROWEST_BAND)
        return BANDS_EVEN;
    bool is_double = wide >= DOUBLE_RATIO * narrow;
    bool is_clear = is_faint
                        ? is_double && wide - narrow > FAINT_SWELLING
                        : is_double || (wide >= UNEVEN_RATIO * narrow && wide - narrow > SWELLING);
    return is_clear ? BANDS_UNEVEN : BANDS_UNCLEAR;
}

/* The size of a cell, if all the bands are cells. */
static double block_size(const struct comb *comb)
{
    return has_two_bands(comb) ? comb->pitch / 2 : comb->pitch;
}

static bool are_alike(const struct lattice *lattice, double across, double down)
{
    bool is_proved =
        min_int(lattice->across.teeth_seen, lattice->down.teeth_seen) >= TEETH_FOR_STRETCH;
    return fmax(across, down) <= (is_proved ? MOST_STRETCH : SQUARE_RATIO) * fmin(across, down);
}

/* Whether the combs tell of one kind of maze, which it then records. */
static bool agree(struct lattice *lattice, bool is_faint)
{
    const struct comb *across = &lattice->across;
    const struct comb *down = &lattice->down;
    enum bands one = compare_bands(across, is_faint);
    enum bands other = compare_bands(down, is_faint);
    lattice->is_doubled = has_two_bands(across) && has_two_bands(down);
    if (one == other)
        lattice->bands = one;
    else if (one == BANDS_UNCLEAR || other == BANDS_UNCLEAR)
        lattice->bands = lattice->is_doubled ? BANDS_UNCLEAR : BANDS_EVEN;
    else
        return false;
    return are_alike(lattice, block_size(across), block_size(down));
}

static struct runs usual_runs(const struct profile *profile, const struct profile *other)
{
    struct runs runs = {profile_usual_run(profile, INTO_FLOOR),
                        profile_usual_run(profile, INTO_WALL)};
    runs.wall = runs.wall ? runs.wall : profile_usual_run(other, INTO_FLOOR);
    runs.floor = runs.floor ? runs.floor : profile_usual_run(other, INTO_WALL);
    return runs;
}

/* A fine comb fits anything, so the coarsest is taken, and none finer than the shortest runs. */
static bool fit_coarsest(struct comb *comb, const struct profile *profile, struct runs runs)
{
    int shortest = min_int(runs.wall, runs.floor);
    for (int cells = 1; cells <= MOST_CELLS_A_STEP; cells++) {
        double guess = (double)(runs.wall + runs.floor) / cells;
        if (guess >= (shortest == 1 ? 1 : 2) && comb_fit(comb, profile, runs, guess))
            return true;
    }
    return false;
}

/* A few blocks may happen to lie on a coarser comb. They then take their size from the other. */
static bool refit(struct lattice *lattice, const struct profile *across, const struct profile *down,
                  struct runs runs)
{
    double size = fmin(block_size(&lattice->across), block_size(&lattice->down));
    return size * MOST_CELLS_A_STEP >= runs.wall + runs.floor &&
           comb_fit(&lattice->across, across, runs, size) &&
           comb_fit(&lattice->down, down, runs, size);
}

/* Almost anything lies on a lattice of a pixel or two, so such a lattice must also be in use: most
 * edges have another just a cell before them. */
static bool is_in_use(const struct comb *comb, const struct profile *profile)
{
    int reach = (int)ceil(block_size(comb));
    double total = 0;
    double near = 0;
    for (int at = 1, latest = 0; at < profile->size; at++) {
        int count = profile->edges[INTO_WALL][at] + profile->edges[INTO_FLOOR][at];
        total += count;
        near += !latest || at - latest <= reach ? count : 0;
        latest = count ? at : latest;
    }
    return !comb_is_fine(comb) || near >= LEAST_IN_USE * total;
}

bool comb_is_fine(const struct comb *comb)
{
    return block_size(comb) < FINE_BELOW && compare_bands(comb, false) == BANDS_EVEN;
}

bool lattice_find(struct lattice *lattice, const struct profile *across, const struct profile *down,
                  bool is_faint)
{
    struct runs wide = usual_runs(across, down);
    struct runs tall = usual_runs(down, across);
    if (!wide.wall || !wide.floor || !fit_coarsest(&lattice->across, across, wide) ||
        !fit_coarsest(&lattice->down, down, tall))
        return false;
    struct runs least = {min_int(wide.wall, tall.wall), min_int(wide.floor, tall.floor)};
    bool is_agreed =
        agree(lattice, is_faint) || (refit(lattice, across, down, least) &&
                                     agree(lattice, is_faint) && lattice->bands == BANDS_EVEN);
    lattice->is_in_use = is_in_use(&lattice->across, across) && is_in_use(&lattice->down, down);
    return is_agreed;
}

static struct axis all_bands(const struct comb *comb)
{
    double size = block_size(comb);
    double swelling = remainder(comb->wall, size) / 2;
    return (struct axis){.origin = comb->origin + swelling,
                         .pitch = size,
                         .width = size,
                         .slack = comb->slack + fabs(swelling)};
}

struct axis lattice_axis(const struct comb *comb, enum cells cells, int first, int end)
{
    struct axis axis = {comb->origin, comb->pitch, comb->wall, comb->slack, 0, 0, 0};
    if (cells == CELLS_ALL) {
        axis = all_bands(comb);
    } else if (cells == CELLS_AFTER_WALL) {
        axis.origin += comb->wall;
        axis.width = comb->pitch - comb->wall;
    }
    /* One pixel of a small cell may be only rounding. */
    double hidden = fmin((1 - LEAST_CELL_SHOWN) * axis.width, fmax(axis.width - 1.25, 0.5));
    axis.origin -= floor((axis.origin + hidden) / axis.pitch) * axis.pitch;
    axis.count = (int)floor((end - first + hidden - axis.width - axis.origin) / axis.pitch) + 1;
    axis.origin += first;
    axis.first = first;
    axis.end = end;
    return axis;
}

static double start_of(const struct axis *axis, int cell)
{
    return axis->origin + cell * axis->pitch;
}

bool axis_fills_box(const struct axis *axis)
{
    double allowed = axis->pitch - axis->width + axis->slack + 1;
    return fabs(axis->origin - axis->first) <= allowed &&
           fabs(start_of(axis, axis->count - 1) + axis->width - axis->end) <= allowed;
}

/* The pixels within the box whose centres lie between two places. */
static struct range pixels_between(const struct axis *axis, double from, double to)
{
    return (struct range){clamp_int((int)lround(from), axis->first, axis->end),
                          clamp_int((int)lround(to), axis->first, axis->end)};
}

static struct range without_rim(const struct axis *axis, int cell, double rim)
{
    double start = start_of(axis, cell);
    struct range range = pixels_between(axis, start + rim, start + axis->width - rim);
    int centre = clamp_int((int)floor(start + axis->width / 2), axis->first, axis->end - 1);
    return range.first < range.end ? range : (struct range){centre, centre + 1};
}

struct range axis_middle(const struct axis *axis, int cell)
{
    return without_rim(axis, cell, fmax(RIM * axis->width, axis->slack + 1));
}

struct range axis_whole(const struct axis *axis, int cell)
{
    return without_rim(axis, cell, axis->slack + 0.45);
}

struct range axis_seam(const struct axis *axis, int cell)
{
    double reach = axis->slack + 0.25;
    return pixels_between(axis, start_of(axis, cell - 1) + axis->width - reach,
                          start_of(axis, cell) + reach);
}
