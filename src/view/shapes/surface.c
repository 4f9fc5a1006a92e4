#include "view/shapes/surface.h"

enum { WHITE = 0xffffff, GREY = 0x010101 };

/* Roles are colours of xterm's palette, after the first sixteen. */
enum { FIRST_COLOUR = 16 };

uint32_t surface_paper(const struct surface *surface, enum role role)
{
    if (role == ROLE_PLAIN)
        return surface->ground;
    return surface->is_screen ? palette_true_colour(role)
                              : palette_rgb(palette_swatch(role).of_256);
}

uint32_t surface_ink(const struct surface *surface, enum role role)
{
    bool is_dark = palette_is_dark(surface->ground);
    if (role == ROLE_PLAIN || (surface->monochrome && role != ROLE_MUTED))
        role = is_dark ? ROLE_ON_DARK : ROLE_ON_LIGHT;
    /* A thin wall in the colour of a block would be lost on a dark ground. */
    return surface_paper(surface, role == ROLE_WALL && is_dark ? ROLE_MUTED : role);
}

static uint32_t printed_colour(enum role role)
{
    if (role == ROLE_WALL || role == ROLE_ISLAND)
        return 0x98 * GREY;
    return role == ROLE_ON_LIGHT ? 0 : WHITE;
}

struct surface surface_on_screen(const struct backend *backend, void *state, struct look look,
                                 uint32_t ground)
{
    enum { POINTS_A_CHARACTER = 9 };
    return (struct surface){.backend = backend,
                            .state = state,
                            .ground = ground,
                            .is_screen = true,
                            .point = (double)look.character_width / POINTS_A_CHARACTER};
}

bool surface_open(struct surface *surface, const struct backend *backend, FILE *stream,
                  struct position size, double density, struct error *error)
{
    uint32_t colours[PAGE_COLOUR_COUNT];
    for (int i = 0; i < PAGE_COLOUR_COUNT; i++)
        colours[i] = palette_rgb(FIRST_COLOUR + i);
    struct page_setup setup = {stream, size, density, colours};
    *surface = (struct surface){
        .backend = backend, .state = backend->open(&setup), .ground = WHITE, .point = 1};
    return surface->state || error_no_memory(error);
}

bool surface_close(struct surface *surface, struct error *error)
{
    const char *failure = surface->backend->close(surface->state);
    if (surface->out_of_memory)
        return error_no_memory(error);
    return !failure || error_set(error, "cannot draw it: %s", failure);
}

void surface_end_page(struct surface *surface, int duration)
{
    surface->backend->end_page(surface->state, duration);
}

void surface_add_area(struct surface *surface, struct area area)
{
    surface->backend->shapes->rectangle(surface->state, area);
}

void surface_add_circle(struct surface *surface, struct position centre, double radius)
{
    surface->backend->shapes->circle(surface->state, centre, radius);
}

void surface_add_line(struct surface *surface, struct position from, struct position to)
{
    surface_move_to(surface, from);
    surface_extend_line(surface, to);
}

void surface_move_to(struct surface *surface, struct position to)
{
    surface->backend->shapes->move_to(surface->state, to);
}

void surface_extend_line(struct surface *surface, struct position to)
{
    surface->backend->shapes->line_to(surface->state, to);
}

void surface_add_pointer(struct surface *surface, struct position centre, struct position way,
                         double radius)
{
    struct position along = {way.x * radius, way.y * radius};
    struct position base = {centre.x - 0.65 * along.x, centre.y - 0.65 * along.y};
    surface_add_line(surface, (struct position){base.x + 0.8 * along.y, base.y - 0.8 * along.x},
                     (struct position){base.x - 0.8 * along.y, base.y + 0.8 * along.x});
    surface_extend_line(surface, (struct position){centre.x + along.x, centre.y + along.y});
    surface->backend->shapes->close_path(surface->state);
}

void surface_add_arrowhead(struct surface *surface, struct position centre, enum direction facing,
                           double radius)
{
    surface_add_pointer(surface, centre, shifted((struct position){}, facing, 1), radius);
}

void surface_fill(struct surface *surface, enum role role)
{
    uint32_t colour = surface->monochrome ? printed_colour(role) : surface_paper(surface, role);
    surface->backend->shapes->fill(surface->state, colour);
}

void surface_shade(struct surface *surface, enum role role, double opacity)
{
    uint32_t transparency = (uint32_t)(255 * (1 - opacity));
    surface->backend->shapes->fill(surface->state,
                                   transparency << 24 | surface_paper(surface, role));
}

void surface_stroke(struct surface *surface, enum role role, double width)
{
    surface->backend->shapes->stroke(surface->state, surface_ink(surface, role), width);
}

void surface_fill_area(struct surface *surface, struct area area, enum role role)
{
    surface_add_area(surface, area);
    surface_fill(surface, role);
}

void surface_fill_disc(struct surface *surface, struct position centre, double radius,
                       enum role role)
{
    surface_add_circle(surface, centre, radius);
    surface_fill(surface, role);
}

void surface_stretch(struct surface *surface, struct bitmap bitmap, struct area area)
{
    surface->backend->shapes->bitmap(surface->state, bitmap, area);
}
