/* An ink is one way to sort a picture's tones into wall, floor and paint. Paint is colour that lies
 * on the floor, such as a solution or a mark. */
#pragma once

#include "format/image/picture.h"

enum stuff { FLOOR, WALL, PAINT, STUFF_COUNT };

struct ink {
    uint8_t stuff[TONE_COUNT];
    bool is_light;      /* the walls are lighter than the floor */
    bool is_faint;      /* it parts two tones that are alike beside a third */
    enum pixel_hue hue; /* the one that is no paint, besides grey */
};

/* Plain tones darker than `level` are on one side, and the rest on the other. */
struct cut {
    int level;
    bool is_faint;
    enum pixel_hue hue;
};

enum { MOST_CUTS = 6 };

/* Lists the cuts that are worth trying, the likeliest first, and returns how many there are. */
int ink_list_cuts(const struct picture *picture, struct cut cuts[MOST_CUTS]);

struct ink ink_from_cut(struct cut cut, bool is_light);

/* From 0 to LIGHTEST, the more the nearer to the walls' end of the scale. */
static inline int ink_depth(const struct ink *ink, int level)
{
    return ink->is_light ? level : LIGHTEST - level;
}
