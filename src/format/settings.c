#include "format/settings.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/span.h"
#include "base/text.h"

#define LAYOUT "--layout "

static const char *const names[SETTING_COUNT] = {
    [SETTING_ENCODING] = "--encoding", [SETTING_FORMAT] = "--format",
    [SETTING_LINES] = LAYOUT "lines",  [SETTING_ROWS] = LAYOUT "rows",
    [SETTING_EDGES] = LAYOUT "edges",  [SETTING_CELL] = LAYOUT "cell",
    [SETTING_BITS] = LAYOUT "bits",    [SETTING_WALL] = "--wall",
    [SETTING_START] = "--start",       [SETTING_EXIT] = "--exit",
};

const char *setting_name(enum setting setting)
{
    return names[setting];
}

/* NULL for a setting that has an option of its own. */
static const char *layout_key(enum setting setting)
{
    return strchr(names[setting], ' ') ? names[setting] + strlen(LAYOUT) : NULL;
}

bool read_options_add_exit(struct read_options *options, const char *text, struct error *error)
{
    if (!options->of[SETTING_EXIT])
        options->of[SETTING_EXIT] = text;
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
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *key = layout_key(setting);
        if (!key)
            continue;
        if (!strncmp(text, key, strlen(key)) && text[strlen(key)] == '=') {
            options->of[setting] = text + strlen(key) + 1;
            return true;
        }
        text_add_to_list(keys, sizeof keys, key);
    }
    return error_set(error, "give KEY=VALUE, where KEY is one of %s, not '%s'", keys, text);
}

static void put_option(FILE *stream, enum setting setting, const char *value)
{
    fprintf(stream, "%s%s%c", ftell(stream) ? " " : "", names[setting],
            layout_key(setting) ? '=' : ' ');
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
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (options->of[setting])
            put_option(stream, setting, options->of[setting]);
    for (size_t i = 0; i < options->more_exit_count; i++)
        put_option(stream, SETTING_EXIT, options->more_exits[i]);
    bool fits = (size_t)ftell(stream) < size;
    return fclose(stream) == 0 && fits;
}

void answer_set(struct answer *answer, enum setting setting, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(answer->of[setting], ANSWER_SIZE, format, arguments);
    va_end(arguments);
}

struct answer answer_joined(struct answer answer, const struct answer *more)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (more->of[setting][0])
            memcpy(answer.of[setting], more->of[setting], ANSWER_SIZE);
    return answer;
}

struct read_options read_options_with(struct read_options options, const struct answer *answer)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (answer->of[setting][0])
            options.of[setting] = answer->of[setting];
    return options;
}
