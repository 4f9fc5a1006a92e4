#include "term/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/number.h"
#include "term/survey.h"

/* Beyond any real screen, and a bound on what a wrong size can cost. */
enum { LARGEST_WIDTH = 2000, LARGEST_HEIGHT = 1000 };

struct display {
    SCREEN *screen;
    bool has_colour, has_mouse;
    int colours[ROLE_COUNT];
};

void display_put(const char *sequence)
{
    for (size_t left = strlen(sequence); left > 0;) {
        ssize_t written = write(STDOUT_FILENO, sequence, left);
        if (written < 0 && errno != EINTR)
            return; /* a terminal that is gone shows as the end of its input */
        sequence += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
}

static void choose_colours(struct display *display)
{
    const char *refusal = getenv("NO_COLOR");
    display->has_colour = !(refusal && *refusal) && has_colors() && start_color() == OK &&
                          COLORS >= 8 && use_default_colors() == OK;
    for (enum role role = 0; display->has_colour && role < ROLE_COUNT; role++) {
        struct swatch swatch = palette_swatch(role);
        int colour = COLORS >= 256 ? swatch.of_256 : swatch.of_8;
        display->colours[role] = COLORS > 256 && colour >= 0 ? (int)palette_rgb(colour) : colour;
    }
}

static bool has_capability(const char *name)
{
    return tigetstr(name) != nullptr;
}

static bool open_screen(struct display *display, FILE *input, struct error *error)
{
    const char *name = getenv("TERM");
    const char *cure = "try TERM=xterm-256color, or use mazewave solve or mazewave print";
    if (!name || !*name)
        return error_set(error, "TERM is not set, so the kind of terminal is unknown; %s", cure);
    /* Exported LINES and COLUMNS would freeze the size. */
    use_env(false);
    use_tioctl(true);
    if (!(display->screen = newterm(name, stdout, input)))
        return error_set(error, "the terminal type '%s' is unknown here; %s", name, cure);
    if (has_capability("cup"))
        return true;
    endwin();
    return error_set(error, "a '%s' terminal cannot move its cursor; %s", name, cure);
}

/* Ctrl-S saves, and must not freeze the screen. Only raw mode would do this through ncurses, and
 * that would take Ctrl-C and Ctrl-Z as well. */
static void turn_off_flow_control(void)
{
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

struct display *display_create(FILE *input, struct error *error)
{
    struct display *display = calloc(1, sizeof *display);
    if (!display)
        error_no_memory(error);
    if (!display || !open_screen(display, input, error)) {
        display_destroy(display);
        return nullptr;
    }
    cbreak();
    noecho();
    nonl();
    noqiflush(); /* or Ctrl-C and Ctrl-Z would drop a receipt that has come but is not yet read */
    turn_off_flow_control();
    typeahead(-1);
    leaveok(stdscr, true);
    idcok(stdscr, false); /* to shift characters along a row would move a picture too */
    choose_colours(display);
    display->has_mouse = has_capability("kmous");
    /* Until it has been through one endwin, ncurses makes dozens of writes a frame. */
    endwin();
    return display;
}

void display_destroy(struct display *display)
{
    if (display && display->screen)
        delscreen(display->screen);
    free(display);
}

void display_start(struct display *display)
{
    erase();
    refresh();
    curs_set(0);
    display_put("\033[?2004h"); /* pasted text comes between brackets */
    if (display->has_mouse)
        display_put("\033[?1002h\033[?1006h");
}

void display_stop(struct display *display)
{
    if (display->has_mouse)
        display_put("\033[?1006l\033[?1002l");
    display_put("\033[?2004l");
    endwin();
    /* ncurses shows the cursor before it leaves the screen, and in some terminals leaving brings
     * back a hidden one. */
    if (has_capability("cnorm"))
        display_put(tigetstr("cnorm"));
}

struct look display_look(const struct display *display, bool unicode)
{
    return (struct look){.unicode = unicode,
                         .colour = display->has_colour,
                         .shades = display->has_colour && COLORS >= 256};
}

struct extent display_measure(struct display *)
{
    struct winsize size = {};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, LARGEST_HEIGHT), min_int(size.ws_col, LARGEST_WIDTH));
    clearok(curscr, true);
    return (struct extent){COLS, LINES};
}

struct extent display_character_size(void)
{
    struct winsize size = {};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
        return (struct extent){};
    return survey_character_size(size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row);
}

struct style {
    attr_t attributes;
    int ink, paper;
};

static struct style style_of(const struct display *display, struct character character,
                             wchar_t *symbol)
{
    int upper = display->colours[character.upper];
    int lower = display->colours[character.lower];
    struct style style = {character.bold ? A_BOLD : A_NORMAL, display->colours[character.ink],
                          upper};
    *symbol = (wchar_t)character.symbol;
    if (!display->has_colour) {
        static const attr_t stresses[] = {A_NORMAL, A_REVERSE, A_UNDERLINE};
        style.attributes |= stresses[palette_swatch(character.upper).stress];
    } else if (*symbol == ' ' && upper != lower) {
        /* In some fonts the upper half block stops short of the top, and leaves a hairline. So it
         * is always the lower one, reversed if that half is to be the terminal's own background. */
        *symbol = L'▄';
        style = lower == DEFAULT_COLOUR ? (struct style){A_REVERSE, upper, lower}
                                        : (struct style){A_NORMAL, lower, upper};
    } else if (*symbol == ' ') {
        style = (struct style){A_NORMAL, DEFAULT_COLOUR, upper};
    } else if (COLORS < 256 && character.ink == palette_ink_on(character.upper)) {
        style.ink = palette_ink_of_8_on(character.upper);
    }
    return style;
}

/* What stands under a picture looks blank, but ncurses must not take it for a blank to erase. Nor
 * must it find two such rows alike, or it would scroll them, and the picture too. So they spell the
 * row's number in binary, with no-break spaces and bold ones. */
static struct style style_under_picture(int *row_number, wchar_t *symbol)
{
    bool is_bold = *row_number % 2;
    *row_number /= 2;
    *symbol = is_bold ? L' ' : L'\u00a0';
    return (struct style){is_bold ? A_BOLD : A_NORMAL, DEFAULT_COLOUR, DEFAULT_COLOUR};
}

void display_show(struct display *display, const struct canvas *canvas)
{
    struct style last = {.ink = DEFAULT_COLOUR - 1};
    int pair = 0;
    for (int y = 0; y < canvas->height; y++) {
        cchar_t row[LARGEST_WIDTH];
        int count = 0;
        int row_number = y;
        for (int x = 0; x < canvas->width; x++) {
            wchar_t symbol[2] = {};
            struct character character = canvas->characters[y * canvas->width + x];
            struct style style = character.symbol == SYMBOL_OF_PICTURE
                                     ? style_under_picture(&row_number, symbol)
                                     : style_of(display, character, symbol);
            if (display->has_colour && (style.ink != last.ink || style.paper != last.paper))
                pair = max_int(alloc_pair(style.ink, style.paper), 0);
            last = style;
            setcchar(&row[count++], symbol, style.attributes, 0, &pair);
            x += symbol[0] > 0x7f && wcwidth(symbol[0]) == 2;
        }
        mvadd_wchnstr(y, 0, row, count);
    }
    refresh();
}
