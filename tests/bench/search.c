/* Times `mazewave solve` with each algorithm, whole processes, parsing included. Its peers are the
 * textbook baseline and, where it is installed, the search alone of libtcod's A*. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "bench/statistics.h"
#include "solve/algorithm.h"
#include "support/inputs.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/test.h"

enum { ROUNDS = 5, SIDE = 4096 };

/* Gives seconds. */
typedef double contender(const char *name);

static double run_algorithm(const char *name)
{
    double began = seconds_now();
    assert_int_equal(MAZEWAVE(nullptr, "solve", "-a", name, "input").status, 0);
    return seconds_now() - began;
}

static double run_textbook(const char *path)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "input", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    double began = seconds_now();
    pid_t child = 0;
    int status = 0;
    assert_int_equal(posix_spawn(&child, path, &files, nullptr, (char *[]){"textbook", nullptr},
                                 (char *[]){nullptr}),
                     0);
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    posix_spawn_file_actions_destroy(&files);
    return seconds_now() - began;
}

#ifdef HAVE_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>

static double run_libtcod(const char *input)
{
    FILE *file = fopen(input, "r");
    char row[SIDE + 2];
    assert_true(file && fgets(row, sizeof row, file) && fgets(row, sizeof row, file));
    TCOD_map_t map = TCOD_map_new(SIDE, SIDE);
    struct point exit = {0, 0};
    for (int y = 0; fgets(row, sizeof row, file); y++)
        for (int x = 0; row[x] != '\n'; x++) {
            TCOD_map_set_properties(map, x, y, true, row[x] != '#');
            exit = row[x] == 'E' ? (struct point){x, y} : exit;
        }
    fclose(file);

    double began = seconds_now();
    TCOD_path_t path = TCOD_path_new_using_map(map, 0); /* no diagonals */
    TCOD_path_compute(path, 1, 0, exit.x, exit.y);
    double seconds = seconds_now() - began;
    assert_int_equal(TCOD_path_size(path) + 1,
                     strtol(MAZEWAVE(nullptr, "solve", "-a", "astar", input).out, nullptr, 10));
    TCOD_path_delete(path);
    TCOD_map_delete(map);
    return seconds;
}
#endif

enum { MAP_SIDE = 512, QUERIES = 500 };

/* Rooms whose walls have gaps at random, and queries between their corners. */
static void write_scenarios(int room)
{
    struct random random = {1};
    FILE *map = fopen("map", "w");
    assert_non_null(map);
    fprintf(map, "type octile\nheight %d\nwidth %d\nmap\n", MAP_SIDE, MAP_SIDE);
    for (int y = 0; y < MAP_SIDE; y++) {
        for (int x = 0; x < MAP_SIDE; x++)
            putc((x % room && y % room) || random_below(&random, room) < 2 ? '.' : '@', map);
        putc('\n', map);
    }
    fclose(map);
    FILE *queries = fopen("queries", "w");
    assert_non_null(queries);
    fputs("version 1\n", queries);
    for (int query = 0; query < QUERIES; query++) {
        fprintf(queries, "0 map %d %d", MAP_SIDE, MAP_SIDE);
        for (int i = 0; i < 4; i++)
            fprintf(queries, " %d", random_below(&random, MAP_SIDE / room) * room + 1);
        fputs(" 0\n", queries);
    }
    fclose(queries);
}

static double run_scenarios(const char *name)
{
    double began = seconds_now();
    assert_int_equal(MAZEWAVE(nullptr, "solve", "-a", name, "--scenarios", "queries", "map").status,
                     0);
    return seconds_now() - began;
}

static void put_median(const char *title, contender *run, const char *name)
{
    double seconds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        seconds[round] = run(name);
    printf("  %-14s %7.1f ms\n", title, percentile(seconds, ROUNDS, 50) * 1e3);
}

int main(int count, char **arguments)
{
    static const char *const kinds[] = {[INPUT_PERFECT] = "perfect",
                                        [INPUT_SCATTERED] = "scattered",
                                        [INPUT_DETOURS] = "detours",
                                        [INPUT_EMPTY] = "empty"};
    if (count != 2)
        return EXIT_FAILURE;
    enter_scratch_folder();
    for (enum input_kind kind = INPUT_PERFECT; kind <= INPUT_EMPTY; kind++) {
        int side = SIDE - (kind == INPUT_PERFECT);
        write_input("input", kind, side, 1, 2);
        printf("%s, %d x %d\n", kinds[kind], side, side);
        put_median("textbook", run_textbook, arguments[1]);
#ifdef HAVE_LIBTCOD
        put_median("libtcod", run_libtcod, "input");
#endif
        for (size_t i = 0; i < algorithm_count; i++)
            if (i != ALGORITHM_FLOODFILL) /* which takes no maze so large */
                put_median(algorithms[i]->name, run_algorithm, algorithms[i]->name);
    }
    for (int room = 4; room <= 64; room *= 4) {
        write_scenarios(room);
        printf("%d queries on %d x %d, in rooms of %d\n", QUERIES, MAP_SIDE, MAP_SIDE, room);
        put_median("astar", run_scenarios, "astar");
        put_median("jps", run_scenarios, "jps");
    }
    return 0;
}
