#include "app/mouse.h"

#include "app/camera.h"
#include "app/transport.h"

const struct pane *mouse_pane(const struct layout *layout, struct key key)
{
    for (size_t i = 0; i < layout->pane_count; i++)
        if (box_contains(layout->panes[i].viewport.frame, key.x, key.y))
            return &layout->panes[i];
    return nullptr;
}

struct viewport mouse_align(const struct viewport *viewport, struct key key)
{
    struct viewport aligned = *viewport;
    aligned.origin.x -= key.offset.x;
    aligned.origin.y -= key.offset.y;
    return aligned;
}

struct point mouse_cell(const struct viewport *viewport, struct key key)
{
    struct viewport aligned = mouse_align(viewport, key);
    return viewport_cell_at(&aligned, key.x, key.y);
}

static void begin_drag(struct player *player, const struct layout *layout, struct key key)
{
    struct box bar = layout->bar;
    const struct pane *pane = mouse_pane(layout, key);
    player->drag.kind = DRAG_NONE;
    if (bar.width > 0 && key.y == bar.y && key.x <= bar.x + bar.width)
        player->drag.kind = DRAG_BAR;
    for (size_t i = 0; i < player->timeline->count; i++)
        if (box_contains(layout->cards[i], key.x, key.y) ||
            (layout->pane_count > 1 &&
             (pane == &layout->panes[i] || box_contains(layout->panes[i].title, key.x, key.y))))
            timeline_set_focus(player->timeline, i);
    if (pane) {
        player->drag.kind = DRAG_MAZE;
        player->drag.grip = (struct point){key.x, key.y};
        player->drag.centre = viewport_centre(&pane->viewport);
    }
}

/* The centre that puts `cell` the given number of characters from the middle. */
static struct point centre_for(const struct viewport *viewport, struct point cell, int right,
                               int down)
{
    struct scale scale = viewport->scale;
    struct extent character = pixels_a_character(viewport->subject.look);
    return (struct point){cell.x - right * character.width * scale.group / scale.width,
                          cell.y - down * character.height * scale.group / scale.height};
}

/* The cell under the pointer stays there. */
static void zoom(struct player *player, const struct layout *layout, struct key key)
{
    const struct pane *pane = mouse_pane(layout, key);
    camera_zoom(player, key.code == MOUSE_WHEEL_UP ? 1 : -1);
    struct layout after = player_layout(player);
    if (!pane || after.zoom == layout->zoom)
        return;
    struct box frame = after.panes[pane - layout->panes].viewport.frame;
    camera_look_at(player, centre_for(&after.panes[0].viewport, mouse_cell(&pane->viewport, key),
                                      key.x - frame.x - frame.width / 2,
                                      key.y - frame.y - frame.height / 2));
}

bool mouse_take_common(struct player *player, const struct layout *layout, struct key key)
{
    if (layout->too_small || key.code == MOUSE_UP)
        player->drag.kind = DRAG_NONE;
    else if (key.code == MOUSE_WHEEL_UP || key.code == MOUSE_WHEEL_DOWN)
        zoom(player, layout, key);
    else
        return false;
    return true;
}

void mouse_navigate(struct player *player, struct key key)
{
    struct layout layout = player_layout(player);
    if (mouse_take_common(player, &layout, key))
        return;
    if (key.code == MOUSE_DOWN)
        begin_drag(player, &layout, key);
    if (player->drag.kind == DRAG_BAR)
        transport_jump(player, layout_bar_step(&layout, player->timeline, key.x - layout.bar.x));
    if (player->drag.kind == DRAG_MAZE && key.code == MOUSE_DRAG)
        camera_look_at(player,
                       centre_for(&layout.panes[0].viewport, player->drag.centre,
                                  key.x - player->drag.grip.x, key.y - player->drag.grip.y));
}

const struct action navigate_action = {.keys = "Mouse", .help = "drag timeline, pan, zoom"};

int mouse_choice(const struct player *player, const struct caption *caption, struct key key)
{
    struct layout layout = player_layout(player);
    if (layout.too_small)
        return -1;
    const struct pane *pane = mouse_pane(&layout, key);
    for (int i = 0; i < caption->choice_count; i++) {
        const struct choice *choice = &caption->choices[i];
        struct box box = caption_choice_box(layout.text, caption, player->look, i);
        if ((layout.text.height > 0 && box_contains(box, key.x, key.y)) ||
            (pane && choice->has_cell &&
             same_point(choice->cell, mouse_cell(&pane->viewport, key))))
            return i;
    }
    return -1;
}
