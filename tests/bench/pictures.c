/* Times the player's pictures beside its text, in a window of about 1200 x 720 pixels. The terminal
 * decodes nothing and answers at once, so this is mazewave's share of a frame. */
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "bench/statistics.h"
#include "support/inputs.h"
#include "support/program.h"
#include "support/pty.h"

enum { KEYS = 20 };

static void answer_receipts(struct pty *pty, const char *bytes, size_t size)
{
    static const char request[] = "\033[5n";
    static size_t matched;
    for (size_t i = 0; i < size; i++) {
        matched = bytes[i] == request[matched] ? matched + 1 : bytes[i] == request[0];
        if (matched == strlen(request)) {
            matched = 0;
            pty->receipts_requested++;
            pty_type(pty, "\033[0n");
        }
    }
}

/* Milliseconds up to the last byte before a silence. */
static double time_key(struct pty *pty, const char *key, double silence)
{
    double began = seconds_now();
    double last = began;
    pty_type(pty, key);
    while (pty_read(pty, last > began ? silence : 0.5))
        last = seconds_now();
    return (last - began) * 1e3;
}

/* Prints the median time, and the mean size. */
static void time_keys(struct pty *pty, const char *one, const char *other)
{
    double samples[KEYS];
    size_t bytes = pty->bytes_received;
    for (int i = 0; i < KEYS; i++)
        samples[i] = time_key(pty, i % 2 ? other : one, 0.05);
    printf(" %8.1f %6.1f", percentile(samples, KEYS, 50),
           (double)(pty->bytes_received - bytes) / KEYS / 1000);
}

static void measure(const char *name, const char *file, const char *graphics)
{
    struct pty *pty = pty_start((struct pty_setup){
        {"--paused", "--graphics", graphics, file},
        .width = 133,
        .height = 38,
        .filter = {answer_receipts, .character_width = 9, .character_height = 19}});
    printf("%-10s %-6s %8.1f", name, graphics, time_key(pty, "", 0.3));
    time_keys(pty, RIGHT, RIGHT);
    time_key(pty, END, 0.5);
    time_keys(pty, "+", "-");
    time_key(pty, HOME, 0.3);
    int receipts = pty->receipts_requested;
    double began = seconds_now();
    double last = began;
    for (pty_type(pty, " " UP); last < began + 2 && pty_read(pty, 0.5);)
        last = seconds_now();
    printf(" %8.0f\n", (pty->receipts_requested - receipts) / (last - began));
    fflush(stdout);
    pty_destroy(pty);
}

int main(void)
{
    static const char *const ways[] = {"text", "sixel", "kitty", "iterm"};
    enter_scratch_folder();
    write_input("301", INPUT_PERFECT, 301, 1, 7);
    write_input("700", INPUT_SCATTERED, 700, 1, 7);
    write_input("4095", INPUT_PERFECT, 4095, 1, 7);
    MAZEWAVE("", "generate", "--size", "801x601", "--seed", "7", "--to", "rooms", "-o", "rooms");
    static const char *const mazes[][2] = {{"garden", "garden"},  {"cornfield", "cornfield"},
                                           {"301 a side", "301"}, {"400 rooms", "rooms"},
                                           {"700 a side", "700"}, {"4095", "4095"}};
    printf("%-10s %-6s %8s %8s %6s %8s %6s %8s\n", "maze", "as", "first ms", "step ms", "KB",
           "zoom ms", "KB", "frames/s");
    for (size_t i = 0; i < COUNT_OF(mazes); i++)
        for (size_t way = 0; way < COUNT_OF(ways); way++)
            measure(mazes[i][0], mazes[i][1], ways[way]);
    return 0;
}
