#include "cli/session.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/edit/recovery.h"
#include "app/teach/quiz.h"
#include "app/teach/quiz_results.h"
#include "base/array.h"
#include "base/text.h"
#include "cli/choosing.h"
#include "cli/loop.h"
#include "export/medium.h"
#include "replay/sources/robot.h"

struct session {
    struct playlist *playlist;
    const struct options *options;
    struct terminal
        *terminal; /* opened at the first need, and kept open from the chooser to the player */
    int final_signal;
    struct words advice; /* on how to skip the question, if the user was asked one */
};

const char *session_file(const struct options *options)
{
    struct stat status;
    bool is_piped = fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
    return options->file_count > 0 || is_piped ? options_first_file(options) : nullptr;
}

/* Reports a failure. */
static bool open_terminal(struct session *session)
{
    struct error error;
    const struct options *options = session->options;
    struct graphics_options graphics = {options->graphics, medium_load_encoder};
    if (!session->terminal &&
        !(session->terminal = terminal_open(options->ascii, graphics, &error)))
        report(nullptr, &error);
    return session->terminal != nullptr;
}

/* Call this before anything is reported, or the report would go with the screen. */
static void close_terminal(struct session *session)
{
    if (session->terminal)
        session->final_signal = terminal_close(session->terminal);
    session->terminal = nullptr;
}

/* Returns false when memory runs out. */
static bool add_mazes(struct playlist *playlist, struct input *input)
{
    struct playlist_label label = {.kind = SECTION_OWN, .name = file_name_of(input_name(input))};
    if (input->example)
        label =
            (struct playlist_label){SECTION_EXAMPLE, label.name, .about = input->example->about};
    else if (strcmp(input->file, "-") != 0)
        label.path = input->file;
    bool stored = true;
    for (struct maze *maze; stored && (maze = input_next(input));) {
        label.note = input->note;
        stored = playlist_add(playlist, label, maze);
    }
    return stored;
}

static enum status add_input(struct session *session, struct input *input)
{
    size_t before = session->playlist->count;
    bool stored = add_mazes(session->playlist, input);
    if (input_candidates(input) && open_terminal(session)) {
        playlist_shorten(session->playlist, before);
        stored =
            choosing_run(input, &session->options->read, session->terminal, &session->advice) &&
            add_mazes(session->playlist, input);
    }
    if (input->failed || !stored)
        close_terminal(session);
    enum status status = input_close(input);
    return stored ? status : report_no_memory();
}

static enum status fill_playlist(struct session *session, const char *file, size_t *first)
{
    const struct options *options = session->options;
    struct input asked = {};
    if (file)
        input_open(&asked, file, options);
    *first = file && options->maze_number > 0 ? (size_t)options->maze_number - 1 : 0;
    enum status status = file && !asked.example ? add_input(session, &asked) : STATUS_OK;
    for (size_t i = 0; i < example_count && status == STATUS_OK; i++) {
        struct input other;
        bool is_asked = &examples[i] == asked.example;
        if (is_asked)
            *first = session->playlist->count;
        else
            input_open_example(&other, &examples[i]);
        status = add_input(session, is_asked ? &asked : &other);
    }
    return status;
}

static struct words tell_of(struct recovery recovery)
{
    struct words words = {};
    if (recovery.count > 0)
        words_add(&words, "Unsaved edits were kept in %s%s", recovery.path,
                  recovery.count > 1 ? " and in other files beside it" : "");
    return words;
}

/* For an ending that the user did not choose. Returns what to tell of it. */
static struct words rescue(const struct player *player)
{
    const struct document *document = &player->document;
    struct words words = {};
    struct recovery recovery = {.count = 1};
    struct error error;
    if (player->status == PLAYER_QUIT || !document_is_changed(document))
        return words;
    if (recovery_keep(document->maze, player_entry(player)->label.name, &recovery, &error))
        return tell_of(recovery);
    words_add(&words, "unsaved edits could not be kept in %s: %s", recovery.path, error.text);
    return words;
}

