/* Times the player on a 200 x 50 pseudo-terminal. A frame counts as finished when its last byte has
 * been read; libvterm sees the bytes only afterwards, so that its own time is not counted. */
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/random.h"
#include "bench/statistics.h"
#include "solve/lineup.h"
#include "support/inputs.h"
#include "support/program.h"
#include "support/pty.h"

enum { STARTS = 9, KEYS = 400, JUMPS = 24, EDITS = 100, SILENCE_MS = 25 };

/* Reads until the program falls silent, and returns when the last byte came, or 0 for none. */
static double drain(struct pty *pty, int first_wait_ms, int silence_ms)
{
    static char bytes[1 << 25];
    size_t size = 0;
    double last = 0;
    struct pollfd ready = {.fd = pty->master, .events = POLLIN};
    while (size < sizeof bytes && poll(&ready, 1, size ? silence_ms : first_wait_ms) > 0) {
        ssize_t more = read(pty->master, bytes + size, sizeof bytes - size);
        if (more <= 0)
            exit(EXIT_FAILURE);
        size += more;
        last = seconds_now();
    }
    vterm_input_write(pty->terminal, bytes, size);
    return last;
}

/* In milliseconds; negative if the key changed nothing. */
static double time_keys(struct pty *pty, const char *keys, int silence_ms)
{
    double began = seconds_now();
    pty_type(pty, keys);
    return (drain(pty, 200, silence_ms) - began) * 1e3;
}

static struct pty *start(const char *algorithms, double *milliseconds)
{
    double began = seconds_now();
    struct pty *pty =
        pty_start((struct pty_setup){.arguments = {"--paused", "-a", algorithms, "input"},
                                     .width = 200,
                                     .height = 50,
                                     .mute = true});
    while (!strstr(pty_text(pty), "quit"))
        *milliseconds = (drain(pty, 5000, SILENCE_MS) - began) * 1e3;
    return pty;
}

/* Gives the median time to the first frame, and leaves the last player open. */
static struct pty *start_often(const char *algorithms, double *milliseconds)
{
    double starts[STARTS];
    for (int i = 1; i < STARTS; i++)
        pty_destroy(start(algorithms, &starts[i]));
    struct pty *pty = start(algorithms, &starts[0]);
    *milliseconds = percentile(starts, STARTS, 50);
    return pty;
}

static void jump(struct pty *pty, long step, double *milliseconds)
{
    char keys[32];
    snprintf(keys, sizeof keys, "%ld" ENTER, step);
    *milliseconds = time_keys(pty, keys, 4 * SILENCE_MS);
    if (pty_step(pty) != step)
        exit(EXIT_FAILURE);
}

/* The 99th percentile over steps, pans and zooms, at every zoom. */
static double time_small_keys(struct pty *pty, struct random *random)
{
    static const char *const keys[] = {RIGHT, LEFT, RIGHT, LEFT, "h", "j", "k", "l"};
    double samples[KEYS];
    size_t count = 0;
    for (int i = 0; count < KEYS; i++) {
        const char *zoom = i / 4 % 22 < 11 ? "+" : "-";
        samples[count] = time_keys(pty, i % 4 ? keys[random_below(random, 8)] : zoom, 3);
        count += samples[count] > 0;
    }
    time_keys(pty, "0", SILENCE_MS);
    return percentile(samples, KEYS, 99);
}

/* The 99th percentile for a wall drawn or erased: to the new counts if the maze is `small`, and
 * otherwise to the first frame, while the solving goes on. */
static double time_edits(struct pty *pty, bool small)
{
    double samples[EDITS];
    time_keys(pty, "e" DOWN DOWN DOWN, 8 * SILENCE_MS);
    for (int i = 0; i < EDITS; i++) {
        samples[i] = time_keys(pty, " ", small ? 3 * SILENCE_MS : 2);
        time_keys(pty, i % 2 ? RIGHT : "", 2);
    }
    return percentile(samples, EDITS, 99);
}

/* Each frame of an animation asks a terminal that answers for one receipt. */
static double frames_a_second(void)
{
    struct pty *pty = pty_start(
        (struct pty_setup){.arguments = {"--paused", "input"}, .width = 200, .height = 50});
    pty_wait_for(pty, "quit");
    pty_type(pty, " " UP UP UP);
    double began = seconds_now();
    double last = began;
    while (last < began + 1 && pty_read(pty, 0.2))
        last = seconds_now();
    double rate = (pty->receipts_requested - 1) / (last - began);
    pty_destroy(pty);
    return rate;
}

static void measure(const char *name, enum input_kind kind, int side)
{
    write_input("input", kind, side, 1, 7);
    double first_frame = 0;
    struct pty *pty = start_often(DEFAULT_LINEUP, &first_frame);
    double began = seconds_now();
    pty_type(pty, END);
    double recording = 0;
    while (!strstr(pty_text(pty), "finished"))
        recording = (drain(pty, 5000, SILENCE_MS) - began) * 1e3;
    long last = pty_step(pty);

    struct random random = {1};
    double jumps[JUMPS];
    for (int i = 0; i < JUMPS; i++)
        jump(pty, i < 4 ? i % 2 * (last - 1) + 1 : 1 + random_below(&random, (int)last), &jumps[i]);
    double unused = 0;
    jump(pty, last / 12 + 1, &unused);
    double keys = time_small_keys(pty, &random);
    pty_type(pty, "q");
    double megabytes = peak_megabytes(pty_wait_for_fate(pty).usage);
    pty_destroy(pty);
    pty = start(DEFAULT_LINEUP, &unused);
    double edits = time_edits(pty, side <= 200);
    pty_destroy(pty);
    printf("%-10s %5d %9ld %9.1f %7.1f %8.1f %9.0f %8.1f %9.0f %8.1f\n", name, side, last,
           first_frame, keys, percentile(jumps, JUMPS, 100), recording, megabytes,
           frames_a_second(), edits);
    fflush(stdout);
}

