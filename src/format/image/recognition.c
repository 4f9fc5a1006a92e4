#include "format/image/recognition.h"

#include <stdlib.h>

#include "format/border.h"
#include "format/draft.h"
#include "format/ends.h"
#include "format/image/marks.h"
#include "format/image/painting.h"
#include "format/image/search.h"

enum wall_choice { WALL_ANY = -1, WALL_DARK, WALL_LIGHT, WALL_EITHER };

static const char *const wall_words[] = {"dark", "light", nullptr};
static const char *const cell_words[] = {"blocks", "rooms", nullptr};

struct searches {
    struct picture_search dark, light;
    struct picture_search failure; /* the most telling; it holds no maze */
};

static bool is_wall_in_extent(const void *context, struct point at, enum direction)
{
    const struct tracing *tracing = context;
    struct pixel_box extent = tracing->floor_extent;
    return !maze_is_floor(tracing->maze, (struct point){extent.left + at.x, extent.top + at.y});
}

/* A corridor all round the inside of the outer wall is what the true outer wall looks like, if wall
 * and floor have been mistaken for each other. */
static bool has_ring_corridor(const struct picture_search *search)
{
    const struct tracing *tracing = &search->tracing;
    struct pixel_box extent = tracing->floor_extent;
    if (tracing->maze->kind == MAZE_ROOMS)
        return false;
    struct border ring = border_survey(extent.right - extent.left, extent.bottom - extent.top,
                                       is_wall_in_extent, tracing);
    return border_is_wall(&ring);
}

/* Whether the other tone need not even be tried. */
static bool is_beyond_doubt(const struct picture_search *search)
{
    if (search->finding != FOUND_MAZE)
        return false;
    if (search->tracing.maze->kind == MAZE_ROOMS)
        return search->has_thin_walls;
    return search->is_tight && search->is_exact && !search->is_cropped &&
           !has_ring_corridor(search);
}

/* Whether a block maze's floor is mostly one piece, as corridors are and obstacles are not. Each
 * piece with no loop has one cell more than it has pairs of neighbours. */
static bool has_corridors(const struct tracing *tracing)
{
    enum { CELLS_A_PIECE = 12 };
    const struct maze *maze = tracing->maze;
    long pieces = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            bool north = maze_is_floor(maze, neighbour(at, NORTH));
            bool west = maze_is_floor(maze, neighbour(at, WEST));
            bool corner = north && west && maze_is_floor(maze, (struct point){at.x - 1, at.y - 1});
            pieces += maze_is_floor(maze, at) ? 1 - north - west + corner : 0;
        }
    return pieces <= 1 || pieces * CELLS_A_PIECE <= tracing->floor_count;
}

/* Whether what the light search took for an outer wall is just the margin of the dark maze. One
 * that is exactly a cell wide might be either, unless the dark maze's own wall is faultless. */
static bool is_margin(const struct picture_search *light, const struct picture_search *dark)
{
    const struct tracing *outer = &light->tracing;
    const struct tracing *inner = &dark->tracing;
    bool is_around =
        outer->across.first < inner->across.first && outer->down.first < inner->down.first;
    return is_around && dark->is_walled && (!light->is_exact || dark->is_tight);
}

/* Dark is wall by custom. Light must show that it is: by thin lines, or by an outer wall. */
static enum wall_choice choose_wall(const struct picture_search *dark,
                                    const struct picture_search *light)
{
    bool has_dark = dark->finding == FOUND_MAZE;
    enum wall_choice otherwise = has_dark ? WALL_DARK : WALL_ANY;
    if (light->finding != FOUND_MAZE)
        return otherwise;
    if (light->has_thin_walls)
        return light->is_enclosed || !has_dark ? WALL_LIGHT : WALL_EITHER;
    if (!light->is_enclosed || light->tracing.maze->kind == MAZE_ROOMS ||
        !has_corridors(&light->tracing))
        return otherwise;
    bool is_dark_neater = dark->is_tight && dark->is_exact && !dark->is_cropped && !light->is_tight;
    return has_dark && (is_dark_neater || is_margin(light, dark)) ? WALL_DARK : WALL_EITHER;
}

static void search_anew(struct picture_search *search, struct picture_search *failure,
                        const struct picture *picture, struct ink ink, enum cell_choice cell)
{
    maze_destroy(search->tracing.maze);
    search_picture(search, picture, &ink, cell);
    if (search->finding != FOUND_MAZE && search->finding > failure->finding)
        *failure = (struct picture_search){.finding = search->finding, .stray = search->stray};
}

/* Tries each cut until one shows a maze. Returns WALL_ANY if none does. */
static enum wall_choice search_cuts(struct searches *searches, const struct picture *picture,
                                    enum wall_choice given, enum cell_choice cell)
{
    struct cut cuts[MOST_CUTS];
    struct picture_search *dark = &searches->dark;
    struct picture_search *light = &searches->light;
    for (int i = 0, count = ink_list_cuts(picture, cuts); i < count; i++) {
        if (given != WALL_LIGHT)
            search_anew(dark, &searches->failure, picture, ink_from_cut(cuts[i], false), cell);
        if (is_beyond_doubt(dark) || (given == WALL_DARK && dark->finding == FOUND_MAZE))
            return WALL_DARK;
        if (given != WALL_DARK)
            search_anew(light, &searches->failure, picture, ink_from_cut(cuts[i], true), cell);
        if (given == WALL_LIGHT && light->finding == FOUND_MAZE)
            return WALL_LIGHT;
        enum wall_choice wall = choose_wall(dark, light);
        if (wall != WALL_ANY)
            return wall;
    }
    return WALL_ANY;
}

