/* Reads the command line, and prints the help, by the table of options. */
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/option_table.h"
#include "replay/timeline.h"

/* What getopt_long returns for a row. */
static int code_of(const struct option_row *row)
{
    return row->letter ? row->letter : UCHAR_MAX + 1 + (int)(row - option_rows);
}

static const struct option_row *row_of(int code)
{
    for (size_t i = 0; i < option_row_count; i++)
        if (code_of(&option_rows[i]) == code)
            return &option_rows[i];
    return nullptr;
}

static bool store(struct options *options, const struct option_row *row, const char *value,
                  struct error *error)
{
    struct error cause;
    if (row->parse)
        return row->parse(options, value, &cause) ||
               error_set(error, "--%s: %s", row->name, cause.text);
    void *field = (char *)options + row->field;
    if (row->value)
        *(const char **)field = value;
    else
        *(bool *)field = true;
    return true;
}

static bool read_environment(struct options *options, unsigned groups, struct error *error)
{
    for (const struct option_row *row = option_rows; row < option_rows + option_row_count; row++) {
        const char *value =
            row->variable && option_is_in(row, groups) ? getenv(row->variable) : nullptr;
        struct error cause;
        if (value && *value && !row->parse(options, value, &cause))
            return error_set(error, "%s: %s", row->variable, cause.text);
    }
    return true;
}

static bool fail_option(const char *argument, struct error *error)
{
    const struct option_row *row = row_of(optopt);
    if (row && row->value)
        return error_set(error, "--%s needs a value: --%s %s", row->name, row->name, row->value);
    if (row)
        return error_set(error, "--%s takes no value", row->name);
    if (optopt)
        return error_set(error, "there is no option -%c; --help lists the options", optopt);
    return error_set(error, "there is no option %s; --help lists the options", argument);
}

bool options_parse(struct options *options, unsigned groups, int count, char **arguments,
                   struct error *error)
{
    struct option names[MOST_OPTIONS + 1] = {};
    char letters[2 * MOST_OPTIONS + 2] = ":";
    for (size_t i = 0, used = 1; i < option_row_count; i++) {
        const struct option_row *row = &option_rows[i];
        names[i] = (struct option){row->name, row->value ? required_argument : no_argument, nullptr,
                                   code_of(row)};
        if (row->letter)
            letters[used++] = row->letter;
        if (row->letter && row->value)
            letters[used++] = ':';
    }

    *options = (struct options){.recipe = default_recipe(), .count = 1, .step = TIMELINE_END};
    if (!lineup_parse(&options->lineup, DEFAULT_LINEUP, error))
        return false;
    if (!read_environment(options, groups, error))
        return false;
    for (int i = 1; groups & OPTIONS_PROGRAM && i < count; i++)
        if (!strcmp(arguments[i], "--")) {
            options->program = arguments + i + 1;
            count = i;
        }
    for (int code; (code = getopt_long(count, arguments, letters, names, nullptr)) != -1;) {
        const struct option_row *row = row_of(code);
        if (!row)
            return fail_option(arguments[optind - 1], error);
        if (!option_is_in(row, groups))
            return error_set(error, "--%s does not go with this command; --help lists what does",
                             row->name);
        if (!store(options, row, optarg, error))
            return false;
    }
    options->files = arguments + optind;
    options->file_count = (size_t)(count - optind);
    return true;
}

static void print_row(const struct option_row *row)
{
    char form[64];
    snprintf(form, sizeof form, "--%s %s", row->name, row->value ? row->value : "");
    if (row->letter)
        printf("  -%c, %-20s %s\n", row->letter, form, row->help);
    else
        printf("      %-20s %s\n", form, row->help);
}

/* The options that many commands share and few users need come last, under a heading. */
enum help_part { HELP_ESSENTIALS, HELP_SEARCHES, HELP_READING, HELP_PART_COUNT };

static enum help_part part_of(const struct option_row *row)
{
    if (row->group == OPTIONS_SOLVING && !row->letter)
        return HELP_SEARCHES;
    return row->group & (OPTIONS_READING | OPTIONS_ENCODING | OPTIONS_QUERY) ? HELP_READING
                                                                             : HELP_ESSENTIALS;
}

void options_print_help(unsigned groups, bool is_brief)
{
    static const char *const headings[] = {"Options", "How the searches go", "How a file is read"};
    enum { WIDTH = 78 };
    for (enum help_part part = HELP_ESSENTIALS; part < HELP_PART_COUNT; part++) {
        bool names_only = is_brief && part != HELP_ESSENTIALS;
        int column = -1;
        for (const struct option_row *row = option_rows; row < option_rows + option_row_count;
             row++) {
            if (!option_is_in(row, groups) || part_of(row) != part)
                continue;
            if (column < 0)
                printf("\n%s%s:\n", headings[part],
                       names_only ? " (see mazewave solve --help)" : "");
            bool is_full = column + (int)strlen(row->name) + 4 > WIDTH;
            if (is_full)
                putchar('\n');
            if (is_full || column < 0)
                column = 0;
            if (names_only)
                column += printf("%s--%s", column ? " " : "  ", row->name);
            else
                print_row(row);
        }
        if (column > 0)
            putchar('\n');
    }
}
