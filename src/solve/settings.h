/* The settings of an algorithm, such as the `weight=2` of `-a astar:weight=2`. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "maze/direction.h"

enum setting {
    SETTING_ORDER,
    SETTING_TIES,
    SETTING_HEURISTIC,
    SETTING_WEIGHT,
    SETTING_MARK,
    SETTING_CORNERS,
    SETTING_COUNT
};

#define SETTING_BIT(setting) (1U << (setting))

/* Which of several cells with the same priority goes first. TIES_H is the one with the lowest
 * estimate, and then the oldest. */
enum ties { TIES_H, TIES_OLDEST, TIES_NEWEST };

enum heuristic {
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_CHEBYSHEV,
    HEURISTIC_ZERO,
};

/* When a depth-first search marks a cell as visited. */
enum marking { MARK_WHEN_TAKEN, MARK_WHEN_QUEUED };

/* How many of the two cells beside a diagonal move may be walls. */
enum corners { CORNERS_NONE, CORNERS_ONE, CORNERS_BOTH };

/* Weights are whole numbers of millionths, so that priorities which should tie do. */
#define WEIGHT_UNIT UINT64_C(1000000)

/* All zero leaves each at its default. */
struct settings {
    unsigned given;             /* a bit each */
    uint64_t of[SETTING_COUNT]; /* the index of its choice, or for the weight the number itself */
};

static inline void settings_set(struct settings *settings, enum setting setting, uint64_t value)
{
    settings->given |= SETTING_BIT(setting);
    settings->of[setting] = value;
}

/* The default heuristic is the exact distance on an open floor, so it depends on `diagonal`. */
uint64_t setting_default(enum setting setting, bool diagonal);

/* As in `-a`, and as an option. They differ only for the heuristic. */
const char *setting_key(enum setting setting);
const char *setting_name(enum setting setting);

/* Its values in turn, and then nullptr. The weight has none. */
const char *setting_choice(enum setting setting, size_t index);

struct setting_text {
    char text[24];
};

struct setting_text setting_spell(enum setting setting, uint64_t value);

/* By its key or its name, in any letter case. SETTING_COUNT if there is none. */
enum setting setting_named(const char *name);

/* "default" unsets it. The error lists the good values. */
bool settings_parse(struct settings *settings, enum setting setting, const char *value,
                    struct error *error);

/* Those of `own`, and where it has none those of `common`. */
struct settings settings_over(struct settings own, struct settings common);
bool settings_equal(struct settings a, struct settings b);

/* The side that is looked at in this turn, from 0 to 3, under a value of SETTING_ORDER. */
enum direction order_side(uint64_t order, unsigned turn);
