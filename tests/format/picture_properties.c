/* Random mazes, drawn in each habit and then marred by one slip, give the maze that was meant or
 * no maze. TRIALS in the environment sets how many are tried of each. */
#include <stdlib.h>

#include "format/sketch.h"
#include "support/test.h"

enum habit {
    PIXELS,
    BLOCKS,
    SCATTERED,
    BORDERLESS,
    THIN_WALLS,
    THICK_WALLS,
    PALE_WALLS,
    COLOURED_WALLS,
    LIGHT_WALLS,
    LIGHT_BLOCKS,
    DARK_GROUT,
    LIGHT_GROUT,
    SOLVED,
    HABIT_COUNT
};

enum slip { CLEAN, SCALE, SMOOTH, STRETCH, MARGIN, CAPTION, WINDOW, NOISE, SLIP_COUNT };

enum { MOST_SIDE = 25 };

struct trial {
    struct random random;
    int width, height;
    char rows[MOST_SIDE * (MOST_SIDE + 1) + 1];
    struct sketch sketch;
    enum maze_kind kind;
};

static char *cell(struct trial *trial, int x, int y)
{
    return &trial->rows[y * (trial->width + 1) + x];
}

static int between(struct trial *trial, int low, int high)
{
    return random_between(&trial->random, low, high);
}

/* Returns whether the last room lies this way, and if so leaves `route` on the way there. */
static bool carve(struct trial *trial, struct point at, char route) // NOLINT(misc-no-recursion)
{
    bool leads_on = at.x == trial->width - 2 && at.y == trial->height - 2;
    *cell(trial, at.x, at.y) = '.';
    for (int i = 0, first = between(trial, 0, 3); i < DIRECTION_COUNT; i++) {
        struct point door = neighbour(at, (first + i) % DIRECTION_COUNT);
        struct point next = neighbour(door, (first + i) % DIRECTION_COUNT);
        if (next.x < 0 || next.y < 0 || next.x >= trial->width || next.y >= trial->height ||
            *cell(trial, next.x, next.y) != '#')
            continue;
        bool is_route = carve(trial, next, route);
        *cell(trial, door.x, door.y) = (char)(is_route ? route : '.');
        leads_on |= is_route;
    }
    *cell(trial, at.x, at.y) = (char)(leads_on ? route : '.');
    return leads_on;
}

static void make_rows(struct trial *trial, enum habit habit)
{
    trial->width = 2 * between(trial, 5, MOST_SIDE / 2) + 1;
    trial->height = 2 * between(trial, 5, MOST_SIDE / 2) + 1;
    int rim = habit != BORDERLESS;
    bool is_scattered = habit == SCATTERED || habit == BORDERLESS;
    for (int y = 0; y < trial->height; y++) {
        for (int x = 0; x < trial->width; x++) {
            bool is_inner =
                x >= rim && y >= rim && x < trial->width - rim && y < trial->height - rim;
            *cell(trial, x, y) = is_scattered && is_inner && between(trial, 0, 2) ? '.' : '#';
        }
        *cell(trial, trial->width, y) = '\n';
    }
    /* Bare rows next to a margin could not be told from it. */
    *cell(trial, 0, 0) = *cell(trial, trial->width - 1, trial->height - 1) = '#';
    char route = habit == SOLVED ? 'b' : '.';
    if (!is_scattered)
        carve(trial, (struct point){1, 1}, route);
    /* Dark grout makes red the start. */
    if (is_scattered || (habit != DARK_GROUT && between(trial, 0, 1))) {
        *cell(trial, 1, 1) = 'S';
        *cell(trial, trial->width - 2, trial->height - 2) = 'E';
    } else {
        *cell(trial, 1, 0) = *cell(trial, trial->width - 2, trial->height - 1) = route;
    }
}

static void choose_habit(struct trial *trial, enum habit habit)
{
    struct sketch sketch = {.rows = trial->rows,
                            .even = habit == PIXELS ? 1 : between(trial, 3, 10)};
    if ((habit >= THIN_WALLS && habit <= LIGHT_WALLS) ||
        (habit == SOLVED && between(trial, 0, 1))) {
        trial->kind = MAZE_ROOMS;
        sketch.even = habit == THICK_WALLS ? between(trial, 5, 7) : between(trial, 1, 3);
        sketch.odd = sketch.even + between(trial, 3, habit == THICK_WALLS ? 5 : 12);
    }
    if (habit == PALE_WALLS)
        sketch.wall = GREY(between(trial, 130, 190));
    if (habit == COLOURED_WALLS)
        sketch.wall = 0x2030c0;
    if (habit == LIGHT_WALLS || habit == LIGHT_BLOCKS) {
        sketch.wall = GREY(between(trial, 200, 255));
        sketch.floor = GREY(between(trial, 1, 70));
    }
    if (habit == DARK_GROUT || habit == LIGHT_GROUT) {
        sketch.even = between(trial, 10, 16);
        sketch.grout = between(trial, 1, 2);
        sketch.wall = GREY(between(trial, 20, 100));
        sketch.grout_colour = habit == DARK_GROUT ? BLACK : GREY(between(trial, 190, 230));
    }
    trial->sketch = sketch;
}

