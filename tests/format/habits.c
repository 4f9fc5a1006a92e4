#include "format/habits.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"

typedef void cell_writer(FILE *file, const struct maze *maze, struct point at, const char *cells);

static void put(FILE *file, const char *text, const struct maze *maze)
{
    for (; *text; text++)
        if (*text == '$')
            fprintf(file, "%d", *++text == 'W' ? maze->width : maze->height);
        else
            fputc(*text, file);
}

static void put_rows(FILE *file, const struct maze *maze, const struct habit *habit,
                     struct point first, cell_writer *put_cell, const char *cells)
{
    for (struct point at = first; at.y < maze->height; at.y++) {
        put(file, habit->row_opening, maze);
        for (at.x = first.x; at.x < maze->width; at.x++) {
            put(file, at.x > first.x ? habit->between : "", maze);
            put_cell(file, maze, at, cells);
        }
        /* The last row has no comma after it. */
        for (const char *byte = habit->row_closing; *byte; byte++)
            if (*byte != ',' || at.y < maze->height - 1)
                fputc(*byte, file);
    }
}

static void put_table(FILE *file, const struct maze *maze, const struct habit *habit,
                      cell_writer *put_cell)
{
    put(file, habit->opening, maze);
    put_rows(file, maze, habit, (struct point){0, 0}, put_cell, habit->cells);
    put(file, habit->closing, maze);
}

static unsigned bits_of(const struct maze *maze, struct point at, const char *sides)
{
    unsigned bits = 0;
    for (int i = 0; sides[i]; i++) {
        enum direction side = (enum direction)strcspn("nesw", (char[]){(char)tolower(sides[i]), 0});
        bits |= (unsigned)(maze_is_open(maze, at, side) == (sides[i] >= 'a')) << i;
    }
    return bits;
}

static void put_decimal(FILE *file, const struct maze *maze, struct point at, const char *sides)
{
    fprintf(file, "%u", bits_of(maze, at, sides));
}

static void put_hex(FILE *file, const struct maze *maze, struct point at, const char *sides)
{
    fprintf(file, "%X", bits_of(maze, at, sides));
}

static void put_mouse(FILE *file, const struct maze *maze, struct point at, const char *sides)
{
    fprintf(file, "0x%02X", bits_of(maze, (struct point){at.y, maze->height - 1 - at.x}, sides));
}

static void write_decimal(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put_table(file, maze, habit, put_decimal);
}

static void write_hex(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put_table(file, maze, habit, put_hex);
    if (habit->ends == ENDS_GIVEN)
        fprintf(file, "\n%d,%d\n%d,%d\nSEES\n", maze->start.x, maze->start.y, maze->first_exit.x,
                maze->first_exit.y);
}

static void write_mouse(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put_table(file, maze, habit, put_mouse);
}

static void write_walls(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put(file, habit->opening, maze);
    for (const char *side = habit->cells; *side; side++) {
        bool has_rim = islower(*side);
        struct point first = {has_rim && *side == 'e' ? -1 : 0, has_rim && *side == 's' ? -1 : 0};
        put_rows(file, maze, habit, first, put_decimal, (char[]){(char)toupper(*side), 0});
        fputs(side[1] ? "\n" : "", file);
    }
}

static void write_list(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put(file, habit->opening, maze);
    for (int x = 0; x < maze->width; x++)
        for (int y = 0; y < maze->height; y++) {
            bool is_mms = habit->ends == ENDS_OF_CONTEST;
            fprintf(file, is_mms ? "%d %d" : "\"(%d, %d)\"", is_mms ? x : y + 1,
                    is_mms ? y : x + 1);
            struct point at = {x, is_mms ? maze->height - 1 - y : y};
            for (const char *side = habit->cells; *side; side++)
                fprintf(file, "%s%u", habit->between, bits_of(maze, at, (char[]){*side, 0}));
            fputc('\n', file);
        }
}

static void put_symbol(FILE *file, const struct maze *maze, struct point at, const char *symbols)
{
    int index = same_point(at, maze->start) ? 2
                : maze_is_exit(maze, at)    ? 3
                                            : maze_is_floor(maze, at);
    for (; index > 0; index--)
        symbols = strchr(symbols, '|') + 1;
    fwrite(symbols, 1, strcspn(symbols, "|"), file);
}

static void write_blocks(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put_table(file, maze, habit, put_symbol);
}

