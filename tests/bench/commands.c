/* Times every reader, writer, kind of maze, algorithm and printing command as a whole process: on a
 * small maze, on a large one, and on one with ten times its cells. Arguments pick jobs by name. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "bench/redirect.h"
#include "bench/statistics.h"
#include "generate/generate.h"
#include "maze/blocks.h"
#include "solve/algorithm.h"
#include "support/program.h"
#include "support/pty.h"

enum { ROUNDS = 3, SIZES = 3 };
static const int sides[SIZES] = {41, 1263, 3995};

static char **wanted;
static double baselines[SIZES];

/* The forms that mazewave does not write. */

static void put_hex(FILE *file, const struct maze *rooms, struct point at)
{
    fprintf(file, "%X%s", ~maze_cell(rooms, at) & CELL_SIDES, at.x + 1 == rooms->width ? "\n" : "");
}

static void put_mms(FILE *file, const struct maze *rooms, struct point at)
{
    struct point room = {at.x, rooms->height - 1 - at.y};
    fprintf(file, "%d %d %d %d %d %d\n", at.x, at.y, !maze_is_open(rooms, room, NORTH),
            !maze_is_open(rooms, room, EAST), !maze_is_open(rooms, room, SOUTH),
            !maze_is_open(rooms, room, WEST));
}

static void put_pyamaze(FILE *file, const struct maze *rooms, struct point at)
{
    fprintf(file, "%s\"(%d, %d)\",%d,%d,%d,%d\n", at.x + at.y ? "" : "  cell  ,E,W,N,S\n", at.y + 1,
            at.x + 1, maze_is_open(rooms, at, EAST), maze_is_open(rooms, at, WEST),
            maze_is_open(rooms, at, NORTH), maze_is_open(rooms, at, SOUTH));
}

static void put_literal(FILE *file, const struct maze *blocks, struct point at)
{
    fprintf(file, "%s%s%d%s", at.x + at.y ? "" : "maze = [\n", at.x ? ", " : "  [",
            !maze_is_floor(blocks, at),
            at.x + 1 < blocks->width    ? ""
            : at.y + 1 < blocks->height ? "],\n"
                                        : "]]\n");
}

static void put_unicode(FILE *file, const struct maze *blocks, struct point at)
{
    fprintf(file, "%s%s", maze_is_floor(blocks, at) ? " " : "█",
            at.x + 1 == blocks->width ? "\n" : "");
}

