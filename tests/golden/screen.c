#include "golden/screen.h"

#include <stdlib.h>

#include "golden/key.h"
#include "support/test.h"

enum { WIDEST = 256 };

static void add_word(char style[MEANING_SIZE], const char *word)
{
    size_t used = strlen(style);
    snprintf(style + used, MEANING_SIZE - used, "%s%s", used ? " " : "", word);
}

static void add_colour(char style[MEANING_SIZE], VTermColor colour)
{
    char word[8];
    if (VTERM_COLOR_IS_INDEXED(&colour))
        snprintf(word, sizeof word, "%d", colour.indexed.idx);
    else
        snprintf(word, sizeof word, "%02x%02x%02x", colour.rgb.red, colour.rgb.green,
                 colour.rgb.blue);
    add_word(style, word);
}

/* As in "bold 231 on 28". The ink of a blank cannot be seen, and ncurses leaves it to chance. */
static char style_symbol(struct key *key, VTermScreenCell cell)
{
    char style[MEANING_SIZE] = "";
    bool has_ink = cell.chars[0] != 0 && cell.chars[0] != ' ';
    if (cell.attrs.reverse)
        add_word(style, "reverse");
    if (cell.attrs.underline)
        add_word(style, "underline");
    if (has_ink && cell.attrs.bold)
        add_word(style, "bold");
    if (has_ink && !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg))
        add_colour(style, cell.fg);
    if (!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) {
        add_word(style, "on");
        add_colour(style, cell.bg);
    }
    return key_symbol(key, *style ? style : "plain");
}

static void write_characters(struct pty *pty, FILE *out)
{
    for (const char *row = pty_text(pty); *row;) {
        size_t length = strcspn(row, "\n") + 1;
        putc('|', out);
        fwrite(row, 1, length, out);
        row += length;
    }
}

static void write_styles(const struct pty *pty, int width, int height, struct key *key, FILE *out)
{
    for (int y = 0; y < height; y++) {
        char row[WIDEST] = "";
        int length = 0;
        for (int x = 0; x < width; x++) {
            row[x] = style_symbol(key, pty_cell(pty, x, y));
            if (row[x] != ' ')
                length = x + 1;
        }
        fprintf(out, "|%.*s\n", length, row);
    }
}

static void write_rule(int width, FILE *out)
{
    fputc('|', out);
    for (int x = 0; x < width; x++)
        fputc('_', out);
    fputc('\n', out);
}

char *screen_describe(struct pty *pty)
{
    int width = 0;
    int height = 0;
    vterm_get_size(pty->terminal, &height, &width);
    assert_true(width <= WIDEST);
    char *text = nullptr;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);

    struct key key = {};
    write_characters(pty, out);
    write_rule(width, out);
    write_styles(pty, width, height, &key, out);
    write_rule(width, out);
    key_write(&key, out);
    fclose(out);
    return text;
}
