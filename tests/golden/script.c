#include "golden/script.h"

#include <stdlib.h>

#include "base/array.h"
#include "golden/pixels.h"
#include "golden/screen.h"
#include "golden/shapes.h"
#include "support/player.h"
#include "support/program.h"

enum { LONGEST_LINE = 256 };

/* A screen that is right is taken at once. One that differs gets this many seconds of silence. */
static const double PATIENCE = 10, PATIENCE_FOR_UPDATE = 1;

struct step {
    char *arguments;
    const char *recorded; /* the lines of output that follow it in the golden */
    size_t recorded_size;
    FILE *out;
};

static char *next_word(char **text)
{
    return strsep(text, " ");
}

/* Skips whatever parts it from the one before, as in 80x24. */
static long next_number(char **text)
{
    assert_non_null(*text);
    return strtol(*text + strcspn(*text, "0123456789"), text, 10);
}

static void quote(const char *text, FILE *out)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        fprintf(out, "|%.*s\n", length, text);
        text += length + (text[length] == '\n');
    }
}

static void run_shell(struct step step)
{
    char line[2 * LONGEST_LINE];
    snprintf(line, sizeof line, "mazewave() { \"$MAZEWAVE\" \"$@\"; }; %s", step.arguments);
    struct finished run = shell_run(line);
    quote(run.out, step.out);
    /* Even on success, fontconfig and the sanitizers may write to standard error. */
    if (run.status != 0) {
        quote(run.err, step.out);
        fprintf(step.out, "| exit status %d\n", run.status);
    }
}

static void open_player(struct step step)
{
    struct pty_setup setup = {};
    char *size = next_word(&step.arguments);
    setup.width = (int)next_number(&size);
    setup.height = (int)next_number(&size);
    size_t count = 0;
    for (char *word; (word = next_word(&step.arguments)) && strcmp(word, "mazewave") != 0;) {
        assert_true(count < COUNT_OF(setup.environment));
        setup.environment[count++] = word;
    }
    for (count = 0; step.arguments; count++) {
        assert_true(count < COUNT_OF(setup.arguments));
        setup.arguments[count] = next_word(&step.arguments);
    }
    launch(setup);
    pty_wait_for(pty, "quit");
}

static const char *bytes_of(const char *word)
{
    static const char *const named[][2] = {
        {"Up", UP},   {"Down", DOWN},   {"Left", LEFT},      {"Right", RIGHT}, {"Home", HOME},
        {"End", END}, {"Enter", ENTER}, {"PgDn", PAGE_DOWN}, {"Tab", "\t"},    {"Space", " "},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (!strcmp(named[i][0], word))
            return named[i][1];
    return word;
}

static void type_keys(struct step step)
{
    while (step.arguments)
        pty_type(pty, bytes_of(next_word(&step.arguments)));
}

static void wait_for_text(struct step step)
{
    pty_wait_for(pty, step.arguments);
}

static bool is_as_recorded(const char *screen, struct step step)
{
    return strlen(screen) == step.recorded_size &&
           !memcmp(screen, step.recorded, step.recorded_size);
}

static void show_screen(struct step step)
{
    static bool has_differed; /* then the test has failed, and need not be patient again */
    double patience = has_differed || getenv("UPDATE_GOLDENS") ? PATIENCE_FOR_UPDATE : PATIENCE;
    char *screen = screen_describe(pty);
    while (!is_as_recorded(screen, step) && pty_read(pty, patience)) {
        free(screen);
        screen = screen_describe(pty);
    }
    has_differed |= !is_as_recorded(screen, step);
    fputs(screen, step.out);
    free(screen);
}

static void show_shapes(struct step step)
{
    char command[LONGEST_LINE];
    const char *file = next_word(&step.arguments);
    snprintf(command, sizeof command, strstr(file, ".pdf") ? "pdftocairo -svg %s -" : "cat %s",
             file);
    struct bands loose = {};
    for (; step.arguments && *step.arguments; loose.count++) {
        assert_true(loose.count < MOST_BANDS);
        loose.list[loose.count].top = next_number(&step.arguments);
        loose.list[loose.count].bottom = next_number(&step.arguments);
    }
    shapes_write(shell_run(command).out, &loose, step.out);
}

static void show_pixels(struct step step)
{
    const char *file = next_word(&step.arguments);
    struct sampling sampling;
    sampling.columns = next_number(&step.arguments);
    sampling.rows = next_number(&step.arguments);
    sampling.x = next_number(&step.arguments);
    sampling.y = next_number(&step.arguments);
    sampling.gap = next_number(&step.arguments);
    struct image image = strstr(file, ".gif") ? image_read_gif(file, next_number(&step.arguments))
                                              : image_read_png(file);
    pixels_write(image, sampling, step.out);
    free(image.pixels);
}

static void perform(struct step step)
{
    static const struct {
        const char *name;
        void (*perform)(struct step step);
    } instructions[] = {
        {"$", run_shell},        {"open", open_player},   {"keys", type_keys},
        {"wait", wait_for_text}, {"screen", show_screen}, {"shapes", show_shapes},
        {"pixels", show_pixels},
    };
    const char *name = next_word(&step.arguments);
    for (size_t i = 0; i < COUNT_OF(instructions); i++)
        if (!strcmp(instructions[i].name, name)) {
            instructions[i].perform(step);
            return;
        }
    fail_msg("there is no instruction '%s'", name);
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

void script_run(const char *golden, FILE *out)
{
    while (*golden) {
        char line[LONGEST_LINE];
        int length = snprintf(line, sizeof line, "%.*s", (int)strcspn(golden, "\n"), golden);
        assert_true(length < LONGEST_LINE);
        fprintf(out, "%s\n", line);

        const char *recorded = golden = next_line(golden);
        while (*golden == '|')
            golden = next_line(golden);
        if (*line && *line != '#')
            perform((struct step){line, recorded, (size_t)(golden - recorded), out});
    }
}
