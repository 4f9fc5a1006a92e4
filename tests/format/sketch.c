#include "format/sketch.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>

#include "maze/blocks.h"
#include "maze/edit.h"
#include "support/mazes.h"
#include "support/test.h"

static double or_else(double value, double usual)
{
    return value != 0 ? value : usual;
}

static float channel(int colour, int index)
{
    return (float)(colour >> (16 - 8 * index) & 0xff);
}

static double overlap(int pixel, double from, double to)
{
    return fmin(pixel + 1, to) - fmax(pixel, from);
}

/* Boxes that tile a ground of one known colour, `under`, leave no seams between them. */
static void blend(struct canvas *canvas, const double sides[4], int colour, int under)
{
    double edge[4];
    for (int i = 0; i < 4; i++)
        edge[i] = fmax(canvas->is_smooth ? sides[i] : round(sides[i]), 0);
    for (int y = (int)edge[1]; y < edge[3] && y < canvas->height; y++)
        for (int x = (int)edge[0]; x < edge[2] && x < canvas->width; x++) {
            float share = (float)(overlap(x, edge[0], edge[2]) * overlap(y, edge[1], edge[3]));
            float *pixel = canvas->pixels[y * canvas->width + x];
            for (int i = 0; i < 3; i++)
                pixel[i] += share * (channel(colour, i) - (under ? channel(under, i) : pixel[i]));
        }
}

void draw_box(struct canvas *canvas, double x, double y, double width, double height, int colour)
{
    blend(canvas, (double[]){x, y, x + width, y + height}, colour, 0);
}

void draw_frame(struct canvas *canvas, double x, double y, double width, double height, int colour)
{
    draw_box(canvas, x, y, width, 1, colour);
    draw_box(canvas, x, y + height - 1, width, 1, colour);
    draw_box(canvas, x, y, 1, height, colour);
    draw_box(canvas, x + width - 1, y, 1, height, colour);
}

/* Each letter takes 6 x 7 pixels. */
void draw_words(struct canvas *canvas, int x, int y, int letters, int colour)
{
    for (int i = 0; i < letters; i++, x += 6) {
        draw_box(canvas, x + i % 3, y, 1, 7, colour);
        draw_box(canvas, x, y + i * 5 % 7, 4, 1, colour);
    }
}

void draw_noise(struct canvas *canvas, struct random *random, int most)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        for (int j = 0; j < 3; j++)
            canvas->pixels[i][j] += (float)random_between(random, -most, most);
}

static int colour_of(const struct sketch *sketch, char symbol)
{
    static const int colours[128] = {
        ['S'] = 0x00ab1c, ['E'] = 0xff0000, ['b'] = 0x2060e0, ['y'] = 0xdceb71, ['x'] = 0xd46155};
    if (colours[(int)symbol])
        return colours[(int)symbol];
    return symbol == '#' ? sketch->wall : symbol == 't' ? sketch->third : sketch->floor;
}

static double edge_of(const struct sketch *sketch, int index, double scale)
{
    int pairs = index / 2;
    return sketch->margin +
           scale * (pairs * (sketch->even + sketch->odd) + index % 2 * sketch->even);
}

struct canvas *draw(struct sketch sketch)
{
    static struct canvas canvas;
    sketch.odd = or_else(sketch.odd, sketch.even);
    sketch.stretch = or_else(sketch.stretch, 1);
    sketch.wall = sketch.wall ? sketch.wall : BLACK;
    sketch.floor = sketch.floor ? sketch.floor : WHITE;
    int columns = (int)strcspn(sketch.rows, "\n");
    int rows = (int)strlen(sketch.rows) / (columns + 1);
    double right = edge_of(&sketch, columns, sketch.stretch);
    double bottom = edge_of(&sketch, rows, 1);
    free(canvas.pixels);
    canvas = (struct canvas){(int)lround(right + sketch.margin),
                             (int)lround(bottom + sketch.margin), sketch.is_smooth, nullptr};
    canvas.pixels = calloc((size_t)canvas.width * canvas.height, sizeof *canvas.pixels);
    assert_non_null(canvas.pixels);
    int under = sketch.grout_colour ? sketch.grout_colour : sketch.floor;
    draw_box(&canvas, 0, 0, canvas.width, canvas.height,
             sketch.ground ? sketch.ground : sketch.floor);
    blend(&canvas, (double[]){sketch.margin, sketch.margin, right, bottom}, under, 0);
    double inset = sketch.grout / 2;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            blend(&canvas,
                  (double[]){edge_of(&sketch, x, sketch.stretch) + inset,
                             edge_of(&sketch, y, 1) + inset,
                             edge_of(&sketch, x + 1, sketch.stretch) - inset,
                             edge_of(&sketch, y + 1, 1) - inset},
                  colour_of(&sketch, sketch.rows[y * (columns + 1) + x]), under);
    return &canvas;
}

