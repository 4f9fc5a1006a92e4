#include "format/image/search.h"

#include <math.h>

#include "format/border.h"
#include "format/image/frame.h"

enum { MOST_FRAMES = 16 };
/* A window with a title bar and a button has the lines of a maze of fewer cells. */
enum { LEAST_CELLS_AMID_CLUTTER = 16 };
/* A box with a smaller share of the edges, or of the area that is drawn on, is an icon, a letter or
 * a scrap of the maze. */
static const double LEAST_EDGES = 0.2;
static const double LEAST_AREA = 0.03;

/* An outline is mostly wall if no more than this share of it is open. */
static const double MOST_OPEN = 0.125;
/* Grout takes at most this share of the pitch. */
static const double WIDEST_GROUT = 0.25;
/* Colour on more of the floor than this is no paint, but the floor's own or the walls'. */
static const double MOST_PAINT = 0.9;

/* One box of the picture, and its lattice. */
struct crop {
    struct pixel_box box;
    struct lattice lattice;
    enum cell_choice choice;
};

static bool trace(struct picture_search *search, const struct crop *frame, enum cells cells)
{
    struct tracing *tracing = &search->tracing;
    struct error error;
    struct pixel_box box = frame->box;
    tracing->across = lattice_axis(&frame->lattice.across, cells, box.left, box.right);
    tracing->down = lattice_axis(&frame->lattice.down, cells, box.top, box.bottom);
    return tracing_make(tracing, cells != CELLS_ALL, &error);
}

static bool has_solid_cells(const struct tracing *tracing)
{
    return tracing->floor_count < box_area(tracing->floor_extent);
}

/* An outer wall as thick as a room is no row of rooms. */
static bool drop_solid_rim(struct tracing *tracing)
{
    struct pixel_box kept = tracing->floor_extent;
    struct error error;
    if (box_area(kept) == (long)tracing->across.count * tracing->down.count)
        return true;
    tracing->across.origin += kept.left * tracing->across.pitch;
    tracing->across.count = kept.right - kept.left;
    tracing->down.origin += kept.top * tracing->down.pitch;
    tracing->down.count = kept.bottom - kept.top;
    return tracing_make(tracing, true, &error);
}

static double wall_share(const struct lattice *lattice)
{
    return (lattice->across.wall + lattice->down.wall) /
           (lattice->across.pitch + lattice->down.pitch);
}

/* In tiles the cells differ and the seams are all alike. In rooms it is the other way round. */
static bool trace_tiles_or_rooms(struct picture_search *search, const struct crop *frame)
{
    struct tracing *tracing = &search->tracing;
    bool may_be_light_grout = wall_share(&frame->lattice) >= 1 - WIDEST_GROUT;
    if (may_be_light_grout && !trace(search, frame, CELLS_AFTER_FLOOR))
        return false;
    if (may_be_light_grout && has_solid_cells(tracing) && tracing->open_count &&
        !tracing->shut_count && tally_count(&tracing->floor_depths)) {
        tracing_ignore_seams(tracing);
        return true;
    }
    if (!trace(search, frame, CELLS_AFTER_WALL) || !tracing->floor_count)
        return false;
    bool do_seams_vary = tracing->open_count && tracing->shut_count;
    search->is_either_kind = has_solid_cells(tracing) && do_seams_vary;
    if (has_solid_cells(tracing) && (!do_seams_vary || frame->choice == CELL_BLOCKS)) {
        search->has_dark_grout = tracing->shut_count > tracing->open_count &&
                                 !tracing->ink.is_light && !tracing->ink.is_faint;
        tracing_ignore_seams(tracing);
        return true;
    }
    search->has_thin_walls = wall_share(&frame->lattice) < 0.5;
    return frame->choice == CELL_BLOCKS ? trace(search, frame, CELLS_ALL) : drop_solid_rim(tracing);
}

static bool fills_box(const struct tracing *tracing)
{
    return axis_fills_box(&tracing->across) && axis_fills_box(&tracing->down);
}

static void survey_outline(struct picture_search *search)
{
    struct border border = border_of_maze(search->tracing.maze);
    bool is_mostly_wall = border.open_length <= MOST_OPEN * border.length;
    search->has_gaps = border.gap_count > 0;
    search->is_enclosed = border_is_wall(&border);
    search->is_tight = search->is_enclosed && border.open_length == border.gap_count;
    /* A piece cut from a maze has one wide gap, or many. */
    if (search->is_cropped)
        search->is_walled = search->is_tight || (search->is_enclosed && is_mostly_wall);
    else
        search->is_walled = search->is_enclosed || is_mostly_wall;
}

