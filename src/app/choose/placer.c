#include "app/choose/placer.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "maze/edit.h"
#include "maze/site.h"
#include "view/text/portrait.h"
#include "view/text/render.h"
#include "view/text/text.h"
#include "view/widgets/ruler.h"

static const struct point NOWHERE = {-1, -1};

/* More notches than there are. */
enum { ZOOM_TO_FIT = -64 };

static struct point cursor_of(const struct placer *placer)
{
    return placer->stage == PLACING_START ? placer->start : placer->exit;
}

static void put_cursor(struct placer *placer, struct point cell)
{
    *(placer->stage == PLACING_START ? &placer->start : &placer->exit) =
        (struct point){clamp_int(cell.x, 0, placer->maze->width - 1),
                       clamp_int(cell.y, 0, placer->maze->height - 1)};
}

static void ask_for_start(struct placer *placer)
{
    placer->stage = PLACING_START;
    placer->maze->start = NOWHERE;
    placer->centre = placer->start;
    placer->was_refused = false;
}

static void ask_for_exit(struct placer *placer)
{
    placer->stage = PLACING_EXIT;
    placer->maze->start = placer->start;
    placer->centre = placer->exit;
}

bool placer_begin(struct placer *placer, const struct candidate *candidate)
{
    struct maze *maze = maze_copy(candidate->maze);
    *placer = (struct placer){.candidate = candidate,
                              .maze = maze,
                              .start = candidate->maze->start,
                              .exit = candidate->maze->first_exit};
    if (!maze)
        return false;
    while (candidate->lacks_exit && maze->exit_count > 0)
        maze_remove_exit(maze, maze->first_exit);
    (candidate->lacks_start ? ask_for_start : ask_for_exit)(placer);
    placer->census = census_take(maze);
    return placer->census != nullptr;
}

void placer_destroy(struct placer *placer)
{
    maze_destroy(placer->maze);
    free(placer->census);
    *placer = (struct placer){};
}

bool placer_go_back(struct placer *placer)
{
    if (placer->stage == PLACING_START || !placer->candidate->lacks_start)
        return false;
    ask_for_start(placer);
    return true;
}

/* What keeps the end from the cursor's cell, or nullptr. The ends may meet only where the
 * suggestion has them meet, for want of other floor. */
static const char *obstacle(const struct placer *placer)
{
    const struct maze *suggested = placer->candidate->maze;
    struct point cell = cursor_of(placer);
    if (!maze_is_floor(placer->maze, cell))
        return "a wall";
    if (!maze_is_end(placer->maze, cell) || maze_is_exit(suggested, suggested->start))
        return nullptr;
    return placer->stage == PLACING_START ? "an exit" : "the start";
}

static void place(struct placer *placer)
{
    if (obstacle(placer))
        placer->was_refused = true;
    else if (placer->stage == PLACING_START && placer->candidate->lacks_exit)
        ask_for_exit(placer);
    else
        placer->stage = PLACING_DONE;
}

/* Where the maze is, and how large. */
struct sight {
    struct viewport viewport;
    int ruler_width;
    int zoom;            /* the placer's, as far as it can be followed */
    struct point centre; /* the placer's, moved if need be to keep the cursor in view */
};

static struct scale zoomed(struct subject subject, struct extent room, int wanted, int *zoom)
{
    struct scale fitted = scale_to_fit(subject, room);
    struct scale scale = scale_has_symbols(subject, fitted) ? fitted : scale_for_symbols(subject);
    for (*zoom = 0; *zoom < wanted && scale_is_larger(scale_zoom_in(subject, scale), scale);
         ++*zoom)
        scale = scale_zoom_in(subject, scale);
    for (; *zoom > wanted && scale_is_larger(scale, fitted); --*zoom)
        scale = scale_zoom_out(subject, scale);
    return scale_is_larger(fitted, scale) ? fitted : scale;
}

/* The ruler takes the first row of the body and the status the last, each with a blank row beside
 * it if the maze can spare them. */
static struct box room_of(struct subject subject, struct box body, int ruler_width)
{
    struct extent airy = {body.width - ruler_width, body.height - 4};
    int margin = scale_fits(subject, scale_for_symbols(subject), airy) ? 2 : 1;
    return (struct box){body.x + ruler_width, body.y + margin, airy.width,
                        body.height - 2 * margin};
}

static struct sight sight_of(const struct placer *placer, struct box body, struct look look)
{
    struct subject subject = {.maze = placer->maze, .look = look};
    struct sight sight = {.ruler_width = digit_count(placer->maze->height - 1) + 1,
                          .centre = placer->centre};
    struct box room = room_of(subject, body, sight.ruler_width);
    struct extent size = {room.width, room.height};
    struct scale scale = zoomed(subject, size, placer->zoom, &sight.zoom);

