#include "view/text/glyph.h"

uint32_t glyph(struct look look, enum glyph glyph)
{
    static const uint_least32_t forms[][2] = {
        [GLYPH_NONE] = {' ', ' '},           [GLYPH_FACING + NORTH] = {'^', U'▲'},
        [GLYPH_FACING + EAST] = {'>', U'►'}, [GLYPH_FACING + SOUTH] = {'v', U'▼'},
        [GLYPH_FACING + WEST] = {'<', U'◄'}, [GLYPH_WALL] = {'#', U'▒'},
        [GLYPH_PART_WALL] = {':', U'░'},     [GLYPH_ISLAND] = {'%', U'█'},
        [GLYPH_START] = {'S', 'S'},          [GLYPH_EXIT] = {'E', 'E'},
        [GLYPH_TRAIL] = {'+', '+'},          [GLYPH_DOT] = {'.', U'·'},
        [GLYPH_REACHED] = {':', U'•'},       [GLYPH_IN_HAND] = {'@', '@'},
        [GLYPH_HILL] = {'~', '~'},           [GLYPH_MARGIN] = {'|', U'┃'},
        [GLYPH_FRONT] = {'o', U'o'},         [GLYPH_ROUTE] = {'*', U'•'},
        [GLYPH_HAND] = {'H', U'■'},          [GLYPH_TRIED] = {'x', U'×'},
        [GLYPH_REPEAT] = {'@', U'∞'},        [GLYPH_PLAYED] = {'=', U'━'},
        [GLYPH_UNPLAYED] = {'-', U'─'},      [GLYPH_UNRECORDED] = {'.', U'·'},
        [GLYPH_KNOB] = {'O', U'●'},          [GLYPH_ARRIVAL] = {'|', U'╋'},
        [GLYPH_FOCUS] = {'>', U'►'},         [GLYPH_BAR] = {'=', U'■'},
        [GLYPH_MORE] = {'~', U'…'},
    };
    return forms[glyph][look.unicode];
}

uint32_t glyph_arrow(struct look look, struct point way)
{
    static const uint_least32_t *const arrows[] = {U"\\^/<.>/v\\", U"↖↑↗←·→↙↓↘"};
    return arrows[look.unicode][3 * (way.y + 1) + way.x + 1];
}

uint32_t glyph_slant(struct look look, struct point way)
{
    static const uint_least32_t *const slants[] = {U"/\\", U"╱╲"};
    return slants[look.unicode][way.x == way.y];
}

uint32_t glyph_line(struct look look, enum line_style style, unsigned sides)
{
    /* By set of sides: north is 1, east 2, south 4 and west 8. */
    static const uint_least32_t *const lines[][2] = {
        [LINE_THIN] = {U"+|-+||++-+-+++++", U"·╵╶╰╷│╭├╴╯─┴╮┤┬┼"},
        [LINE_ONCE] = {U"o|-+||++-+-+++++", U"•┃━┗┃┃┏┣━┛━┻┓┫┳╋"},
        [LINE_TWICE] = {U"ooo2o:22o2=22222", U"•╨╞╚╥║╔╠╡╝═╩╗╣╦╬"},
    };
    return lines[style][look.unicode][sides];
}
