#include "format/image/tracing.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/draft.h"

/* A chequered flag or a heavy letter may stand at each end. More are a lattice out of step. */
enum { MOST_MIXED_CELLS = 2 };
/* How far from its usual tone each thing may be, as a share of the contrast of wall and floor. A
 * thin wall that falls between two pixels keeps little of its own. */
static const double FLOOR_VARIES = 0.25;
static const double BLOCK_VARIES = 0.4;
static const double OPENING_VARIES = 0.18;
static const double THIN_WALL_FADES = 0.72;

/* In levels: the smoothed edge of paint, where too little colour is left for it to have a hue. */
enum { DEEPEST_FRINGE = 7 };

/* Fewer walls than this may come in pairs by chance. */
enum { LEAST_WALL_PAIRS = 8 };

/* What is the same all down a column of cells, and the sample of the latest. */
struct strip {
    struct range middle, seam;
    struct sample latest;
};

static void sight(struct sightings *sightings, struct point cell)
{
    if (sightings->count++ == 0)
        sightings->first = cell;
    sightings->last = cell;
}

static struct pixel_box box_of(struct range across, struct range down)
{
    return (struct pixel_box){across.first, down.first, across.end, down.end};
}

struct sample tracing_sample(const struct tracing *tracing, struct point cell)
{
    return sample_cell(
        tracing->picture, &tracing->ink,
        box_of(axis_middle(&tracing->across, cell.x), axis_middle(&tracing->down, cell.y)));
}

static void record_oddity(struct tracing *tracing, struct point cell, struct sample sample)
{
    if (sample.look == LOOK_PAINT)
        sight(&tracing->paints[sample.tone], cell);
    if (sample.look == LOOK_LETTER || sample.look == LOOK_MIXED)
        sight(&tracing->figures, cell);
    tracing->mixed_count += sample.look == LOOK_MIXED;
    if (sample.is_pure)
        return;

    struct pixel_box whole =
        box_of(axis_whole(&tracing->across, cell.x), axis_whole(&tracing->down, cell.y));
    if (sample_is_crossed(tracing->picture, &tracing->ink, whole, sample.look == LOOK_WALL))
        sight(&tracing->crossed, cell);
}

static bool is_inner(const struct maze *maze, struct point cell)
{
    return cell.x > 0 && cell.y > 0 && cell.x < maze->width - 1 && cell.y < maze->height - 1;
}

static inline void record_cell(struct tracing *tracing, struct point cell, struct sample sample)
{
    if (sample.look > LOOK_WALL || !sample.is_pure)
        record_oddity(tracing, cell, sample);
    if (sample.look == LOOK_WALL) {
        tracing->wall_depths.of[sample.depth] += is_inner(tracing->maze, cell);
        return;
    }
    tracing->floor_depths.of[sample.depth] += sample.look == LOOK_FLOOR;
    tracing->floor_count++;
    tracing->maze->cells[maze_index(tracing->maze, cell)] = CELL_FLOOR;
}

/* Where paint is about, a seam may not be what it looks like. LOOK_MIXED if there is no telling. */
static enum sample_look judge_seam(struct sample seam, struct sample one, struct sample other)
{
    int painted = (one.look == LOOK_PAINT) + (other.look == LOOK_PAINT);
    int beside = max_int(one.depth, other.depth);
    if (seam.look == LOOK_WALL && painted == 1) {
        int floor = (one.look == LOOK_PAINT ? other : one).depth;
        return seam.depth - floor > DEEPEST_FRINGE ? LOOK_WALL : LOOK_MIXED;
    }
    if (seam.look != LOOK_PAINT)
        return seam.look;
    /* A coloured wall needs another ink. A thin one beside paint merely takes on its hue. */
    if (!painted)
        return LOOK_MIXED;
    return seam.depth - beside > (1 - THIN_WALL_FADES) * (LEVEL_COUNT - beside) + 1 ? LOOK_WALL
                                                                                    : LOOK_FLOOR;
}

