/* A large maze as pixels, since a shape for each cell would make a file that nothing can open. */
#include "export/board.h"

#include "base/number.h"
#include "view/text/closeup.h"
#include "view/text/overview.h"

static void paint(struct canvas *canvas, const struct board *board, struct subject subject,
                  struct scale scale, const struct tile_census *census)
{
    struct viewport viewport = viewport_of(
        subject, scale, (struct box){0, 0, canvas->width, canvas->height}, (struct point){0, 0});
    struct traffic traffic = board_traffic(board);
    if (scale_is_overview(subject, scale))
        overview_draw(canvas, &viewport, census, &traffic);
    else
        closeup_draw(canvas, &viewport, &traffic);
    if (!board_has_walker(board))
        presenter_of(board->run).painter->draw_head(canvas, &viewport, traffic.lanes[0]);
}

static cairo_surface_t *image_of(const struct canvas *canvas, int height, struct shown *shown)
{
    uint32_t colours[ROLE_COUNT];
    for (enum role role = ROLE_PLAIN; role < ROLE_COUNT; role++)
        colours[role] = paper_colour(role);
    /* A lighter grey than on a screen, where it would drown a thin trail. */
    colours[ROLE_PART_WALL] = paper_colour(ROLE_FILLED);

    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, canvas->width, height);
    uint32_t *row = (void *)cairo_image_surface_get_data(image);
    for (int y = 0; row && y < height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct character character = canvas->characters[y / 2 * canvas->width + x];
            enum role role = y % 2 ? character.lower : character.upper;
            row[x] = colours[role];
            shown->roles[role] = true;
        }
        row += (size_t)cairo_image_surface_get_stride(image) / sizeof *row;
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void stretch(struct easel *easel, cairo_surface_t *image, struct area area)
{
    cairo_t *cairo = easel->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, area.x, area.y);
    cairo_scale(cairo, area.width / cairo_image_surface_get_width(image),
                area.height / cairo_image_surface_get_height(image));
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

static void draw_pin(struct easel *easel, const struct board *board, struct point at,
                     enum role role)
{
    struct place centre = board_centre(board, at);
    easel_fill_disc(easel, centre, 9.5, ROLE_ON_DARK);
    easel_fill_disc(easel, centre, 8, role);
    easel_write(easel, centre, role == ROLE_EXIT ? "E" : "S",
                (struct lettering){11, ROLE_ON_DARK, true, ALIGN_CENTRE, 0});
    board->shown->roles[role] = true;
}

void board_draw_mosaic(struct easel *easel, const struct board *board,
                       const struct tile_census *census, double density)
{
    const struct maze *maze = board->maze;
    struct area area = {board->corner.x, board->corner.y, maze->width * board->pitch,
                        maze->height * board->pitch};
    struct subject subject = {maze, {true, true}};
    struct scale scale =
        scale_to_fit(subject, (struct extent){(int)(area.width * density) + 2,
                                              (int)(area.height * density) / 2 + 2});
    struct extent extent = scale_extent(subject, scale);
    struct canvas canvas = {.look = subject.look};
    if (canvas_resize(&canvas, extent.width, extent.height)) {
        paint(&canvas, board, subject, scale, census);
        /* The last row of characters may have a pixel to spare. */
        int height = scale_pixels(scale, maze->height) + scale_wall_thickness(subject, scale).y;
        cairo_surface_t *image = image_of(&canvas, max_int(1, height), board->shown);
        stretch(easel, image, area);
        cairo_surface_destroy(image);
    } else {
        easel->out_of_memory = true;
    }
    canvas_finish(&canvas);

    draw_pin(easel, board, maze->start, ROLE_START);
    draw_pin(easel, board, maze->first_exit, ROLE_EXIT);
    if (board_has_walker(board) && run_outcome(board->run) != OUTCOME_SOLVED)
        board_draw_walker(easel, board);
}
