/* One table of options drives parsing, --help and completion. */
#pragma once

#include "cli/options.h"

enum { MOST_OPTIONS = 64 };

/* A choice that the shell expands. */
#define ANY_FILE ":files"

struct option_row {
    enum option_group group;
    char letter; /* or 0 */
    const char *name;
    const char *value; /* its name in the help, or nullptr for a flag */
    const char *help;
    /* Where a flag or a plain text goes; other values have a parser. */
    size_t field;
    bool (*parse)(struct options *options, const char *value, struct error *error);
    /* For completion: the values that there are, in turn and then nullptr. */
    const char *(*choice)(size_t index);
    const char *variable; /* of the environment, that sets the default of one with a parser */
};

extern const struct option_row option_rows[];
extern const size_t option_row_count;

static inline bool option_is_in(const struct option_row *row, unsigned groups)
{
    return row->group & (groups | OPTIONS_ALWAYS);
}

/* `arguments[0]` is skipped, as by getopt. */
bool options_parse(struct options *options, unsigned groups, int count, char **arguments,
                   struct error *error);

/* A brief help only names the options that few users need. */
void options_print_help(unsigned groups, bool is_brief);
