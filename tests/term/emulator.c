#include "term/emulator.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"

#define ST "\033\\"

const struct replies XTERM = {"\033[?63;1;2;4;6;9;15;22c", "\033P>|XTerm(379)" ST,
                              .colours = "\033[?1;0;256S",
                              .ground = "\033]11;rgb:ffff/ffff/ffff" ST};
const struct replies KITTY = {"\033[?62;c", "\033P>|kitty(0.26.5)" ST, "\033_Gi=1;OK" ST,
                              .ground = "\033]11;rgb:ffff/ffff/ffff" ST};
const struct replies ITERM = {"\033[?62;4c", "\033P>|iTerm2 3.4.19" ST,
                              .ground = "\033]11;rgb:ff/ff/ff\a"};

struct emulator emulator;

static void reply(struct pty *pty, const char *text)
{
    for (; text && *text && emulator.stutters; text++) {
        assert_int_equal(write(pty->master, text, 1), 1);
        usleep(200);
    }
    pty_type(pty, text ? text : "");
}

static void paint(int x, int y, uint32_t colour)
{
    assert_true(x < MOST_PIXELS_A_SIDE && y < MOST_PIXELS_A_SIDE);
    emulator.painted[y][x] = colour;
}

/* Text that is written or erased takes the pixels under it away. */
static int erase_pixels(VTermRect box, void *)
{
    for (int y = box.start_row * emulator.character_height;
         y < box.end_row * emulator.character_height; y++)
        for (int x = box.start_col * emulator.character_width;
             x < box.end_col * emulator.character_width; x++)
            paint(x, y, NO_PIXEL);
    return 1;
}

static struct placement at_cursor(struct pty *pty)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->terminal), &cursor);
    emulator.pictures++;
    return (struct placement){.x = cursor.col * emulator.character_width,
                              .y = cursor.row * emulator.character_height};
}

static int number(char **text)
{
    int value = (int)strtol(*text, text, 10);
    *text += **text == ';';
    return value;
}

static void decode_sixels(struct placement place, char *text)
{
    uint32_t palette[256] = {};
    int pen = 0;
    int x = 0;
    int y = 0;
    for (int repeats = 1; *text;) {
        char symbol = *text++;
        if (symbol == '"') {
            number(&text);
            number(&text);
            assert_in_range(number(&text), 1, 1000);
            assert_in_range(number(&text), 1, 1000);
        } else if (symbol == '#') {
            assert_in_range(pen = number(&text), 0, 255);
            for (int i = 0, defines = text[-1] == ';' && number(&text) == 2; defines && i < 3; i++)
                palette[pen] = (palette[pen] << 8 | (number(&text) * 255 + 50) / 100) & 0xffffff;
        } else if (symbol == '!') {
            repeats = number(&text);
        } else if (symbol == '$' || symbol == '-') {
            x = 0;
            y += symbol == '-' ? 6 : 0;
        } else {
            assert_in_range(symbol, '?', '~');
            for (int i = 0; i < 6 * repeats; i++)
                if ((symbol - '?') >> i % 6 & 1)
                    paint(place.x + x + i / 6, place.y + y + i % 6, palette[pen]);
            x += repeats;
            repeats = 1;
        }
    }
}

static void decode_png(struct placement *place, char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    for (unsigned i = 0, bits = 0; text[i] && text[i] != '='; i++) {
        assert_non_null(strchr(digits, text[i]));
        bits = bits << 6 | (strchr(digits, text[i]) - digits);
        if (i % 4)
            text[size++] = (char)(bits >> (6 - 2 * (i % 4)));
    }
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, text, size));
    image.format = PNG_FORMAT_RGBA;
    place->width = (int)image.width;
    place->height = (int)image.height;
    place->pixels = calloc((size_t)place->width * place->height, sizeof *place->pixels);
    assert_true(png_image_finish_read(&image, nullptr, place->pixels, 0, nullptr));
    for (int i = 0; i < place->width * place->height; i++) {
        const unsigned char *levels = (unsigned char *)&place->pixels[i];
        assert_int_equal(levels[3], 255);
        place->pixels[i] = levels[0] << 16 | levels[1] << 8 | levels[2];
    }
}

static void take_iterm(struct pty *pty, char *text)
{
    struct placement place = at_cursor(pty);
    decode_png(&place, strchr(text, ':') + 1);
    assert_int_equal(strtol(strstr(text, "width=") + 6, nullptr, 10) * emulator.character_width,
                     place.width);
    assert_int_equal(strtol(strstr(text, "height=") + 7, nullptr, 10) * emulator.character_height,
                     place.height);
    for (int i = 0; i < place.width * place.height; i++)
        paint(place.x + i % place.width, place.y + i / place.width, place.pixels[i]);
    free(place.pixels);
}

/* With 0, all of them. */
static void remove_placement(int number)
{
    int kept = 0;
    for (int i = 0; i < emulator.placement_count; i++)
        if (number && emulator.placements[i].number != number)
            emulator.placements[kept++] = emulator.placements[i];
        else
            free(emulator.placements[i].pixels);
    emulator.placement_count = kept;
}

static void append(char **buffer, size_t *size, const char *bytes, size_t more)
{
    char *larger = realloc(*buffer, *size + more + 1);
    assert_non_null(larger);
    memcpy(larger + *size, bytes, more);
    larger[ *size += more] = '\0';
    *buffer = larger;
}

