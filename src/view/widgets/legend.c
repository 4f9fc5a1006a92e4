#include "view/widgets/legend.h"

#include "base/array.h"

enum { FIRST_COLUMN = 10 };

#define LEFT_HAND(shade) (ROLE_HUES + (shade))

#define ROBOT(shade) (ROLE_HUES + HUE_VIOLET * SHADE_COUNT + (shade))

enum { ROBOT_ROWS = 4 };

/* A robot's rows come first, and only with a robot. */
static const struct {
    enum role swatch;
    bool is_bare; /* where colour can say it all */
    const char *ascii, *unicode, *meaning;
} rows[] = {
    {ROLE_ALARM, false, "! ", "! ", "the robot went wrong"},
    {ROLE_ALARM, false, "x ", "× ", "a wall it crashed into"},
    {ROBOT(SHADE_TEXT), true, "HH", "■■", "a wall that it has set"},
    {ROLE_ALARM, true, "xx", "××", "one that is not there"},
    {LEFT_HAND(SHADE_HEAD), false, "> ", "► ", "a walker and its facing"},
    {LEFT_HAND(SHADE_HAND), true, "HH", "■■", "the wall its hand is on"},
    {ROLE_WALL, false, "x ", "× ", "a side that it tried"},
    {LEFT_HAND(SHADE_ONCE), false, "-=", "━═", "its trail; both ways"},
    {LEFT_HAND(SHADE_OFTEN), false, "3 ", "3 ", "times it came by; + many"},
    {ROLE_ISLAND, true, "%%", "██", "the wall it loops round"},
    {ROLE_GRADIENT + 2, false, "7 ", "7 ", "moves from the origin"},
    {ROLE_WAITING, true, "o ", "o ", "waiting in a frontier"},
    {ROLE_ROUTE, false, "* ", "• ", "the front; the route"},
};

size_t legend_row_count(const struct timeline *timeline)
{
    return COUNT_OF(rows) - (timeline->runs[0].source->draws ? 0 : ROBOT_ROWS);
}

void legend_describe(const struct timeline *timeline, size_t index, struct look look,
                     struct panel_row *row)
{
    index += COUNT_OF(rows) - legend_row_count(timeline);
    const char *symbols = look.unicode ? rows[index].unicode : rows[index].ascii;
    row->swatch = rows[index].swatch;
    words_add(&row->label, "%s", rows[index].is_bare && look_has_pixels(look) ? "  " : symbols);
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
    const struct viewport *viewport = &layout->panes[0].viewport;
    struct box box = layout->legend;
    if (box.height < LEGEND_ROWS || !look_has_pixels(canvas->look) ||
        scale_has_symbols(viewport->subject, viewport->scale))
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
