#include "solve/settings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Any greater, and the priorities of the largest maze would overflow. */
enum { GREATEST_WEIGHT = 1000000 };

static const struct row {
    const char *key, *name;
    const char *const *choices;
    const char *advice; /* for an error */
} rows[SETTING_COUNT] = {
    [SETTING_ORDER] = {"order", "order",
                       (const char *const[]){"nesw", "news", "nsew", "nswe", "nwes", "nwse", "ensw",
                                             "enws", "esnw", "eswn", "ewns", "ewsn", "snew", "snwe",
                                             "senw", "sewn", "swne", "swen", "wnes", "wnse", "wens",
                                             "wesn", "wsne", "wsen", nullptr},
                       "n, e, s and w once each, as in nesw or wesn"},
    [SETTING_TIES] = {"ties", "ties", (const char *const[]){"h", "oldest", "newest", nullptr},
                      "h, oldest or newest"},
    [SETTING_HEURISTIC] = {"h", "heuristic",
                           (const char *const[]){"manhattan", "octile", "euclidean", "chebyshev",
                                                 "zero", nullptr},
                           "manhattan, octile, euclidean, chebyshev or zero"},
    [SETTING_WEIGHT] = {"weight", "weight", (const char *const[]){nullptr},
                        "a number from 0 to 1000000, as in 1.5"},
    [SETTING_MARK] = {"mark", "mark", (const char *const[]){"taken", "queued", nullptr},
                      "taken or queued"},
    [SETTING_CORNERS] = {"corners", "corners",
                         (const char *const[]){"none", "one", "both", nullptr},
                         "none, one or both"},
};

uint64_t setting_default(enum setting setting, bool diagonal)
{
    if (setting == SETTING_HEURISTIC)
        return diagonal ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    return setting == SETTING_WEIGHT ? WEIGHT_UNIT : 0;
}

const char *setting_key(enum setting setting)
{
    return rows[setting].key;
}

const char *setting_name(enum setting setting)
{
    return rows[setting].name;
}

const char *setting_choice(enum setting setting, size_t index)
{
    return rows[setting].choices[index];
}

struct setting_text setting_spell(enum setting setting, uint64_t value)
{
    struct setting_text spelt;
    if (setting == SETTING_WEIGHT)
        snprintf(spelt.text, sizeof spelt.text, "%.13g", (double)value / (double)WEIGHT_UNIT);
    else
        snprintf(spelt.text, sizeof spelt.text, "%s", setting_choice(setting, value));
    return spelt;
}

enum setting setting_named(const char *name)
{
    enum setting setting = SETTING_ORDER;
    while (setting < SETTING_COUNT && strcasecmp(name, rows[setting].key) != 0 &&
           strcasecmp(name, rows[setting].name) != 0)
        setting++;
    return setting;
}

static bool find_value(enum setting setting, const char *text, uint64_t *value)
{
    if (setting == SETTING_WEIGHT) {
        char *end = nullptr;
        double weight = strtod(text, &end);
        if (end == text || *end || !(weight >= 0 && weight <= GREATEST_WEIGHT))
            return false;
        *value = (uint64_t)llround(weight * (double)WEIGHT_UNIT);
        return true;
    }
    for (*value = 0; setting_choice(setting, *value); ++*value)
        if (!strcasecmp(text, setting_choice(setting, *value)))
            return true;
    return false;
}

bool settings_parse(struct settings *settings, enum setting setting, const char *value,
                    struct error *error)
{
    uint64_t found = 0;
    if (!strcasecmp(value, "default")) {
        settings->given &= ~SETTING_BIT(setting);
        settings->of[setting] = 0;
        return true;
    }
    if (!find_value(setting, value, &found))
        return error_set(error, "give %s, not '%s'", rows[setting].advice, value);
    settings_set(settings, setting, found);
    return true;
}

struct settings settings_over(struct settings own, struct settings common)
{
    for (enum setting setting = SETTING_ORDER; setting < SETTING_COUNT; setting++)
        if (own.given & SETTING_BIT(setting))
            settings_set(&common, setting, own.of[setting]);
    return common;
}

bool settings_equal(struct settings a, struct settings b)
{
    return a.given == b.given && !memcmp(a.of, b.of, sizeof a.of);
}

enum direction order_side(uint64_t order, unsigned turn)
{
    const char *clockwise = setting_choice(SETTING_ORDER, 0);
    return (enum direction)(strchr(clockwise, setting_choice(SETTING_ORDER, order)[turn]) -
                            clockwise);
}
