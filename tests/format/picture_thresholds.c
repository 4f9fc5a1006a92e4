/* A picture on each side of the thresholds in src/format/image, whose names are in the comments. */
#include "format/sketch.h"
#include "support/test.h"

#define CLOSED with(with(SMALL, 1, 0, '#'), 9, 8, '#')
#define TINY "#.#####\n#.#...#\n#.#.#.#\n#...#.#\n###.#.#\n#...#.#\n#####.#\n"
#define MARKED with(with(CLOSED, 3, 1, 'S'), 1, 7, 'E')

static struct canvas *boxed(struct canvas *canvas, int x, int y, int width, int height, int colour)
{
    draw_box(canvas, x, y, width, height, colour);
    return canvas;
}

static void tones(void **)
{
    /* LEAST_CHROMA */
    assert_blocks(SMALL, SKETCH(with(SMALL, 3, 1, 't'), 8, .third = 0xffffd8));
    assert_asks("3,1", SKETCH(with(SMALL, 3, 1, 't'), 8, .third = 0xffffb0));
    /* LEAST_CONTRAST */
    assert_blocks(SMALL, SKETCH(SMALL, 8, .wall = GREY(220)));
    assert_refused("blank", SKETCH(SMALL, 8, .wall = GREY(238)));
    /* FLOOR_VARIES and BLOCK_VARIES */
    assert_blocks(SMALL, SKETCH(with(SMALL, 3, 1, 't'), 8, .third = GREY(205)));
    assert_refused("third tone", SKETCH(with(SMALL, 3, 1, 't'), 8, .third = GREY(160)));
    assert_blocks(SMALL, SKETCH(with(SMALL, 2, 1, 't'), 8, .third = GREY(80)));
    assert_refused("third tone", SKETCH(with(SMALL, 2, 1, 't'), 8, .third = GREY(115)));
    /* OPENING_VARIES and THIN_WALL_FADES */
    assert_rooms(SMALL, SKETCH(with(SMALL, 4, 1, 't'), 2, 12, .third = GREY(225)));
    assert_refused("third tone", SKETCH(with(SMALL, 4, 1, 't'), 2, 12, .third = GREY(200)));
    assert_rooms(SMALL, SKETCH(with(SMALL, 2, 1, 't'), 2, 12, .third = GREY(165)));
    /* DEEPEST_FRINGE: a pale wall beside a mark */
    assert_rooms(MARKED, SKETCH(MARKED, 2, 12, .wall = GREY(185)));
    assert_refused("", SKETCH(MARKED, 2, 12, .wall = GREY(205)));
}

static void bands(void **)
{
    /* EVEN_RATIO and UNEVEN_RATIO */
    assert_blocks(SMALL, SKETCH(SMALL, 20, 21));
    assert_asks("cell=rooms", SKETCH(SMALL, 20, 23));
    assert_rooms(SMALL, SKETCH(SMALL, 20, 25));
    assert_asks("--wall dark", SKETCH(SMALL, 10, 7));
    /* SWELLING and DOUBLE_RATIO */
    assert_asks("cell=blocks", SKETCH(SMALL, 2, 3));
    assert_rooms(SMALL, SKETCH(SMALL, 3, 5));
    assert_rooms(SMALL, SKETCH(SMALL, 1, 2));
    /* FAINT_SWELLING: the black line makes the walls' ink a faint one */
    assert_asks("cell=rooms",
                boxed(SKETCH(SMALL, 2, 4, .wall = GREY(205), .margin = 30), 0, 0, 99, 20, BLACK));
    assert_rooms(SMALL,
                 boxed(SKETCH(SMALL, 2, 6, .wall = GREY(205), .margin = 30), 0, 0, 99, 20, BLACK));
    /* WIDEST_GROUT */
    assert_blocks(SMALL, SKETCH(SMALL, 20, .grout = 4, .grout_colour = GREY(230)));
    assert_null(READ(SKETCH(SMALL, 20, .grout = 8, .grout_colour = GREY(230))).maze);
}

