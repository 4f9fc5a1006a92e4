/* Whether a picture's walls are its dark pixels, as is usual, or its light ones. */
#include "base/number.h"
#include "format/border.h"
#include "format/image/profile.h"

/* The least box that holds all pixels of a tone. */
struct extent {
    const struct picture *picture;
    enum tone tone;
    struct point first, last;
};

static struct extent extent_of(const struct picture *picture, enum tone tone)
{
    struct extent extent = {picture, tone, {picture->width, picture->height}, {-1, -1}};
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *row = picture->tones + (ptrdiff_t)y * picture->width;
        const uint8_t *first = memchr(row, (int)tone, (size_t)picture->width);
        if (!first)
            continue;
        int last = picture->width - 1;
        while (row[last] != tone)
            last--;
        extent.first =
            (struct point){min_int(extent.first.x, (int)(first - row)), min_int(extent.first.y, y)};
        extent.last = (struct point){max_int(extent.last.x, last), y};
    }
    return extent;
}

static bool has_other_tone(const void *context, struct point at, enum direction side)
{
    (void)side;
    const struct extent *extent = context;
    return picture_at(extent->picture, extent->first.x + at.x, extent->first.y + at.y) !=
           extent->tone;
}

static struct border outline_of(const struct extent *extent)
{
    return border_survey(extent->last.x - extent->first.x + 1, extent->last.y - extent->first.y + 1,
                         has_other_tone, extent);
}

/* The gaps in the light outline, if that could be the maze's outer wall, or else -1. */
static int count_light_gaps(const struct picture *picture)
{
    struct extent light = extent_of(picture, TONE_FLOOR);
    struct extent dark = extent_of(picture, TONE_WALL);
    if (light.last.y < 0 || dark.last.y < 0)
        return -1;
    struct border light_outline = outline_of(&light);
    struct border dark_outline = outline_of(&dark);
    bool is_inside = light.first.x > dark.first.x && light.first.y > dark.first.y &&
                     light.last.x < dark.last.x && light.last.y < dark.last.y;
    bool encloses = border_is_wall(&light_outline) && (is_inside || !border_is_wall(&dark_outline));
    return encloses ? light_outline.gap_count : -1;
}

/* Light walls enclose the maze and are thinner than the dark between them. */
static bool judge(const struct picture *picture, bool *is_light, struct error *error)
{
    int gaps = count_light_gaps(picture);
    if (gaps < 0 ||
        memchr(picture->tones, TONE_START, (size_t)picture->width * (size_t)picture->height))
        return true;
    struct profile across = {0};
    struct profile down = {0};
    bool is_profiled = profile_picture(picture, &across, &down);
    profile_finish(&across);
    profile_finish(&down);
    if (!is_profiled)
        return error_no_memory(error);
    *is_light = (across.corridor || down.corridor) && 2 * across.wall >= 3 * across.corridor &&
                2 * down.wall >= 3 * down.corridor;
    return *is_light || gaps < 2 ||
           error_set(error, "cannot tell whether the walls are the dark or the light parts of the "
                            "picture; give --wall dark or --wall light");
}

bool picture_darken_walls(struct picture *picture, struct reading *reading, struct error *error)
{
    bool is_light = reading_setting(reading, SETTING_WALL) &&
                    !strcmp(reading_setting(reading, SETTING_WALL), "light");
    if (reading_setting(reading, SETTING_WALL) && !is_light &&
        strcmp(reading_setting(reading, SETTING_WALL), "dark") != 0)
        return error_set(error, "for a picture, --wall takes dark or light, not '%s'",
                         reading_setting(reading, SETTING_WALL));
    if (!reading_setting(reading, SETTING_WALL) && !judge(picture, &is_light, error))
        return false;
    if (!is_light)
        return true;
    if (!reading_setting(reading, SETTING_WALL))
        reading_note(reading, "took light as wall");
    uint8_t *tones = picture->tones;
    for (size_t i = 0, count = (size_t)picture->width * (size_t)picture->height; i < count; i++)
        if (tones[i] == TONE_WALL || tones[i] == TONE_FLOOR)
            tones[i] = tones[i] == TONE_WALL ? TONE_FLOOR : TONE_WALL;
    return true;
}
