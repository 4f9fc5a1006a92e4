#include "app/edit/stroke.h"

#include <stdlib.h>

#include "app/edit/editor.h"
#include "base/number.h"
#include "maze/edit.h"
#include "maze/site.h"
#include "view/text/cursor.h"

/* What is under the pointer decides: an end is carried, a wall erased and a gap filled. After a
 * digit, the mouse paints that cost. */
static struct brush brush_for(const struct maze *maze, struct point site, struct brush latest)
{
    bool is_cell = site_is_cell(maze, site);
    if (is_cell && maze_is_end(maze, site_cell(maze, site)))
        return (struct brush){.kind = maze_is_exit(maze, site_cell(maze, site)) ? BRUSH_MOVE_EXIT
                                                                                : BRUSH_START};
    if (latest.kind == BRUSH_COST)
        return latest;
    /* Among rooms, a drag from a room digs a passage and one from a corner lays a wall. */
    bool erases =
        maze->kind == MAZE_ROOMS && (site.x + site.y) % 2 == 0 ? is_cell : site_is_wall(maze, site);
    return (struct brush){.kind = erases ? BRUSH_FLOOR : BRUSH_WALL};
}

/* Among rooms, a new wall runs from corner to corner and all else from room to room. So a site of
 * the other kind does not count as a move until the pointer is past it. */
static int snap(const struct player *player, int from, int to)
{
    bool wants_odd = editor_of(player)->brush.kind != BRUSH_WALL;
    if (player->document.maze->kind == MAZE_BLOCKS || to % 2 == wants_odd)
        return to;
    return to + (from > to) - (from < to);
}

/* Each move starts again from before the stroke, so that an end leaves no trace on its way. */
static void carry(struct player *player, struct point site)
{
    struct document *document = &player->document;
    if (!site_is_cell(document->maze, site))
        return;
    if (document->stroke_has_begun)
        editor_revise(player, -1);
    editor_of(player)->brush.exit = site_cell(document->maze, editor_of(player)->grip);
    editor_paint(player, site);
}

static void drag(struct player *player, struct point to)
{
    struct point *from = &editor_of(player)->grip;
    to = (struct point){snap(player, from->x, to.x), snap(player, from->y, to.y)};
    int stride = player->document.maze->kind == MAZE_ROOMS ? 2 : 1;
    bool wants_odd = editor_of(player)->brush.kind != BRUSH_WALL;
    /* A fast drag skips characters, so the line is filled in, side by side and with no gaps. */
    while (!same_point(*from, to)) {
        bool is_between_x = stride == 2 && from->x % 2 != wants_odd && from->x != to.x;
        bool is_between_y = stride == 2 && from->y % 2 != wants_odd && from->y != to.y;
        if (is_between_x || (!is_between_y && abs(to.x - from->x) >= abs(to.y - from->y)))
            from->x += to.x > from->x ? 1 : -1;
        else
            from->y += to.y > from->y ? 1 : -1;
        editor_paint(player, *from);
    }
}

void stroke_handle(struct player *player, const struct viewport *viewport, struct key key)
{
    struct editor *editor = editor_of(player);
    struct box frame = viewport->frame;
    struct point site =
        cursor_site_at(viewport, clamp_int(key.x, frame.x, frame.x + frame.width - 1),
                       clamp_int(key.y, frame.y, frame.y + frame.height - 1));
    if (key.code == MOUSE_DOWN && box_contains(frame, key.x, key.y)) {
        editor->is_dragging = true;
        editor->grip = site;
        editor->pen_is_down = false;
        editor->brush = brush_for(player->document.maze, site, editor->brush);
        document_new_stroke(&player->document);
        editor_paint(player, site);
    } else if (key.code == MOUSE_DOWN || !editor->is_dragging) {
        editor->is_dragging = false;
    } else if (editor->brush.kind <= BRUSH_COST) {
        drag(player, site);
    } else {
        carry(player, site);
    }
}
