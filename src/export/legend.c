#include "export/legend.h"

#include "base/array.h"
#include "replay/sources/table.h"
#include "view/explain/explanation.h"

/* A run of roles with one meaning. */
struct key {
    enum role first;
    unsigned count;
    const char *meaning;
};

static const struct key fixed_keys[] = {
    {ROLE_START, 1, "start"},
    {ROLE_EXIT, 1, "exit"},
    {ROLE_HILL, HILL_COUNT, "costly floor"},
    {ROLE_ALARM, 1, "where it repeats"},
    {ROLE_ISLAND, 1, "the wall it loops round"},
    {ROLE_GRADIENT, GRADIENT_COUNT, "reached, early to late"},
    {ROLE_OTHER_HALF, 1, "reached from the exit"},
    {ROLE_WAITING, 1, "frontier"},
    {ROLE_IN_HAND, 1, "cell in hand"},
    {ROLE_FILLED, 1, "filled dead end"},
    {ROLE_FRONT, 1, "wave front"},
    {ROLE_ROUTE, 1, "route"},
};

struct item {
    enum role swatches[GRADIENT_COUNT];
    size_t swatch_count;
    struct words text;
};

struct items {
    struct item list[COUNT_OF(fixed_keys) + MAX_ALGORITHMS_AT_ONCE + 1];
    size_t count;
};

static struct item *add_roles(struct items *items, const struct shown *shown, enum role first,
                              unsigned count)
{
    struct item *item = &items->list[items->count];
    for (enum role role = first; role < first + count; role++)
        if (shown->roles[role])
            item->swatches[item->swatch_count++] = role;
    items->count += item->swatch_count > 0;
    return item->swatch_count > 0 ? item : NULL;
}

static void add_trail(struct items *items, const struct shown *shown,
                      const struct algorithm *algorithm)
{
    struct item *item = add_roles(items, shown, role_of(algorithm, SHADE_ONCE), 3);
    if (item)
        words_add(&item->text, "%s%s", title_of(algorithm),
                  item->swatch_count > 1 ? ", darker if revisited" : "'s trail");
}

static void gather(struct items *items, const struct shown *shown, const struct lineup *lineup)
{
    for (size_t i = 0; i < COUNT_OF(fixed_keys); i++) {
        struct item *item = add_roles(items, shown, fixed_keys[i].first, fixed_keys[i].count);
        if (item)
            words_add(&item->text, "%s", fixed_keys[i].meaning);
    }
    for (size_t i = 0; i < lineup->count; i++)
        if (event_source_of(lineup->members[i])->walks)
            add_trail(items, shown, lineup->members[i]);
    if (shown->moves || shown->costs)
        words_add(&items->list[items->count++].text, "labels: %s%s%s from the origin",
                  shown->moves ? "moves" : "", shown->moves && shown->costs ? " or " : "",
                  shown->costs ? "cost" : "");
}

/* Lays the items out in rows, and returns whether they fit. */
static bool flow(struct easel *easel, struct area area, const struct items *items, double size,
                 bool draws)
{
    struct lettering lettering = {.size = size, .ink = ROLE_WALL};
    struct place place = {area.x, area.y + size / 2};
    for (const struct item *item = items->list; item < items->list + items->count; item++) {
        double indent = item->swatch_count ? ((double)item->swatch_count + 0.4) * size : 0;
        double width = indent + easel_measure(easel, item->text.text, lettering);
        if (place.x + width > area.x + area.width)
            place = (struct place){area.x, place.y + 1.6 * size};
        for (size_t i = 0; draws && i < item->swatch_count; i++)
            easel_fill_area(
                easel, (struct area){place.x + (double)i * size, place.y - size / 2, size, size},
                item->swatches[i]);
        if (draws)
            easel_write(easel, shifted(place, EAST, indent), item->text.text, lettering);
        place.x += (int)(width + 1.4 * size);
    }
    return place.y + size / 2 <= area.y + area.height;
}

void legend_write(struct easel *easel, struct area area, const struct shown *shown,
                  const struct lineup *lineup)
{
    struct items items = {0};
    gather(&items, shown, lineup);
    int size = 16;
    while (size > 8 && !flow(easel, area, &items, size, false))
        size--;
    flow(easel, area, &items, size, true);
}
