#include "view/shapes/legend.h"

#include "view/shapes/lettering.h"

enum { LARGEST_TYPE = 16, SMALLEST_TYPE = 8 };

/* The shades of a band of the gradient are one colour on paper. */
static bool shows_colour_of(const struct drawn *drawn, enum role role)
{
    bool is_shown = drawn->roles[role];
    for (enum role shade = role;
         role >= ROLE_GRADIENT && role < ROLE_PAINT && shade < role + SHADES_A_BAND; shade++)
        is_shown |= drawn->roles[shade];
    return is_shown;
}

/* Only those of its colours that have been drawn, and only the items that have any. */
static void keep_drawn(struct legend *legend, const struct drawn *drawn)
{
    size_t kept = 0;
    for (size_t index = 0; index < legend->count; index++) {
        struct legend_item item = legend->items[index];
        item.swatch_count = 0;
        for (size_t i = 0; i < legend->items[index].swatch_count; i++)
            if (shows_colour_of(drawn, item.swatches[i]) || item.is_always_shown)
                item.swatches[item.swatch_count++] = item.swatches[i];
        if (item.swatch_count > 0)
            legend->items[kept++] = item;
    }
    legend->count = kept;
}

/* Lays the items out in rows, and returns whether they fit. */
static bool flow(struct surface *surface, struct area area, const struct legend *legend,
                 double size, bool draws)
{
    struct lettering lettering = {.size = size, .ink = ROLE_WALL};
    struct position position = {area.x, area.y + size / 2};
    for (const struct legend_item *item = legend->items; item < legend->items + legend->count;
         item++) {
        double indent = ((double)item->swatch_count + 0.4) * size;
        double width = indent + surface_measure(surface, item->meaning, lettering);
        if (position.x + width > area.x + area.width)
            position = (struct position){area.x, position.y + 1.6 * size};
        for (size_t i = 0; draws && i < item->swatch_count; i++)
            surface_fill_area(
                surface,
                (struct area){position.x + (double)i * size, position.y - size / 2, size, size},
                item->swatches[i]);
        if (draws)
            surface_write(surface, shifted(position, EAST, indent), item->meaning, lettering);
        position.x += (int)(width + 1.4 * size);
    }
    return position.y + size / 2 <= area.y + area.height;
}

void legend_write(struct surface *surface, struct area area, const struct drawn *drawn,
                  struct legend legend)
{
    keep_drawn(&legend, drawn);
    int size = LARGEST_TYPE;
    while (size > SMALLEST_TYPE && !flow(surface, area, &legend, size, false))
        size--;
    flow(surface, area, &legend, size, true);
}