#ifdef HAVE_JANSSON
static void put_object(FILE *file, const struct maze *maze, struct point at, const char *sides)
{
    static const char *const names[] = {"top", "right", "bottom", "left"};
    for (int i = 0; i < DIRECTION_COUNT; i++)
        fprintf(file, "%c\"%s\":%s", i ? ',' : '{', names[i],
                bits_of(maze, at, sides) >> i & 1 ? "true" : "false");
    fputc('}', file);
}

static void write_objects(FILE *file, const struct maze *maze, const struct habit *habit)
{
    put_table(file, maze, habit, put_object);
}
#endif

#define BLOCKS(name, ...) {name, MAZE_BLOCKS, ENDS_GIVEN, write_blocks, __VA_ARGS__}
#define ROOMS(name, ends, write, ...) {name, MAZE_ROOMS, ends, write, __VA_ARGS__}

const struct habit habits[] = {
    ROOMS("hex", ENDS_GIVEN, write_hex, "", "", "", "\n", "", "NESW"),
    ROOMS("hex, open", ENDS_AT_CORNERS, write_hex, "$W $H\n", "", "", "\n", "", "nsew"),
    ROOMS("bits", ENDS_AT_CORNERS, write_decimal, "", "", " ", "\n", "", "WNES"),
    ROOMS("bits, open", ENDS_AT_CORNERS, write_decimal, "$H\n$W\n", "", ",", "\n", "", "nsew"),
    ROOMS("bits, tabs", ENDS_AT_CORNERS, write_decimal, "My maze\n", "", "\t", "\r\n", "", "WSEN"),
    ROOMS("mouse", ENDS_OF_CONTEST, write_mouse, "int maze[] = {\n", " ", ", ", ",\n", "};\n",
          "NESW"),
    ROOMS("walls", ENDS_AT_CORNERS, write_walls, "$H $W\n", "", " ", "\n", "", "ES"),
    ROOMS("walls, bare", ENDS_AT_CORNERS, write_walls, "$H $W\n", "", "", "\n", "", "ES"),
    ROOMS("walls, no size", ENDS_AT_CORNERS, write_walls, "", "", " ", "\n", "", "ES"),
    ROOMS("walls, with rim", ENDS_AT_CORNERS, write_walls, "", "", ",", "\n", "", "se"),
    ROOMS("mms", ENDS_OF_CONTEST, write_list, "", "", " ", "", "", "NESW"),
    ROOMS("pyamaze", ENDS_OF_PYAMAZE, write_list, "  cell  ,E,W,N,S\n", "", ",", "", "", "ewns"),
    ROOMS("array of bits", ENDS_AT_CORNERS, write_decimal, "m = [", "[", ", ", "],\n", "]\n",
          "NSEW"),
    BLOCKS("C", "int m[$H][$W] = {\n", "  {", ", ", "},\n", "};\n", "1|0|2|3"),
    BLOCKS("flat C", "int m[] = {\n", "  ", ",", ",\n", "};\n", "1|0|2|3"),
    BLOCKS("C on one line", "int m[$H][$W] = {", "", ",", ",", "};\n", "1|0|2|3"),
    BLOCKS("C string", "char *m =\n", "  \"", "", "\\n\"\n", ";\n", "#|.|S|E"),
    BLOCKS("strings", "m = [\n", "  \"", "", "\",\n", "]\n", "#| |S|E"),
    BLOCKS("characters", "m = [", "[", ",", "],\n", "]\n", "'#'|' '|'S'|'E'"),
    BLOCKS("appended", "m = []\n", "m.append(\"", "", "\")\n", "", "#|.|S|E"),
    BLOCKS("printed", "", "[", ", ", "]\n", "", "1|0|2|3"),
    BLOCKS("NumPy", "[", "[", " ", "]\n", "]", "1|0|2|3"),
    BLOCKS("MATLAB", "m = [", "", " ", ";\n", "];\n", "1|0|2|3"),
    BLOCKS("JSON", "{\"width\": $W, \"maze\": [", "[", ",", "],", "]}", "1|0|2|3"),
    BLOCKS("flat JSON", "{\"cells\": [", "", ",", ",", "], \"width\": $W, \"height\": $H}",
           "1|0|2|3"),
#ifdef HAVE_JANSSON
    BLOCKS("escapes", "[", "\"", "", "\",\n", "]", "\\u2588| |S|E"),
    ROOMS("objects", ENDS_AT_CORNERS, write_objects, "[", "[", ",", "],\n", "]", "NESW"),
#endif
};

const size_t habit_count = COUNT_OF(habits);