uint8_t *canvas_bytes(const struct canvas *canvas)
{
    int count = canvas->width * canvas->height * 3;
    uint8_t *bytes = malloc(count);
    assert_non_null(bytes);
    for (int i = 0; i < count; i++) {
        float value = canvas->pixels[i / 3][i % 3];
        bytes[i] = (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value + 0.25F);
    }
    return bytes;
}

static png_image image_of(const struct canvas *canvas)
{
    return (png_image){.version = PNG_IMAGE_VERSION,
                       .width = canvas->width,
                       .height = canvas->height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
}

void canvas_save(const struct canvas *canvas, const char *name)
{
    png_image image = image_of(canvas);
    uint8_t *bytes = canvas_bytes(canvas);
    assert_true(png_image_write_to_file(&image, name, 0, bytes, 0, nullptr));
    free(bytes);
}

struct outcome read_canvas(const struct canvas *canvas, struct read_options options)
{
    static struct outcome outcome;
    static struct reader *reader;
    static void *file;
    reader_close(reader);
    maze_destroy(outcome.maze);
    free(file);

    png_image image = image_of(canvas);
    uint8_t *bytes = canvas_bytes(canvas);
    size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    file = malloc(size);
    assert_true(png_image_write_to_memory(&image, file, &size, 0, bytes, 0, nullptr));
    free(bytes);
    outcome = (struct outcome){};
    reader = reader_open_bytes(file, size, &options, &outcome.error);
    assert_non_null(reader);
    if (!reader_next(reader, &outcome.maze, &outcome.error))
        outcome.candidates = reader_candidates(reader);
    return outcome;
}

bool is_maze_of(const struct maze *maze, const char *rows, enum maze_kind kind)
{
    char *plain = strdup(rows);
    assert_non_null(plain);
    for (char *at = plain; *at; at++)
        *at = (char)(strchr("#SE\n", *at) ? *at : '.');
    /* With no marks, the ends are the first and the last of the floor. */
    if (!strchr(plain, 'S'))
        *strchr(plain, '.') = 'S';
    if (!strchr(plain, 'E'))
        *strrchr(plain, '.') = 'E';
    struct error error;
    struct maze *blocks = maze_from_rows(plain);
    struct maze *rooms = kind == MAZE_ROOMS ? rooms_from_blocks(blocks, &error) : nullptr;
    bool is_same = maze && maze_equal(maze, rooms ? rooms : blocks);
    maze_destroy(blocks);
    maze_destroy(rooms);
    free(plain);
    return is_same;
}

const char *with(const char *rows, int x, int y, char symbol)
{
    static char buffers[8][1024];
    static int turn;
    char *changed = buffers[turn++ % 8];
    snprintf(changed, sizeof buffers[0], "%s", rows);
    changed[y * (strcspn(rows, "\n") + 1) + x] = symbol;
    return changed;
}

/* Returns whether it is as expected, and if not says what it is. */
static bool expect(struct outcome outcome, bool is_expected)
{
    if (!is_expected && outcome.maze)
        fprintf(stderr, "read a maze of %d x %d\n", outcome.maze->width, outcome.maze->height);
    else if (!is_expected)
        fprintf(stderr, "%s: %s\n", outcome.candidates ? "asked" : "refused", outcome.error.text);
    return is_expected;
}

bool is_refusal(struct outcome outcome, const char *words)
{
    return expect(outcome,
                  !outcome.maze && !outcome.candidates && strstr(outcome.error.text, words));
}

bool is_offer(struct outcome outcome, const char *options)
{
    bool is_found = false;
    for (size_t i = 0; outcome.candidates && i < outcome.candidates->count; i++)
        is_found |= strstr(outcome.candidates->list[i].options, options) != nullptr;
    return expect(outcome, is_found);
}
