#include "app/camera.h"

#include "base/number.h"

void camera_zoom(struct player *player, int way)
{
    struct viewpoint *viewpoint = &player->viewpoint;
    viewpoint->zoom = way ? player_layout(player).zoom + way : 0;
    struct layout layout = player_layout(player);
    viewpoint->zoom = layout.zoom;
    viewpoint->panned &= way != 0 && !layout.is_whole;
}

void camera_look_at(struct player *player, struct point cell)
{
    const struct maze *maze = player->timeline->maze;
    player->viewpoint.panned = !player_layout(player).is_whole;
    player->viewpoint.centre = (struct point){clamp_int(cell.x, 0, maze->width - 1),
                                              clamp_int(cell.y, 0, maze->height - 1)};
}

void camera_keep_in_view(struct player *player, struct point cell)
{
    struct layout layout = player_layout(player);
    struct box seen = layout_pane_of(&layout, player->timeline->focus)->viewport.cells;
    struct box well_seen = {seen.x + 1, seen.y + 1, seen.width - 2, seen.height - 2};
    if (!player->viewpoint.panned || !box_contains(well_seen, cell.x, cell.y))
        camera_look_at(player, cell);
}

void camera_pan(struct player *player, int direction)
{
    struct layout layout = player_layout(player);
    if (layout.too_small)
        return;
    if (layout.is_whole)
        words_add(&player->notice, "The whole maze is in view; + zooms in.");
    const struct viewport *viewport = &layout_pane_of(&layout, player->timeline->focus)->viewport;
    struct point centre = viewport_centre(viewport);
    struct point way = neighbour((struct point){0, 0}, (enum direction)direction);
    camera_look_at(player,
                   (struct point){centre.x + way.x * max_int(2, viewport->cells.width / 4),
                                  centre.y + way.y * max_int(2, viewport->cells.height / 4)});
}

const struct action zoom_action = {"+ -", "zoom", "zoom in, out", camera_zoom,
                                   .bindings = {{'+', 1}, {'=', 1}, {'-', -1}, {'_', -1}}};
const struct action fit_action = {"0", nullptr, nullptr, camera_zoom, .bindings = {{'0', 0}}};
const struct action pan_action = {
    "h j k l", nullptr, "pan; 0 fits the window", camera_pan,
    .bindings = {{'h', WEST}, {'j', SOUTH}, {'k', NORTH}, {'l', EAST}}};