static void lattices(void **)
{
    /* MOST_STRETCH, and SQUARE_RATIO where there are too few teeth for TEETH_FOR_STRETCH */
    assert_rooms(TINY, SKETCH(TINY, 2, 20, .stretch = 1.1));
    assert_refused("", SKETCH(TINY, 2, 20, .stretch = 1.5));
    const char *tall = "#.#########\n#.#.....#.#\n#.#.###.#.#\n#...#.#...#\n#####.###.#\n"
                       "#.....#...#\n#.###.#.###\n#...#.....#\n###.#####.#\n#.......#.#\n"
                       "#########.#\n";
    assert_rooms(tall, SKETCH(tall, 2, 10, .stretch = 2.5));
    assert_refused("", SKETCH(tall, 2, 10, .stretch = 4));
    /* FINE_BELOW and LEAST_IN_USE: wide corridors are blocks unless the blocks are pixels */
    const char *wide = "###########\n#S..#.....#\n#...#.....#\n#...#..#..#\n#......#..#\n"
                       "#......#..#\n#......#..#\n#..#####..#\n#........E#\n###########\n";
    assert_blocks(wide, SKETCH(wide, 4));
    assert_asks("cell=blocks", SKETCH(wide, 1)); /* MARK_RARITY keeps red from being a wall */
    /* LEAST_CELL_SHOWN */
    struct canvas *canvas = boxed(SKETCH(SMALL, 20), 0, 0, 10, 180, WHITE);
    assert_blocks(SMALL, canvas);
    assert_null(READ(boxed(canvas, 0, 0, 15, 180, WHITE)).maze);
    /* TOLERANCE and RIM: one wall a little, and much, out of place */
    assert_rooms(SMALL,
                 boxed(boxed(SKETCH(SMALL, 2, 22), 24, 2, 2, 22, WHITE), 26, 2, 2, 22, BLACK));
    assert_refused("",
                   boxed(boxed(SKETCH(SMALL, 2, 22), 24, 2, 2, 22, WHITE), 32, 2, 2, 22, BLACK));
}

/* A blot in the middle of each of the first cells of a corridor. */
static struct canvas *blotted(int cells, int width, int height, int colour)
{
    struct canvas *canvas = SKETCH(SMALL, 40);
    for (int i = 0; i < cells; i++)
        draw_box(canvas, 140 + 40 * i - width / 2.0, 60 - height / 2.0, width, height, colour);
    return canvas;
}

static void figures(void **)
{
    /* LETTER_SHARE and PAINT_SHARE */
    assert_blocks(SMALL, blotted(1, 4, 4, BLACK));
    assert_asks("3,1", blotted(1, 8, 8, BLACK));
    assert_blocks(SMALL, blotted(1, 2, 4, 0x0000ff));
    assert_asks("3,1", blotted(1, 6, 6, 0x0000ff));
    /* MIXED_SHARE, MOST_MIXED_CELLS and MOST_CELLS_A_MARK */
    assert_blocks(SMALL, blotted(3, 12, 12, BLACK));
    assert_asks("--start 3,1 --exit 4,1", blotted(2, 16, 16, BLACK));
    assert_refused("does not fit", blotted(3, 16, 16, BLACK));
    /* WALL_SHARE */
    assert_blocks(SMALL, boxed(SKETCH(SMALL, 40), 95, 55, 10, 10, WHITE));
    assert_refused("does not fit", boxed(SKETCH(SMALL, 40), 92, 52, 16, 16, WHITE));
    /* MOST_MARKS */
    const char *three = with(MARKED, 9, 1, 'b');
    assert_asks("--start 9,1 --exit 1,7", SKETCH(three, 8));
    assert_int_equal(READ(SKETCH(with(three, 7, 5, 'y'), 8)).candidates->count, 1);
    /* MOST_PAINT: blue walls on black, of which one block is white */
    assert_asks("--wall light", SKETCH(with(SMALL, 4, 4, 't'), 8, .wall = 0x80b0ff, .floor = BLACK,
                                       .third = GREY(200), .margin = 8));
    /* LEAST_WALL_PAIRS */
    const char *paired = "#.#######\n#.#.#...#\n#.#.#.#.#\n#...#.#.#\n#.#.#####\n#.......#\n"
                         "#.#.#.#.#\n#.......#\n#######.#\n";
    assert_rooms(paired, SKETCH(paired, 2, 10));
    /* LEVELS_APART */
    const char *route = with(with(with(MARKED, 1, 1, 't'), 1, 2, 't'), 1, 3, 't');
    assert_blocks(MARKED, SKETCH(route, 8, .third = 0xff5050));
    assert_asks("--exit", SKETCH(route, 8, .third = 0xff1818));
}

