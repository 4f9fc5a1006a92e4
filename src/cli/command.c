#include "cli/command.h"

#include <string.h>

#include "base/array.h"

/* A row `name` stands for the `name_command` that its file defines. The help has this order. */
#define COMMANDS(ROW)                                                                              \
    ROW(lesson)                                                                                    \
    ROW(quiz)                                                                                      \
    ROW(worksheet)                                                                                 \
    ROW(export)                                                                                    \
    ROW(edit)                                                                                      \
    ROW(generate)                                                                                  \
    ROW(convert)                                                                                   \
    ROW(solve)                                                                                     \
    ROW(print)                                                                                     \
    ROW(trace)                                                                                     \
    ROW(verify)                                                                                    \
    ROW(check)                                                                                     \
    ROW(grade)                                                                                     \
    ROW(robot)                                                                                     \
    ROW(examples)                                                                                  \
    ROW(complete)

#define DECLARATION(name) extern const struct command name##_command;
#define ADDRESS(name) &name##_command,

DECLARATION(play)
COMMANDS(DECLARATION)
const struct command *const commands[] = {COMMANDS(ADDRESS)};
const size_t command_count = COUNT_OF(commands);

const struct command *command_named(const char *name)
{
    for (size_t i = 0; name && i < command_count; i++)
        if (!strcmp(commands[i]->name, name))
            return commands[i];
    return &play_command;
}