static void record_seam(struct tracing *tracing, struct point cell, enum direction side,
                        struct pixel_box box, struct sample one, struct sample other)
{
    if (one.look == LOOK_WALL || other.look == LOOK_WALL)
        return;
    struct sample seam = sample_seam(tracing->picture, &tracing->ink, box, side == WEST);
    enum sample_look look = judge_seam(seam, one, other);
    if (look == LOOK_MIXED) {
        sight(&tracing->broken, cell);
        return;
    }
    bool is_open = look == LOOK_FLOOR;
    if (is_open)
        maze_open_passage(tracing->maze, cell, side);
    ++*(is_open ? &tracing->open_count : &tracing->shut_count);
    struct level_tally *depths = is_open ? &tracing->open_depths : &tracing->shut_depths;
    if (one.look != LOOK_PAINT && other.look != LOOK_PAINT)
        depths->of[max_int(seam.depth - max_int(one.depth, other.depth), 0)]++;
}

static void trace_row(struct tracing *tracing, struct strip *columns, int y, bool has_seams)
{
    struct range middle = axis_middle(&tracing->down, y);
    struct range seam = axis_seam(&tracing->down, y);
    const uint8_t *tones = picture_row(tracing->picture, middle.first);
    for (struct point cell = {0, y}; cell.x < tracing->across.count; cell.x++) {
        struct strip *column = &columns[cell.x];
        struct pixel_box box = box_of(column->middle, middle);
        struct sample sample = box.right - box.left == 1 && box.bottom - box.top == 1
                                   ? sample_pixel(&tracing->ink, tones[box.left])
                                   : sample_cell(tracing->picture, &tracing->ink, box);
        record_cell(tracing, cell, sample);
        if (!has_seams)
            continue;
        if (cell.x > 0)
            record_seam(tracing, cell, WEST, box_of(column->seam, middle), column[-1].latest,
                        sample);
        if (y > 0)
            record_seam(tracing, cell, NORTH, box_of(column->middle, seam), column->latest, sample);
        column->latest = sample;
    }
}

static void trace_outer_seam(struct tracing *tracing, struct point cell, enum direction side)
{
    bool is_upright = side == WEST || side == EAST;
    struct pixel_box box = is_upright ? box_of(axis_seam(&tracing->across, cell.x + (side == EAST)),
                                               axis_middle(&tracing->down, cell.y))
                                      : box_of(axis_middle(&tracing->across, cell.x),
                                               axis_seam(&tracing->down, cell.y + (side == SOUTH)));
    if (maze_is_floor(tracing->maze, cell) &&
        sample_seam(tracing->picture, &tracing->ink, box, is_upright).look != LOOK_WALL)
        tracing->maze->cells[maze_index(tracing->maze, cell)] |= (uint8_t)side_bit(side);
}

static void trace_outer_wall(struct tracing *tracing)
{
    const struct maze *maze = tracing->maze;
    for (int x = 0; x < maze->width; x++) {
        trace_outer_seam(tracing, (struct point){x, 0}, NORTH);
        trace_outer_seam(tracing, (struct point){x, maze->height - 1}, SOUTH);
    }
    for (int y = 0; y < maze->height; y++) {
        trace_outer_seam(tracing, (struct point){0, y}, WEST);
        trace_outer_seam(tracing, (struct point){maze->width - 1, y}, EAST);
    }
}

static struct pixel_box find_floor_extent(const struct maze *maze)
{
    struct pixel_box box = {maze->width, maze->height, 0, 0};
    for (int y = 0; y < maze->height; y++) {
        const uint8_t *cells = maze->cells + y * maze->stride;
        int first = 0;
        int end = maze->width;
        while (first < end && !cells[first])
            first++;
        while (first < end && !cells[end - 1])
            end--;
        if (first < end)
            box = (struct pixel_box){min_int(box.left, first), min_int(box.top, y),
                                     max_int(box.right, end), y + 1};
    }
    return box;
}

bool tracing_make(struct tracing *tracing, bool has_seams, struct error *error)
{
    maze_destroy(tracing->maze);
    *tracing = (struct tracing){.picture = tracing->picture,
                                .ink = tracing->ink,
                                .across = tracing->across,
                                .down = tracing->down};
    tracing->maze = draft_create(MAZE_BLOCKS, tracing->across.count, tracing->down.count, error);
    if (!tracing->maze)
        return false;
    tracing->maze->kind = has_seams ? MAZE_ROOMS : MAZE_BLOCKS; /* rooms too begin solid */
    struct strip *columns = calloc((size_t)tracing->across.count, sizeof *columns);
    if (!columns)
        return error_no_memory(error);
    for (int x = 0; x < tracing->across.count; x++)
        columns[x] = (struct strip){.middle = axis_middle(&tracing->across, x),
                                    .seam = axis_seam(&tracing->across, x)};
    for (int y = 0; y < tracing->down.count; y++)
        trace_row(tracing, columns, y, has_seams);
    free(columns);
    if (has_seams)
        trace_outer_wall(tracing);
    tracing->floor_extent = find_floor_extent(tracing->maze);
    return true;
}

