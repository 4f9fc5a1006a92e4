#include "view/text/symbols.h"

#include <string.h>

#include "base/number.h"
#include "view/text/large.h"
#include "view/text/lines.h"

enum { LONGEST_NOTE = 10 };

/* In pixels: what a cell needs to show its cost above a label, and above a large one. */
enum { WIDTH_FOR_BOTH = 5, HEIGHT_FOR_BOTH = 6, HEIGHT_FOR_BOTH_LARGE = 12 };

struct inscriber {
    struct canvas *canvas;
    const struct board *board;
    bool has_labels, is_large; /* the same for every cell */
};

/* A dot makes open floor countable. Where there is no colour, a symbol stands for it. */
static void draw_state(struct canvas *canvas, struct box floor, struct board_cell cell)
{
    static const uint8_t glyphs[STATE_COUNT] = {[STATE_REACHED] = GLYPH_REACHED,
                                                [STATE_WAITING] = GLYPH_FRONT,
                                                [STATE_FILLED] = GLYPH_TRIED,
                                                [STATE_AT_FRONT] = GLYPH_IN_HAND};
    struct point place = viewport_middle(floor);
    if (glyphs[cell.state] && (!canvas->look.colour || cell.state == STATE_FILLED))
        canvas_put_legibly(canvas, place.x, place.y, glyph(canvas->look, glyphs[cell.state]));
    else if (cell.role == ROLE_PLAIN || floor.width > 2)
        canvas_put(
            canvas, place.x, place.y, glyph(canvas->look, GLYPH_DOT),
            (struct pen){cell.role && !canvas->look.shades ? ROLE_ON_LIGHT : ROLE_MUTED, false});
}

/* The plus sign and the thin type tell it from a label. */
static void draw_cost(struct canvas *canvas, struct box pixels, struct board_cell cell)
{
    viewport_write(canvas, pixels, (char[]){'+', (char)('0' + cell.cost), '\0'},
                   (struct pen){cell.state ? palette_ink_on(cell.role) : ROLE_COST, false});
}

/* The hill under a label shows by its shade. This adds what there is room for. */
static void draw_hill(const struct inscriber *inscriber, struct box floor, struct board_cell cell)
{
    struct canvas *canvas = inscriber->canvas;
    if (floor.width >= WIDTH_FOR_BOTH &&
        floor.height >= (inscriber->is_large ? HEIGHT_FOR_BOTH_LARGE : HEIGHT_FOR_BOTH))
        draw_cost(canvas, (struct box){floor.x, floor.y + (floor.y & 1), 2, 2}, cell);
    else if (!canvas->look.shades)
        canvas_put_legibly(canvas, floor.x + floor.width - 1, viewport_middle(floor).y,
                           glyph(canvas->look, GLYPH_HILL));
}

/* On a route, a label is like a bead on its line. */
static void draw_label(const struct inscriber *inscriber, struct box floor, const char *label,
                       enum role paper)
{
    struct canvas *canvas = inscriber->canvas;
    int length = (int)strlen(label);
    if (inscriber->is_large) {
        canvas_fill(canvas, large_text_box(floor, length), paper, ' ');
        large_text_write(canvas, floor, label, palette_ink_on(paper));
        return;
    }
    int left = floor.x + (floor.width - length) / 2;
    for (int i = 0; i < length; i++)
        canvas_put_on(canvas, left + i, viewport_middle(floor).y, (uint32_t)label[i], paper);
}

static void draw_arrow(struct canvas *canvas, struct box floor, struct point way, enum role paper)
{
    struct point place = viewport_middle(floor);
    canvas_put_on(canvas, place.x, place.y, glyph_arrow(canvas->look, way), paper);
}

/* Its letter, and its label too where that fits. */
static void draw_end(const struct inscriber *inscriber, struct box floor, struct point at,
                     struct board_cell cell)
{
    struct canvas *canvas = inscriber->canvas;
    struct words words = {{cell.end}};
    char label[LABEL_SIZE];
    int length = inscriber->has_labels ? board_label(inscriber->board, at, label) : 0;
    canvas_fill(canvas, floor, cell.role, ' ');
    if (length > 0 && inscriber->is_large) {
        large_text_write(canvas, floor, label, palette_ink_on(cell.role));
        canvas_put_on(canvas, floor.x, viewport_middle(floor).y, (uint32_t)cell.end, cell.role);
        return;
    }
    if (length > 0 && floor.width > max_int(length, 2))
        words_add(&words, "%s%s", floor.width > length + 1 ? " " : "", label);
    large_text_or_bold(canvas, floor, words.text, cell.role);
}

static void draw_cell(const struct inscriber *inscriber, struct box floor, struct point at)
{
    const struct board *board = inscriber->board;
    struct board_cell cell = board_cell(board, at);
    if (cell.end)
        draw_end(inscriber, floor, at, cell);
    if (cell.end || cell.is_wall)
        return;
    const struct layer *route = board_route_at(board, at, at);
    enum role paper = route && !route->walks ? layer_role(route, SHADE_ROUTE) : cell.role;
    char label[LABEL_SIZE];
    int length = inscriber->has_labels ? board_label(board, at, label) : 0;
    struct point way = board_arrow(board, at);
    bool has_arrow = way.x || way.y;
    if (cell.cost && (length || has_arrow || route))
        draw_hill(inscriber, floor, cell);

    struct point middle = viewport_middle(floor);
    bool is_leads = length && layer_is_on_route(board_lead(board), at);
    if (route && !is_leads && board_has_letter_at(board, at))
        canvas_put_on(inscriber->canvas, middle.x, middle.y, (uint32_t)route->livery.letter,
                      layer_role(route, SHADE_HEAD));
    else if (length && (inscriber->canvas->look.colour || cell.state != STATE_AT_FRONT ||
                        !board_lead(board)->flood.has_in_hand))
        draw_label(inscriber, floor, label, paper);
    else if (has_arrow)
        draw_arrow(inscriber->canvas, floor, way, paper);
    else if (!route && cell.cost &&
             (!cell.state || (floor.width > 2 && cell.state != STATE_FILLED)))
        draw_cost(inscriber->canvas, floor, cell);
    else if (!route && cell.state != STATE_UNSEEN)
        draw_state(inscriber->canvas, floor, cell);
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

void symbols_draw(struct canvas *canvas, const struct viewport *viewport, const struct board *board)
{
    int width = board_label_width(board, viewport->cells);
    struct inscriber inscriber = {
        canvas, board, scale_holds_label(viewport->subject, viewport->scale, width),
        large_text_fits(canvas->look, viewport_floor(viewport, (struct point){0, 0}), width)};
    const struct layer *lead = board_lead(board);
    lines_draw(canvas, viewport, board);
    FOR_EACH_CELL(at, viewport->cells) {
        struct box floor = viewport_floor(viewport, at);
        draw_cell(&inscriber, floor, at);
        if (lead && layer_has_notes(lead) && !board_cell(board, at).end)
            draw_note(canvas, floor, layer_note(lead, at));
    }
}