static bool has_seams(const struct crop *frame)
{
    enum bands bands = frame->lattice.bands;
    if (frame->choice == CELL_ANY)
        return bands != BANDS_EVEN;
    return frame->choice == CELL_ROOMS ? frame->lattice.is_doubled : bands == BANDS_UNEVEN;
}

static bool trace_frame(struct picture_search *search, const struct crop *frame)
{
    const struct lattice *lattice = &frame->lattice;
    search->is_either_kind = search->has_dark_grout = search->has_thin_walls = false;
    if (!(has_seams(frame) ? trace_tiles_or_rooms(search, frame) : trace(search, frame, CELLS_ALL)))
        return false;
    search->is_either_kind |= lattice->bands == BANDS_UNCLEAR;
    search->is_either_kind &= frame->choice == CELL_ANY;
    search->is_exact = !lattice->across.has_strays && !lattice->down.has_strays &&
                       !search->tracing.figures.count && fills_box(&search->tracing);
    search->is_fine = comb_is_fine(&lattice->across);
    survey_outline(search);
    return true;
}

static bool trace_wider(struct picture_search *search, struct crop frame, struct pixel_box box)
{
    frame.lattice.across.origin += frame.box.left - box.left;
    frame.lattice.down.origin += frame.box.top - box.top;
    frame.box = box;
    return trace_frame(search, &frame);
}

/* A maze with no outer wall may have rows of bare floor at its sides. They are told from a margin
 * by ending on the lattice, and by not going all round. */
static bool take_in_bare_rows(struct picture_search *search, struct crop frame)
{
    const struct tracing *tracing = &search->tracing;
    struct pixel_box whole = picture_box(tracing->picture);
    struct pixel_box drawn = frame_trim_with_paint(tracing->picture, &tracing->ink);
    bool has_margin = frame_is_clear_of(drawn, whole, DIRECTION_COUNT);
    if (box_area(has_margin ? drawn : whole) == box_area(frame.box))
        return true;
    return (!has_margin && trace_wider(search, frame, whole) && fills_box(tracing)) ||
           trace_wider(search, frame, drawn);
}

/* Only CS50's tiles are ever coloured all over. */
static bool is_mostly_paint(const struct picture_search *search)
{
    int count = 0;
    for (int tone = 0; tone < TONE_COUNT; tone++)
        count += search->tracing.paints[tone].count;
    return !search->has_dark_grout && count > MOST_PAINT * search->tracing.floor_count;
}

static bool has_inner_walls(const struct tracing *tracing)
{
    if (tracing->maze->kind == MAZE_ROOMS)
        return tracing->open_count && tracing->shut_count;
    return has_solid_cells(tracing) && tally_count(&tracing->wall_depths);
}

static enum lattice_finding judge(struct picture_search *search)
{
    const struct tracing *tracing = &search->tracing;
    enum mismatch mismatch = tracing_compare(tracing, &search->stray);
    if (mismatch == MISMATCH_SHAPE)
        return search->is_walled ? FOUND_STRAY_SHAPE : FOUND_NO_LATTICE;
    if (!has_inner_walls(tracing) || is_mostly_paint(search))
        return search->is_exact && !search->is_fine ? FOUND_NO_INNER_WALLS : FOUND_NO_LATTICE;
    if (mismatch == MISMATCH_TONE)
        return search->is_walled && !search->is_fine ? FOUND_THIRD_TONE : FOUND_NO_LATTICE;
    bool is_large = tracing->maze->width * tracing->maze->height >= LEAST_CELLS_AMID_CLUTTER;
    bool is_usual =
        !tracing->ink.is_faint && (tracing->maze->kind == MAZE_BLOCKS || search->has_thin_walls);
    if ((search->is_exact || search->has_dark_grout) && !search->is_cropped &&
        (is_large || is_usual))
        return FOUND_MAZE;
    /* With anything unexplained, only an outer wall shows that this is the whole maze. */
    return search->is_walled && is_large ? FOUND_MAZE : FOUND_NO_LATTICE;
}

