/* Seeded random mazes, written as grids and drawings in each way that people have. A clean file
 * gives its maze with no question. One with a slip gives that maze or is refused, and every choice
 * that is then offered works. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/span.h"
#include "format/reader.h"
#include "generate/generate.h"
#include "maze/blocks.h"
#include "maze/edit.h"
#include "support/mazes.h"
#include "support/test.h"

enum { ROUNDS = 100, LONGEST_TEXT = 20000 };

struct style {
    const char *name;
    const char *cells[4]; /* wall, floor, start and exit */
    const char *between, *after_row;
    const char *walls[3]; /* of a drawing: a post, a wall across and an upright one */
    bool has_marks, is_trimmed, has_size;
};

#define MARKED .has_marks = true
#define TRIMMED .is_trimmed = true

static const struct style styles[] = {
    {"dots", .cells = {"#", ".", "S", "E"}, MARKED},
    {"dots and a size", .cells = {"#", ".", "A", "B"}, MARKED, .has_size = true},
    {"blanks", .cells = {"#", " ", "S", "E"}, MARKED},
    {"blanks after each row", .cells = {"X", " ", "s", "f"}, .after_row = " ", MARKED},
    {"gaps", .cells = {"#", " ", " ", " "}},
    {"trimmed gaps", .cells = {"#", " ", " ", " "}, TRIMMED},
    {"blocks", .cells = {"█", " ", "S", "G"}, MARKED},
    {"letters", .cells = {"X", "O", "S", "E"}, MARKED},
    {"other letters", .cells = {"W", "P", "S", "E"}, MARKED},
    {"spaced", .cells = {"#", " ", "S", "E"}, .between = " ", MARKED},
    {"spaced gaps", .cells = {"#", " ", " ", " "}, .between = " ", TRIMMED},
    {"spaced dashes", .cells = {"#", "-", "-", "-"}, .between = " "},
    {"spaced dots", .cells = {"#", ".", "S", "E"}, .between = " ", .after_row = " ", MARKED},
    {"double", .cells = {"██", "  ", "S ", "E "}, MARKED, TRIMMED},
    {"double marks", .cells = {"##", "  ", "SS", "EE"}, MARKED},
    {"double gaps", .cells = {"##", "  ", "  ", "  "}, TRIMMED},
    {"triple", .cells = {"###", "   ", " S ", " E "}, MARKED},
    {"digits", .cells = {"1", "0", "0", "0"}},
    {"digits and marks", .cells = {"1", "0", "2", "3"}, MARKED, .has_size = true},
    {"zeros for walls", .cells = {"0", "1", "1", "1"}, .between = " "},
    {"zeros and marks", .cells = {"0", "1", "S", "E"}, .between = ",", MARKED},
    {"commas", .cells = {"1", "0", "2", "3"}, .between = ", ", MARKED},
    {"tabs", .cells = {"1", "0", "0", "0"}, .between = "\t"},
    {"ones and blanks", .cells = {"1", " ", "S", "E"}, MARKED},
    {"zeros and gaps", .cells = {"0", " ", " ", " "}},
    {"pixels", .cells = {"0", "255", "255", "255"}, .between = ";"},
    {"drawing", .cells = {"   ", "   ", " S ", " E "}, .walls = {"+", "---", "|"}, MARKED},
    {"narrow drawing", .cells = {" ", " ", "S", "E"}, .walls = {"+", "-", "|"}, MARKED},
    {"drawing with gaps", .cells = {"  ", "  ", "  ", "  "}, .walls = {"o", "--", "|"}},
    {"trimmed drawing", .cells = {"  ", "  ", "  ", "  "}, .walls = {"+", "--", "|"}, TRIMMED},
};

static const char *text_of_cell(const struct style *style, const struct maze *maze, struct point at)
{
    bool is_wall = !maze_is_floor(maze, at);
    if (style->walls[0] && at.x % 2 == 0)
        return !is_wall ? " " : style->walls[at.y % 2 ? 2 : 0];
    if (style->walls[0] && at.y % 2 == 0)
        return is_wall ? style->walls[1] : style->cells[1];
    return style->cells[same_point(at, maze->start) ? 2 : maze_is_exit(maze, at) ? 3 : !is_wall];
}