static void write_form(const char *form, int size, const struct maze *maze,
                       void (*put)(FILE *, const struct maze *, struct point))
{
    char name[32];
    snprintf(name, sizeof name, "%d.%s", sides[size], form);
    FILE *file = fopen(name, "w");
    for (struct point at = {0, 0}; file && at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            put(file, maze, at);
    if (!file || fclose(file) != 0)
        exit(EXIT_FAILURE);
}

static void write_other_forms(int size)
{
    struct error error;
    struct recipe recipe = {
        generator_named("kruskal", &error), sides[size], sides[size], 7, 20, FAVOUR_ANY};
    struct maze *blocks = generate_maze(&recipe, nullptr, &error);
    struct maze *rooms = rooms_from_blocks(blocks, &error);
    write_form("hex", size, rooms, put_hex);
    write_form("mms", size, rooms, put_mms);
    write_form("pyamaze", size, rooms, put_pyamaze);
    write_form("literal", size, blocks, put_literal);
    write_form("unicode", size, blocks, put_unicode);
    maze_destroy(blocks);
    maze_destroy(rooms);
}

/* In `line`, @ stands for the side. Returns the median time. */
static double run(const char *line, int side, int rounds, double *megabytes)
{
    char text[400] = "";
    for (const char *at = line; *at; at++)
        snprintf(text + strlen(text), 12, *at == '@' ? "%d" : "%c", *at == '@' ? side : *at);
    char *words[24] = {(char *)program_path()};
    for (int count = 1; (words[count] = strtok(count == 1 ? text : nullptr, " "));)
        count++;
    double times[ROUNDS];
    for (int round = 0; round < rounds; round++) {
        double began = seconds_now();
        pid_t child = fork();
        if (child == 0) {
            redirect(STDOUT_FILENO, "/dev/null", O_WRONLY);
            redirect(STDERR_FILENO, "messages", O_WRONLY | O_CREAT | O_TRUNC);
            execv(words[0], words);
            _exit(127);
        }
        int status = 0;
        struct rusage usage;
        if (wait4(child, &status, 0, &usage) < 0 || status != 0) {
            fprintf(stderr, "failed: %s\n%s", line, read_text_file("messages"));
            exit(EXIT_FAILURE);
        }
        times[round] = seconds_now() - began;
        *megabytes = peak_megabytes(usage);
    }
    return percentile(times, (size_t)rounds, 50);
}

/* In `pattern`, $ stands for `name`. */
static void measure(const char *task, const char *name, const char *pattern)
{
    char title[40];
    snprintf(title, sizeof title, "%s %s", task, name);
    bool is_wanted = !*wanted || baselines[0] == 0;
    for (char **word = wanted; *word; word++)
        is_wanted |= strstr(title, *word) != nullptr;
    if (!is_wanted)
        return;
    char line[200];
    size_t before = strcspn(pattern, "$");
    snprintf(line, sizeof line, "%.*s%s%s", (int)before, pattern, pattern[before] ? name : "",
             pattern + before + (pattern[before] != '\0'));
    double times[SIZES];
    double megabytes = 0;
    printf("%-22s", title);
    for (int size = 0; size < SIZES; size++) {
        times[size] = run(line, sides[size], ROUNDS, &megabytes);
        baselines[size] = baselines[size] > 0 ? baselines[size] : times[size];
        printf(" %8.1f", times[size] * 1e3);
    }
    printf(" %7.1f %9.1f %7.0f\n", times[2] / times[1], times[2] / baselines[2], megabytes);
    fflush(stdout);
}

int main(int, char **arguments)
{
    static const char *const written[] = {"poj", "grid", "matrix", "rooms", "movingai", "png"};
    static const char *const others[] = {"unicode", "literal", "hex", "mms", "pyamaze"};
    wanted = arguments + 1;
    enter_scratch_folder();
    for (int size = 0; size < SIZES; size++) {
        for (size_t i = 0; i < COUNT_OF(written); i++) {
            char line[200];
            snprintf(line, sizeof line,
                     "generate --kind kruskal --braid 20 --seed 7 --size @ --to %s -o @.%s",
                     written[i], written[i]);
            run(line, sides[size], 1, &(double){});
        }
        /* Apart, so that its memory is not counted against the programs that are started later. */
        if (fork() == 0) {
            write_other_forms(size);
            _exit(0);
        }
        wait(nullptr);
    }
    printf("%-22s %8d %8d %8d %7s %9s %7s\n", "ms at a side of", sides[0], sides[1], sides[2],
           "growth", "baselines", "MB");
    measure("baseline:", "solve", "solve @.poj");
    for (size_t i = 1; i < COUNT_OF(written); i++)
        measure("read", written[i], "solve --start 1,1 --exit 1,1 @.$");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        measure("read", others[i], "solve --start 1,1 --exit 1,1 @.$");
    for (size_t i = 0; i < COUNT_OF(written); i++)
        measure("write", written[i], "convert @.poj --to $ -o -");
    for (size_t i = 0; i < generator_count; i++)
        measure("generate", generators[i].name, "generate --seed 3 --size @ --kind $");
    measure("generate", "--braid", "generate --seed 3 --size @ --braid 50");
    measure("generate", "--favour", "generate --seed 3 --size @ --favour left");
    for (size_t i = 0; i < algorithm_count; i++)
        if (algorithms[i] != algorithms[ALGORITHM_FLOODFILL]) /* it refuses mazes this large */
            measure("solve", algorithms[i]->name, "solve @.poj -a $");
    static const char *const families[] = {"left", "wave", "astar"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        measure("print", families[i], "print @.poj -a $");
        measure("trace", families[i], "trace @.poj -a $");
    }
    measure("export", "png", "export @.poj -o out.png");
    measure("export", "svg", "export @.poj -o out.svg");
    measure("export", "pdf", "export @.poj -o out.pdf");
    measure("export", "gif", "export @.poj -o out.gif");
    if (symlink(getenv("PUPIL"), "pupil") != 0 || symlink(getenv("STARTER"), "starter") != 0)
        return EXIT_FAILURE;
    measure("check", "side x 10 cases", "check --cases @0 -- ./pupil");
    measure("robot", "--report", "robot @.poj --report -- ./starter");
    return 0;
}
