#include "view/shapes/labels.h"

#include <math.h>

#include "base/number.h"
#include "view/shapes/lettering.h"
#include "view/shapes/walker.h"

static const double smallest_type = 6.5; /* in points */
static const double digit_width = 0.7;   /* as a share of the type's size */

double labels_size(const struct board *board, double pitch)
{
    int longest = max_int(2, board_label_width(board, board_cells(board)));
    double size = pitch * fmin(0.42, 0.8 / (digit_width * longest));
    return size >= smallest_type ? size : 0;
}

double labels_size_on_screen(const struct board *board, const struct placement *placement)
{
    int longest = max_int(1, board_label_width(board, placement->cells));
    return placement->pitch * fmin(board->maze->costs ? 0.44 : 0.5, 0.92 / (digit_width * longest));
}

/* On a route, a label is like a bead on its line: a disc, or for a long label a bar with round
 * ends. On a printed page it is ringed, as a student would ring it. */
static void draw_bead(struct surface *surface, struct position centre, double width, double radius,
                      enum role role)
{
    if (surface->monochrome) {
        surface_fill_disc(surface, centre, radius, ROLE_PLAIN);
        surface_add_circle(surface, centre, radius);
        surface_stroke(surface, ROLE_PLAIN, 0.9);
        return;
    }
    double straight = fmax(0, width / 2 - 0.7 * radius);
    surface_fill_disc(surface, shifted(centre, WEST, straight), radius, role);
    if (straight > 0) {
        surface_fill_disc(surface, shifted(centre, EAST, straight), radius, role);
        surface_fill_area(
            surface,
            (struct area){centre.x - straight, centre.y - radius, 2 * straight, 2 * radius}, role);
    }
}

static void draw_arrow(struct surface *surface, struct position centre, struct point way,
                       double length, enum role ink)
{
    double unit = length / 2 / hypot(way.x, way.y);
    struct position along = {way.x * unit, way.y * unit};
    struct position tip = {centre.x + along.x, centre.y + along.y};
    surface_add_line(surface, (struct position){centre.x - along.x, centre.y - along.y}, tip);
    for (int side = -1; side <= 1; side += 2)
        surface_add_line(surface,
                         (struct position){tip.x - 0.7 * (along.x + side * along.y),
                                           tip.y - 0.7 * (along.y - side * along.x)},
                         tip);
    surface_stroke(surface, ink, length / 8);
}

/* Out of the way of a label, or of the one that a student writes. */
static void draw_cost(struct surface *surface, const struct placement *placement, struct point at,
                      struct board_cell cell)
{
    double size = fmax(smallest_type * surface->point, 0.24 * placement->pitch);
    struct position corner = placement_post(placement, at);
    if (size < placement->pitch / 2)
        surface_write(surface, (struct position){corner.x + 0.12 * size, corner.y + 0.62 * size},
                      (char[]){'+', (char)('0' + cell.cost), '\0'},
                      (struct lettering){
                          .size = size, .ink = cell.state ? palette_ink_on(cell.role) : ROLE_COST});
}

static void draw_cell(struct surface *surface, const struct placement *placement,
                      const struct board *board, struct point at, struct board_cell cell,
                      double size)
{
    const struct layer *route = board_route_at(board, at, at);
    bool is_bead = route && !route->walks;
    enum role paper = is_bead ? layer_role(route, SHADE_ROUTE) : cell.role;
    struct position centre = placement_centre(placement, at);
    struct lettering lettering = {size, palette_ink_on(paper), is_bead, ALIGN_CENTRE, 0};
    char label[LABEL_SIZE];
    int length = size > 0 ? board_label(board, at, label) : 0;
    struct point way = board_arrow(board, at);
    bool has_arrow = way.x || way.y;
    if (is_bead && (length || has_arrow))
        draw_bead(surface, centre, length * digit_width * size,
                  has_arrow ? 0.34 * placement->pitch
                            : fmin((surface->monochrome ? 1 : 0.86) * size,
                                   surface->is_screen ? 0.38 * placement->pitch : size),
                  paper);
    if (length)
        surface_write(surface, centre, label, lettering);
    else if (has_arrow)
        draw_arrow(surface, centre, way, 0.42 * placement->pitch, lettering.ink);
    else if (size > 0 && cell.state == STATE_FILLED)
        surface_write(surface, centre, "×", lettering);
    bool is_bare = !length && !has_arrow && !route && cell.state != STATE_FILLED;
    if (cell.cost && is_bare && size > 0 && !surface->monochrome)
        surface_write(surface, centre, (char[]){'+', (char)('0' + cell.cost), '\0'},
                      (struct lettering){0.85 * size, ROLE_COST, false, ALIGN_CENTRE, 0});
    else if (cell.cost)
        draw_cost(surface, placement, at, cell);
}

/* The letter moves aside for a label, or on a printed page for the one that a student writes. */
static void draw_end(struct surface *surface, const struct placement *placement,
                     const struct board *board, struct point at, double size)
{
    double pitch = placement->pitch;
    struct position centre = placement_centre(placement, at);
    struct lettering lettering = {0.65 * pitch, ROLE_ON_DARK, true, ALIGN_CENTRE, 0};
    char label[LABEL_SIZE];
    bool has_label = board_label(board, at, label) > 0;
    if (size > 0 && (has_label || surface->monochrome)) {
        lettering.size = fmin(size, 0.42 * pitch);
        if (has_label)
            surface_write(surface, shifted(centre, SOUTH, 0.22 * pitch), label, lettering);
        centre = shifted(centre, NORTH, 0.22 * pitch);
    }
    if (lettering.size >= smallest_type * surface->point)
        surface_write(surface, centre, (char[]){board_cell(board, at).end, '\0'}, lettering);
}

static bool is_under_walker(const struct surface *surface, const struct board *board,
                            struct point at)
{
    FOR_EACH_LAYER(layer, board)
        if (same_point(layer->walker.at, at) && walker_is_drawn(surface, layer) &&
            layer->walker.glide.share == 0)
            return true;
    return false;
}

void labels_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board, double size)
{
    const struct layer *lead = board_lead(board);
    FOR_EACH_CELL(at, placement->cells) {
        if (is_under_walker(surface, board, at))
            continue;
        struct board_cell cell = board_cell(board, at);
        if (cell.end)
            draw_end(surface, placement, board, at, size);
        else if (!cell.is_wall)
            draw_cell(surface, placement, board, at, cell, size);
        if (!cell.end && size > 0 && lead && layer_has_notes(lead) && *layer_note(lead, at).text)
            surface_write(surface, placement_centre(placement, at), layer_note(lead, at).text,
                          (struct lettering){size, palette_ink_on(cell.role), false, ALIGN_CENTRE,
                                             0.9 * placement->pitch});
    }
}
