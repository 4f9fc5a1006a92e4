/* Pictures of mazes as other programs draw them, and what the reader makes of them. */
#pragma once

#include "base/random.h"
#include "format/reader.h"

/* 0xRRGGBB. BLACK is not 0, which stands for the usual colour. */
enum { BLACK = 0x010101, WHITE = 0xffffff };
#define GREY(level) (0x010101 * (level))

/* Fit to be blocks or rooms. Its ends are in the gaps. */
#define SMALL                                                                                      \
    "#.#########\n#.#.....#.#\n#.#.###.#.#\n#...#.#...#\n#####.###.#\n#.....#...#\n"               \
    "#.###.#.###\n#...#.....#\n#########.#\n"

/* Rows of # for wall, . for floor, and for floor of a colour: S green, E red, b blue, y yellow, x
 * the dull red of CS50's explored cells, and t the third tone. */
struct sketch {
    const char *rows;
    double even, odd; /* how many pixels thick even and odd rows are; `odd` is `even` if 0 */
    double stretch;   /* of the columns; 1 if 0 */
    double grout;     /* the thickness of lines round each cell */
    double margin;
    int wall, floor, ground, third, grout_colour; /* the ground is the floor's colour if 0 */
    bool is_smooth; /* a pixel that an edge runs through gets some of each colour */
};

struct canvas {
    int width, height;
    bool is_smooth;
    float (*pixels)[3];
};

/* There is one canvas, which each sketch replaces. */
struct canvas *draw(struct sketch sketch);
void draw_box(struct canvas *canvas, double x, double y, double width, double height, int colour);
void draw_frame(struct canvas *canvas, double x, double y, double width, double height, int colour);
void draw_words(struct canvas *canvas, int x, int y, int letters, int colour);
void draw_noise(struct canvas *canvas, struct random *random, int most);

/* Three bytes a pixel, to be released with free. */
uint8_t *canvas_bytes(const struct canvas *canvas);
void canvas_save(const struct canvas *canvas, const char *name);

struct outcome {
    struct maze *maze; /* valid until the next reading, as are the candidates */
    const struct candidates *candidates;
    struct error error;
};

struct outcome read_canvas(const struct canvas *canvas, struct read_options options);

/* Whether the maze is that of the rows, where any S and E are the ends. */
bool is_maze_of(const struct maze *maze, const char *rows, enum maze_kind kind);

/* The rows with one cell changed. There are a few buffers, used in turn. */
const char *with(const char *rows, int x, int y, char symbol);

#define SKETCH(...) draw((struct sketch){.rows = __VA_ARGS__})
#define READ(canvas) read_canvas(canvas, (struct read_options){})
#define assert_blocks(rows, canvas) assert_true(is_maze_of(READ(canvas).maze, rows, MAZE_BLOCKS))
#define assert_rooms(rows, canvas) assert_true(is_maze_of(READ(canvas).maze, rows, MAZE_ROOMS))
#define assert_refused(words, canvas) assert_true(is_refusal(READ(canvas), words))
#define assert_asks(options, canvas) assert_true(is_offer(READ(canvas), options))

bool is_refusal(struct outcome outcome, const char *words);
bool is_offer(struct outcome outcome, const char *options);
