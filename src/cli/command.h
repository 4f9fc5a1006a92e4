/* Each command is one file, and one row in the table in command.c. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"

struct command {
    const char *name; /* nullptr for the player */
    const char *operands;
    const char *summary; /* one line, for the list of commands; nullptr keeps it off the list */
    const char *help;
    unsigned option_groups;
    size_t max_files;
    bool reads_lessons; /* in place of mazes */
    bool needs_rules;   /* so its -a takes no @FILE */
    enum status (*run)(const struct options *options);
};

extern const struct command *const commands[];
extern const size_t command_count;

/* The player, for nullptr or any word that names no command. */
const struct command *command_named(const char *name);
