/* PNG pictures as other programs draw them. */
#include <png.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "format/expect.h"

#define BLOCKS "#.#####\n#.#...#\n#.#.#.#\n#...#.#\n#####.#\n"
#define BLOCKS_READ "#S#####\n#.#...#\n#.#.#.#\n#...#.#\n#####E#\n"
#define ROOMS_READ "+---+---+---+\n| S |       |\n+   +   +   +\n|       | E |\n+---+---+---+\n"

/* A picture of rows of # . and the letters r and g for red and green. Even rows and columns are
 * `even` pixels thick, and odd ones `odd`. */
struct sketch {
    const char *rows;
    double even, odd;
    int margin;
    bool is_negative;           /* light walls on a dark ground */
    bool is_clear, has_caption; /* the floor transparent; marks in the top margin */
};

static int cell_at(const struct sketch *sketch, int pixel)
{
    double pitch = sketch->even + sketch->odd;
    double place = pixel - sketch->margin + 0.5;
    int pair = (int)(place / pitch);
    return place < 0 ? -1 : 2 * pair + (place - pair * pitch >= sketch->even);
}

static int pixels_for(const struct sketch *sketch, int cells)
{
    int pixels = 0;
    while (cell_at(sketch, pixels) < cells)
        pixels++;
    return pixels + sketch->margin;
}

static struct finished convert_sketch(struct sketch sketch)
{
    int columns = (int)strcspn(sketch.rows, "\n");
    int rows = (int)strlen(sketch.rows) / (columns + 1);
    int width = pixels_for(&sketch, columns);
    int height = pixels_for(&sketch, rows);
    uint8_t *pixels = calloc((size_t)width * height + 1, 4);
    assert_non_null(pixels);
    uint8_t *pixel = pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, pixel += 4) {
            int column = cell_at(&sketch, x);
            int row = cell_at(&sketch, y);
            bool is_inside = column >= 0 && row >= 0 && column < columns && row < rows;
            int symbol = is_inside ? sketch.rows[row * (columns + 1) + column] : '.';
            if (sketch.has_caption && y == 1 && x % 3 == 0)
                symbol = '#';
            bool is_white = symbol == (sketch.is_negative ? '#' : '.') && !sketch.is_clear;
            pixel[0] = is_white || symbol == 'r' ? 250 : 20;
            pixel[1] = is_white || symbol == 'g' ? 250 : 20;
            pixel[2] = is_white ? 250 : 20;
            pixel[3] = symbol == '.' && sketch.is_clear ? 0 : 255;
        }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, "sketch", 0, pixels, 0, NULL));
    free(pixels);
    return CONVERTED(NULL, "sketch");
}

#define assert_sketch_reads(expected, ...)                                                         \
    assert_string_equal(convert_sketch((struct sketch){.rows = __VA_ARGS__}).out, expected)

static void thick_walls_make_blocks(void **state)
{
    (void)state;
    assert_sketch_reads(BLOCKS_READ, BLOCKS, .even = 1, .odd = 1);
    assert_sketch_reads(BLOCKS_READ, BLOCKS, .even = 10, .odd = 10, .margin = 3);
    assert_sketch_reads(BLOCKS_READ, BLOCKS, .even = 7.4, .odd = 7.4, .is_clear = true);
}

static void thin_walls_make_rooms(void **state)
{
    (void)state;
    assert_sketch_reads(ROOMS_READ, BLOCKS, .even = 2, .odd = 14);
    assert_sketch_reads(ROOMS_READ, BLOCKS, .even = 1, .odd = 3, .margin = 5);
    assert_sketch_reads(ROOMS_READ, BLOCKS, .even = 2.5, .odd = 17.2);
    assert_sketch_reads(ROOMS_READ, BLOCKS, .even = 2, .odd = 14, .margin = 6, .has_caption = true);
}

static void walls_may_be_light(void **state)
{
    (void)state;
    assert_sketch_reads(ROOMS_READ, BLOCKS, .even = 2, .odd = 14, .is_negative = true);
    assert_sketch_reads(ROOMS_READ, BLOCKS, .even = 2, .odd = 14, .margin = 9, .is_negative = true);
    assert_refusal(convert_sketch((struct sketch){BLOCKS, 8, 8, .margin = 8, .is_negative = true}),
                   ": ", "--wall dark or --wall light");
    assert_string_equal(CONVERTED(NULL, "sketch", "--wall", "light").out, BLOCKS_READ);
    assert_contains(CONVERTED(NULL, "sketch", "--wall", "dark").out, "#########\n#S#.....#\n");
    assert_refuses(": ", "--wall takes dark or light", NULL, "sketch", "--wall", "#");
}

static void a_line_of_colour_is_floor_and_two_dots_are_the_ends(void **state)
{
    (void)state;
    assert_sketch_reads(BLOCKS_READ, "#g#####\n#r#rrr#\n#r#r#r#\n#rrr#r#\n#####r#\n", .even = 4,
                        .odd = 4);
    assert_sketch_reads("#####\n#E#S#\n#...#\n#####\n", "#####\n#r#g#\n#...#\n#####\n", .even = 4,
                        .odd = 4);
}

static void a_picture_of_no_maze_is_refused(void **state)
{
    (void)state;
    assert_refusal(convert_sketch((struct sketch){.rows = "...\n", .even = 4, .odd = 4}), ": ",
                   "no corridors");
    assert_refusal(convert_sketch((struct sketch){.rows = BLOCKS, .even = 10, .odd = 7}), ": ",
                   "square grid");
    assert_int_equal(truncate("sketch", 60), 0);
    assert_refuses("sketch: ", "cannot read the picture", NULL, "sketch");
}

/* The file stops where the pixels begin, so only its header can have been read. */
static void the_size_is_checked_before_decoding(void **state)
{
    (void)state;
    static uint8_t pixels[20001];
    png_image image = {.version = PNG_IMAGE_VERSION, .width = sizeof pixels, .height = 1};
    assert_true(png_image_write_to_file(&image, "long", 0, pixels, 0, NULL));
    assert_int_equal(truncate("long", 60), 0);
    assert_refuses("long: ", "20001 x 1 pixels is too large", NULL, "long");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thick_walls_make_blocks),
        cmocka_unit_test(thin_walls_make_rooms),
        cmocka_unit_test(walls_may_be_light),
        cmocka_unit_test(a_line_of_colour_is_floor_and_two_dots_are_the_ends),
        cmocka_unit_test(a_picture_of_no_maze_is_refused),
        cmocka_unit_test(the_size_is_checked_before_decoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
