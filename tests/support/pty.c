#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/program.h"
#include "support/test.h"

double pty_patience(void)
{
    const char *seconds = getenv("TEST_PATIENCE");
    return seconds ? strtod(seconds, nullptr) : 60;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void set_environment(const char *const *changes, size_t count)
{
    for (size_t i = 0; i < count && changes[i]; i++) {
        if (strchr(changes[i], '='))
            putenv((char *)changes[i]);
        else
            unsetenv(changes[i]);
    }
}

static void become_program(const struct pty_setup *setup, int slave)
{
    setpgid(0, 0);
    if (!setup->in_background)
        tcsetpgrp(slave, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    dup2(setup->piped ? open(setup->piped, O_RDONLY) : slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    dup2(slave, STDERR_FILENO);
    static const char *const usual[] = {
        "TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL", "LC_CTYPE", "NO_COLOR",
        "MAZEWAVE_GRAPHICS"};
    set_environment(usual, sizeof usual / sizeof *usual);
    set_environment(setup->environment, 4);
    const char *command[10] = {program_path()};
    memcpy(command + 1, setup->arguments, sizeof setup->arguments);
    execv(command[0], (char **)command);
    _exit(127);
}

static void send_report(int reports, const void *report, size_t size)
{
    if (write(reports, report, size) < 0)
        _exit(1);
}

static int shell_terminal;
static pid_t shell_job;

static void bring_to_foreground(int)
{
    tcsetpgrp(shell_terminal, shell_job);
    kill(shell_job, SIGCONT);
}

/* Ctrl-Z stops only a job whose parent is in its session, so the program needs such a parent. */
static void become_shell(const struct pty_setup *setup, int slave, int reports)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    pid_t program = fork();
    if (program == 0)
        become_program(setup, slave);
    shell_terminal = slave;
    shell_job = program;
    sigaction(SIGUSR1,
              &(struct sigaction){.sa_handler = bring_to_foreground, .sa_flags = SA_RESTART},
              nullptr);
    send_report(reports, &program, sizeof program);
    struct pty_fate fate = {};
    while (wait4(program, &fate.status, WUNTRACED, &fate.usage) == program) {
        tcsetpgrp(slave, getpid());
        send_report(reports, &fate, sizeof fate);
    }
    for (;;)
        pause();
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty *pty = context;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    if (property == VTERM_PROP_ALTSCREEN && value->boolean)
        pty->alternate_screen_entries++;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_MOUSE)
        pty->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void answer(const char *bytes, size_t size, void *context)
{
    struct pty *pty = context;
    pty->receipts_requested += bytes[size - 1] == 'n';
    size_t used = strlen(pty->withheld);
    if (pty->mute)
        snprintf(pty->withheld + used, sizeof pty->withheld - used, "%.*s", (int)size, bytes);
    else
        assert_int_equal(write(pty->master, bytes, size), size);
}

static void set_window(const struct pty *pty, int width, int height)
{
    struct winsize size = {height, width, width * pty->filter.character_width,
                           height * pty->filter.character_height};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

static void create_screen(struct pty *pty, int width, int height)
{
    pty->callbacks =
        (VTermScreenCallbacks){.damage = pty->filter.note_damage, .settermprop = note_property};
    pty->terminal = vterm_new(height, width);
    vterm_set_utf8(pty->terminal, 1);
    vterm_output_set_callback(pty->terminal, answer, pty);
    pty->screen = vterm_obtain_screen(pty->terminal);
    vterm_screen_set_callbacks(pty->screen, &pty->callbacks, pty);
    vterm_screen_enable_altscreen(pty->screen, 1);
    vterm_screen_reset(pty->screen, 1);
}

struct pty *pty_start(struct pty_setup setup)
{
    struct pty *pty = calloc(1, sizeof *pty);
    int width = setup.width ? setup.width : 80;
    int height = setup.height ? setup.height : 24;
    pty->mute = setup.mute;
    pty->filter = setup.filter;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    set_window(pty, width, height);
    tcgetattr(pty->slave, &pty->modes_before);
    create_screen(pty, width, height);

    int reports[2];
    assert_int_equal(pipe(reports), 0);
    if ((pty->shell = fork()) == 0) {
        close(pty->master);
        become_shell(&setup, pty->slave, reports[1]);
    }
    close(reports[1]);
    pty->reports = reports[0];
    assert_int_equal(read(pty->reports, &pty->program, sizeof pty->program), sizeof pty->program);
    return pty;
}

void pty_destroy(struct pty *pty)
{
    if (pty->program)
        kill(pty->program, SIGKILL);
    kill(pty->shell, SIGKILL);
    close(pty->master);
    close(pty->slave);
    close(pty->reports);
    waitpid(pty->shell, nullptr, 0);
    vterm_free(pty->terminal);
    free(pty->text);
    free(pty);
}

void pty_type(struct pty *pty, const char *keys)
{
    assert_int_equal(write(pty->master, keys, strlen(keys)), strlen(keys));
}

void pty_paste(struct pty *pty, const char *text)
{
    vterm_keyboard_start_paste(pty->terminal);
    pty_type(pty, text);
    vterm_keyboard_end_paste(pty->terminal);
}

void pty_mouse(struct pty *pty, int button, int x, int y, bool released)
{
    char report[32];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", button, x + 1, y + 1, released ? 'm' : 'M');
    pty_type(pty, report);
}

void pty_resize(struct pty *pty, int width, int height)
{
    /* libvterm 0.1 can crash on a screen of one column, so its own stays a little larger. */
    vterm_set_size(pty->terminal, height < 4 ? 4 : height, width < 4 ? 4 : width);
    set_window(pty, width, height);
}

bool pty_read(struct pty *pty, double seconds)
{
    char bytes[1 << 16];
    struct pollfd ready = {.fd = pty->master, .events = POLLIN};
    ssize_t size =
        poll(&ready, 1, (int)(seconds * 1000)) > 0 ? read(pty->master, bytes, sizeof bytes) : 0;
    if (size <= 0)
        return false;
    pty->bytes_received += size;
    if (pty->filter.take)
        pty->filter.take(pty, bytes, size);
    else
        vterm_input_write(pty->terminal, bytes, size);
    return true;
}

const char *pty_text(struct pty *pty)
{
    int width = 0;
    int height = 0;
    vterm_get_size(pty->terminal, &height, &width);
    size_t row_size = 4 * (size_t)width;
    free(pty->text);
    char *end = pty->text = calloc((row_size + 1) * height + 1, 1);
    for (int y = 0; y < height; y++) {
        end += vterm_screen_get_text(pty->screen, end, row_size, (VTermRect){y, y + 1, 0, width});
        while (end > pty->text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return pty->text;
}

/* Whether the text is at `place`, where a space may be the break of a paragraph: the end of that
 * row, and whatever comes before the paragraph on the next. */
static bool goes_on(const char *place, const char *text) /* NOLINT(misc-no-recursion) */
{
    for (; *text && *text == *place; text++)
        place++;
    if (!*text)
        return true;
    if (*text != ' ' || *place != '\n' || text[1] == ' ' || !text[1])
        return false;
    for (place++; *place && *place != '\n'; place++)
        if (*place == ' ' && goes_on(place + 1, text + 1))
            return true;
    return false;
}

static bool shows(const char *screen, const char *text)
{
    for (const char *place = screen; *text != ' ' && *text && (place = strchr(place, *text));
         place++)
        if (goes_on(place, text))
            return true;
    return strstr(screen, text) != nullptr;
}

static const char *wait_until(struct pty *pty, const char *text, bool present)
{
    for (double deadline = seconds_now() + pty_patience(); shows(pty_text(pty), text) != present;) {
        if (seconds_now() > deadline)
            fail_msg("\"%s\" never %s:\n%s", text, present ? "came" : "went", pty->text);
        pty_read(pty, 1);
    }
    return pty->text;
}

const char *pty_wait_for(struct pty *pty, const char *text)
{
    return wait_until(pty, text, true);
}

const char *pty_wait_until_gone(struct pty *pty, const char *text)
{
    return wait_until(pty, text, false);
}

VTermPos pty_find(struct pty *pty, const char *text)
{
    const char *place = strstr(pty_wait_for(pty, text), text);
    VTermPos position = {0, 0};
    for (const char *byte = pty->text; byte < place; byte++) {
        position.row += *byte == '\n';
        position.col = *byte == '\n' ? 0 : position.col + ((*byte & 0xc0) != 0x80);
    }
    return position;
}

VTermScreenCell pty_cell(const struct pty *pty, int x, int y)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(pty->screen, (VTermPos){y, x}, &cell);
    return cell;
}

long pty_step(struct pty *pty)
{
    const char *label = "  step ";
    const char *place = strstr(pty_text(pty), label);
    return place ? strtol(place + strlen(label), nullptr, 10) : -1;
}

void pty_continue(struct pty *pty, bool in_foreground)
{
    assert_int_equal(in_foreground ? kill(pty->shell, SIGUSR1) : kill(pty->program, SIGCONT), 0);
}

struct pty_fate pty_wait_for_fate(struct pty *pty)
{
    struct pollfd ready[] = {{.fd = pty->reports, .events = POLLIN},
                             {.fd = pty->master, .events = POLLIN}};
    for (double deadline = seconds_now() + pty_patience(); !ready[0].revents; pty_read(pty, 0)) {
        if (seconds_now() > deadline)
            fail_msg("the program went on:\n%s", pty_text(pty));
        poll(ready, 2, 1000);
    }
    struct pty_fate fate;
    assert_int_equal(read(pty->reports, &fate, sizeof fate), sizeof fate);
    while (pty_read(pty, 0))
        continue;
    if (!WIFSTOPPED(fate.status))
        pty->program = 0;
    return fate;
}

void pty_assert_restored(struct pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    assert_int_equal(modes.c_iflag, pty->modes_before.c_iflag);
    assert_int_equal(modes.c_oflag, pty->modes_before.c_oflag);
    assert_int_equal(modes.c_lflag, pty->modes_before.c_lflag);
    assert_false(pty->alternate_screen);
    assert_false(pty->cursor_hidden);
    assert_false(pty->mouse);
    int answers = pty->receipts_requested;
    vterm_keyboard_start_paste(pty->terminal); /* sends nothing unless brackets are on */
    assert_int_equal(pty->receipts_requested, answers);
}
