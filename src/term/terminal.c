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
#include "term/keyboard.h"
#include "term/sender.h"
#include "term/signals.h"

#define NEVER ((double)INFINITY)

static const double ESCAPE_WAIT = 0.05;

struct terminal {
    FILE *input;
    int signals;
    struct keyboard *keyboard;
    struct sender sender;
    double escape_deadline;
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
        link_take_receipt(&terminal->sender.link, now);
    terminal->sender.identities_owed -=
        news == KEYBOARD_IDENTITY && terminal->sender.identities_owed > 0;
    terminal->is_gone |= news == KEYBOARD_GONE;
    return news;
}

static void start(struct terminal *terminal)
{
    display_start(terminal->sender.display);
    keyboard_start(terminal->keyboard);
    sender_start(&terminal->sender);
    terminal->is_started = true;
}

/* An answer that came after the end would be typed into the shell. */
static void collect_answers(struct terminal *terminal, double deadline)
{
    while (terminal->sender.identities_owed > 0 && !terminal->is_gone && clock_now() < deadline) {
        while (signals_next())
            continue; /* the screen is about to be left, and signals_ending remembers the rest */
        struct key ignored;
        enum keyboard_news news = next_from_keyboard(terminal, &ignored);
        if (news == KEYBOARD_NOTHING || news == KEYBOARD_UNFINISHED)
            await(terminal, fmin(deadline, terminal->escape_deadline), (struct descriptors){});
    }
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
    collect_answers(terminal, sender_stop(&terminal->sender));
    keyboard_stop(terminal->keyboard);
    display_stop(terminal->sender.display);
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
    display_destroy(terminal->sender.display);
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
    if (!(terminal->sender.display = display_create(terminal->input, error)))
        return false;
    terminal->sender.text_look = display_look(terminal->sender.display, utf8 && !ascii);
    terminal->keyboard =
        keyboard_create(fileno(terminal->input), &terminal->sender.graphics.survey);
    return terminal->keyboard || error_no_memory(error);
}

struct terminal *terminal_open(bool ascii, struct graphics_options graphics, struct error *error)
{
    struct terminal *terminal = malloc(sizeof *terminal);
    if (!terminal) {
        error_no_memory(error);
        return nullptr;
    }
    *terminal = (struct terminal){
        .signals = -1,
        .escape_deadline = NEVER,
        .sender = {.link = link_new(),
                   .graphics = {graphics, .is_off = graphics.graphics == GRAPHICS_TEXT}}};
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
    return terminal->sender.look;
}

struct extent terminal_size(const struct terminal *terminal)
{
    return terminal->sender.size;
}

struct picture_sink terminal_pictures(struct terminal *terminal)
{
    return (struct picture_sink){pictures_draw, &terminal->sender.graphics.pictures};
}

const char *terminal_switch_graphics(struct terminal *terminal)
{
    return sender_switch_graphics(&terminal->sender);
}

void terminal_show(struct terminal *terminal, const struct canvas *canvas, bool is_animation)
{
    sender_show(&terminal->sender, canvas, is_animation);
}

bool terminal_is_behind(const struct terminal *terminal)
{
    return link_is_behind(&terminal->sender.link, clock_now());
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
    if (news == TERMINAL_QUIET && terminal->sender.graphics.pictures.have_failed &&
        look_has_pictures(terminal->sender.look))
        news = TERMINAL_RESIZED;
    if (news == TERMINAL_RESIZED)
        sender_take_window(&terminal->sender);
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
            if (typed == KEYBOARD_IDENTITY && sender_take_answers(&terminal->sender))
                return TERMINAL_RESIZED;
            typed = next_from_keyboard(terminal, key);
            waited = true;
        }
        if (terminal->is_gone)
            return TERMINAL_CLOSING;
        if (typed == KEYBOARD_KEY)
            return TERMINAL_KEY;
        sender_catch_up(&terminal->sender);
        if (waited)
            return TERMINAL_QUIET;
        await(terminal, fmin(deadline, terminal->escape_deadline), others);
    }
}
