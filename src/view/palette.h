/* Colours by role. The terminal's own background stays, and may be dark or light: so what is drawn
 * on it is of middle brightness, and what is drawn on a fill has a colour of its own. */
#pragma once

#include <stdint.h>

/* Enough for each run to have its own: see livery.h. */
enum hue { HUE_ORANGE, HUE_BLUE, HUE_GREEN, HUE_VIOLET, HUE_ROSE, HUE_OLIVE, HUE_COUNT };

/* With 256 colours, each band of the gradient is one of them. */
enum { GRADIENT_BANDS = 11, SHADES_A_BAND = 8, GRADIENT_COUNT = GRADIENT_BANDS * SHADES_A_BAND };

enum { TINT_COUNT = 5, HILL_COUNT = 3, GREY_COUNT = 4, PAINT_COUNT = 17 };

enum shade {
    SHADE_TINT,              /* the fills of cells, from the palest */
    SHADE_TEXT = TINT_COUNT, /* on the terminal's own ground */
    SHADE_LINE,              /* on a tint */
    SHADE_HEAD,              /* a walker, or the cell in hand */
    SHADE_ROUTE,
    SHADE_THREAD, /* a route of one pixel, which must stand out from the walls too */
    SHADE_HAND,
    SHADE_COUNT,
};

enum role {
    ROLE_PLAIN, /* the terminal's own ink or paper */
    ROLE_MUTED,
    ROLE_ACCENT,
    ROLE_ON_LIGHT,
    ROLE_ON_DARK,
    ROLE_WALL,
    ROLE_WALL_TEXTURE,
    ROLE_FOG,
    ROLE_ISLAND,
    ROLE_ALARM,
    ROLE_START,
    ROLE_EXIT,
    ROLE_QUESTION,
    ROLE_HIGHLIGHT,
    ROLE_PLAN_IN_WALL, /* a planned route, where it meets a wall that is not on the map */
    ROLE_CURSOR,
    ROLE_CURSOR_ON_WALL,
    ROLE_OTHER_HALF, /* taken by the search from the exits, or scanned for jump points */
    ROLE_FILLED,
    ROLE_COST,                                  /* the ink of a cell's cost */
    ROLE_FRONTIER,                              /* on flat ground, and then on each shade of hill */
    ROLE_HILL = ROLE_FRONTIER + 1 + HILL_COUNT, /* floor that costs more, in deepening shades */
    ROLE_PART_WALL = ROLE_HILL + HILL_COUNT,    /* in an overview, by how open the block is */
    ROLE_GRADIENT = ROLE_PART_WALL + GREY_COUNT, /* the wave's, by distance */
    ROLE_PAINT = ROLE_GRADIENT + GRADIENT_COUNT, /* a robot's own, in the order of ROBOT_COLOURS */
    ROLE_HUES = ROLE_PAINT + PAINT_COUNT,
    ROLE_COUNT = ROLE_HUES + HUE_COUNT * SHADE_COUNT,
};

static_assert(ROLE_COUNT <= UINT8_MAX + 1, "a role is kept in a byte");

#define ROLE_OF_HUE(hue, shade) ((enum role)(ROLE_HUES + (hue) * SHADE_COUNT + (shade)))

enum { DEFAULT_COLOUR = -1 };

struct swatch {
    short of_256, of_8; /* the terminal's colour numbers */
    /* What stands for it as paper, where there are no colours. */
    enum { STRESS_NONE, STRESS_REVERSE, STRESS_UNDERLINE } stress;
};

struct swatch palette_swatch(enum role role);

/* The colour of xterm's palette with that number, from 16 up, as 0xRRGGBB. */
uint32_t palette_rgb(int number);

/* A role as 0xRRGGBB, where there is any colour to be had: the gradient has no bands. */
uint32_t palette_true_colour(enum role role);

bool palette_is_dark(uint32_t rgb);

/* The ink that reads best on a fill. */
enum role palette_ink_on(enum role paper);

/* The same as one of eight colours, which are other colours altogether. */
short palette_ink_of_8_on(enum role paper);

/* What the terminal can show. */
struct look {
    bool unicode, colour;
    bool shades; /* it has more than eight colours */
    /* The size of a character in real pixels where boards are pictures, and otherwise 0. */
    int character_width, character_height;
};

static inline bool look_has_pictures(struct look look)
{
    return look.character_width > 0;
}

/* Whether a character can be two square pixels. */
static inline bool look_has_half_blocks(struct look look)
{
    return look.unicode && look.colour;
}
