#include "view/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Orange, blue, bluish green and yellow stay apart for the common kinds of colour blindness. */
static const struct swatch fixed[ROLE_GRADIENT] = {
    [ROLE_PLAIN] = {DEFAULT_COLOUR, DEFAULT_COLOUR, STRESS_NONE},
    [ROLE_MUTED] = {244, DEFAULT_COLOUR, STRESS_NONE},
    [ROLE_ACCENT] = {30, CYAN, STRESS_NONE},
    [ROLE_ON_LIGHT] = {16, BLACK, STRESS_NONE},
    [ROLE_ON_DARK] = {231, WHITE, STRESS_NONE},
    [ROLE_WALL] = {240, BLUE, STRESS_NONE},
    [ROLE_WALL_TEXTURE] = {243, BLUE, STRESS_NONE},
    [ROLE_FOG] = {103, DEFAULT_COLOUR, STRESS_NONE},
    [ROLE_ISLAND] = {132, RED, STRESS_NONE},
    [ROLE_ALARM] = {161, MAGENTA, STRESS_REVERSE},
    [ROLE_START] = {28, GREEN, STRESS_NONE},
    [ROLE_EXIT] = {125, RED, STRESS_NONE},
    [ROLE_QUESTION] = {91, MAGENTA, STRESS_REVERSE},
    [ROLE_HIGHLIGHT] = {207, MAGENTA, STRESS_REVERSE},
    [ROLE_PLAN_IN_WALL] = {143, YELLOW, STRESS_REVERSE},
    [ROLE_CURSOR] = {213, WHITE, STRESS_REVERSE},
    [ROLE_CURSOR_ON_WALL] = {92, MAGENTA, STRESS_REVERSE},
    [ROLE_OTHER_HALF] = {153, CYAN, STRESS_NONE},
    [ROLE_FILLED] = {248, WHITE, STRESS_NONE},
    [ROLE_COST] = {52, DEFAULT_COLOUR, STRESS_NONE},
    [ROLE_FRONTIER] = {226, YELLOW, STRESS_REVERSE},
    {220, YELLOW, STRESS_REVERSE},
    {178, YELLOW, STRESS_REVERSE},
    {136, YELLOW, STRESS_REVERSE},
    [ROLE_HILL] = {187, DEFAULT_COLOUR, STRESS_NONE},
    {180, DEFAULT_COLOUR, STRESS_NONE},
    {137, DEFAULT_COLOUR, STRESS_NONE},
    [ROLE_PART_WALL] = {241, BLUE, STRESS_NONE},
    {243, BLUE, STRESS_NONE},
    {245, DEFAULT_COLOUR, STRESS_NONE},
    {247, DEFAULT_COLOUR, STRESS_NONE},
};

/* It darkens and turns from yellow to blue, so that a long way still has steps that can be seen. */
static const short gradient[GRADIENT_BANDS] = {230, 193, 157, 121, 86, 80, 44, 38, 32, 26, 62};

static const struct {
    short of_256, of_8;
} paints[PAINT_COUNT] = {
    {16, BLACK}, {27, CYAN},   {250, WHITE},  {51, CYAN},    {40, GREEN},   {214, YELLOW},
    {160, RED},  {231, WHITE}, {226, YELLOW}, {18, CYAN},    {30, CYAN},    {236, BLACK},
    {22, GREEN}, {88, RED},    {100, YELLOW}, {130, YELLOW}, {54, MAGENTA},
};

static const struct {
    short of_256[SHADE_COUNT], of_8;
} hues[HUE_COUNT] = {
    [HUE_ORANGE] = {{223, 216, 215, 209, 208, 166, 130, 166, 166, 202, 208}, RED},
    [HUE_BLUE] = {{153, 117, 111, 75, 69, 32, 25, 27, 27, 27, 39}, CYAN},
    [HUE_GREEN] = {{158, 122, 79, 43, 36, 29, 23, 29, 29, 34, 43}, GREEN},
    [HUE_VIOLET] = {{189, 183, 147, 141, 135, 134, 55, 92, 92, 129, 141}, MAGENTA},
    [HUE_ROSE] = {{224, 218, 217, 211, 204, 168, 125, 162, 162, 198, 211}, YELLOW},
    [HUE_OLIVE] = {{193, 150, 149, 113, 106, 100, 58, 64, 64, 70, 106}, BLUE},
};

static struct swatch swatch_of_hue(enum hue hue, enum shade shade)
{
    struct swatch swatch = {hues[hue].of_256[shade], hues[hue].of_8, STRESS_NONE};
    if (shade < SHADE_TEXT)
        swatch.of_8 = WHITE;
    else if (shade == SHADE_LINE)
        swatch.of_8 = BLACK;
    else if (shade == SHADE_HEAD)
        swatch.stress = STRESS_REVERSE;
    else if (shade == SHADE_ROUTE)
        swatch.stress = STRESS_UNDERLINE;
    return swatch;
}

struct swatch palette_swatch(enum role role)
{
    if (role < ROLE_GRADIENT)
        return fixed[role];
    if (role < ROLE_PAINT)
        return (struct swatch){gradient[(role - ROLE_GRADIENT) / SHADES_A_BAND], WHITE,
                               STRESS_NONE};
    if (role < ROLE_HUES)
        return (struct swatch){paints[role - ROLE_PAINT].of_256, paints[role - ROLE_PAINT].of_8,
                               STRESS_NONE};
    return swatch_of_hue((enum hue)((role - ROLE_HUES) / SHADE_COUNT),
                         (enum shade)((role - ROLE_HUES) % SHADE_COUNT));
}

/* The palette is a cube of 6 x 6 x 6, and then 24 greys. */
uint32_t palette_rgb(int number)
{
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (number >= FIRST_GREY)
        return (uint32_t)(8 + 10 * (number - FIRST_GREY)) * 0x010101;
    number -= FIRST_OF_CUBE;
    return levels[number / 36] << 16 | levels[number / 6 % 6] << 8 | levels[number % 6];
}

static uint32_t mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double level = (from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share;
        mixed |= (uint32_t)(level + 0.5) << shift;
    }
    return mixed;
}

uint32_t palette_true_colour(enum role role)
{
    if (role < ROLE_GRADIENT || role >= ROLE_PAINT)
        return palette_rgb(palette_swatch(role).of_256);
    double place = (role - ROLE_GRADIENT) * (GRADIENT_BANDS - 1.0) / GRADIENT_COUNT;
    int band = (int)place;
    return mix(palette_rgb(gradient[band]), palette_rgb(gradient[band + 1]), place - band);
}

bool palette_is_dark(uint32_t rgb)
{
    return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10 < 125;
}

enum role palette_ink_on(enum role paper)
{
    if (paper == ROLE_PLAIN)
        return ROLE_PLAIN;
    return palette_is_dark(palette_rgb(palette_swatch(paper).of_256)) ? ROLE_ON_DARK
                                                                      : ROLE_ON_LIGHT;
}

short palette_ink_of_8_on(enum role paper)
{
    short colour = palette_swatch(paper).of_8;
    if (colour == DEFAULT_COLOUR)
        return DEFAULT_COLOUR;
    return colour == BLACK || colour == RED || colour == BLUE || colour == MAGENTA ? WHITE : BLACK;
}
