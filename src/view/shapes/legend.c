#include "view/shapes/legend.h"

#include "view/board/legend.h"
#include "view/shapes/lettering.h"

enum { LARGEST_TYPE = 16, SMALLEST_TYPE = 8, MOST_ITEMS = 24 };

struct legend_item {
    enum role swatches[GRADIENT_COUNT];
    size_t swatch_count;
    struct words text;
};

struct legend_items {
    struct legend_item list[MOST_ITEMS];
    size_t count;
};

/* A new item with those of the roles that have been drawn, or NULL if none has. */
static struct legend_item *add_roles(struct legend_items *items, const struct drawn *drawn,
                                     enum role first, unsigned deeper_shades)
{
    if (items->count + 1 == MOST_ITEMS) /* the last is kept for the labels */
        return NULL;
    struct legend_item *item = &items->list[items->count];
    for (enum role role = first; role <= first + deeper_shades; role++)
        if (drawn->roles[role])
            item->swatches[item->swatch_count++] = role;
    items->count += item->swatch_count > 0;
    return item->swatch_count > 0 ? item : NULL;
}

static void add_entry(struct legend_items *items, const struct drawn *drawn,
                      struct legend_entry entry)
{
    const char *meaning = entry.meanings[LEGEND_UNDER_PICTURE];
    struct legend_item *item =
        meaning ? add_roles(items, drawn, entry.role, entry.deeper_shades) : NULL;
    if (item)
        words_add(&item->text, "%s", meaning);
}

static void add_trail(struct legend_items *items, const struct drawn *drawn,
                      struct legend_trail trail)
{
    struct legend_item *item =
        trail.title ? add_roles(items, drawn, trail.role, SHADE_OFTEN - SHADE_ONCE) : NULL;
    if (item)
        words_add(&item->text, "%s%s", trail.title,
                  item->swatch_count > 1 ? ", darker if revisited" : "'s trail");
}

static void gather(struct legend_items *items, const struct drawn *drawn, const struct run *runs,
                   size_t count)
{
    for (size_t i = 0; i < legend_entry_count; i++)
        add_entry(items, drawn, legend_entries[i]);
    for (size_t i = 0; i < count; i++)
        add_trail(items, drawn, legend_trail_of(&runs[i]));
    if (drawn->moves || drawn->costs)
        words_add(&items->list[items->count++].text, "labels: %s%s%s from the origin",
                  drawn->moves ? "moves" : "", drawn->moves && drawn->costs ? " or " : "",
                  drawn->costs ? "cost" : "");
}

/* Lays the items out in rows, and returns whether they fit. */
static bool flow(struct surface *surface, struct area area, const struct legend_items *items,
                 double size, bool draws)
{
    struct lettering lettering = {.size = size, .ink = ROLE_WALL};
    struct position position = {area.x, area.y + size / 2};
    for (const struct legend_item *item = items->list; item < items->list + items->count; item++) {
        double indent = item->swatch_count ? ((double)item->swatch_count + 0.4) * size : 0;
        double width = indent + surface_measure(surface, item->text.text, lettering);
        if (position.x + width > area.x + area.width)
            position = (struct position){area.x, position.y + 1.6 * size};
        for (size_t i = 0; draws && i < item->swatch_count; i++)
            surface_fill_area(
                surface,
                (struct area){position.x + (double)i * size, position.y - size / 2, size, size},
                item->swatches[i]);
        if (draws)
            surface_write(surface, shifted(position, EAST, indent), item->text.text, lettering);
        position.x += (int)(width + 1.4 * size);
    }
    return position.y + size / 2 <= area.y + area.height;
}

void legend_write(struct surface *surface, struct area area, const struct drawn *drawn,
                  const struct run *runs, size_t count)
{
    struct legend_items items = {0};
    gather(&items, drawn, runs, count);
    int size = LARGEST_TYPE;
    while (size > SMALLEST_TYPE && !flow(surface, area, &items, size, false))
        size--;
    flow(surface, area, &items, size, true);
}