static void write_in(const struct style *style, const struct maze *maze, char *text)
{
    char *end = text;
    if (style->has_size)
        end += sprintf(end, "%d %d\n", maze->height, maze->width);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        for (at.x = 0; at.x < maze->width; at.x++)
            end = stpcpy(stpcpy(end, at.x && style->between ? style->between : ""),
                         text_of_cell(style, maze, at));
        while (style->is_trimmed && end[-1] == ' ')
            end--;
        end = stpcpy(stpcpy(end, style->after_row ? style->after_row : ""), "\n");
    }
}

static struct maze *read_or_refuse(const char *text)
{
    static const struct read_options no_options;
    struct error error;
    struct maze *maze = nullptr;
    struct reader *reader = reader_open_bytes(text, strlen(text), &no_options, &error);
    assert_non_null(reader);
    if (!reader_next(reader, &maze, &error) && reader_candidates(reader)) {
        const struct candidate *first = reader_candidates(reader)->list;
        struct maze *shown = maze_copy(first->maze);
        struct maze *chosen = nullptr;
        assert_true(reader_choose(reader, 0, shown->start, shown->first_exit, &error));
        assert_true(reader_next(reader, &chosen, &error));
        assert_true(maze_equal(chosen, shown));
        maze_destroy(shown);
        maze_destroy(chosen);
    }
    reader_close(reader);
    return maze;
}

/* Unmarked, the two gaps may come either way round. */
static bool is_same(const struct maze *read, struct maze *meant, const struct style *style)
{
    if (!style->has_marks && same_point(read->start, meant->first_exit)) {
        maze_remove_exit(meant, read->start);
        maze_add_exit(meant, meant->start);
        meant->start = read->start;
    }
    return maze_equal(read, meant);
}

static struct maze *make_maze(struct random *random, const struct style *style)
{
    static const char *const kinds[] = {"backtracker", "prim", "kruskal", "caves", "scatter"};
    struct error error;
    bool is_drawing = style->walls[0];
    struct recipe recipe = {.width = 2 * random_between(random, 3, 9) + 1,
                            .height = 2 * random_between(random, 3, 7) + 1,
                            .seed = random_next(random),
                            .braid_percent = 30 * random_below(random, 2)};
    /* Without marks, only corridors tell 0 from 1, and a row of a trimmed field shows no slip. */
    recipe.generator = generator_named(
        kinds[random_below(random, is_drawing || !style->has_marks ? 3 : 5)], &error);
    assert_non_null(recipe.generator);
    struct maze *maze = generate_maze(&recipe, nullptr, &error);
    assert_non_null(maze);
    return maze;
}

/* It is not nearly all wall, no row can be a blank line, and the gaps of a drawing face its rooms.
 */
static bool is_ordinary(const struct maze *maze, const struct style *style)
{
    int floor = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            floor += maze_is_floor(maze, at);
    return 3 * floor > maze->width * maze->height && maze->start.y != maze->first_exit.y &&
           (!style->walls[0] ||
            ((maze->start.x + maze->start.y) % 2 && (maze->first_exit.x + maze->first_exit.y) % 2));
}

/* A drawing has its marks in the rooms beside the gaps. */
static struct maze *write_random_maze(struct random *random, const struct style *style, char *text)
{
    struct error error;
    struct maze *maze = make_maze(random, style);
    while (!is_ordinary(maze, style)) {
        maze_destroy(maze);
        maze = make_maze(random, style);
    }
    if (!style->walls[0]) {
        write_in(style, maze, text);
        return maze;
    }
    struct maze *rooms = rooms_from_blocks(maze, &error);
    struct maze *closed = blocks_from_rooms(rooms, &error);
    write_in(style, style->has_marks ? closed : maze, text);
    maze_destroy(closed);
    maze_destroy(maze);
    return rooms;
}

static void splice(char *at, size_t removed, const char *added)
{
    memmove(at + strlen(added), at + removed, strlen(at + removed) + 1);
    while (*added)
        *at++ = *added++;
}

static char *random_character(struct random *random, char *text)
{
    char *at = text + random_below(random, (int)strlen(text));
    while ((*at & 0xc0) == 0x80)
        at--;
    return at;
}

enum slip {
    NONE,
    TITLE,
    NOTE_BELOW,
    NOTE_BESIDE,
    EMPTY_LINE,
    SPACE_MORE,
    SPACE_LESS,
    LOST,
    DOUBLED,
    SLIP_COUNT
};

