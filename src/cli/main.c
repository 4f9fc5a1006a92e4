#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/answer_files.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/option_table.h"
#include "cli/scenario_answers.h"

static void print_help(const struct command *command)
{
    if (command->name)
        printf("Usage: mazewave %s%s\n", command->name, command->operands);
    else
        printf("Usage: mazewave%s\n       mazewave COMMAND [OPTIONS] [FILE]\n", command->operands);
    printf("\n%s\n", command->help);
    if (!command->name) {
        puts("\nCommands (each has its own --help):");
        for (size_t i = 0; i < command_count; i++)
            if (commands[i]->summary)
                printf("  %-10s %s\n", commands[i]->name, commands[i]->summary);
    }
    unsigned groups = command->option_groups;
    options_print_help(groups, groups & OPTIONS_SOLVING && !(groups & OPTIONS_TABLE));
}

static void note_idle_corners(const struct options *options)
{
    unsigned given = options->solve.settings.given;
    for (size_t i = 0; i < options->lineup.count; i++)
        given |= options->lineup.members[i].settings.given;
    if (given & SETTING_BIT(SETTING_CORNERS) && !options->solve.diagonal)
        report_note(nullptr, "corners matter only to diagonal moves; add --diagonal");
    for (size_t i = 0; i < options->lineup.count; i++)
        if (options->lineup.members[i].algorithm == algorithms[ALGORITHM_JPS] &&
            setting_of(&options->solve, SETTING_CORNERS) != CORNERS_NONE)
            report_note("jps", "its rule holds only where no corner is cut, so it cuts none");
}

static enum status perform(const struct command *command, struct options *options)
{
    for (size_t i = 0; command->needs_rules && i < options->lineup.count; i++)
        if (!options->lineup.members[i].algorithm) {
            struct error error;
            error_set(&error, "%s goes by an algorithm's rule, so its -a takes no @FILE",
                      command->name);
            return report(nullptr, &error);
        }
    struct answer_files answers = {};
    struct scenario_file scenarios = {};
    bool answers_all =
        options->scenarios && command->option_groups & OPTIONS_TABLE && !options->query;
    options->query += options->scenarios && !answers_all && !options->query;
    options->solve.diagonal |= options->scenarios != nullptr;
    enum status status = answer_files_load(&answers, options);
    if (status == STATUS_OK && (options->scenarios || options->query))
        status = scenario_file_load(&scenarios, options);
    if (status == STATUS_OK) {
        note_idle_corners(options);
        status = answers_all ? scenarios_answer(&scenarios, options) : command->run(options);
    }
    scenario_file_destroy(&scenarios);
    answer_files_destroy(&answers);
    return status;
}

static enum status run(int count, char **arguments)
{
    if (count > 1 && !strcmp(arguments[1], "help") && !input_exists("help")) {
        print_help(command_named(arguments[2]));
        return STATUS_OK;
    }
    const struct command *command = command_named(count > 1 ? arguments[1] : nullptr);
    int skipped = command->name ? 1 : 0;
    struct options options;
    struct error error;
    if (!options_parse(&options, command->option_groups, count - skipped, arguments + skipped,
                       &error))
        return report(nullptr, &error);

    if (options.help) {
        print_help(command);
    } else if (options.version) {
        puts("mazewave " MAZEWAVE_VERSION);
    } else if (command->option_groups & OPTIONS_PROGRAM && !(options.program && *options.program) &&
               !(options.task && options.file_count == 0)) {
        error_set(&error, "give the program after --, as in mazewave %s%s -- python3 mine.py",
                  command->name,
                  command->option_groups & OPTIONS_ROBOT     ? " garden"
                  : command->option_groups & OPTIONS_GRADING ? " class/*"
                                                             : "");
        return report(nullptr, &error);
    } else if (options.file_count <= command->max_files) {
        return perform(command, &options);
    } else {
        if (command->name)
            error_set(&error, "'%s' is one file too many; see mazewave %s --help",
                      options.files[command->max_files], command->name);
        else
            error_set(&error, "the player takes one file, and a command must come first; "
                              "mazewave --help lists the commands");
        return report(nullptr, &error);
    }
    return STATUS_OK;
}

int main(int count, char **arguments)
{
    /* A limit on the size of files then fails a write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    enum status status = run(count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        struct error error;
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = report(nullptr, &error);
    }
    return (int)status;
}
