#include "view/legend.h"

#include "base/array.h"

enum { FIRST_COLUMN = 10 };

#define LEFT_HAND(shade) (ROLE_HUES + (shade))

static const struct {
    enum role swatch;
    const char *ascii, *unicode, *meaning;
} rows[] = {
    {LEFT_HAND(SHADE_HEAD), "> ", "► ", "a walker and its facing"},
    {LEFT_HAND(SHADE_HAND), "HH", "■■", "the wall its hand is on"},
    {ROLE_WALL, "x ", "× ", "a side that it tried"},
    {LEFT_HAND(SHADE_ONCE), "-=", "━═", "its trail; both ways"},
    {LEFT_HAND(SHADE_OFTEN), "3 ", "3 ", "times it came by; + many"},
    {ROLE_ISLAND, "%%", "██", "the wall it loops round"},
    {ROLE_GRADIENT + 2, "7 ", "7 ", "moves from the origin"},
    {ROLE_WAITING, "o ", "o ", "waiting in a frontier"},
    {ROLE_ROUTE, "* ", "• ", "the front; the route"},
};

const size_t legend_row_count = COUNT_OF(rows);

void legend_describe(size_t index, struct look look, struct panel_row *row)
{
    enum role swatch = rows[index].swatch;
    bool is_bare = index == 1 || swatch == ROLE_ISLAND || swatch == ROLE_WAITING;
    const char *symbols = look.unicode ? rows[index].unicode : rows[index].ascii;
    row->swatch = swatch;
    words_add(&row->label, "%s", is_bare && look_has_pixels(look) ? "  " : symbols);
    words_add(&row->text, "%s", rows[index].meaning);
}

void legend_draw(struct canvas *canvas, const struct layout *layout, enum role shared)
{
    const struct {
        enum role role;
        const char *meaning;
    } keys[] = {
        {ROLE_START, "start"},
        {ROLE_ROUTE, "front, route"},
        {ROLE_EXIT, "exit"},
        {shared, "two walkers"},
    };
    const struct picture *picture = &layout->panes[0].picture;
    struct box box = layout->legend;
    if (box.height < LEGEND_ROWS || !look_has_pixels(canvas->look) ||
        scale_has_symbols(picture->subject, picture->scale))
        return;
    int count = (int)COUNT_OF(keys) - (layout->arrangement != ARRANGE_OVERLAY);
    for (int i = 0; i < count; i++) {
        int x = box.x + i % 2 * FIRST_COLUMN;
        int y = box.y + 1 + i / 2;
        canvas_put(canvas, x, y, glyph(canvas->look, GLYPH_HAND),
                   (struct pen){keys[i].role, false});
        text_write(canvas, x + 2, y, box.width - FIRST_COLUMN - 2, keys[i].meaning,
                   (struct pen){ROLE_MUTED, false});
    }
}