void tracing_ignore_seams(struct tracing *tracing)
{
    struct maze *maze = tracing->maze;
    maze->kind = MAZE_BLOCKS;
    for (ptrdiff_t i = 0; i < maze->height * maze->stride; i++)
        maze->cells[i] &= CELL_FLOOR;
}

/* Whether all are near the median, as a share of the contrast. */
static bool varies_within(const struct level_tally *tally, double below, double above, int contrast)
{
    int usual = tally_median(tally);
    return tally_is_within(tally, usual - below * contrast, usual + above * contrast);
}

static bool has_two_tones(const struct tracing *tracing)
{
    bool has_rooms = tracing->maze->kind == MAZE_ROOMS;
    const struct level_tally *floors = has_rooms ? &tracing->open_depths : &tracing->floor_depths;
    const struct level_tally *walls = has_rooms ? &tracing->shut_depths : &tracing->wall_depths;
    if (!tally_count(floors) || !tally_count(walls))
        return !tracing->ink.is_faint;
    int contrast = tally_median(walls) - tally_median(floors);
    if (!has_rooms)
        return varies_within(floors, FLOOR_VARIES, FLOOR_VARIES, contrast) &&
               varies_within(walls, BLOCK_VARIES, BLOCK_VARIES, contrast);
    /* A faint ink may take the grout of dark tiles for walls, and all the tiles for floor. */
    return (!tracing->ink.is_faint || varies_within(&tracing->floor_depths, 1, 1, contrast)) &&
           varies_within(floors, LEVEL_COUNT, OPENING_VARIES, contrast) &&
           varies_within(walls, THIN_WALL_FADES, LEVEL_COUNT, contrast);
}

/* A solution drawn in the walls' own ink runs down the middle of the corridors, and so halves the
 * lattice. The true walls give it away: they lie on every second line, and two seams at a time. */
static bool has_inked_route(const struct maze *maze, struct point *on_route)
{
    if (maze->kind != MAZE_ROOMS || maze->width % 2 || maze->height % 2)
        return false;
    int pairs = 0;
    *on_route = (struct point){0, 0};
    for (struct point at = {0, 0}; at.y < maze->height; at.y += 2)
        for (at.x = 0; at.x < maze->width; at.x += 2) {
            struct point middle = {at.x + 1, at.y + 1};
            unsigned walls = ~maze_cell(maze, at);
            unsigned inner = (at.x ? side_bit(WEST) : 0) | (at.y ? side_bit(NORTH) : 0);
            unsigned twins = (~maze_cell(maze, neighbour(at, SOUTH)) & side_bit(WEST)) |
                             (~maze_cell(maze, neighbour(at, EAST)) & side_bit(NORTH));
            if ((walls & inner) != (twins & inner))
                return false;
            pairs += (walls & inner) != 0;
            if (walls & (side_bit(EAST) | side_bit(SOUTH)))
                *on_route = middle;
        }
    return pairs >= LEAST_WALL_PAIRS && on_route->x > 0;
}

enum mismatch tracing_compare(const struct tracing *tracing, struct point *pixel)
{
    struct point cell;
    if (tracing->crossed.count)
        cell = tracing->crossed.first;
    else if (tracing->mixed_count > MOST_MIXED_CELLS)
        cell = tracing->figures.first;
    else if (tracing->broken.count && tracing->maze->kind == MAZE_ROOMS)
        cell = tracing->broken.first;
    else if (!has_inked_route(tracing->maze, &cell))
        return has_two_tones(tracing) ? MISMATCH_NONE : MISMATCH_TONE;
    *pixel = (struct point){axis_middle(&tracing->across, cell.x).first,
                            axis_middle(&tracing->down, cell.y).first};
    return MISMATCH_SHAPE;
}
