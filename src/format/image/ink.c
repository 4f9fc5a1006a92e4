#include "format/image/ink.h"

#include "base/number.h"
#include "format/image/tally.h"

/* In levels, of which there are 32. Tones nearer than this are one tone and its noise. */
enum { LEAST_CONTRAST = 4 };
/* A colour this many times rarer than both dark and light is a mark, and never wall or floor. */
enum { MARK_RARITY = 10 };

/* Otsu's method: where to part the levels from `first` up to `end`, so that each side varies least.
 * Returns `first` if there is only one level. */
static int best_parting(const struct level_tally *tally, int first, int end)
{
    double count = 0;
    double sum = 0;
    for (int level = first; level < end; level++) {
        count += tally->of[level];
        sum += (double)tally->of[level] * level;
    }
    int best = first;
    double best_spread = 0;
    double dark_count = 0;
    double dark_sum = 0;
    for (int level = first; level < end; level++) {
        if (dark_count > 0 && dark_count < count) {
            double apart = (sum - dark_sum) / (count - dark_count) - dark_sum / dark_count;
            double spread = dark_count * (count - dark_count) * apart * apart;
            best = spread > best_spread ? level : best;
            best_spread = spread > best_spread ? spread : best_spread;
        }
        dark_count += tally->of[level];
        dark_sum += (double)tally->of[level] * level;
    }
    return best;
}

/* Halfway between the two tones, where a blurred edge truly lies. 0 if there are not two. */
static int find_cut(const struct level_tally *tally, int first, int end)
{
    int parting = best_parting(tally, first, end);
    int dark = tally_median_between(tally, first, parting);
    int light = tally_median_between(tally, parting, end);
    return parting > first && light - dark >= LEAST_CONTRAST ? (dark + light + 1) / 2 : 0;
}

/* Pale walls lie within the light side of the first cut, and dim ones within the dark side. */
static int list_for_hue(const int counts[TONE_COUNT], enum pixel_hue hue, struct cut *cuts)
{
    struct level_tally tally = {};
    for (int tone = 0; tone < TONE_COUNT; tone++)
        if (hue_of(tone) == GREY || hue_of(tone) == hue)
            tally.of[level_of(tone)] += counts[tone];
    int first = find_cut(&tally, 0, LEVEL_COUNT);
    if (!first)
        return 0;
    int levels[] = {first, find_cut(&tally, first, LEVEL_COUNT), find_cut(&tally, 0, first)};
    int count = 0;
    for (int i = 0; i < MOST_CUTS / 2; i++)
        if (levels[i])
            cuts[count++] = (struct cut){levels[i], i > 0, hue};
    return count;
}

/* GREY unless it has more than `least` pixels. */
static enum pixel_hue commonest_colour(const int counts[TONE_COUNT], int least)
{
    int totals[PIXEL_HUE_COUNT] = {[GREY] = least};
    for (int tone = LEVEL_COUNT; tone < TONE_COUNT; tone++)
        totals[hue_of(tone)] += counts[tone];
    enum pixel_hue best = GREY;
    for (enum pixel_hue hue = RED; hue <= PURPLE; hue++)
        best = totals[hue] > totals[best] ? hue : best;
    return best;
}

/* At first all colour is paint. Then the commonest may be the walls' or the floor's own. */
int ink_list_cuts(const struct picture *picture, struct cut cuts[MOST_CUTS])
{
    int counts[TONE_COUNT] = {};
    const uint8_t *end = picture_row(picture, picture->height);
    for (const uint8_t *tone = picture->tones; tone < end; tone++)
        counts[*tone]++;
    int count = list_for_hue(counts, GREY, cuts);
    int greys[2] = {};
    for (int level = 0; count > 0 && level < LEVEL_COUNT; level++)
        greys[level >= cuts[0].level] += counts[level];
    enum pixel_hue colour = commonest_colour(counts, min_int(greys[0], greys[1]) / MARK_RARITY);
    return colour == GREY ? count : count + list_for_hue(counts, colour, cuts + count);
}

struct ink ink_from_cut(struct cut cut, bool is_light)
{
    struct ink ink = {.is_light = is_light, .is_faint = cut.is_faint, .hue = cut.hue};
    for (int tone = 0; tone < TONE_COUNT; tone++)
        if (hue_of(tone) != GREY && hue_of(tone) != cut.hue)
            ink.stuff[tone] = PAINT;
        else
            ink.stuff[tone] = (level_of(tone) >= cut.level) == is_light ? WALL : FLOOR;
    return ink;
}
