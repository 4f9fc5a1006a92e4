#include "view/widgets/legend.h"

#include "view/board/board.h"
#include "view/board/legend.h"

enum { FIRST_COLUMN_WIDTH = 10, ENTRIES_A_COLUMN = LEGEND_ROWS - 1 };

/* NULL past the last. */
static const struct legend_entry *help_entry(const struct timeline *timeline, size_t index)
{
    bool has_robot = timeline->runs[0].source->draws;
    for (size_t i = 0; i < legend_entry_count; i++) {
        const struct legend_entry *entry = &legend_entries[i];
        if (entry->meanings[LEGEND_IN_HELP] && (has_robot || !entry->is_robots) && index-- == 0)
            return entry;
    }
    return NULL;
}

size_t legend_row_count(const struct timeline *timeline)
{
    size_t count = 0;
    while (help_entry(timeline, count))
        count++;
    return count;
}

void legend_describe(const struct timeline *timeline, size_t index, struct look look,
                     struct panel_row *row)
{
    const struct legend_entry *entry = help_entry(timeline, index);
    if (!entry)
        return;
    const char *symbols = look.unicode ? entry->unicode : entry->ascii;
    row->swatch = entry->role + entry->deeper_shades / 2;
    words_add(&row->label, "%s", entry->colour_is_enough && look_has_pixels(look) ? "  " : symbols);
    words_add(&row->text, "%s", entry->meanings[LEGEND_IN_HELP]);
}

void legend_draw(struct canvas *canvas, const struct layout *layout,
                 const struct timeline *timeline)
{
    const struct viewport *viewport = &layout->panes[0].viewport;
    struct box box = layout->legend;
    if (box.height < LEGEND_ROWS || !look_has_pixels(canvas->look) ||
        scale_has_symbols(viewport->subject, viewport->scale) ||
        timeline->runs[0].source->makes_maze)
        return;
    int count = 0;
    for (size_t i = 0; i < legend_entry_count; i++) {
        const char *meaning = legend_entries[i].meanings[LEGEND_BESIDE_MAZE];
        enum role role = legend_entries[i].role;
        if (!meaning || (role == ROLE_SHARED && layout->arrangement != ARRANGE_OVERLAY))
            continue;
        if (role == ROLE_SHARED)
            role = board_shared_role(timeline->runs, timeline->count);
        int x = box.x + count / ENTRIES_A_COLUMN * FIRST_COLUMN_WIDTH;
        int y = box.y + 1 + count++ % ENTRIES_A_COLUMN;
        canvas_put(canvas, x, y, glyph(canvas->look, GLYPH_HAND), (struct pen){role, false});
        text_write(canvas, x + 2, y, box.width - FIRST_COLUMN_WIDTH - 2, meaning,
                   (struct pen){ROLE_MUTED, false});
    }
}