    struct box seen = portrait_of(subject, scale, room, sight.centre).cells;
    struct point cursor = cursor_of(placer);
    if (cursor.x < seen.x + scale.group || cursor.x >= seen.x + seen.width - scale.group)
        sight.centre.x = cursor.x;
    if (cursor.y < seen.y + scale.group || cursor.y >= seen.y + seen.height - scale.group)
        sight.centre.y = cursor.y;
    sight.viewport = portrait_of(subject, scale, room, sight.centre);
    return sight;
}

static void zoom_to(struct placer *placer, int zoom)
{
    placer->zoom = zoom;
    placer->centre = cursor_of(placer);
}

/* An arrow goes a cell, or a block of an overview. The paging keys go as far as can be seen. */
static void move(struct placer *placer, uint32_t code, const struct viewport *viewport)
{
    struct scale scale = viewport->scale;
    int step = scale_is_overview(viewport->subject, scale) ? scale.group : 1;
    const struct {
        uint32_t code;
        int x, y;
    } moves[] = {
        {PRESS_LEFT, -step, 0},
        {'h', -step, 0},
        {PRESS_RIGHT, step, 0},
        {'l', step, 0},
        {PRESS_UP, 0, -step},
        {'k', 0, -step},
        {PRESS_DOWN, 0, step},
        {'j', 0, step},
        {PRESS_HOME, -viewport->cells.width, 0},
        {PRESS_END, viewport->cells.width, 0},
        {PRESS_PAGE_UP, 0, -viewport->cells.height},
        {PRESS_PAGE_DOWN, 0, viewport->cells.height},
    };
    struct point cursor = cursor_of(placer);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (moves[i].code == code)
            put_cursor(placer, (struct point){cursor.x + moves[i].x, cursor.y + moves[i].y});
}

void placer_key(struct placer *placer, uint32_t code, struct box body, struct look look)
{
    struct sight sight = sight_of(placer, body, look);
    placer->centre = sight.centre;
    placer->was_refused = false;
    if (code == PRESS_ENTER || code == ' ')
        place(placer);
    else if (code == '+' || code == '=')
        zoom_to(placer, sight.zoom + 1);
    else if (code == '-' || code == '_')
        zoom_to(placer, sight.zoom - 1);
    else if (code == '0')
        zoom_to(placer, ZOOM_TO_FIT);
    else
        move(placer, code, &sight.viewport);
}

void placer_mouse(struct placer *placer, struct key key, struct box body, struct look look)
{
    if (key.code == MOUSE_WHEEL_UP || key.code == MOUSE_WHEEL_DOWN)
        placer_key(placer, key.code == MOUSE_WHEEL_UP ? '+' : '-', body, look);
    struct sight sight = sight_of(placer, body, look);
    const struct viewport *viewport = &sight.viewport;
    if (key.code != MOUSE_DOWN || !box_contains(viewport->frame, key.x, key.y))
        return;
    placer->centre = sight.centre;
    placer->was_refused = false;
    put_cursor(placer, viewport_cell_at(viewport, key.x, key.y));
    /* Where a character covers several cells, a click can only say where to look closer. */
    if (scale_has_symbols(viewport->subject, viewport->scale))
        place(placer);
    else
        zoom_to(placer, 0);
}

static void draw_status(const struct placer *placer, struct canvas *canvas, struct box row)
{
    struct point cell = cursor_of(placer);
    struct words words = {};
    if (obstacle(placer))
        words_add(&words, "%d,%d is %s%s", cell.x, cell.y, obstacle(placer),
                  placer->was_refused ? "; choose free floor." : "");
    else
        words_add(&words, "%s at %d,%d", placer->stage == PLACING_START ? "Start" : "Exit", cell.x,
                  cell.y);
    text_write(canvas, row.x, row.y, row.width, words.text,
               (struct pen){placer->was_refused ? ROLE_ALARM : ROLE_PLAIN, true});
}

void placer_draw(const struct placer *placer, struct canvas *canvas, struct box body)
{
    struct sight sight = sight_of(placer, body, canvas->look);
    bool is_start = placer->stage == PLACING_START;
    struct board_view view = portrait_view(&sight.viewport, placer->census);
    if (!obstacle(placer))
        board_view_add_badge(&view, cursor_of(placer), is_start ? ROLE_START : ROLE_EXIT,
                             is_start ? 'S' : 'E');
    board_view_put_cursor(&view, site_of_cell(placer->maze, cursor_of(placer)));
    render_view(canvas, &view);
    rulers_draw(canvas, &sight.viewport, sight.ruler_width);
    draw_status(placer, canvas, box_edge(body, SOUTH, 1));
}