static struct canvas *draw_with_slip(struct trial *trial, enum slip slip)
{
    struct sketch sketch = trial->sketch;
    /* A cell of less than two pixels cannot be told from one pixel, or from a thin wall. */
    int least = sketch.even > 2 ? 70 : trial->kind == MAZE_BLOCKS ? 200 : 110;
    double scale = between(trial, least, 2 * least) / 100.0;
    if (slip == SCALE || slip == SMOOTH) {
        sketch.even *= scale;
        sketch.odd *= scale;
        sketch.grout *= scale;
        sketch.is_smooth = slip == SMOOTH;
    }
    sketch.stretch = slip == STRETCH ? scale : 1;
    sketch.margin = slip == MARGIN ? between(trial, 1, 30) : 0;
    sketch.margin = slip == CAPTION || slip == WINDOW ? between(trial, 24, 40) : sketch.margin;
    struct canvas *canvas = draw(sketch);
    int pen = sketch.floor ? WHITE : BLACK;
    if (slip == CAPTION || slip == WINDOW)
        draw_words(canvas, between(trial, 4, 30), canvas->height - between(trial, 10, 20),
                   between(trial, 2, 6), pen);
    if (slip == WINDOW) {
        draw_frame(canvas, 0, 0, canvas->width, canvas->height, pen);
        draw_box(canvas, 0, 0, canvas->width, between(trial, 8, 16), GREY(between(trial, 30, 230)));
        draw_frame(canvas, 4, 30, 16, 9, pen);
    }
    if (slip == NOISE)
        draw_noise(canvas, &trial->random, between(trial, 4, 20));
    return canvas;
}

static bool is_meant(const struct trial *trial, const struct maze *maze)
{
    return is_maze_of(maze, trial->rows, trial->kind);
}

/* Each must give, with no further question, the maze that was shown for it. */
static bool do_offers_work(const struct canvas *canvas, const struct candidates *offered)
{
    struct candidates shown = *offered;
    int sizes[MOST_CANDIDATES];
    for (size_t i = 0; i < shown.count; i++)
        sizes[i] = shown.list[i].maze->width * shown.list[i].maze->height;
    for (size_t i = 0; i < shown.count; i++) {
        struct read_options options =
            read_options_with((struct read_options){}, &shown.list[i].answer);
        const struct maze *maze = read_canvas(canvas, options).maze;
        if (!maze || maze->width * maze->height != sizes[i])
            return false;
    }
    return true;
}

enum verdict { MEANT, ASKED, REFUSED, WRONG };

static enum verdict try(enum habit habit, enum slip slip, int seed)
{
    struct trial trial = {.random = {(uint64_t)seed * 1000 + (uint64_t)habit * SLIP_COUNT + slip}};
    make_rows(&trial, habit);
    choose_habit(&trial, habit);
    const struct canvas *canvas = draw_with_slip(&trial, slip);
    struct outcome outcome = read_canvas(canvas, (struct read_options){});
    enum verdict verdict = REFUSED;
    if (outcome.maze)
        verdict = is_meant(&trial, outcome.maze) ? MEANT : WRONG;
    else if (outcome.candidates)
        verdict = do_offers_work(canvas, outcome.candidates) ? ASKED : WRONG;
    if (verdict == WRONG)
        fail_msg("misread: habit %d, slip %d, seed %d", habit, slip, seed);
    return verdict;
}

static int trial_count(void)
{
    const char *given = getenv("TRIALS");
    return given ? (int)strtol(given, nullptr, 10) : 6;
}

static void a_clean_picture_is_read_without_a_question(void **)
{
    /* Light blocks on a dark ground are also dark blocks on a light one. */
    for (enum habit habit = 0; habit < HABIT_COUNT; habit++)
        for (int seed = 0; seed < 2 * trial_count(); seed++)
            if (try(habit, CLEAN, seed) != (habit == LIGHT_BLOCKS ? ASKED : MEANT))
                fail_msg("habit %d, seed %d", habit, seed);
}

static void a_slip_gives_the_maze_or_none_and_mostly_the_maze(void **)
{
    for (enum slip slip = SCALE; slip < SLIP_COUNT; slip++) {
        int read = 0;
        for (enum habit habit = 0; habit < HABIT_COUNT; habit++)
            for (int seed = 0; seed < trial_count(); seed++)
                read += try(habit, slip, seed) == MEANT;
        if (read < (HABIT_COUNT - 3) * trial_count())
            fail_msg("slip %d: only %d were read", slip, read);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_picture_is_read_without_a_question),
        cmocka_unit_test(a_slip_gives_the_maze_or_none_and_mostly_the_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
