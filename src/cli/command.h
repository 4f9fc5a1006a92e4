/* Each command is one file, and one row in the table in main.c. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"

struct command {
    const char *name; /* NULL for the player */
    const char *operands;
    const char *summary; /* one line, for the list of commands */
    const char *help;
    unsigned option_groups;
    size_t max_files;
    enum status (*run)(const struct options *options);
};

extern const struct command play_command, solve_command, print_command, trace_command,
    lesson_command, quiz_command, edit_command, generate_command, convert_command, export_command,
    worksheet_command, check_command, robot_command, examples_command;