/* With the explanation open, a good way into the run. */
static void measure_explained(const char *algorithms, int side, long step)
{
    write_input("input", INPUT_SCATTERED, side, 1, 7);
    double first_frame = 0;
    struct pty *pty = start_often(algorithms, &first_frame);
    char keys[32];
    snprintf(keys, sizeof keys, "x%ld" ENTER, step);
    time_keys(pty, keys, 8 * SILENCE_MS);
    struct random random = {1};
    printf("%-45s %5d %9ld %9.1f ", algorithms, side, pty_step(pty), first_frame);
    printf("%7.1f\n", time_small_keys(pty, &random));
    fflush(stdout);
    pty_destroy(pty);
}

/* From the last key to the first frame of each screen, median of 5, at three sizes. */
static void measure_screens(void)
{
    static const struct {
        const char *name, *before, *key;
        const char *command[4];
    } screens[] = {
        {"help", "", "?", {nullptr}},
        {"mazes", "", "m", {nullptr}},
        {"algorithms", "", "a", {nullptr}},
        {"add one", "a" DOWN DOWN DOWN, ENTER, {nullptr}},
        {"comparison", "", "c", {nullptr}},
        {"explanation", "", "x", {nullptr}},
        {"overlay", "", "o", {nullptr}},
        {"other end", "", "w", {nullptr}},
        {"editor", "", "e", {nullptr}},
        {"carving", "g", ENTER, {nullptr}},
        {"quiz", "", "z", {nullptr}},
        {"wave quiz", "\t\t", "z", {nullptr}},
        {"robot step", RIGHT, RIGHT, {"robot", "--", "sh", "robot.sh"}},
        {"robot flood", " ", "?", {"robot", "--", "cat", "/dev/zero"}},
    };
    static const int sides[] = {41, 1295, 4095};
    write_text_file("robot.sh", "exec \"$STARTER\"\n");
    for (size_t size = 0; size < COUNT_OF(sides); size++)
        write_input((char[]){(char)('0' + size), 0}, INPUT_PERFECT, sides[size], 1, 7);
    printf("%-12s %7d %7d %7d\n", "screen, ms", sides[0], sides[1], sides[2]);
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        printf("%-12s", screens[i].name);
        for (size_t size = 0; size < COUNT_OF(sides); size++) {
            const char *const *words = screens[i].command;
            const char file[] = {(char)('0' + size), 0};
            struct pty_setup setup = {{file, "--paused"}, .width = 200, .height = 50, .mute = true};
            if (words[0])
                memcpy(setup.arguments,
                       (const char *[]){words[0], file, "--paused", words[1], words[2], words[3]},
                       6 * sizeof(char *));
            double samples[5];
            for (size_t round = 0; round < COUNT_OF(samples); round++) {
                struct pty *pty = pty_start(setup);
                pty_wait_for(pty, "quit");
                time_keys(pty, screens[i].before, 5);
                samples[round] = time_keys(pty, screens[i].key, 1);
                pty_destroy(pty);
            }
            printf(" %7.1f", percentile(samples, COUNT_OF(samples), 50));
        }
        putchar('\n');
        fflush(stdout);
    }
    putchar('\n');
}

/* With any argument, it times the screens alone. */
int main(int count, char **)
{
    enter_scratch_folder();
    measure_screens();
    if (count > 1)
        return 0;
    printf("%-10s %5s %9s %9s %7s %8s %9s %8s %9s %8s\n", "maze", "side", "steps", "first ms",
           "key ms", "jump ms", "record ms", "peak MB", "frames/s", "edit ms");
    measure("perfect", INPUT_PERFECT, 40);
    measure("scattered", INPUT_SCATTERED, 200);
    measure("perfect", INPUT_PERFECT, 1295);
    measure("perfect", INPUT_PERFECT, 4095);
    measure("scattered", INPUT_SCATTERED, 4095);
    measure("empty", INPUT_EMPTY, 4095);
    measure("scattered", INPUT_SCATTERED, 10000);

    static const char *const lineups[] = {"bfs",
                                          "dfs",
                                          "dijkstra",
                                          "astar",
                                          "greedy",
                                          "bidirectional",
                                          "tremaux,pledge,dead-ends",
                                          "bfs,dfs,dijkstra,astar,greedy,bidirectional"};
    printf("\n%-45s %5s %9s %9s %7s\n", "explained", "side", "at step", "first ms", "key ms");
    for (size_t i = 0; i < sizeof lineups / sizeof *lineups; i++) {
        measure_explained(lineups[i], 40, 50);
        measure_explained(lineups[i], 4095, 2000000);
    }
    return 0;
}
