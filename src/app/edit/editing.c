/* The editor as a mode: its keys, and what it adds to the screen. */
#include "app/camera.h"
#include "app/edit/editor.h"
#include "app/edit/stroke.h"
#include "app/frame.h"
#include "app/mouse.h"
#include "app/saving.h"
#include "maze/edit.h"
#include "maze/site.h"

static void lift_pen(struct player *player, int)
{
    editor_of(player)->pen_is_down = false;
}

static void save(struct player *player, int)
{
    saving_save(player, lift_pen);
}

static void save_as(struct player *player, int)
{
    saving_save_as(player, lift_pen);
}

static const struct action *const actions[] = {
    ACTION("Arrows", "move", "move; h j k l too", editor_move,
           .bindings = {{PRESS_UP, NORTH},
                        {PRESS_RIGHT, EAST},
                        {PRESS_DOWN, SOUTH},
                        {PRESS_LEFT, WEST},
                        {'k', NORTH},
                        {'l', EAST},
                        {'j', SOUTH},
                        {'h', WEST}}),
    ACTION("Space", "wall", "draw or erase a wall", editor_toggle_wall, .bindings = {{' ', 0}}),
    ACTION("u y", "undo, redo", "undo, redo", editor_revise,
           .bindings = {{'u', -1}, {'y', 1}, {CONTROL('y'), 1}, {CONTROL('r'), 1}}),
    ACTION("w", "save", "save; Ctrl-S too", save, .bindings = {{'w', 0}, {CONTROL('s'), 0}}),
    ACTION("Enter", "play", "leave, and play the maze", action_go_home,
           .bindings = {{PRESS_ENTER, 0}, {PRESS_ESCAPE, 0}, {'e', 0}}),
    ACTION("s t", "start, exit", "move the start, an exit", editor_place,
           .bindings = {{'s', BRUSH_START}, {'t', BRUSH_MOVE_EXIT}}),
    &zoom_action,
    &quit_action,

    &clicker_action,
    ACTION("d", nullptr, "pen: repeat while moving", editor_toggle_pen, .bindings = {{'d', 0}}),
    ACTION("x", nullptr, "add or remove an exit", editor_place,
           .bindings = {{'x', BRUSH_TOGGLE_EXIT}}),
    ACTION("1 to 9", nullptr, "paint that cost", editor_set_cost,
           .bindings = {{'1', 1},
                        {'2', 2},
                        {'3', 3},
                        {'4', 4},
                        {'5', 5},
                        {'6', 6},
                        {'7', 7},
                        {'8', 8},
                        {'9', 9}}),
    ACTION("b", nullptr, "back from costs to walls", editor_drop_cost, .bindings = {{'b', 0}}),
    ACTION("r", nullptr, "resize", editor_ask_size, .bindings = {{'r', 0}}),
    ACTION("a", nullptr, "save under a new name", save_as, .bindings = {{'a', 0}}),
    &fit_action,
    ACTION(.keys = "Mouse", .help = "draw, erase, drag S or E"),
    &help_action,
    nullptr,
};

/* Unless the key has led out of the editor. */
static void follow_cursor(struct player *player)
{
    if (player->mode == MODE_EDIT && player->status == PLAYER_RUNNING)
        camera_keep_in_view(player, site_cell(player->document.maze, editor_of(player)->cursor));
}

static void handle_key(struct player *player, uint32_t code)
{
    editor_of(player)->is_dragging = false;
    action_perform(player, code);
    follow_cursor(player);
}

static void handle_mouse(struct player *player, struct key key)
{
    struct layout layout = player_layout(player);
    if (layout.too_small || key.code == MOUSE_UP)
        editor_of(player)->is_dragging = false;
    struct viewport viewport = mouse_align(&layout.panes[0].viewport, key);
    if (!mouse_take_common(player, &layout, key))
        stroke_handle(player, &viewport, key);
}

static void open_at_cursor(struct player *player)
{
    editor_open(player);
    follow_cursor(player);
}

/* The editor shows where the runs end. */
static void enter(struct player *player)
{
    editor_of(player)->is_dragging = false;
    timeline_seek(player->timeline, TIMELINE_END);
}

static void aim(const struct player *player, struct viewpoint *viewpoint)
{
    viewpoint->arrangement = ARRANGE_OVERLAY;
    viewpoint->needs_cells = viewpoint->routes_only = true;
    if (!viewpoint->panned)
        viewpoint->centre = site_cell(player_maze(player), editor_of(player)->cursor);
    viewpoint->panned = true;
}

static void add_site(struct words *words, const struct maze *maze, struct point site)
{
    struct point cell = site_cell(maze, site);
    enum direction side;
    const char *what = site_is_wall(maze, site) ? "wall" : "open";
    if (site_is_between_rooms(maze, site, &side))
        words_add(words, "%s of %d,%d: %s", direction_name(side), cell.x, cell.y, what);
    else if (!site_is_cell(maze, site))
        words_add(words, "corner of %d,%d", cell.x, cell.y);
    else if (maze_is_end(maze, cell))
        words_add(words, "%d,%d: %s", cell.x, cell.y, maze_is_exit(maze, cell) ? "exit" : "start");
    else if (maze_cost(maze, cell) > 1)
        words_add(words, "%d,%d: cost %d", cell.x, cell.y, maze_cost(maze, cell));
    else
        words_add(words, "%d,%d: %s", cell.x, cell.y, what);
}

static void describe(const struct player *player, struct scene *scene)
{
    const struct editor *editor = editor_of(player);
    scene->cursor = &editor->cursor;
    words_add(&scene->status, "Editing   ");
    add_site(&scene->status, player->document.maze, editor->cursor);
    if (timeline_is_travelling(player->timeline))
        words_add(&scene->status, "   solving");
    if (scene->message.text[0])
        return;
    struct viewport viewport = player_layout(player).panes[0].viewport;
    if (viewport.subject.maze && !scale_has_symbols(viewport.subject, viewport.scale))
        words_add(&scene->message, "At this size the mouse cannot reach every cell; + zooms in.");
    else if (editor->brush.kind == BRUSH_COST)
        words_add(&scene->message, "The %s paints cost %d. b goes back to walls.",
                  editor->pen_is_down ? "pen" : "mouse", editor->brush.cost);
    else if (editor->pen_is_down)
        words_add(&scene->message, "The pen %s walls as it moves; d lifts it.",
                  editor->brush.kind == BRUSH_WALL ? "draws" : "erases");
    else
        words_add(&scene->message, "Click or drag to draw and erase walls. Press s to put the "
                                   "start at the cursor, t for the exit, or ? for more keys.");
}

const struct mode editing_mode = {
    .state_size = sizeof(struct editor),
    .key = handle_key,
    .mouse = handle_mouse,
    .draw = frame_draw,
    .open = open_at_cursor,
    .enter = enter,
    .actions = actions,
    .aim = aim,
    .describe = describe,
};
