#include "view/shapes/mosaic.h"

#include <stdlib.h>

#include "base/number.h"
#include "view/board/fog.h"
#include "view/shapes/lettering.h"
#include "view/shapes/walker.h"
#include "view/text/markers.h"
#include "view/text/render.h"

/* The whole maze, with no more pixels than it has room for. */
static struct viewport viewport_for(const struct maze *maze, double pitch, double density)
{
    struct subject subject = {.maze = maze, .look = {true, true, true}};
    /* The bitmap is stretched, so a cell needs only the pixels that tell its walls from its floor.
     */
    int side = min_int((int)(pitch * density), maze->kind == MAZE_ROOMS ? 3 : 1);
    struct extent room = {(int)(maze->width * pitch * density) + 1,
                          (int)(maze->height * pitch * density) / 2 + 1};
    struct scale scale = side > 0 ? (struct scale){side, side, 1} : scale_to_fit(subject, room);
    struct extent extent = scale_extent(subject, scale);
    return viewport_of(subject, scale, (struct box){0, 0, extent.width, extent.height},
                       (struct point){0, 0});
}

enum cell_size mosaic_cell_size(const struct maze *maze, double pitch, double density)
{
    struct viewport viewport = viewport_for(maze, pitch, density);
    return render_cell_size(&viewport);
}

/* The first `height` rows of pixels. Returns nullptr when memory runs out. */
static uint32_t *colours_of(const struct canvas *canvas, int height, struct drawn *drawn)
{
    uint32_t of_role[ROLE_COUNT];
    for (enum role role = ROLE_PLAIN; role < ROLE_COUNT; role++)
        of_role[role] = paper_colour(role);

    uint32_t *colours = malloc((size_t)canvas->width * (size_t)height * sizeof *colours);
    for (int y = 0; colours && y < height; y++)
        for (int x = 0; x < canvas->width; x++) {
            struct character character = canvas->characters[y / 2 * canvas->width + x];
            enum role role = y % 2 ? character.lower : character.upper;
            colours[y * canvas->width + x] = of_role[role];
            drawn->roles[role] = true;
        }
    return colours;
}

static void draw_pixels(struct surface *surface, struct area area, const struct viewport *viewport,
                        const struct board *board, const struct tile_census *census,
                        struct drawn *drawn)
{
    struct canvas canvas = {.look = viewport->subject.look};
    uint32_t *colours = nullptr;
    /* The last row of characters may have a pixel to spare. */
    int height = max_int(1, scale_pixel(viewport->scale, (struct point){0, board->maze->height}).y +
                                viewport->wall.y);
    if (canvas_resize(&canvas, viewport->frame.width, viewport->frame.height)) {
        render_cells(&canvas, viewport, board, census);
        FOR_EACH_LAYER(layer, board)
            if (!layer->walks) /* a walker gets a figure of its own */
                markers_draw(&canvas, viewport, layer);
        colours = colours_of(&canvas, height, drawn);
    }
    if (colours)
        surface_stretch(surface, (struct bitmap){colours, canvas.width, height}, area);
    else
        surface->out_of_memory = true;
    free(colours);
    canvas_finish(&canvas);
}

static void draw_pin(struct surface *surface, const struct placement *placement, struct point at,
                     enum role role)
{
    struct position centre = placement_centre(placement, at);
    surface_fill_disc(surface, centre, 9.5, ROLE_ON_DARK);
    surface_fill_disc(surface, centre, 8, role);
    surface_write(surface, centre, role == ROLE_EXIT ? "E" : "S",
                  (struct lettering){11, ROLE_ON_DARK, true, ALIGN_CENTRE, 0});
    placement->drawn->roles[role] = true;
}

void mosaic_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board, const struct tile_census *census, double density)
{
    const struct maze *maze = board->maze;
    struct area area = {placement->corner.x, placement->corner.y, maze->width * placement->pitch,
                        maze->height * placement->pitch};
    struct viewport viewport = viewport_for(maze, placement->pitch, density);
    draw_pixels(surface, area, &viewport, board, census, placement->drawn);
    draw_pin(surface, placement, maze->start, ROLE_START);
    if (!fog_hides_cell(board_viewer(board), maze->first_exit))
        draw_pin(surface, placement, maze->first_exit, ROLE_EXIT);
    FOR_EACH_LAYER(layer, board)
        walker_draw(surface, placement, layer);
}
