#include "format/read_options.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/span.h"
#include "base/text.h"

#define LAYOUT "--layout "

static const char *const names[READ_COUNT] = {
    [READ_ENCODING] = "--encoding", [READ_FORMAT] = "--format",    [READ_LINES] = LAYOUT "lines",
    [READ_ROWS] = LAYOUT "rows",    [READ_EDGES] = LAYOUT "edges", [READ_CELL] = LAYOUT "cell",
    [READ_BITS] = LAYOUT "bits",    [READ_WALL] = "--wall",        [READ_START] = "--start",
    [READ_EXIT] = "--exit",
};

const char *read_option_name(enum read_option option)
{
    return names[option];
}

/* nullptr for one that is not a key of --layout. */
static const char *layout_key(enum read_option option)
{
    return strchr(names[option], ' ') ? names[option] + strlen(LAYOUT) : nullptr;
}

bool read_options_add_exit(struct read_options *options, const char *text, struct error *error)
{
    if (!options->of[READ_EXIT])
        options->of[READ_EXIT] = text;
    else if (options->more_exit_count + 1 < MOST_EXIT_OPTIONS)
        options->more_exits[options->more_exit_count++] = text;
    else
        return error_set(error, "it can be given %d times at most; mark more exits in the file",
                         MOST_EXIT_OPTIONS);
    return true;
}

bool read_options_add_layout(struct read_options *options, const char *text, struct error *error)
{
    char keys[80] = "";
    for (enum read_option option = 0; option < READ_COUNT; option++) {
        const char *key = layout_key(option);
        if (!key)
            continue;
        if (!strncmp(text, key, strlen(key)) && text[strlen(key)] == '=') {
            options->of[option] = text + strlen(key) + 1;
            return true;
        }
        text_add_to_list(keys, sizeof keys, key);
    }
    return error_set(error, "give KEY=VALUE, where KEY is one of %s, not '%s'", keys, text);
}

static void put_option(FILE *stream, enum read_option option, const char *value)
{
    fprintf(stream, "%s%s%c", ftell(stream) ? " " : "", names[option],
            layout_key(option) ? '=' : ' ');
    bool needs_quotes = false;
    for (const char *at = value; *at; at++)
        needs_quotes |= (signed char)*at > 0 && !is_one_of(*at, LETTERS DIGITS ",.-+_@%:/");
    if (!needs_quotes) {
        fputs(value, stream);
        return;
    }
    putc('\'', stream);
    for (; *value; value++)
        fputs(*value == '\'' ? "'\\''" : (char[]){*value, '\0'}, stream);
    putc('\'', stream);
}

bool read_options_spell(const struct read_options *options, char *text, size_t size)
{
    *text = '\0';
    FILE *stream = fmemopen(text, size, "w");
    if (!stream)
        return false;
    for (enum read_option option = 0; option < READ_COUNT; option++)
        if (options->of[option])
            put_option(stream, option, options->of[option]);
    for (size_t i = 0; i < options->more_exit_count; i++)
        put_option(stream, READ_EXIT, options->more_exits[i]);
    bool fits = (size_t)ftell(stream) < size;
    return fclose(stream) == 0 && fits;
}

void resolution_set(struct resolution *answer, enum read_option option, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(answer->of[option], RESOLUTION_SIZE, format, arguments);
    va_end(arguments);
}

struct resolution resolution_joined(struct resolution answer, const struct resolution *more)
{
    for (enum read_option option = 0; option < READ_COUNT; option++)
        if (more->of[option][0])
            memcpy(answer.of[option], more->of[option], RESOLUTION_SIZE);
    return answer;
}

struct read_options read_options_with(struct read_options options, const struct resolution *answer)
{
    for (enum read_option option = 0; option < READ_COUNT; option++)
        if (answer->of[option][0])
            options.of[option] = answer->of[option];
    return options;
}
