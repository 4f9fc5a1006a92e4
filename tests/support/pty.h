/* The real program on a pseudo-terminal, with libvterm for a screen. Waits are for what the screen
 * shows, and fail the test only after a generous time. */
#pragma once

#include <sys/resource.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define HOME "\033[1~"
#define END "\033[4~"
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"
#define ENTER "\r"
#define ESCAPE "\033"

struct pty;

/* Stands between the program and libvterm, for what libvterm cannot do. */
struct pty_filter {
    void (*take)(struct pty *pty, const char *bytes, size_t size); /* in place of libvterm */
    int (*note_damage)(VTermRect characters, void *pty);
    int character_width, character_height; /* in pixels, as the system tells them */
};

struct pty_setup {
    const char *arguments[8];
    const char *environment[4]; /* NAME=VALUE to set, NAME to unset; over xterm-256color in UTF-8 */
    int width, height;          /* 80 x 24 by default */
    const char *piped;          /* a file to give as standard input */
    bool mute;                  /* the terminal never answers requests */
    bool in_background;         /* as with & */
    struct pty_filter filter;
};

/* What the program's parent, a small stand-in for a shell, reports. */
struct pty_fate {
    int status; /* as from wait */
    struct rusage usage;
};

struct pty {
    int master, slave, reports;
    pid_t shell, program;
    VTerm *terminal;
    VTermScreen *screen;
    struct pty_filter filter;
    VTermScreenCallbacks callbacks;
    struct termios modes_before;
    bool mute, alternate_screen, cursor_hidden, mouse;
    char withheld[256]; /* the answers that a mute terminal has not given */
    size_t bytes_received;
    int receipts_requested, alternate_screen_entries;
    char *text;
};

struct pty *pty_start(struct pty_setup setup);

/* Ends the program if it still runs. */
void pty_destroy(struct pty *pty);

void pty_type(struct pty *pty, const char *keys);
/* Between brackets only if the program has asked for them. */
void pty_paste(struct pty *pty, const char *text);
/* `button` as in SGR reports: 0 is the left, plus 32 while dragging; 64 and 65 are the wheel. */
void pty_mouse(struct pty *pty, int button, int x, int y, bool released);
void pty_resize(struct pty *pty, int width, int height);

/* Takes in one piece of output, if any comes within `seconds`. */
bool pty_read(struct pty *pty, double seconds);

/* The screen, a line a row, valid until the next call. Text that is waited for may be wrapped. */
const char *pty_text(struct pty *pty);
const char *pty_wait_for(struct pty *pty, const char *text);
const char *pty_wait_until_gone(struct pty *pty, const char *text);

/* Where ASCII text is on the screen. */
VTermPos pty_find(struct pty *pty, const char *text);
VTermScreenCell pty_cell(const struct pty *pty, int x, int y);
long pty_step(struct pty *pty);

/* Continues a stopped program as a shell does: with the terminal for `fg`, and without for `bg` and
 * `kill`. */
void pty_continue(struct pty *pty, bool in_foreground);

/* Waits for the program to end or to stop. */
struct pty_fate pty_wait_for_fate(struct pty *pty);
void pty_assert_restored(struct pty *pty);

double seconds_now(void);

/* How long a wait may take, in seconds. TEST_PATIENCE shortens it, to make failures quick. */
double pty_patience(void);