static void take_kitty(struct pty *pty, char *keys)
{
    char *data = keys + strcspn(keys, ";");
    if (*data)
        *data++ = '\0';
    if (strstr(keys, "a=q")) {
        emulator.strings_not_known += !emulator.replies.kitty;
        reply(pty, emulator.replies.kitty);
        return;
    }
    assert_non_null(strstr(keys, "q=2"));
    if (strstr(keys, "a=d,d=A")) {
        remove_placement(0);
        return;
    }
    if (strstr(keys, "a=T"))
        assert_true((emulator.arriving_number = (int)strtol(strstr(keys, "i=") + 2, nullptr, 10)) >
                    0);
    assert_true(strlen(data) <= 4096);
    append(&emulator.chunks, &emulator.chunks_size, data, strlen(data));
    if (strstr(keys, "m=1"))
        return;
    struct placement place = at_cursor(pty);
    decode_png(&place, emulator.chunks);
    emulator.chunks_size = 0;
    remove_placement(place.number = emulator.arriving_number);
    assert_true(emulator.placement_count < MOST_PLACEMENTS);
    emulator.placements[emulator.placement_count++] = place;
}

static void take_string(struct pty *pty, char *text)
{
    if (!strcmp(text, "]11;?")) {
        emulator.strings_not_known += !emulator.replies.ground;
        reply(pty, emulator.replies.ground);
        return;
    }
    emulator.picture_bytes += strlen(text);
    if (text[0] == '_')
        take_kitty(pty, text + 2);
    else if (text[0] == ']')
        take_iterm(pty, text);
    else
        decode_sixels(at_cursor(pty), strchr(text, 'q') + 1);
}

/* Returns whether it is for libvterm too. */
static bool take_control(struct pty *pty, const char *text)
{
    const char *const questions[][2] = {
        {"c", emulator.replies.identity},
        {">q", emulator.replies.name},
        {"?1;1;0S", emulator.replies.colours},
        {"16t", emulator.replies.size},
        {"5n", emulator.replies.gives_receipts ? "\033[0n" : nullptr}};
    emulator.receipts_owed += !strcmp(text, "5n") && !emulator.replies.gives_receipts;
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++)
        if (!strcmp(text, questions[i][0])) {
            reply(pty, questions[i][1]);
            return false;
        }
    if (!strncmp(text, "?2026", 5)) {
        emulator.is_in_frame = text[5] == 'h';
        emulator.frames += text[5] == 'l';
    }
    emulator.clearings += !strcmp(text, "2J");
    return true;
}

/* Returns the bytes that it has dealt with, or 0 if a sequence is not whole yet. */
static size_t take_next(struct pty *pty, char *text)
{
    size_t size = text[0] == '\033' ? 2 : strcspn(text, "\033");
    if (text[0] == '\033' && !text[1])
        return 0;
    if (text[0] == '\033' && strchr("P_]", text[1])) {
        size = 2 + strcspn(text + 2, "\a\033");
        size_t closing = text[size] == '\a' ? 1 : 2;
        if (!text[size] || !text[size + closing - 1])
            return 0;
        text[size] = '\0';
        if (strncmp(text + 1, "]10", 3) != 0) /* of ncurses, to reset the palette */
            take_string(pty, text + 1);
        return size + closing;
    }
    if (text[0] == '\033' && text[1] == '[') {
        size = 3 + strspn(text + 2, "0123456789;?>! ");
        char control[32];
        if (!text[size - 1])
            return 0;
        snprintf(control, sizeof control, "%.*s", (int)size - 2, text + 2);
        if (!take_control(pty, control))
            return size;
    }
    vterm_input_write(pty->terminal, text, size);
    return size;
}

static void take(struct pty *pty, const char *bytes, size_t size)
{
    append(&emulator.pending, &emulator.pending_size, bytes, size);
    size_t done = 0;
    for (size_t more = 1; more && done < emulator.pending_size; done += more)
        more = take_next(pty, emulator.pending + done);
    memmove(emulator.pending, emulator.pending + done, emulator.pending_size -= done);
}

struct pty_filter emulator_begin(struct replies replies, int character_width, int character_height)
{
    remove_placement(0);
    free(emulator.pending);
    free(emulator.chunks);
    memset(&emulator, 0, sizeof emulator);
    emulator.replies = replies;
    emulator.character_width = character_width;
    emulator.character_height = character_height;
    return (struct pty_filter){take, erase_pixels, character_width, character_height};
}

struct sight *emulator_sight(struct pty *pty)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->terminal, &rows, &columns);
    int width = columns * emulator.character_width;
    int height = rows * emulator.character_height;
    struct sight *sight = malloc(sizeof *sight + sizeof(uint32_t) * width * height);
    *sight = (struct sight){width, height};
    for (ptrdiff_t y = 0; y < height; y++)
        memcpy(sight->pixels + y * width, emulator.painted[y], sizeof(uint32_t) * width);
    for (const struct placement *place = emulator.placements;
         place < emulator.placements + emulator.placement_count; place++) {
        assert_true(place->x + place->width <= width && place->y + place->height <= height);
        for (ptrdiff_t y = 0; y < place->height; y++)
            memcpy(sight->pixels + (place->y + y) * width + place->x,
                   place->pixels + y * place->width, sizeof(uint32_t) * place->width);
    }
    return sight;
}
