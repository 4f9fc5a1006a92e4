#include "export/board.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "solve/strategy.h"
#include "view/text/closeup.h"

static const double smallest_type = 6.5, pitch_for_grid = 14, digit_width = 0.7;

static struct place post_place(const struct board *board, struct point post)
{
    return (struct place){board->corner.x + post.x * board->pitch,
                          board->corner.y + post.y * board->pitch};
}

static bool is_end(const struct maze *maze, struct point at)
{
    return maze_is_exit(maze, at) || same_point(at, maze->start);
}

/* All the cells of a colour make one shape, so that no viewer shows seams between them. */
static void fill_role(struct easel *easel, const struct board *board, const uint8_t *roles,
                      enum role role)
{
    int width = board->maze->width;
    for (int y = 0; y < board->maze->height; y++, roles += width)
        for (int x = 0; x < width; x++) {
            int first = x;
            while (x < width && roles[x] == role)
                x++;
            struct place corner = post_place(board, (struct point){first, y});
            if (x > first)
                cairo_rectangle(easel->cairo, corner.x, corner.y, (x - first) * board->pitch,
                                board->pitch);
        }
    easel_fill(easel, role);
    board->shown->roles[role] = true;
}

static void draw_floors(struct easel *easel, const struct board *board, uint8_t *roles)
{
    const struct maze *maze = board->maze;
    /* The painters choose colours as for a terminal whose cells have room for lines and labels. */
    struct viewport viewport = {.subject = {maze, {true, true}}};
    viewport.scale = scale_for_symbols(viewport.subject);
    struct traffic traffic = board_traffic(board);
    bool is_used[ROLE_COUNT] = {0};
    FOR_EACH_CELL(at, board_cells(board)) {
        enum role role = closeup_role(&viewport, &traffic, at);
        if (is_end(maze, at))
            role = maze_is_exit(maze, at) ? ROLE_EXIT : ROLE_START;
        roles[at.y * maze->width + at.x] = (uint8_t)role;
        is_used[role] = true;
    }
    for (enum role role = ROLE_PLAIN + 1; role < ROLE_COUNT; role++)
        if (is_used[role])
            fill_role(easel, board, roles, role);
}

static void draw_grid(struct easel *easel, const struct board *board)
{
    struct box cells = board_cells(board);
    for (int x = 0; x <= cells.width; x++)
        easel_add_line(easel, post_place(board, (struct point){x, 0}),
                       post_place(board, (struct point){x, cells.height}));
    for (int y = 0; y <= cells.height; y++)
        easel_add_line(easel, post_place(board, (struct point){0, y}),
                       post_place(board, (struct point){cells.width, y}));
    easel_stroke(easel, easel->monochrome ? ROLE_MUTED : ROLE_WALL, easel->monochrome ? 0.4 : 0.25);
}

/* Whether a closed side of some floor runs east or south from this post. */
static bool bounds_floor(const struct maze *maze, struct point post, enum direction way)
{
    struct point across = neighbour(post, way == EAST ? NORTH : WEST);
    return wall_leaves_post(maze, post, way) &&
           ((maze_contains(maze, post) && maze_is_floor(maze, post)) ||
            (maze_contains(maze, across) && maze_is_floor(maze, across)));
}

static void draw_thin_walls(struct easel *easel, const struct board *board, enum role role)
{
    const struct maze *maze = board->maze;
    struct traffic traffic = board_traffic(board);
    struct box posts = {0, 0, maze->width + 1, maze->height + 1};
    FOR_EACH_CELL(post, posts) {
        if (traffic_circles(&traffic, post) != (role == ROLE_ISLAND))
            continue;
        for (enum direction way = EAST; way <= SOUTH; way++)
            if (bounds_floor(maze, post, way)) {
                easel_add_line(easel, post_place(board, post),
                               post_place(board, neighbour(post, way)));
                board->shown->roles[role] = true;
            }
    }
    double width = maze->kind == MAZE_ROOMS ? fmax(1, round(board->pitch / 9)) : 0.9;
    easel_stroke(easel, role, width);
}

static bool write_label(const struct board *board, struct point at, char label[LABEL_SIZE])
{
    const struct run *run = board->run;
    if (!run || !presenter_of(run).painter->label || !(run_marks(run, at) & MARK_LABEL))
        return false;
    presenter_of(run).painter->label(run, at, label);
    return true;
}

