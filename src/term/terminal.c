#include "term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"
#include "term/display.h"
#include "term/keyboard.h"
#include "term/link.h"
#include "term/signals.h"

#define NEVER ((double)INFINITY)

static const double ESCAPE_WAIT = 0.05;

/* A key that was pressed after the first frame comes after the answers to the first questions. Only
 * one that was typed ahead can end the program before them. */
static const double FIRST_ANSWER_LOST = 0.3;

struct terminal {
    FILE *input;
    int signals;
    struct display *display;
    struct keyboard *keyboard;
    struct look text_look, look;
    struct extent size;
    struct link link;
    struct graphics_state graphics;
    double escape_deadline;
    int identities_owed;
    double identity_requested;
    bool is_started, is_gone;
};

/* Waits for input, a signal or one of the others, and takes the input in. */
static void await(struct terminal *terminal, double deadline, struct descriptors others)
{
    int input = fileno(terminal->input);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(input, &readable);
    FD_SET(terminal->signals, &readable);
    int highest = max_int(input, terminal->signals);
    for (size_t i = 0; i < others.count; i++) {
        if (others.list[i] >= 0)
            FD_SET(others.list[i], &readable);
        highest = max_int(highest, others.list[i]);
    }
    double seconds = deadline < NEVER ? fmax(deadline - clock_now(), 0) : 0;
    struct timespec timeout = {(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
    if (pselect(highest + 1, &readable, nullptr, nullptr, deadline < NEVER ? &timeout : nullptr,
                nullptr) > 0 &&
        FD_ISSET(input, &readable) && !keyboard_fill(terminal->keyboard))
        terminal->is_gone = true;
}

static enum keyboard_news next_from_keyboard(struct terminal *terminal, struct key *key)
{
    double now = clock_now();
    enum keyboard_news news = keyboard_next(terminal->keyboard, false, key);
    if (news == KEYBOARD_UNFINISHED && now >= terminal->escape_deadline)
        news = keyboard_next(terminal->keyboard, true, key);
    terminal->escape_deadline =
        news == KEYBOARD_UNFINISHED ? fmin(terminal->escape_deadline, now + ESCAPE_WAIT) : NEVER;
    if (news == KEYBOARD_RECEIPT)
        link_take_receipt(&terminal->link, now);
    terminal->identities_owed -= news == KEYBOARD_IDENTITY && terminal->identities_owed > 0;
    terminal->is_gone |= news == KEYBOARD_GONE;
    return news;
}

static void request_receipt(struct terminal *terminal, long picture_bytes)
{
    if (link_wants_receipt(&terminal->link, picture_bytes, clock_now()))
        display_put("\033[5n");
}

/* A terminal answers in order, so once it has told its identity, no other answer is on its way. */
static void ask(struct terminal *terminal, const char *questions)
{
    display_put(questions);
    display_put("\033[c");
    terminal->identities_owed++;
    terminal->identity_requested = clock_now();
}

static void go_on_asking(struct terminal *terminal)
{
    struct graphics_state *graphics = &terminal->graphics;
    const char *questions = terminal->identities_owed
                                ? nullptr
                                : graphics_next_questions(graphics, terminal->text_look);
    if (questions && graphics->stage == ASKED_SECOND)
        request_receipt(terminal, 0); /* to learn how slow the link is */
    if (questions)
        ask(terminal, questions);
}

/* Adopts the window and the graphics as they are now. The next frame is sent whole. */
static void refit(struct terminal *terminal)
{
    display_put(pictures_drop(&terminal->graphics.pictures));
    terminal->size = display_measure(terminal->display);
    terminal->look =
        graphics_settle(&terminal->graphics, terminal->text_look, display_character_size());
}

/* Returns whether what the terminal has said calls for another look. */
static bool take_answers(struct terminal *terminal)
{
    uint32_t ground = terminal->graphics.pictures.ground;
    go_on_asking(terminal);
    struct look look =
        graphics_settle(&terminal->graphics, terminal->text_look, display_character_size());
    bool differs = look.character_width != terminal->look.character_width ||
                   look.character_height != terminal->look.character_height ||
                   ground != terminal->graphics.pictures.ground;
    if (differs)
        refit(terminal);
    return differs;
}

/* The font may have changed with it. */
static void take_new_window(struct terminal *terminal)
{
    if (terminal->graphics.survey.character.width && terminal->graphics.pictures.encoder)
        ask(terminal, SURVEY_SIZE_QUESTION);
    refit(terminal);
}

static void start(struct terminal *terminal)
{
    display_start(terminal->display);
    keyboard_start(terminal->keyboard);
    go_on_asking(terminal);
    take_new_window(terminal);
    terminal->is_started = true;
}

static double patience_ends(const struct terminal *terminal, double since, double questioned)
{
    const struct link *link = &terminal->link;
    return link->gives_receipts || link->requested < NEVER ? link_patience_ends(link, since)
                                                           : questioned + FIRST_ANSWER_LOST;
}

/* An answer that came after the end would be typed into the shell. */
static void collect_answers(struct terminal *terminal)
{
    double since = clock_now();
    double questioned = terminal->identity_requested;
    if (terminal->link.owed > 0 && since < patience_ends(terminal, since, questioned))
        ask(terminal, "");
    while (terminal->identities_owed > 0 && !terminal->is_gone &&
           clock_now() < patience_ends(terminal, since, questioned)) {
        while (signals_next())
            continue; /* the screen is about to be left, and signals_ending remembers the rest */
        struct key ignored;
        enum keyboard_news news = next_from_keyboard(terminal, &ignored);
        if (news == KEYBOARD_NOTHING || news == KEYBOARD_UNFINISHED)
            await(terminal,
                  fmin(patience_ends(terminal, since, questioned), terminal->escape_deadline),
                  (struct descriptors){});
    }
    link_give_up(&terminal->link);
    terminal->identities_owed = 0;
}

static void stop(struct terminal *terminal)
{
    /* The shell may have the terminal already, as after SIGSTOP. That must not stop this midway. */
    sigset_t stoppers;
    sigset_t before;
    sigemptyset(&stoppers);
    sigaddset(&stoppers, SIGTTIN);
    sigaddset(&stoppers, SIGTTOU);
    sigprocmask(SIG_BLOCK, &stoppers, &before);
    display_put(pictures_drop(&terminal->graphics.pictures));
    collect_answers(terminal);
    keyboard_stop(terminal->keyboard);
    display_stop(terminal->display);
    terminal->is_started = false;
    sigprocmask(SIG_SETMASK, &before, nullptr);
}

static void suspend(struct terminal *terminal)
{
    stop(terminal);
    if (!signals_ending())
        signals_suspend();
    if (signals_await_foreground(STDOUT_FILENO))
        start(terminal);
}

static void release(struct terminal *terminal)
{
    keyboard_destroy(terminal->keyboard);
    display_destroy(terminal->display);
    if (terminal->signals >= 0)
        signals_release();
    if (terminal->input)
        fclose(terminal->input);
    free(terminal);
}

/* Standard input may be the maze, or open only for reading, and libtermkey writes as well. */
static int open_input(void)
{
    if (isatty(STDIN_FILENO) && (fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_RDWR)
        return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    return open("/dev/tty", O_RDWR | O_CLOEXEC);
}

static bool connect_to(struct terminal *terminal, bool ascii, struct error *error)
{
    setlocale(LC_CTYPE, "C"); /* stands if the user's locale is not installed */
    setlocale(LC_CTYPE, "");
    bool utf8 = !strcmp(nl_langinfo(CODESET), "UTF-8");
    /* A job begun with & stops here, while any signal can still end it. */
    tcdrain(STDOUT_FILENO);
    int input = open_input();
    if (input < 0 || !(terminal->input = fdopen(input, "r")))
        return error_set(error,
                         "cannot read keys from /dev/tty: %s; use mazewave solve or "
                         "mazewave print",
                         strerror(errno));
    if ((terminal->signals = signals_catch()) < 0)
        return error_set(error, "cannot watch for signals: %s", strerror(errno));
    if (!(terminal->display = display_create(terminal->input, error)))
        return false;
    terminal->text_look = display_look(terminal->display, utf8 && !ascii);
    terminal->keyboard = keyboard_create(fileno(terminal->input), &terminal->graphics.survey);
    return terminal->keyboard || error_no_memory(error);
}

struct terminal *terminal_open(bool ascii, struct graphics_options graphics, struct error *error)
{
    struct terminal *terminal = malloc(sizeof *terminal);
    if (!terminal) {
        error_no_memory(error);
        return nullptr;
    }
    *terminal =
        (struct terminal){.signals = -1,
                          .escape_deadline = NEVER,
                          .link = link_new(),
                          .graphics = {graphics, .is_off = graphics.graphics == GRAPHICS_TEXT}};
    if (!connect_to(terminal, ascii, error)) {
        release(terminal);
        return nullptr;
    }
    start(terminal);
    return terminal;
}

int terminal_close(struct terminal *terminal)
{
    if (terminal->is_started)
        stop(terminal);
    release(terminal);
    return signals_ending();
}

struct look terminal_look(const struct terminal *terminal)
{
    return terminal->look;
}

struct extent terminal_size(const struct terminal *terminal)
{
    return terminal->size;
}

struct picture_sink terminal_pictures(struct terminal *terminal)
{
    return (struct picture_sink){pictures_draw, &terminal->graphics.pictures};
}

const char *terminal_switch_graphics(struct terminal *terminal)
{
    struct graphics_state *graphics = &terminal->graphics;
    graphics->is_off = look_has_pictures(terminal->look);
    take_answers(terminal);
    if (graphics->is_off)
        return "The maze is drawn in text.";
    if (look_has_pictures(terminal->look))
        return "The maze is drawn in pixels.";
    return graphics->obstacle ? graphics->obstacle
                              : "The maze is drawn in pixels, if this terminal has them.";
}

static bool can_send_pictures(const struct terminal *terminal)
{
    return terminal->graphics.pictures.are_owed && link_has_room(&terminal->link, clock_now());
}

/* Returns the bytes sent. ncurses must find the cursor where it left it. */
static long send_pictures(struct terminal *terminal)
{
    struct pictures *pictures = &terminal->graphics.pictures;
    display_put("\0337");
    long size = pictures_write(pictures, display_put, terminal->link.allowance);
    display_put("\0338");
    return size;
}

/* A terminal that knows mode 2026 shows nothing until the frame is whole. */
static void show_with_pictures(struct terminal *terminal, const struct canvas *canvas)
{
    display_put("\033[?2026h");
    display_put(pictures_end_frame(&terminal->graphics.pictures));
    display_show(terminal->display, canvas);
    long size = can_send_pictures(terminal) ? send_pictures(terminal) : 0;
    display_put("\033[?2026l");
    request_receipt(terminal, size);
}

void terminal_show(struct terminal *terminal, const struct canvas *canvas, bool is_animation)
{
    if (look_has_pictures(terminal->look)) {
        show_with_pictures(terminal, canvas);
        return;
    }
    display_show(terminal->display, canvas);
    if (is_animation)
        request_receipt(terminal, 0);
}

bool terminal_is_behind(const struct terminal *terminal)
{
    return link_is_behind(&terminal->link, clock_now());
}

static enum terminal_news take_signals(struct terminal *terminal)
{
    enum terminal_news news = TERMINAL_QUIET;
    for (int number; !signals_ending() && (number = signals_next());) {
        if (number == SIGTSTP) {
            suspend(terminal);
            news = TERMINAL_RESUMED;
        } else if (news == TERMINAL_QUIET) {
            news = TERMINAL_RESIZED;
        }
    }
    if (signals_ending())
        return TERMINAL_CLOSING;
    if (news == TERMINAL_QUIET && terminal->graphics.pictures.have_failed &&
        look_has_pictures(terminal->look))
        news = TERMINAL_RESIZED;
    if (news == TERMINAL_RESIZED)
        take_new_window(terminal);
    return news;
}

enum terminal_news terminal_wait(struct terminal *terminal, double deadline,
                                 struct descriptors others, struct key *key)
{
    for (bool waited = false;; waited = true) {
        enum terminal_news news = take_signals(terminal);
        if (news != TERMINAL_QUIET)
            return news;
        enum keyboard_news typed = next_from_keyboard(terminal, key);
        while (typed == KEYBOARD_RECEIPT || typed == KEYBOARD_IDENTITY) {
            if (typed == KEYBOARD_IDENTITY && take_answers(terminal))
                return TERMINAL_RESIZED;
            typed = next_from_keyboard(terminal, key);
            waited = true;
        }
        if (terminal->is_gone)
            return TERMINAL_CLOSING;
        if (typed == KEYBOARD_KEY)
            return TERMINAL_KEY;
        if (can_send_pictures(terminal))
            request_receipt(terminal, send_pictures(terminal));
        if (waited)
            return TERMINAL_QUIET;
        await(terminal, fmin(deadline, terminal->escape_deadline), others);
    }
}
