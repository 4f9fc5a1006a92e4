#include "web/browser/dom.h"

#include <inttypes.h>

#include "base/text.h"
#include "view/words.h"

void dom_text(const char *text)
{
    static const char replacement[] = "\ufffd";
    char printable[(sizeof replacement - 1) * sizeof(struct words)];
    size_t length = 0;
    while (*text && length + LONGEST_CHARACTER < sizeof printable) {
        const char *first = text;
        bool is_printable = text_next_printable(&text) != WEOF;
        for (const char *at = is_printable ? first : replacement; *at && at != text; at++)
            printable[length++] = *at;
    }
    printable[length] = '\0';
    host_text(printable);
}

void dom_leaf(const char *tag, const char *classes, const char *text)
{
    if (!text || !*text)
        return;
    host_open(tag, classes);
    dom_text(text);
    host_close();
}

void dom_set(const char *attribute, const char *format, ...)
{
    struct words value = {};
    va_list arguments;
    va_start(arguments);
    text_append(value.text, sizeof value.text, format, arguments);
    va_end(arguments);
    host_set(attribute, value.text);
}

void dom_set_flag(const char *attribute, bool is_true)
{
    host_set(attribute, is_true ? "true" : "false");
}

void dom_set_role(enum role role)
{
    if (role != ROLE_PLAIN)
        dom_set("style", "--paper:#%06" PRIx32 ";--on-paper:#%06" PRIx32, palette_true_colour(role),
                palette_true_colour(palette_ink_on(role)));
}

void dom_open_button(const char *classes, const char *function, uint32_t argument)
{
    host_open("button", classes);
    host_set("type", "button");
    host_set("data-call", function);
    dom_set("data-argument", "%" PRIu32, argument);
}
