#include "library/options.h"

#include "base/span.h"

#define SPACES " \t\n"

/* Takes a word as a shell would, and removes its quotes in place. `*word` is nullptr at the end. */
static bool take_word(char **rest, char **word, struct error *error)
{
    char *from = *rest + strspn(*rest, SPACES);
    char *to = from;
    *word = *from ? from : nullptr;
    char quote = '\0';
    for (; *from && (quote || !is_one_of(*from, SPACES)); from++) {
        if (quote ? *from == quote : is_one_of(*from, "'\""))
            quote = quote ? '\0' : *from;
        else if (!quote && *from == '\\' && from[1])
            *to++ = *++from;
        else
            *to++ = *from;
    }
    *rest = *from ? from + 1 : from;
    *to = '\0';
    return !quote || error_set(error, "the options open a quote, %c, and do not close it", quote);
}

/* The keys of --layout share its name, and this finds the first. READ_COUNT if there is none. */
static enum read_option option_named(const char *name)
{
    enum read_option option = 0;
    for (; option < READ_COUNT; option++) {
        const char *known = read_option_name(option);
        if (span_equals((struct span){known, strcspn(known, " ")},
                        (struct span){name, strlen(name)}))
            break;
    }
    return option;
}

static bool store(struct read_options *options, enum read_option option, const char *value,
                  struct error *error)
{
    if (option == READ_EXIT)
        return read_options_add_exit(options, value, error);
    if (option >= READ_LINES && option <= READ_BITS)
        return read_options_add_layout(options, value, error);
    options->of[option] = value;
    return true;
}

static bool take_option(struct read_options *options, char *name, char **rest, struct error *error)
{
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    enum read_option option = option_named(name);
    if (option == READ_COUNT)
        return error_set(error, "there is no reading option '%s'; mazewave(3) lists them", name);
    if (!value && !take_word(rest, &value, error))
        return false;
    if (!value)
        return error_set(error, "%s needs a value", name);
    struct error cause;
    return store(options, option, value, &cause) || error_set(error, "%s: %s", name, cause.text);
}

bool options_from_text(struct read_options *options, char *text, struct error *error)
{
    for (char *name; take_word(&text, &name, error);) {
        if (!name)
            return true;
        if (!take_option(options, name, &text, error))
            break;
    }
    return false;
}
