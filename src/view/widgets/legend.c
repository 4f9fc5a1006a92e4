#include "view/widgets/legend.h"

#include <string.h>

#include "view/board/legend.h"

enum { GAP = 3 };

static const char *symbols_of(const struct legend_item *item, struct look look)
{
    if (item->colour_is_enough && look.colour)
        return "  ";
    return look.unicode ? item->unicode : item->ascii;
}

size_t legend_row_count(const struct timeline *timeline, struct display_options display)
{
    return legend_of(timeline, display, LEGEND_IN_HELP).count;
}

void legend_describe(const struct timeline *timeline, struct display_options display, size_t index,
                     struct look look, struct panel_row *row)
{
    struct legend_item item = legend_of(timeline, display, LEGEND_IN_HELP).items[index];
    row->swatch = item.swatches[(item.swatch_count - 1) / 2];
    words_add(&row->label, "%s", symbols_of(&item, look));
    words_add(&row->text, "%s", item.meaning);
}

/* A cell of it, or a column for each of several colours. Returns the column after. */
static int draw_sample(struct canvas *canvas, int x, int y, const struct legend_item *item,
                       bool has_labels)
{
    int count = canvas->look.shades ? (int)item->swatch_count : 1;
    if (count > 1) {
        for (int i = 0; i < count; i++)
            canvas_put_on(canvas, x + i, y, ' ', item->swatches[i]);
        return x + count;
    }
    canvas_fill(canvas, box_in_pixels((struct box){x, y, 2, 1}), item->swatches[0], ' ');
    /* With no colour, a label takes the place of the symbol for a cell's state. A scan has none. */
    bool is_label = has_labels && !canvas->look.colour && item->colour_is_enough &&
                    strchr(":o", item->ascii[0]) && item->swatches[0] != ROLE_OTHER_HALF;
    return text_write(canvas, x, y, 2, is_label ? "7 " : symbols_of(item, canvas->look),
                      (struct pen){palette_ink_on(item->swatches[0]), false});
}

void legend_draw(struct canvas *canvas, struct box box, const struct timeline *timeline,
                 struct display_options display, bool is_for_focus, bool has_labels)
{
    struct legend legend =
        legend_of(timeline, display, is_for_focus ? LEGEND_BESIDE_LEAD : LEGEND_BESIDE_MAZE);
    struct point place = {box.x, box.y};
    for (const struct legend_item *item = legend.items; item < legend.items + legend.count;
         item++) {
        /* Without shades, a hill under a label has a sign. */
        const char *meaning = item->is_always_shown && !canvas->look.shades
                                  ? "cost (~ under a label)"
                                  : item->meaning;
        int width = (int)item->swatch_count + 2 + text_width(canvas, meaning);
        if (place.x + width > box.x + box.width)
            place = (struct point){box.x, place.y + 1};
        if (place.y >= box.y + box.height || width > box.width)
            return;
        place.x = text_write(canvas, draw_sample(canvas, place.x, place.y, item, has_labels) + 1,
                             place.y, width, meaning, (struct pen){ROLE_MUTED, false}) +
                  GAP;
    }
}
