/* Colours by role. The terminal's own background stays, and may be dark or light: so what is drawn
 * on it is of middle brightness, and what is drawn on a fill has a colour of its own. */
#pragma once

#include <stdbool.h>

enum hue { HUE_ORANGE, HUE_BLUE, HUE_GREEN, HUE_VIOLET, HUE_ROSE, HUE_COUNT };

/* Each algorithm has a hue in these shades. */
enum shade {
    SHADE_TEXT,
    SHADE_ONCE, /* the fill of a cell, by how often it was visited */
    SHADE_TWICE,
    SHADE_OFTEN,
    SHADE_LINE, /* on those fills */
    SHADE_HEAD,
    SHADE_HAND,
    SHADE_COUNT,
};

enum { GRADIENT_COUNT = 5, HILL_COUNT = 3, PAINT_COUNT = 17 };

enum role {
    ROLE_PLAIN, /* the terminal's own ink or paper */
    ROLE_MUTED,
    ROLE_ACCENT,
    ROLE_ON_LIGHT,
    ROLE_ON_DARK,
    ROLE_WALL,
    ROLE_WALL_TEXTURE,
    ROLE_PART_WALL, /* in an overview, a block of walls and floor */
    ROLE_ISLAND,
    ROLE_ALARM,
    ROLE_START,
    ROLE_CURSOR_ON_WALL,
    ROLE_EXIT,
    ROLE_CURSOR,
    ROLE_FRONT,
    ROLE_ROUTE,
    ROLE_WAITING,    /* in a frontier */
    ROLE_IN_HAND,    /* just taken from it */
    ROLE_OTHER_HALF, /* taken by the search from the exits */
    ROLE_FILLED,
    ROLE_SHARED, /* trodden by more than one walker */
    ROLE_HILL,   /* floor that costs more, in deepening shades */
    ROLE_GRADIENT = ROLE_HILL + HILL_COUNT,
    ROLE_PAINT = ROLE_GRADIENT + GRADIENT_COUNT, /* a robot's own, in the order of ROBOT_COLOURS */
    ROLE_HUES = ROLE_PAINT + PAINT_COUNT,
    ROLE_COUNT = ROLE_HUES + HUE_COUNT * SHADE_COUNT,
};

enum { DEFAULT_COLOUR = -1 };

struct swatch {
    short of_256, of_8; /* the terminal's colour numbers */
    bool reversed;      /* as paper, where there are no colours */
};

struct swatch palette_swatch(enum role role);

/* The ink that reads best on a fill. */
enum role palette_ink_on(enum role paper);

#define ROLE_OF_HUE(hue, shade) ((enum role)(ROLE_HUES + (hue)*SHADE_COUNT + (shade)))

/* What the terminal can show. */
struct look {
    bool unicode, colour;
};

/* Whether a character can be two square pixels. */
static inline bool look_has_pixels(struct look look)
{
    return look.unicode && look.colour;
}