static bool add_recovered(struct playlist *playlist, const char *path)
{
    struct error error;
    struct maze *maze = input_first_maze(path, &error);
    struct playlist_label label = {SECTION_MADE, "recovered", path, .about = file_name_of(path)};
    return maze && playlist_add(playlist, label, maze);
}

static void print_scores(const struct player *player)
{
    const struct quiz_paper *paper;
    for (size_t i = 0; (paper = quiz_paper_at(player, i)); i++) {
        if (quiz_paper_answered(paper) == 0)
            continue;
        text_put_printable(quiz_results_line(paper).text, stdout);
        putchar('\n');
    }
}

static enum status run_player(struct session *session, struct player *player,
                              struct session_hooks hooks)
{
    struct robot *robot = hooks.robot;
    if (robot)
        robot_serve(robot, 0);
    if (robot && robot_cannot_start(robot)) {
        close_terminal(session);
        return report(nullptr, &robot->book.reason);
    }
    if (!open_terminal(session))
        return STATUS_ERROR;
    /* The screen shows these only until a key is pressed, so they are also printed on leaving. */
    struct recovery recovery = recovery_take_news();
    struct words news[] = {session->advice, tell_of(recovery), {{0}}};
    if (session->advice.text[0])
        player->notice = session->advice;
    if (recovery.count > 0 && add_recovered(player->playlist, recovery.path))
        words_add(&player->message,
                  "Unsaved edits were kept, as %s. They are last in the menu of mazes (m).",
                  file_name_of(recovery.path));
    loop_run(player, robot, session->terminal);
    if (robot)
        child_stop(&robot->child);
    news[2] = rescue(player);
    close_terminal(session);
    for (size_t i = 0; i < COUNT_OF(news); i++)
        if (news[i].text[0])
            report_note(nullptr, news[i].text);
    print_scores(player);
    return hooks.end ? hooks.end(player, hooks.context, session->options) : STATUS_OK;
}

static bool restart_robot(void *context, const struct maze *maze, const struct lineup *lineup)
{
    struct robot *robot = context;
    return logbook_begin(&robot->book, maze, lineup);
}

/* The robot hears of it where it has got to, which may be past the step on show. */
static void press_reset(void *context, struct words *notice)
{
    struct robot *robot = context;
    if (robot_press_reset(robot))
        words_add(notice, "After step %zu, wasReset is true until the robot sends ackReset.",
                  robot->book.step_count - 1);
    else
        words_add(notice, "The robot has ended, so it cannot be reset.");
}

static enum status play(struct session *session, size_t first, struct session_hooks hooks)
{
    const struct options *options = session->options;
    enum status status = STATUS_OK;
    struct logbook *logbook = hooks.robot ? &hooks.robot->book : nullptr;
    struct extra_source robot = {robot_algorithm(logbook), restart_robot, hooks.robot, press_reset};
    struct player player;
    player_init(&player, session->playlist,
                (struct player_options){options->lineup, options->solve, options->display,
                                        options->paused, fresh_seed(),
                                        .extra = logbook ? &robot : nullptr});
    if (player.status == PLAYER_RUNNING)
        player_load(&player, first, MODE_WATCH);
    if (player.status == PLAYER_RUNNING && hooks.begin)
        hooks.begin(&player, hooks.context);
    if (player.status == PLAYER_RUNNING)
        status = run_player(session, &player, hooks);
    close_terminal(session);
    player_destroy(&player);
    return player.status == PLAYER_NO_MEMORY ? report_no_memory() : status;
}

enum status session_run(struct playlist *playlist, const char *file, const struct options *options,
                        struct session_hooks hooks)
{
    if (!isatty(STDOUT_FILENO)) {
        report_note(nullptr, "the player needs a terminal, and standard output is not one; "
                             "mazewave solve prints the counts, and mazewave print the picture");
        return STATUS_ERROR;
    }
    struct session session = {.playlist = playlist, .options = options};
    size_t first = 0;
    enum status status = fill_playlist(&session, file, &first);
    if (status == STATUS_OK)
        status = play(&session, first, hooks);
    if (session.final_signal) {
        fflush(stdout);
        raise(session.final_signal);
    }
    return status;
}
