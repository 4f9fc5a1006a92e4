#include "format/image/frame.h"

#include <math.h>

/* What is kept has this many times the edges of what is left out, which is else a second maze. */
static const double LEAST_LEAD = 1.5;
/* A line of pixels with this share of wall belongs to a frame or a title bar. */
static const double SOLID_LINE = 0.75;
/* An outline is round if most rows begin and end this near to the ellipse, as a share of its
 * width. */
static const double ROUND_WITHIN = 0.03;
static const double ROUND_ROWS = 0.75;

/* The first wall from `x` on, in steps of 1 or -1, or `end` if there is none before it. */
static int find_wall(const uint8_t *tones, const struct ink *ink, int x, int end, int step)
{
    while (x != end && ink->stuff[tones[x]] != WALL)
        x += step;
    return x;
}

static bool is_blank(const struct picture *picture, const struct ink *ink, struct pixel_box box,
                     int y)
{
    return find_wall(picture_row(picture, y), ink, box.left, box.right, 1) == box.right;
}

struct pixel_box frame_trim(const struct picture *picture, const struct ink *ink,
                            struct pixel_box box)
{
    while (!box_is_empty(box) && is_blank(picture, ink, box, box.top))
        box.top++;
    while (!box_is_empty(box) && is_blank(picture, ink, box, box.bottom - 1))
        box.bottom--;
    if (box_is_empty(box))
        return box;
    int left = box.right;
    int last = box.left - 1;
    for (int y = box.top; y < box.bottom; y++) {
        left = find_wall(picture_row(picture, y), ink, box.left, left, 1);
        last = find_wall(picture_row(picture, y), ink, box.right - 1, last, -1);
    }
    return (struct pixel_box){left, box.top, last + 1, box.bottom};
}

struct pixel_box frame_trim_with_paint(const struct picture *picture, const struct ink *ink)
{
    struct ink solid = *ink;
    for (int tone = 0; tone < TONE_COUNT; tone++)
        solid.stuff[tone] = ink->stuff[tone] == FLOOR ? FLOOR : WALL;
    return frame_trim(picture, &solid, picture_box(picture));
}

bool frame_is_clear_of(struct pixel_box inner, struct pixel_box outer, int sides)
{
    return (inner.left > outer.left) + (inner.top > outer.top) + (inner.right < outer.right) +
               (inner.bottom < outer.bottom) >=
           sides;
}

struct stretch {
    int first, end;
};

static struct stretch widest_blank(const struct profile *profile)
{
    struct stretch widest = {0, 0};
    for (int at = 0, first = 0; at < profile->size; at++)
        if (profile->walls[at])
            first = at + 1;
        else if (at + 1 - first > widest.end - widest.first)
            widest = (struct stretch){first, at + 1};
    return widest;
}

static struct stretch busier_side(const struct profile *profile, struct stretch blank)
{
    double before = profile_count_edges(profile, 0, blank.first);
    double after = profile_count_edges(profile, blank.end + 1, profile->size);
    if (before > LEAST_LEAD * after)
        return (struct stretch){0, blank.first};
    return (struct stretch){blank.end, after > LEAST_LEAD * before ? profile->size : blank.end};
}

static struct stretch within_solid_lines(const struct profile *profile, int length)
{
    struct stretch kept = {0, profile->size};
    while (kept.first < kept.end && profile->walls[kept.first] >= SOLID_LINE * length)
        kept.first++;
    while (kept.first < kept.end && profile->walls[kept.end - 1] >= SOLID_LINE * length)
        kept.end--;
    return kept;
}

/* Parts the box at its widest blank, or if it has none takes off its outline. */
struct pixel_box frame_narrow(struct pixel_box box, const struct profile *across,
                              const struct profile *down)
{
    struct stretch columns = {0, across->size};
    struct stretch rows = {0, down->size};
    struct stretch blank_columns = widest_blank(across);
    struct stretch blank_rows = widest_blank(down);
    if (blank_columns.end - blank_columns.first > blank_rows.end - blank_rows.first) {
        columns = busier_side(across, blank_columns);
    } else if (blank_rows.end > 0) {
        rows = busier_side(down, blank_rows);
    } else {
        columns = within_solid_lines(across, down->size);
        rows = within_solid_lines(down, across->size);
    }
    struct pixel_box next = {box.left + columns.first, box.top + rows.first, box.left + columns.end,
                             box.top + rows.end};
    return box_area(next) < box_area(box) ? next : (struct pixel_box){};
}

bool frame_is_round(const struct picture *picture, const struct ink *ink, struct pixel_box box)
{
    double width = box.right - box.left;
    double height = box.bottom - box.top;
    int round_rows = 0;
    for (int y = box.top; y < box.bottom; y++) {
        double rise = 2 * (y - box.top + 0.5) / height - 1;
        double inset = width / 2 * (1 - sqrt(1 - rise * rise));
        const uint8_t *tones = picture_row(picture, y);
        int left = find_wall(tones, ink, box.left, box.right, 1) - box.left;
        int right = box.right - 1 - find_wall(tones, ink, box.right - 1, box.left - 1, -1);
        round_rows += fmax(fabs(left - inset), fabs(right - inset)) <= ROUND_WITHIN * width;
    }
    return round_rows >= ROUND_ROWS * height;
}
