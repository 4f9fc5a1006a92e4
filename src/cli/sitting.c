#include "cli/sitting.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/quiz.h"
#include "app/recovery.h"
#include "base/array.h"
#include "base/text.h"
#include "cli/choosing.h"
#include "cli/loop.h"
#include "cli/luck.h"
#include "cli/robot_report.h"

struct sitting {
    struct library *library;
    const struct options *options;
    struct terminal *terminal; /* opened at the first need, and shared by the screens */
    int final_signal;
    struct words advice; /* on how to skip the question, if the user was asked one */
};

const char *sitting_file(const struct options *options)
{
    struct stat status;
    bool is_piped = fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
    return options->file_count > 0 || is_piped ? options_first_file(options) : NULL;
}

/* Reports a failure. */
static bool open_terminal(struct sitting *sitting)
{
    struct error error;
    if (!sitting->terminal && !(sitting->terminal = terminal_open(sitting->options->ascii, &error)))
        report(NULL, &error);
    return sitting->terminal != NULL;
}

/* Call this before anything is reported, or the report would go with the screen. */
static void close_terminal(struct sitting *sitting)
{
    if (sitting->terminal)
        sitting->final_signal = terminal_close(sitting->terminal);
    sitting->terminal = NULL;
}

/* Returns false when memory runs out. */
static bool add_mazes(struct library *library, struct input *input)
{
    struct shelf_label label = {.kind = SHELF_OWN, .name = file_name_of(input_name(input))};
    if (input->example)
        label = (struct shelf_label){SHELF_EXAMPLE, label.name, .about = input->example->about};
    else if (strcmp(input->file, "-") != 0)
        label.path = input->file;
    bool stored = true;
    for (struct maze *maze; stored && (maze = input_next(input));) {
        label.note = input->note;
        stored = library_add(library, label, maze);
    }
    return stored;
}

static enum status shelve(struct sitting *sitting, struct input *input)
{
    size_t before = sitting->library->count;
    bool stored = add_mazes(sitting->library, input);
    if (input_candidates(input) && open_terminal(sitting)) {
        library_shorten(sitting->library, before);
        stored =
            choosing_run(input, &sitting->options->read, sitting->terminal, &sitting->advice) &&
            add_mazes(sitting->library, input);
    }
    if (input->failed || !stored)
        close_terminal(sitting);
    enum status status = input_close(input);
    return stored ? status : report_no_memory();
}

static enum status fill_library(struct sitting *sitting, const char *file, size_t *first)
{
    const struct options *options = sitting->options;
    struct input asked = {0};
    if (file)
        input_open(&asked, file, options);
    *first = file && options->maze_number > 0 ? (size_t)options->maze_number - 1 : 0;
    enum status status = file && !asked.example ? shelve(sitting, &asked) : STATUS_OK;
    for (size_t i = 0; i < example_count && status == STATUS_OK; i++) {
        struct input other;
        bool is_asked = &examples[i] == asked.example;
        if (is_asked)
            *first = sitting->library->count;
        else
            input_open_example(&other, &examples[i]);
        status = shelve(sitting, is_asked ? &asked : &other);
    }
    return status;
}

static struct words tell_of(struct recovery recovery)
{
    struct words words = {0};
    if (recovery.count > 0)
        words_add(&words, "Unsaved edits were kept in %s%s", recovery.path,
                  recovery.count > 1 ? " and in other files beside it" : "");
    return words;
}

/* For an ending that the user did not choose. Returns what to tell of it. */
static struct words rescue(const struct player *player)
{
    const struct document *document = &player->editor.document;
    struct words words = {0};
    struct recovery recovery = {.count = 1};
    struct error error;
    if (player->status == PLAYER_QUIT || !document_is_changed(document))
        return words;
    if (recovery_keep(document->maze, player->library->shelves[player->shelf].label.name, &recovery,
                      &error))
        return tell_of(recovery);
    words_add(&words, "unsaved edits could not be kept in %s: %s", recovery.path, error.text);
    return words;
}

static bool shelve_recovered(struct library *library, const char *path)
{
    struct error error;
    struct maze *maze = input_first_maze(path, &error);
    struct shelf_label label = {SHELF_MADE, "recovered", path, .about = file_name_of(path)};
    return maze && library_add(library, label, maze);
}

static enum status sit(struct sitting *sitting, struct player *player, struct robot *robot)
{
    if (robot)
        robot_serve(robot, 0);
    if (robot && robot->cannot_start) {
        close_terminal(sitting);
        return report(NULL, &robot->book.ending);
    }
    if (!open_terminal(sitting))
        return STATUS_ERROR;
    /* The screen tells of these only until a key is pressed, so they are left behind as well. */
    struct recovery recovery = recovery_take_news();
    struct words news[] = {sitting->advice, tell_of(recovery), {{0}}};
    if (sitting->advice.text[0])
        player->notice = sitting->advice;
    if (recovery.count > 0 && shelve_recovered(player->library, recovery.path))
        words_add(&player->message,
                  "Unsaved edits were kept, as %s. They are last in the menu of mazes (m).",
                  file_name_of(recovery.path));
    loop_run(player, robot, sitting->terminal);
    if (robot)
        child_stop(&robot->child);
    news[2] = rescue(player);
    close_terminal(sitting);
    for (size_t i = 0; i < COUNT_OF(news); i++)
        if (news[i].text[0])
            report_note(NULL, news[i].text);
    struct words scores = quiz_scores(player);
    for (char *line = strtok(scores.text, "\n"); line; line = strtok(NULL, "\n")) {
        text_put_printable(line, stdout);
        putchar('\n');
    }
    if (robot && robot->book.maze)
        robot_report_if_settled(&robot->book);
    return STATUS_OK;
}

static enum status play(struct sitting *sitting, size_t first, struct opening opening)
{
    const struct options *options = sitting->options;
    enum status status = STATUS_OK;
    struct player player;
    player_begin(&player, sitting->library, first,
                 (struct player_options){options->lineup, options->solve, options->paused, luck(),
                                         opening.robot ? &opening.robot->book : NULL});
    if (player.status == PLAYER_RUNNING && opening.begin)
        opening.begin(&player, opening.context);
    if (player.status == PLAYER_RUNNING)
        status = sit(sitting, &player, opening.robot);
    close_terminal(sitting);
    player_finish(&player);
    return player.status == PLAYER_NO_MEMORY ? report_no_memory() : status;
}

enum status sitting_run(struct library *library, const char *file, const struct options *options,
                        struct opening opening)
{
    if (!isatty(STDOUT_FILENO)) {
        report_note(NULL, "the player needs a terminal, and standard output is not one; "
                          "mazewave solve prints the counts, and mazewave print the picture");
        return STATUS_ERROR;
    }
    struct sitting sitting = {.library = library, .options = options};
    size_t first = 0;
    enum status status = fill_library(&sitting, file, &first);
    if (status == STATUS_OK)
        status = play(&sitting, first, opening);
    if (sitting.final_signal) {
        fflush(stdout);
        raise(sitting.final_signal);
    }
    return status;
}