static struct canvas *captioned(const char *rows, int margin, int lines, int letters)
{
    struct canvas *canvas = SKETCH(rows, 7, .margin = margin);
    for (int line = 0; line < lines; line++)
        draw_words(canvas, 3, margin + 73 + 9 * line, letters, BLACK);
    return canvas;
}

/* Each speck is further from the one before, and so takes a frame of its own to leave out. */
static struct canvas *specked(int count)
{
    struct canvas *canvas = SKETCH(SMALL, 30, .margin = 270);
    for (int i = 1; i <= count; i++)
        draw_box(canvas, 602 + i * (i + 3) / 2.0, 400, 1, 1, BLACK);
    return canvas;
}

static struct canvas *framed(int count)
{
    struct canvas *canvas = SKETCH(SMALL, 7, .margin = 60);
    for (int i = 0; i < count; i++)
        draw_frame(canvas, 5 * i, 5 * i, canvas->width - 10 * i, canvas->height - 10 * i, BLACK);
    return canvas;
}

static void frames(void **)
{
    /* MOST_FRAMES */
    assert_blocks(SMALL, specked(10));
    assert_null(READ(specked(20)).maze);
    /* LEAST_EDGES */
    assert_blocks(SMALL, framed(1));
    assert_null(READ(framed(3)).maze);
    /* LEAST_LEAD */
    assert_blocks(SMALL, captioned(SMALL, 40, 2, 8));
    assert_null(READ(captioned(SMALL, 40, 3, 20)).maze);
    /* LEAST_AREA */
    assert_blocks(SMALL, boxed(boxed(SKETCH(SMALL, 7, .margin = 90), 0, 0, 2, 2, BLACK), 250, 240,
                               2, 2, BLACK));
    assert_refused("", boxed(boxed(SKETCH(SMALL, 7, .margin = 250), 0, 0, 2, 2, BLACK), 570, 560, 2,
                             2, BLACK));
    /* MOST_OPEN */
    const char *gapped = with(with(with(MARKED, 3, 0, '.'), 4, 0, '.'), 5, 0, '.');
    assert_blocks(gapped, captioned(gapped, 40, 1, 4));
    gapped = with(with(with(with(gapped, 5, 8, '.'), 6, 8, '.'), 7, 8, '.'), 8, 8, '.');
    assert_null(READ(captioned(gapped, 40, 1, 4)).maze);
    /* LEAST_CELLS_AMID_CLUTTER */
    assert_rooms(TINY, SKETCH(TINY, 2, 14, .margin = 20));
    assert_refused("", boxed(SKETCH(TINY, 2, 14, .margin = 20), 9, 9, 3, 3, BLACK));
    assert_rooms(SMALL, boxed(SKETCH(SMALL, 2, 14, .margin = 20), 9, 9, 3, 3, BLACK));
}

static void obstacles_are_no_corridors(void **)
{
    /* CELLS_A_PIECE: as light walls, this would have an outer wall too */
    const char *field = "###..##..\n##..###.#\n....S...#\n##.....##\n###.E.###\n";
    assert_blocks(field, SKETCH(field, 8, .margin = 13));
    const char *parted = with(SMALL, 4, 4, '#');
    parted = with(parted, 9, 4, '#');
    assert_asks("--wall light", SKETCH(parted, 8, .margin = 5, .wall = WHITE, .floor = BLACK));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tones),    cmocka_unit_test(bands),
        cmocka_unit_test(lattices), cmocka_unit_test(figures),
        cmocka_unit_test(frames),   cmocka_unit_test(obstacles_are_no_corridors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