static bool refuse(const struct picture_search *failure, struct reading *reading,
                   struct error *error)
{
    switch (failure->finding) {
    case FOUND_NO_MEMORY:
        return error_no_memory(error);
    case FOUND_CIRCLE:
        return error_set(error, "this seems to be a round maze; only mazes on a square grid can be "
                                "read");
    case FOUND_THIRD_TONE:
        return error_set(error, "parts of the picture are of a third tone, between the walls' and "
                                "the floor's; make each clearly one or the other");
    case FOUND_STRAY_SHAPE:
        return error_set(error,
                         "the picture seems to be a maze, but what is drawn near pixel %d,%d does "
                         "not fit its grid; draw any solution or mark in colour",
                         failure->stray.x, failure->stray.y);
    case FOUND_ONLY_PIXELS:
        reading->must_ask = true;
        reading_offer(reading, READ_CELL, "blocks");
        return error_set(
            error,
            "found no grid in the picture but its pixels; if it has been scaled, use the original");
    case FOUND_NO_LATTICE:
        return error_set(error, "found no walls on a square grid, so this seems to be a "
                                "photograph, a slanted maze or no maze; if it holds one maze "
                                "among other things, crop it");
    default:
        return error_set(error, "the picture seems to be blank, or an empty grid: found no "
                                "corridors with walls between them");
    }
}

static bool offer_words(struct reading *reading, enum read_option option, const char *const *words)
{
    reading->must_ask = true;
    for (; *words; words++)
        reading_offer(reading, option, "%s", *words);
    return false;
}

/* Checks that nothing is left in doubt, and places the ends. */
static bool accept(const struct picture_search *search, enum cell_choice cell,
                   struct reading *reading, struct error *error)
{
    if (search->is_either_kind) {
        error_set(error, "cannot tell whether the picture shows blocks, or rooms with walls "
                         "between them");
        return offer_words(reading, READ_CELL, cell_words);
    }
    if (cell == CELL_ROOMS && search->tracing.maze->kind != MAZE_ROOMS)
        return error_set(error, "the picture shows blocks that make no rooms; leave out %s",
                         read_option_name(READ_CELL));
    if (search->tracing.ink.is_light && !reading_setting(reading, READ_WALL))
        reading_note(reading, "took light as wall");
    if (!marks_place(&search->tracing, search->has_dark_grout, reading, error))
        return false;
    /* With no wall round it, a field of specks may as well be a dithered photograph. */
    if (search->is_fine && !search->is_walled)
        ends_forbid_defaults(search->tracing.maze, reading);
    return true;
}

static struct maze *find_draft(const struct picture *picture, enum wall_choice given,
                               enum cell_choice cell, struct reading *reading, struct error *error)
{
    struct searches *searches = calloc(1, sizeof *searches);
    if (!searches) {
        error_no_memory(error);
        return nullptr;
    }
    enum wall_choice wall = search_cuts(searches, picture, given, cell);
    struct picture_search *chosen = wall == WALL_LIGHT ? &searches->light : &searches->dark;
    struct maze *maze = nullptr;
    if (wall == WALL_ANY) {
        refuse(&searches->failure, reading, error);
    } else if (wall == WALL_EITHER) {
        error_set(error, "cannot tell whether the walls are the dark or the light parts of the "
                         "picture");
        offer_words(reading, READ_WALL, wall_words);
    } else if (accept(chosen, cell, reading, error)) {
        maze = chosen->tracing.maze;
        chosen->tracing.maze = nullptr;
    }
    maze_destroy(searches->dark.tracing.maze);
    maze_destroy(searches->light.tracing.maze);
    free(searches);
    return maze;
}

/* A start that is also the exit is painted as the start. */
static struct maze *read_own_painting(const struct picture *picture, enum cell_choice cell,
                                      struct reading *reading)
{
    struct maze *maze = painting_read(picture);
    if (!maze || (cell != CELL_ANY && (cell == CELL_ROOMS) != (maze->kind == MAZE_ROOMS)))
        return draft_keep_if(false, maze);
    if (!maze->exit_count && !end_is_given(&reading->exit)) {
        maze_add_exit(maze, maze->start);
        reading_note(reading, "no exit marked: took the start");
    }
    return maze;
}

/* Only once the ends are placed, so that none falls in such a room. */
static void hollow_solid_rooms(struct maze *maze)
{
    for (struct point at = {0, 0}; maze->kind == MAZE_ROOMS && at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
}

struct maze *recognise_maze(const struct picture *picture, struct reading *reading,
                            struct error *error)
{
    int wall;
    int cell;
    if (!reading_word(reading, READ_WALL, wall_words, &wall, error) ||
        !reading_word(reading, READ_CELL, cell_words, &cell, error))
        return nullptr;
    struct maze *maze = wall == WALL_LIGHT ? nullptr : read_own_painting(picture, cell, reading);
    if (!maze)
        maze = find_draft(picture, wall, cell, reading, error);
    maze = draft_keep_if(maze && draft_complete(maze, reading, error), maze);
    if (maze)
        hollow_solid_rooms(maze);
    return maze;
}