/* One size for all the labels, or 0 if they would be too small to read. */
static double label_size(const struct board *board)
{
    int longest = 2;
    char label[LABEL_SIZE];
    FOR_EACH_CELL(at, board_cells(board))
        if (write_label(board, at, label))
            longest = max_int(longest, (int)strlen(label));
    double size = board->pitch * fmin(0.48, 0.86 / (digit_width * longest));
    return size >= smallest_type ? size : 0;
}

/* The route has bold labels or dots, and a filled cell a cross, so that colour is not all. */
static void draw_mark(struct easel *easel, const struct board *board, struct point at,
                      enum role role, double size)
{
    struct place centre = board_centre(board, at);
    struct lettering lettering = {size, ROLE_ON_LIGHT, role == ROLE_ROUTE, ALIGN_CENTRE, 0};
    char label[LABEL_SIZE];
    if (size > 0 && write_label(board, at, label)) {
        easel_write(easel, centre, label, lettering);
        bool is_cost = run_family(board->run) == FAMILY_SEARCH &&
                       search_strategy(run_algorithm(board->run)).frontier == FRONTIER_HEAP &&
                       (board->maze->costs || board->run->options.diagonal);
        *(is_cost ? &board->shown->costs : &board->shown->moves) = true;
        if (easel->monochrome && role == ROLE_ROUTE) {
            cairo_arc(easel->cairo, centre.x, centre.y, 0.43 * board->pitch, 0, 2 * M_PI);
            easel_stroke(easel, ROLE_PLAIN, 0.7);
        }
    } else if (role == ROLE_ROUTE) {
        easel_fill_area(easel,
                        (struct area){centre.x - board->pitch / 8, centre.y - board->pitch / 8,
                                      board->pitch / 4, board->pitch / 4},
                        ROLE_ON_LIGHT);
    } else if (size > 0 && role == ROLE_FILLED) {
        easel_write(easel, centre, "×", lettering);
    } else if (size > 0 && role >= ROLE_HILL && role < ROLE_GRADIENT && !easel->monochrome) {
        snprintf(label, sizeof label, "%d", maze_cost(board->maze, at));
        lettering.size *= 0.8;
        easel_write(easel, centre, label, lettering);
    }
}

/* The letter moves aside for a label, or on a printed page for the one that a student writes. */
static void draw_end(struct easel *easel, const struct board *board, struct point at, double size)
{
    struct place centre = board_centre(board, at);
    const char *letter = maze_is_exit(board->maze, at) ? "E" : "S";
    struct lettering lettering = {0.65 * board->pitch, ROLE_ON_DARK, true, ALIGN_CENTRE, 0};
    char label[LABEL_SIZE];
    bool has_label = 0.85 * size >= smallest_type && write_label(board, at, label);
    if (has_label) {
        lettering.size = 0.85 * size;
        easel_write(easel, shifted(centre, SOUTH, 0.22 * board->pitch), label, lettering);
    }
    if (has_label || (easel->monochrome && 0.85 * size >= smallest_type)) {
        lettering.size = 0.85 * size;
        centre = shifted(centre, NORTH, 0.22 * board->pitch);
    }
    if (lettering.size >= smallest_type)
        easel_write(easel, centre, letter, lettering);
}

void board_draw(struct easel *easel, const struct board *board)
{
    const struct maze *maze = board->maze;
    uint8_t *roles = calloc((size_t)maze->width, (size_t)maze->height);
    if (!roles) {
        easel->out_of_memory = true;
        return;
    }
    draw_floors(easel, board, roles);
    if (board->pitch >= pitch_for_grid || easel->monochrome)
        draw_grid(easel, board);
    if (maze->kind == MAZE_ROOMS || easel->monochrome) {
        draw_thin_walls(easel, board, ROLE_WALL);
        draw_thin_walls(easel, board, ROLE_ISLAND);
    }
    if (board_has_walker(board))
        board_draw_trail(easel, board);

    bool shows_walker =
        board_has_walker(board) && !easel->monochrome && run_outcome(board->run) != OUTCOME_SOLVED;
    double size = label_size(board);
    FOR_EACH_CELL(at, board_cells(board)) {
        if (shows_walker && same_point(at, run_latest_event(board->run).at))
            continue;
        if (is_end(maze, at))
            draw_end(easel, board, at, size);
        else
            draw_mark(easel, board, at, roles[at.y * maze->width + at.x], size);
    }
    if (shows_walker)
        board_draw_walker(easel, board);
    free(roles);
}
