#include "term/keyboard.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <termkey.h>
#include <unistd.h>

#include "base/array.h"

struct keyboard {
    TermKey *termkey;
    bool owes_escape, is_pasting;
    /* Replies are taken out before libtermkey sees them, since it misreads most as keys. */
    struct survey *survey;
    char unsifted[256];
    size_t unsifted_count;
};

/* Where terminfo says that mouse reports begin with CSI <, libtermkey misreads them. Without that
 * entry it reads them well. */
static const char *hide_mouse_entry(const char *name, const char *value, void *)
{
    return strcmp(name, "key_mouse") ? value : nullptr;
}

struct keyboard *keyboard_create(int descriptor, struct survey *survey)
{
    struct keyboard *keyboard = calloc(1, sizeof *keyboard);
    int flags =
        TERMKEY_FLAG_NOTERMIOS | TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_CONVERTKP | TERMKEY_FLAG_UTF8;
    if (!keyboard || !(keyboard->termkey = termkey_new(descriptor, flags))) {
        free(keyboard);
        return nullptr;
    }
    keyboard->survey = survey;
    termkey_set_canonflags(keyboard->termkey, TERMKEY_CANON_DELBS);
    termkey_hook_terminfo_getstr(keyboard->termkey, hide_mouse_entry, nullptr);
    return keyboard;
}

void keyboard_destroy(struct keyboard *keyboard)
{
    if (keyboard)
        termkey_destroy(keyboard->termkey);
    free(keyboard);
}

void keyboard_start(struct keyboard *keyboard)
{
    keyboard->is_pasting = false; /* the shell may have had the closing bracket */
    termkey_start(keyboard->termkey);
}

void keyboard_stop(struct keyboard *keyboard)
{
    termkey_stop(keyboard->termkey);
}

bool keyboard_fill(struct keyboard *keyboard)
{
    size_t room = sizeof keyboard->unsifted - keyboard->unsifted_count;
    if (room == 0)
        return true;
    ssize_t size = read(termkey_get_fd(keyboard->termkey),
                        keyboard->unsifted + keyboard->unsifted_count, room);
    keyboard->unsifted_count += size > 0 ? (size_t)size : 0;
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

static void take_away(struct keyboard *keyboard, size_t size)
{
    keyboard->unsifted_count -= size;
    memmove(keyboard->unsifted, keyboard->unsifted + size, keyboard->unsifted_count);
}

/* Passes bytes on to libtermkey, up to an identity or to what may yet become a reply. Insisting
 * says that an Esc, alone or with one more key, was typed. */
static struct reply sift(struct keyboard *keyboard, bool insist)
{
    while (keyboard->unsifted_count > 0 && termkey_get_buffer_remaining(keyboard->termkey) > 0) {
        struct reply reply =
            survey_read(keyboard->survey, keyboard->unsifted, keyboard->unsifted_count);
        if (reply.kind == REPLY_IDENTITY ||
            (reply.kind == REPLY_UNFINISHED && !(insist && keyboard->unsifted_count <= 2)))
            return reply;
        if (reply.kind != REPLY_NOTED)
            termkey_push_bytes(keyboard->termkey, keyboard->unsifted, 1);
        take_away(keyboard, reply.kind == REPLY_NOTED ? reply.size : 1);
    }
    return (struct reply){};
}

static uint32_t named_key(const TermKeyKey *key)
{
    static const struct {
        TermKeySym symbol;
        uint32_t code;
    } names[] = {
        {TERMKEY_SYM_UP, PRESS_UP},
        {TERMKEY_SYM_DOWN, PRESS_DOWN},
        {TERMKEY_SYM_LEFT, PRESS_LEFT},
        {TERMKEY_SYM_RIGHT, PRESS_RIGHT},
        {TERMKEY_SYM_HOME, PRESS_HOME},
        {TERMKEY_SYM_FIND, PRESS_HOME},
        {TERMKEY_SYM_END, PRESS_END},
        {TERMKEY_SYM_SELECT, PRESS_END},
        {TERMKEY_SYM_PAGEUP, PRESS_PAGE_UP},
        {TERMKEY_SYM_PAGEDOWN, PRESS_PAGE_DOWN},
        {TERMKEY_SYM_TAB, PRESS_TAB},
        {TERMKEY_SYM_ENTER, PRESS_ENTER},
        {TERMKEY_SYM_KPENTER, PRESS_ENTER},
        {TERMKEY_SYM_ESCAPE, PRESS_ESCAPE},
        {TERMKEY_SYM_BACKSPACE, PRESS_BACKSPACE},
    };
    if (key->code.sym == TERMKEY_SYM_TAB && key->modifiers & TERMKEY_KEYMOD_SHIFT)
        return PRESS_BACK_TAB;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].symbol == key->code.sym)
            return names[i].code;
    return 0;
}