static void make_slip(enum slip slip, struct random *random, char *text)
{
    static const char *const words[] = {
        "Maze 3\n",   "# Week 2: loops\n",    "#1\n", "2027-01-04\n\n", "Garden\n======\n",
        "Лабиринт\n", "S = start, # = wall\n"};
    const char *note = words[random_below(random, COUNT_OF(words))];
    char *at = random_character(random, text);
    size_t size = character_size(*at);
    char character[5] = "";
    memcpy(character, at, size);
    if (slip == TITLE || slip == NOTE_BELOW)
        splice(slip == TITLE ? text : strchr(text, '\0'), 0, note);
    else if (slip == NOTE_BESIDE)
        splice(strchr(at, '\n'), 0, "   <- look here");
    else if (slip == EMPTY_LINE)
        splice(strchr(at, '\n'), 0, "\n");
    else if (slip == SPACE_MORE)
        splice(at, 0, " ");
    else if (slip == SPACE_LESS && strchr(at, ' '))
        splice(strchr(at, ' '), 1, "");
    else if (slip == LOST || slip == DOUBLED)
        splice(at, slip == LOST ? size : 0, slip == LOST ? "" : character);
}

static void a_slip_never_gives_another_maze(void **)
{
    static char text[LONGEST_TEXT];
    struct random random = {13};
    int faults = 0;
    for (const struct style *style = styles; style < styles + COUNT_OF(styles); style++)
        for (enum slip slip = NONE; slip < SLIP_COUNT; slip++)
            for (int round = 0, shown = 0; round < ROUNDS; round++) {
                struct maze *meant = write_random_maze(&random, style, text);

                make_slip(slip, &random, text);
                struct maze *read = read_or_refuse(text);
                bool is_right =
                    read ? is_same(read, meant, style) : slip > EMPTY_LINE || slip == NOTE_BESIDE;
                if (!is_right && shown++ == 0)
                    fprintf(stderr, "%s, slip %d: %s\n%s", style->name, slip,
                            read ? "misread" : "refused", text);
                faults += !is_right;
                maze_destroy(read);
                maze_destroy(meant);
            }
    assert_int_equal(faults, 0);
}

/* The maze without its outer wall, from corner to corner. */
static struct maze *make_open_maze(struct random *random)
{
    char rows[20 * 20];
    struct maze *walled = make_maze(random, &(struct style){.has_marks = false});
    char *end = rows;
    for (struct point at = {0, 1}; at.y < walled->height - 1; at.y++) {
        for (at.x = 1; at.x < walled->width - 1; at.x++)
            *end++ = maze_is_floor(walled, at) ? '.' : '#';
        *end++ = '\n';
    }
    *end = '\0';
    rows[0] = 'S';
    end[-2] = 'E';
    maze_destroy(walled);
    return maze_from_rows(rows);
}

static int count_lines(const char *text)
{
    return (int)span_count((struct span){text, strlen(text)}, "\n");
}

/* With no wall to go by, a slip shows only in the length of a row as it was typed. A mark in the
 * middle of a wide cell would pass for indentation. */
static bool suits_an_open_maze(const struct style *style)
{
    return style->has_marks && !style->is_trimmed && !style->walls[0] && *style->cells[2] != ' ';
}

static void nor_does_one_in_a_maze_with_no_outer_wall(void **)
{
    static char text[LONGEST_TEXT];
    struct random random = {14};
    int faults = 0;
    for (const struct style *style = styles; style < styles + COUNT_OF(styles); style++)
        for (int round = 0; suits_an_open_maze(style) && round < SLIP_COUNT * ROUNDS / 2; round++) {
            enum slip slip = (enum slip)(round % SLIP_COUNT);
            struct maze *meant = make_open_maze(&random);
            write_in(style, meant, text);
            int lines = count_lines(text);
            make_slip(slip, &random, text);
            /* A row of blanks that loses its line end is only trailing blanks. */
            struct maze *read = count_lines(text) < lines ? nullptr : read_or_refuse(text);
            if (read && !maze_equal(read, meant) && faults++ == 0)
                fprintf(stderr, "%s, slip %d: misread\n%s", style->name, slip, text);
            maze_destroy(read);
            maze_destroy(meant);
        }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_never_gives_another_maze),
        cmocka_unit_test(nor_does_one_in_a_maze_with_no_outer_wall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
