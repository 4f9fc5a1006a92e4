/* Answers the shells' completion scripts, from the same tables of commands and options that the
 * help is made from. */
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "cli/example.h"
#include "cli/option_table.h"

/* The word being typed. A choice has to continue its last part, and replaces all of it. */
struct stub {
    const char *word, *last_part;
};

static void offer(struct stub stub, const char *choice, const char *about)
{
    if (!strncmp(choice, stub.last_part, strlen(stub.last_part)))
        printf("%.*s%s%s%s\n", (int)(stub.last_part - stub.word), stub.word, choice,
               about ? "\t" : "", about ? about : "");
}

/* The option that a word names, with or without =VALUE, if it takes a value. */
static const struct option_row *option_with_value(const char *word)
{
    for (const struct option_row *row = option_rows; row < option_rows + option_row_count; row++) {
        size_t length = strlen(row->name);
        bool is_long = !strncmp(word, "--", 2) && !strncmp(word + 2, row->name, length) &&
                       (!word[2 + length] || word[2 + length] == '=');
        if (row->value &&
            (is_long || (row->letter && !strcmp(word, (char[]){'-', row->letter, 0}))))
            return row;
    }
    return nullptr;
}

static void offer_values(struct stub stub, const struct option_row *row)
{
    const char *comma = strrchr(stub.last_part, ',');
    stub.last_part = comma && !strcmp(row->value, "LIST") ? comma + 1 : stub.last_part;
    for (size_t i = 0; row->choice && row->choice(i); i++)
        if (strcmp(row->choice(i), ANY_FILE) == 0)
            puts(ANY_FILE);
        else
            offer(stub, row->choice(i), nullptr);
}

static void offer_options(struct stub stub, const struct command *command)
{
    for (const struct option_row *row = option_rows; row < option_rows + option_row_count; row++) {
        char name[32];
        snprintf(name, sizeof name, "--%s", row->name);
        if (option_is_in(row, command->option_groups))
            offer(stub, name, row->help);
    }
}

static void offer_operands(struct stub stub, const struct command *command, bool is_first)
{
    for (size_t i = 0; is_first && i < command_count; i++)
        if (commands[i]->summary)
            offer(stub, commands[i]->name, commands[i]->summary);
    if (command->max_files == 0)
        return;
    const struct example *bundled = command->reads_lessons ? lessons : examples;
    for (size_t i = 0; i < (command->reads_lessons ? lesson_count : example_count); i++)
        offer(stub, bundled[i].name, bundled[i].about);
    puts(ANY_FILE);
}

static enum status run(const struct options *options)
{
    char *const *words = options->files;
    size_t last = options->file_count - (options->file_count > 0);
    const char *word = options->file_count > 0 ? words[last] : "";
    for (size_t i = 0; i < last; i++)
        if (!strcmp(words[i], "--")) {
            puts(i + 1 == last ? ":program" : ANY_FILE);
            return STATUS_OK;
        }
    /* bash makes a word of the = in --kind=prim. */
    bool follows_sign = last > 1 && !strcmp(words[last - 1], "=");
    const struct option_row *row =
        last > 0 ? option_with_value(words[last - 1 - follows_sign]) : nullptr;
    const struct command *command = command_named(last > 0 ? words[0] : nullptr);
    word += row && !strcmp(word, "=");
    const char *sign = strchr(word, '=');
    if (row && !strchr(words[last - 1 - follows_sign], '='))
        offer_values((struct stub){word, word}, row);
    else if (sign && option_with_value(word))
        offer_values((struct stub){word, sign + 1}, option_with_value(word));
    else if (*word == '-')
        offer_options((struct stub){word, word}, command);
    else
        offer_operands((struct stub){word, word}, command, last == 0);
    return STATUS_OK;
}

const struct command complete_command = {
    .name = "complete",
    .operands = " -- WORD...",
    .help = "For the shells' completion scripts. Prints a line for each way to complete the\n"
            "last WORD of a mazewave command line, with any description after a tab. The\n"
            "line :files stands for file names, and :program for programs.",
    .max_files = SIZE_MAX,
    .run = run,
};
