#include "view/widgets/panel.h"

#include "base/number.h"

enum { PADDING = 2 };

struct panel_place panel_place(const struct panel *panel, struct extent window)
{
    int column_width = PADDING + panel->label_width + panel->text_width;
    int columns = panel->flows && 2 * column_width + 2 <= window.width ? 2 : 1;
    size_t needed = (panel->row_count + (size_t)columns - 1) / (size_t)columns;
    size_t room = (size_t)max_int(window.height - 5, 1);
    size_t rows = needed > 0 && needed < room ? needed : room;
    size_t first = panel->cursor;
    if (panel->is_menu)
        first = first / rows * rows;
    if (first > needed - rows)
        first = needed - rows;
    int width = min_int(columns * column_width + 2 + PADDING, window.width);
    int height = (int)rows + 2;
    return (struct panel_place){
        {(window.width - width) / 2, (window.height - 1 - height) / 2, width, height},
        columns,
        min_int(column_width, width - 2),
        first,
        rows};
}

void panel_draw_border(struct canvas *canvas, struct box frame, enum line_style style,
                       enum role ink)
{
    int right = frame.x + frame.width - 1;
    int bottom = frame.y + frame.height - 1;
    for (int y = frame.y; y <= bottom; y++)
        for (int x = frame.x; x <= right; x++) {
            unsigned sides = 0;
            if (x == frame.x || x == right)
                sides |= (y > frame.y ? side_bit(NORTH) : 0) | (y < bottom ? side_bit(SOUTH) : 0);
            if (y == frame.y || y == bottom)
                sides |= (x > frame.x ? side_bit(WEST) : 0) | (x < right ? side_bit(EAST) : 0);
            if (sides)
                canvas_put(canvas, x, y, glyph_line(canvas->look, style, sides),
                           (struct pen){ink, false});
        }
}

static void draw_frame(struct canvas *canvas, struct box frame, const char *title)
{
    panel_draw_border(canvas, frame, LINE_THIN, ROLE_MUTED);
    struct words words = {};
    words_add(&words, " %s ", title);
    text_write(canvas, frame.x + PADDING, frame.y, frame.width - 2 * PADDING, words.text,
               (struct pen){ROLE_PLAIN, true});
}

static void draw_row(struct canvas *canvas, const struct panel *panel, size_t index, struct box box)
{
    struct panel_row row = {};
    panel->describe(panel->context, index, canvas->look, &row);
    bool chosen = panel->is_menu && index == panel->cursor;
    if (chosen)
        canvas_put(canvas, box.x, box.y, glyph(canvas->look, GLYPH_FOCUS),
                   (struct pen){ROLE_ACCENT, true});
    int x = box.x + PADDING;
    int width = box.width - PADDING;
    if (!row.label.text[0]) {
        text_write(canvas, x, box.y, width, row.text.text, (struct pen){ROLE_ACCENT, true});
        return;
    }
    struct pen pen = {chosen ? ROLE_ACCENT : ROLE_PLAIN, chosen || !panel->is_menu};
    canvas_fill(canvas, box_in_pixels((struct box){x, box.y, 2, 1}), row.swatch, ' ');
    struct words label = {};
    if (row.tick)
        words_add(&label, "[%c] ", row.tick == TICK_ON ? 'x' : ' ');
    words_add(&label, "%s", row.label.text);
    text_write(canvas, x, box.y, panel->label_width - 1, label.text,
               row.swatch ? (struct pen){palette_ink_on(row.swatch), false} : pen);
    int indent = row.swatch ? 2 + PADDING : panel->label_width;
    struct words text = {};
    if (row.value[0])
        words_add(&text, "%-11s ", row.value);
    words_add(&text, "%s", row.text.text);
    text_write(canvas, x + indent, box.y, width - indent, text.text, (struct pen){pen.ink, chosen});
}

void panel_draw(struct canvas *canvas, const struct panel *panel)
{
    struct panel_place place = panel_place(panel, (struct extent){canvas->width, canvas->height});
    struct box frame = place.frame;
    draw_frame(canvas, frame, panel->title);
    size_t per_column = (panel->row_count + (size_t)place.columns - 1) / (size_t)place.columns;
    for (int column = 0; column < place.columns; column++)
        for (size_t row = 0; row < place.rows; row++) {
            size_t index = (size_t)column * per_column + place.first + row;
            if (index < panel->row_count)
                draw_row(canvas, panel, index,
                         (struct box){frame.x + 1 + column * place.column_width,
                                      frame.y + 1 + (int)row, place.column_width, 1});
        }
    if (place.first + place.rows < per_column)
        text_write(canvas, frame.x + PADDING, frame.y + frame.height - 1, frame.width,
                   " more below ", (struct pen){ROLE_MUTED, false});
}
