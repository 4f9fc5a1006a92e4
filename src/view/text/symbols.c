#include "view/text/symbols.h"

#include <string.h>

#include "base/number.h"
#include "view/text/lines.h"

enum { HEIGHT_FOR_LABEL_BETWEEN_TRAILS = 6, LONGEST_NOTE = 10 };

static const struct pen INK = {ROLE_ON_LIGHT, false};

/* For a cell with no label, or one that does not fit. */
static enum glyph state_glyph(struct look look, enum cell_state state)
{
    if (state == STATE_ON_ROUTE)
        return GLYPH_ROUTE;
    if (state == STATE_FILLED)
        return GLYPH_TRIED;
    if (look.colour)
        return GLYPH_NONE;
    return state == STATE_REACHED ? GLYPH_COVERED : GLYPH_FRONT;
}

static void draw_label_or_state(struct canvas *canvas, const struct viewport *viewport,
                                const struct board *board, const struct layer *layer,
                                struct point at)
{
    enum cell_state state = layer_fill(layer, at).state;
    if (state == STATE_UNTOUCHED || state == STATE_DUG || state == STATE_UNDUG)
        return;
    struct box floor = viewport_floor(viewport, at);
    if (layer_has_labels(layer) && floor.height < HEIGHT_FOR_LABEL_BETWEEN_TRAILS &&
        board_is_trodden(board, at))
        return;
    char label[LABEL_SIZE];
    int length = layer_label(layer, at, label);
    /* Labels need a gap between them, or two would read as one. */
    if (length > 0 && length < viewport->scale.pitch) {
        viewport_write(canvas, floor, label, INK);
    } else {
        struct point place = viewport_middle(floor);
        canvas_put(canvas, place.x, place.y, glyph(canvas->look, state_glyph(canvas->look, state)),
                   INK);
    }
}

/* On as many rows as it needs and the cell has. A cut is marked. */
static void draw_note(struct canvas *canvas, struct box floor, struct cell_note note)
{
    const char *text = *note.text || canvas->look.colour ? note.text : note.colour;
    int length = min_int((int)strlen(text), LONGEST_NOTE);
    int rows = clamp_int(divide_up(length, floor.width), 1, floor.height / 2);
    int top = viewport_middle(floor).y - (rows - 1) / 2;
    int left = floor.x + max_int(floor.width - length, 0) / 2;
    for (int i = 0; i < min_int(length, rows * floor.width); i++) {
        uint32_t symbol = text[i] >= ' ' && text[i] <= '~' ? (uint32_t)text[i] : '?';
        if (i + 1 == rows * floor.width && i + 1 < length)
            symbol = glyph(canvas->look, GLYPH_MORE);
        canvas_put_legibly(canvas, left + i % floor.width, top + i / floor.width, symbol);
    }
}

/* With no colour to tell it from a label, a cost gets a ~ before it. */
static void draw_costs(struct canvas *canvas, const struct viewport *viewport,
                       const struct board *board)
{
    FOR_EACH_CELL(at, viewport->cells) {
        int cost = board_cell(board, at).cost;
        const char text[] = {'~', (char)('0' + cost), '\0'};
        if (cost)
            viewport_write(canvas, viewport_floor(viewport, at),
                           canvas->look.colour ? text + 1 : text, INK);
    }
}

void symbols_draw(struct canvas *canvas, const struct viewport *viewport, const struct board *board)
{
    FOR_EACH_LAYER(layer, board)
        if (layer->walks)
            lines_draw_links(canvas, viewport, layer);
    FOR_EACH_LAYER(layer, board) {
        if (layer->walks)
            lines_draw_nodes(canvas, viewport, layer);
        else
            FOR_EACH_CELL(at, viewport->cells)
                draw_label_or_state(canvas, viewport, board, layer, at);
        if (layer_has_notes(layer))
            FOR_EACH_CELL(at, viewport->cells)
                draw_note(canvas, viewport_floor(viewport, at), layer_note(layer, at));
    }
    if (board->maze->costs)
        draw_costs(canvas, viewport, board);
}
