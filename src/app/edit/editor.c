#include "app/edit/editor.h"

#include "app/dialog.h"
#include "base/number.h"
#include "base/parse.h"
#include "maze/edit.h"
#include "maze/site.h"

/* The outer wall of a room maze cannot be changed, so the cursor stays inside it. */
static void put_cursor(struct player *player, struct point site)
{
    const struct maze *maze = player->document.maze;
    struct point first = site_of_cell(maze, (struct point){0, 0});
    struct point last = site_of_cell(maze, (struct point){maze->width - 1, maze->height - 1});
    editor_of(player)->cursor =
        (struct point){clamp_int(site.x, first.x, last.x), clamp_int(site.y, first.y, last.y)};
}

void editor_open(struct player *player)
{
    struct editor *editor = editor_of(player);
    if (!player->document.maze) {
        if (!document_open(&player->document, player_maze(player))) {
            player->status = PLAYER_NO_MEMORY;
            return;
        }
        editor->cursor = site_of_cell(player->document.maze, player->document.maze->start);
    }
    editor->pen_is_down = false;
    editor->brush = (struct brush){.kind = BRUSH_WALL};
    player_enter(player, MODE_EDIT);
}

static void take_change(struct player *player)
{
    const struct document *document = &player->document;
    player->is_unsolved = true;
    if (document->out_of_memory)
        player->status = PLAYER_NO_MEMORY;
    if (player->timeline->maze != document->maze) {
        put_cursor(player, editor_of(player)->cursor);
        player_enter(player, MODE_EDIT);
    }
}

const char *editor_paint(struct player *player, struct point site)
{
    struct document *document = &player->document;
    size_t done = document->done;
    const char *refusal = brush_apply(document, editor_of(player)->brush, site);
    put_cursor(player, site);
    if (document->done != done || document->out_of_memory)
        take_change(player);
    return refusal;
}

static void use_brush(struct player *player, struct brush brush)
{
    struct editor *editor = editor_of(player);
    editor->brush = brush;
    editor->pen_is_down &= brush.kind <= BRUSH_COST;
    document_new_stroke(&player->document);
    const char *refusal = editor_paint(player, editor->cursor);
    if (refusal)
        words_add(&player->message, "%s", refusal);
}

void editor_move(struct player *player, int direction)
{
    struct editor *editor = editor_of(player);
    put_cursor(player, neighbour(editor->cursor, (enum direction)direction));
    if (editor->pen_is_down)
        editor_paint(player, editor->cursor);
}

void editor_toggle_wall(struct player *player, int)
{
    bool is_wall = site_is_wall(player->document.maze, editor_of(player)->cursor);
    use_brush(player, (struct brush){.kind = is_wall ? BRUSH_FLOOR : BRUSH_WALL});
}

void editor_toggle_pen(struct player *player, int)
{
    struct editor *editor = editor_of(player);
    editor->pen_is_down ^= true;
    if (editor->brush.kind > BRUSH_COST)
        editor->brush.kind = BRUSH_WALL;
    document_new_stroke(&player->document);
    if (editor->pen_is_down)
        editor_paint(player, editor->cursor);
}

void editor_place(struct player *player, int brush_kind)
{
    const struct maze *maze = player->document.maze;
    struct brush brush = {.kind = (enum brush_kind)brush_kind};
    if (brush.kind == BRUSH_MOVE_EXIT)
        brush.exit = maze_nearest_exit(maze, site_cell(maze, editor_of(player)->cursor));
    use_brush(player, brush);
}

void editor_set_cost(struct player *player, int cost)
{
    use_brush(player, (struct brush){.kind = BRUSH_COST, .cost = cost});
}

void editor_drop_cost(struct player *player, int)
{
    editor_of(player)->brush.kind = BRUSH_WALL;
    editor_of(player)->pen_is_down = false;
}

void editor_revise(struct player *player, int way)
{
    editor_of(player)->pen_is_down = false;
    if ((way < 0 ? document_undo : document_redo)(&player->document))
        take_change(player);
    else
        words_add(&player->message, "There is nothing to %s.", way < 0 ? "undo" : "redo");
}

void editor_replace(struct player *player, struct maze *maze)
{
    document_replace(&player->document, maze);
    take_change(player);
}

static void resize(struct player *player, const char *text)
{
    struct error error;
    long width = 0;
    long height = 0;
    struct maze *resized = parse_size(text, &width, &height, &error)
                               ? maze_resized(player->document.maze, width, height, &error)
                               : nullptr;
    if (!resized) {
        editor_ask_size(player, 0);
        dialog_explain_error(player, text, &error);
        return;
    }
    editor_replace(player, resized);
}

void editor_ask_size(struct player *player, int)
{
    player->dialog = (struct dialog){.prompt = "New size:", .accept = resize};
    words_add(&player->dialog.explanation,
              "Type the width and the height, as in 21x15. The east and south edges move.");
}
