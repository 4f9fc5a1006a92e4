#include "view/shapes/labels.h"

#include <math.h>

#include "base/number.h"
#include "view/shapes/lettering.h"
#include "view/shapes/walker.h"

static const double smallest_type = 6.5; /* in points */
static const double digit_width = 0.7;   /* as a share of the type's size */

/* One size for all the labels, or 0 if they would be too small to read. */
static double label_size(const struct board *board, double pitch)
{
    int longest = 2;
    char label[LABEL_SIZE];
    FOR_EACH_CELL(at, board_cells(board))
        longest = max_int(longest, board_label(board, at, label));
    double size = pitch * fmin(0.48, 0.86 / (digit_width * longest));
    return size >= smallest_type ? size : 0;
}

/* The route has bold labels or dots, and a filled cell a cross, so that colour is not all. */
static void draw_cell(struct surface *surface, const struct placement *placement,
                      const struct board *board, struct point at, double size)
{
    struct board_cell cell = board_cell(board, at);
    bool is_route = cell.state == STATE_ON_ROUTE;
    double pitch = placement->pitch;
    struct position centre = placement_centre(placement, at);
    struct lettering lettering = {size, ROLE_ON_LIGHT, is_route, ALIGN_CENTRE, 0};
    char label[LABEL_SIZE];
    if (size > 0 && board_label(board, at, label)) {
        surface_write(surface, centre, label, lettering);
        if (board->layers[board->labelled].labels_are_costs)
            placement->drawn->costs = true;
        else
            placement->drawn->moves = true;
        if (surface->monochrome && is_route) {
            surface_add_circle(surface, centre, 0.43 * pitch);
            surface_stroke(surface, ROLE_PLAIN, 0.7);
        }
    } else if (is_route) {
        struct area dot = {centre.x - pitch / 8, centre.y - pitch / 8, pitch / 4, pitch / 4};
        surface_fill_area(surface, dot, ROLE_ON_LIGHT);
    } else if (size > 0 && cell.state == STATE_FILLED) {
        surface_write(surface, centre, "×", lettering);
    } else if (size > 0 && cell.cost && !cell.is_wall && !surface->monochrome) {
        lettering.size *= 0.8;
        surface_write(surface, centre, (char[]){(char)('0' + cell.cost), '\0'}, lettering);
    }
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
    if (0.85 * size >= smallest_type && (has_label || surface->monochrome)) {
        lettering.size = 0.85 * size;
        if (has_label)
            surface_write(surface, shifted(centre, SOUTH, 0.22 * pitch), label, lettering);
        centre = shifted(centre, NORTH, 0.22 * pitch);
    }
    if (lettering.size >= smallest_type)
        surface_write(surface, centre, maze_is_exit(board->maze, at) ? "E" : "S", lettering);
}

static bool is_under_walker(const struct surface *surface, const struct board *board,
                            struct point at)
{
    FOR_EACH_LAYER(layer, board)
        if (same_point(layer->walker.at, at) && walker_is_drawn(surface, layer))
            return true;
    return false;
}

void labels_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board)
{
    double size = label_size(board, placement->pitch);
    FOR_EACH_CELL(at, board_cells(board)) {
        if (is_under_walker(surface, board, at))
            continue;
        if (maze_is_exit(board->maze, at) || same_point(at, board->maze->start))
            draw_end(surface, placement, board, at, size);
        else
            draw_cell(surface, placement, board, at, size);
    }
}
