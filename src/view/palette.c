#include "view/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Orange, blue, bluish green and yellow stay apart for the common kinds of colour blindness. */
static const struct swatch fixed[ROLE_GRADIENT] = {
    [ROLE_PLAIN] = {DEFAULT_COLOUR, DEFAULT_COLOUR, false},
    [ROLE_MUTED] = {244, DEFAULT_COLOUR, false},
    [ROLE_ACCENT] = {30, CYAN, false},
    [ROLE_ON_LIGHT] = {16, BLACK, false},
    [ROLE_ON_DARK] = {231, WHITE, false},
    [ROLE_WALL] = {240, BLUE, false},
    [ROLE_WALL_TEXTURE] = {243, BLUE, false},
    [ROLE_PART_WALL] = {243, BLUE, false},
    [ROLE_ISLAND] = {132, RED, false},
    [ROLE_ALARM] = {161, MAGENTA, true},
    [ROLE_START] = {28, GREEN, false},
    [ROLE_CURSOR_ON_WALL] = {92, MAGENTA, true},
    [ROLE_CURSOR] = {213, WHITE, true},
    [ROLE_HILL] = {187, WHITE, false},
    [ROLE_HILL + 1] = {144, WHITE, false},
    [ROLE_HILL + 2] = {101, WHITE, false},
    [ROLE_EXIT] = {125, RED, false},
    [ROLE_FRONT] = {226, MAGENTA, true},
    [ROLE_ROUTE] = {220, MAGENTA, true},
    [ROLE_WAITING] = {218, WHITE, true},
    [ROLE_IN_HAND] = {208, YELLOW, true},
    [ROLE_OTHER_HALF] = {153, CYAN, false},
    [ROLE_FILLED] = {248, CYAN, false},
    [ROLE_SHARED] = {183, WHITE, false},
};

static const short gradient[GRADIENT_COUNT] = {158, 122, 79, 43, 37};

static const struct {
    short of_256, of_8;
    bool is_dark;
} paints[PAINT_COUNT] = {
    {16, BLACK, true},    {27, CYAN, true},     {250, WHITE, false}, {51, CYAN, false},
    {40, GREEN, false},   {214, YELLOW, false}, {160, RED, true},    {231, WHITE, false},
    {226, YELLOW, false}, {18, CYAN, true},     {30, CYAN, true},    {236, BLACK, true},
    {22, GREEN, true},    {88, RED, true},      {100, YELLOW, true}, {130, YELLOW, true},
    {54, MAGENTA, true},
};

static const struct {
    short of_256[SHADE_COUNT], of_8[SHADE_COUNT];
} hues[HUE_COUNT] = {
    {{166, 223, 215, 208, 130, 166, 208}, {RED, YELLOW, YELLOW, YELLOW, BLACK, RED, RED}},
    {{32, 153, 111, 39, 25, 27, 39}, {CYAN, CYAN, CYAN, CYAN, BLACK, MAGENTA, MAGENTA}},
    {{29, 158, 79, 43, 23, 29, 43}, {GREEN, GREEN, GREEN, GREEN, BLACK, MAGENTA, MAGENTA}},
    {{134, 189, 183, 141, 55, 92, 141}, {MAGENTA, WHITE, WHITE, WHITE, BLACK, MAGENTA, MAGENTA}},
    {{168, 224, 218, 211, 125, 168, 211}, {RED, YELLOW, YELLOW, YELLOW, BLACK, RED, RED}},
};

struct swatch palette_swatch(enum role role)
{
    if (role < ROLE_GRADIENT)
        return fixed[role];
    if (role < ROLE_PAINT)
        return (struct swatch){gradient[role - ROLE_GRADIENT], GREEN, false};
    if (role < ROLE_HUES)
        return (struct swatch){paints[role - ROLE_PAINT].of_256, paints[role - ROLE_PAINT].of_8,
                               false};
    unsigned hue = (role - ROLE_HUES) / SHADE_COUNT;
    unsigned shade = (role - ROLE_HUES) % SHADE_COUNT;
    return (struct swatch){hues[hue].of_256[shade], hues[hue].of_8[shade], shade == SHADE_HEAD};
}

enum role palette_ink_on(enum role paper)
{
    bool is_head = paper >= ROLE_HUES && (paper - ROLE_HUES) % SHADE_COUNT == SHADE_HEAD;
    if (paper == ROLE_PLAIN)
        return ROLE_PLAIN;
    if (paper >= ROLE_PAINT && paper < ROLE_HUES && paints[paper - ROLE_PAINT].is_dark)
        return ROLE_ON_DARK;
    return is_head || (paper >= ROLE_WALL && paper <= ROLE_EXIT) ? ROLE_ON_DARK : ROLE_ON_LIGHT;
}