static enum lattice_finding search_frame(struct picture_search *search, struct crop frame,
                                         const struct profile *across, const struct profile *down)
{
    const struct tracing *tracing = &search->tracing;
    bool is_round = frame_is_round(tracing->picture, &tracing->ink, frame.box);
    enum lattice_finding finding = FOUND_NO_LATTICE;
    if (lattice_find(&frame.lattice, across, down, tracing->ink.is_faint) &&
        !(is_round && comb_is_fine(&frame.lattice.across)) && trace_frame(search, &frame))
        finding = judge(search);
    if (finding == FOUND_MAZE && !frame.lattice.is_in_use && frame.choice != CELL_BLOCKS)
        finding = search->is_enclosed ? FOUND_ONLY_PIXELS : FOUND_NO_LATTICE;
    if (finding == FOUND_MAZE && !search->is_walled) {
        finding = take_in_bare_rows(search, frame) ? finding : FOUND_NO_MEMORY;
        search->is_walled = search->is_enclosed = search->is_tight = false;
    }
    return is_round && finding < FOUND_MAZE ? FOUND_CIRCLE : finding;
}

/* Keeps the better of the two in `best`. An outer wall with neat gaps is the maze's own: a window's
 * frame has none, and a caption that fits the lattice leaves a wide one. */
static void keep_better(struct picture_search *best, struct picture_search *next)
{
    bool is_better =
        next->finding > best->finding ||
        (next->finding == FOUND_MAZE && next->is_enclosed && !(best->is_tight && best->has_gaps));
    maze_destroy((is_better ? best : next)->tracing.maze);
    if (is_better)
        *best = *next;
}

/* Whether what passed for an outer wall is a window's frame, with more than a corridor between
 * itself and the rest. Only a coarse lattice with nothing astray proves that it is not. */
static bool is_mere_frame(const struct picture_search *search, struct pixel_box inside,
                          struct pixel_box rest)
{
    int corridor = (int)ceil(search->tracing.across.pitch) + 1;
    struct pixel_box past_corridor = {inside.left + corridor, inside.top + corridor,
                                      inside.right - corridor, inside.bottom - corridor};
    return (search->is_fine || !search->is_exact) && !box_is_empty(rest) &&
           frame_is_clear_of(rest, past_corridor, 2);
}

/* Returns the next box. It is empty once there is no need to look further. */
static struct pixel_box search_box(struct picture_search *search, struct crop frame,
                                   double *most_edges)
{
    const struct tracing *tracing = &search->tracing;
    struct profile across = {};
    struct profile down = {};
    struct pixel_box inside = {};
    search->finding = FOUND_NO_MEMORY;
    if (profile_box(tracing->picture, &tracing->ink, frame.box, &across, &down)) {
        double edges =
            profile_count_edges(&across, 0, across.size) + profile_count_edges(&down, 0, down.size);

        *most_edges = fmax(*most_edges, edges);
        search->finding = FOUND_NOTHING;
        if (edges > LEAST_EDGES * *most_edges) {
            search->finding = search_frame(search, frame, &across, &down);
            inside = frame_narrow(frame.box, &across, &down);
        }
    }
    profile_finish(&across);
    profile_finish(&down);
    struct pixel_box rest = frame_trim(tracing->picture, &tracing->ink, inside);
    if (search->finding == FOUND_MAZE && is_mere_frame(search, inside, rest))
        search->finding = FOUND_NO_LATTICE;
    bool is_sure = search->finding == FOUND_MAZE && search->is_exact &&
                   (search->is_fine ? search->is_tight : search->is_walled);
    return is_sure ? (struct pixel_box){} : rest;
}

void search_picture(struct picture_search *search, const struct picture *picture,
                    const struct ink *ink, enum cell_choice choice)
{
    *search = (struct picture_search){.finding = FOUND_NOTHING};
    struct crop frame = {.box = frame_trim(picture, ink, picture_box(picture)), .choice = choice};
    double most_edges = 0;
    double least_area = LEAST_AREA * (double)box_area(frame_trim_with_paint(picture, ink));
    for (int i = 0; i < MOST_FRAMES && (double)box_area(frame.box) > least_area; i++) {
        struct picture_search next = {.tracing = {.picture = picture, .ink = *ink},
                                      .is_cropped = i > 0};
        frame.box = search_box(&next, frame, &most_edges);
        keep_better(search, &next);
    }
}