static struct key mouse_key(TermKey *termkey, const TermKeyKey *report)
{
    enum { LEFT_BUTTON = 1, WHEEL_UP = 4, WHEEL_DOWN = 5 };
    TermKeyMouseEvent event = TERMKEY_MOUSE_UNKNOWN;
    int button = 0;
    struct key key = {};
    termkey_interpret_mouse(termkey, report, &event, &button, &key.y, &key.x);
    key.x--;
    key.y--;
    if (event == TERMKEY_MOUSE_RELEASE)
        key.code = MOUSE_UP;
    else if (button == LEFT_BUTTON)
        key.code = event == TERMKEY_MOUSE_PRESS ? MOUSE_DOWN : MOUSE_DRAG;
    else if (button == WHEEL_UP || button == WHEEL_DOWN)
        key.code = button == WHEEL_UP ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    return key;
}

/* What the terminal says of its own accord, or when it is asked. */
enum report { REPORT_NONE, REPORT_RECEIPT, REPORT_PASTE_BEGIN, REPORT_PASTE_END };

static enum report report_of(TermKey *termkey, const TermKeyKey *key)
{
    enum { PASTE_BEGIN = 200, PASTE_END = 201 };
    long arguments[16] = {};
    size_t count = COUNT_OF(arguments);
    unsigned long command = 0;
    if (key->type != TERMKEY_TYPE_UNKNOWN_CSI ||
        termkey_interpret_csi(termkey, key, arguments, &count, &command) != TERMKEY_RES_KEY)
        return REPORT_NONE;
    if (command == 'n')
        return REPORT_RECEIPT;
    if (command == '~' && arguments[0] == PASTE_BEGIN)
        return REPORT_PASTE_BEGIN;
    return command == '~' && arguments[0] == PASTE_END ? REPORT_PASTE_END : REPORT_NONE;
}

/* Only characters count, so a line end that was copied along confirms nothing. */
static struct key pasted_key(const TermKeyKey *key)
{
    if (key->type != TERMKEY_TYPE_UNICODE || key->modifiers)
        return (struct key){};
    return (struct key){.code = PASTED, .pasted = (uint32_t)key->code.codepoint};
}

/* The code is 0 for a key that means nothing here. */
static struct key translate(TermKey *termkey, const TermKeyKey *key)
{
    if (key->type == TERMKEY_TYPE_MOUSE)
        return mouse_key(termkey, key);
    if (key->type == TERMKEY_TYPE_KEYSYM)
        return (struct key){.code = named_key(key)};
    if (key->type != TERMKEY_TYPE_UNICODE || key->code.codepoint >= PRESS_UP)
        return (struct key){};
    uint32_t code = (uint32_t)key->code.codepoint;
    if (key->modifiers & TERMKEY_KEYMOD_CTRL)
        code = code >= 'a' && code <= 'z' ? CONTROL(code) : 0;
    if (code == CONTROL('j')) /* Enter, typed before the terminal was set up */
        code = PRESS_ENTER;
    else if (code == CONTROL('h')) /* what some terminals send, whatever terminfo says */
        code = PRESS_BACKSPACE;
    return (struct key){.code = code};
}

/* Once libtermkey has no more keys. */
static enum keyboard_news news_of(struct keyboard *keyboard, struct reply reply)
{
    take_away(keyboard, reply.size);
    if (reply.kind == REPLY_IDENTITY)
        return KEYBOARD_IDENTITY;
    return keyboard->unsifted_count > 0 && keyboard->unsifted_count <= 2 ? KEYBOARD_UNFINISHED
                                                                         : KEYBOARD_NOTHING;
}

enum keyboard_news keyboard_next(struct keyboard *keyboard, bool insist, struct key *key)
{
    if (keyboard->owes_escape) {
        keyboard->owes_escape = false;
        *key = (struct key){.code = PRESS_ESCAPE};
        return KEYBOARD_KEY;
    }
    for (;; insist = false) {
        struct reply reply = sift(keyboard, insist);
        insist |= reply.kind == REPLY_IDENTITY; /* whatever came before it is whole */
        TermKeyKey raw = {};
        switch ((insist ? termkey_getkey_force : termkey_getkey)(keyboard->termkey, &raw)) {
        case TERMKEY_RES_KEY:
            break;
        case TERMKEY_RES_NONE:
            return news_of(keyboard, reply);
        case TERMKEY_RES_AGAIN:
            return KEYBOARD_UNFINISHED;
        default:
            return KEYBOARD_GONE;
        }
        enum report report = report_of(keyboard->termkey, &raw);
        if (report == REPORT_RECEIPT) {
            /* An Esc that was typed just before it is read as Alt. */
            keyboard->owes_escape = raw.modifiers & TERMKEY_KEYMOD_ALT;
            return KEYBOARD_RECEIPT;
        }
        if (report == REPORT_PASTE_BEGIN || report == REPORT_PASTE_END)
            keyboard->is_pasting = report == REPORT_PASTE_BEGIN;
        *key = keyboard->is_pasting ? pasted_key(&raw) : translate(keyboard->termkey, &raw);
        if (key->code)
            return KEYBOARD_KEY;
    }
}
