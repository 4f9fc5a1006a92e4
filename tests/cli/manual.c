/* The options that the program takes, its help, its completions and its manual must agree, and
 * every example in the documents must run. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "support/player.h"
#include "support/program.h"

static const char *const documents[] = {
    "man/mazewave.1.scd",          "man/mazewave-formats.5.scd", "man/mazewave-teaching.7.scd",
    "man/mazewave-students.7.scd", "man/mazewave-robots.7.scd",  "README.md"};

/* Valid until the next call. */
static char *read_document(const char *name)
{
    static char text[1 << 16];
    snprintf(text, sizeof text, "%s/%s", getenv("SOURCE"), name);
    FILE *file = fopen(text, "r");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    assert_true(size < sizeof text);
    text[size] = '\0';
    return text;
}

struct names {
    char list[64][32];
    size_t count;
};

static bool holds(const struct names *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++)
        if (!strcmp(names->list[i], name))
            return true;
    return false;
}

/* Adds each word that follows `lead`. */
static void collect(struct names *names, const char *text, const char *lead)
{
    while ((text = strstr(text, lead))) {
        text += strlen(lead);
        char *name = names->list[names->count];
        snprintf(name, sizeof names->list[0], "%.*s",
                 (int)strspn(text, "abcdefghijklmnopqrstuvwxyz-"), text);
        names->count += islower(*name) && !holds(names, name);
        assert_true(names->count < COUNT_OF(names->list));
    }
}

static void assert_same(const struct names *one, const struct names *other, const char *where)
{
    for (size_t i = 0; i < one->count; i++)
        if (!holds(other, one->list[i]))
            fail_msg("%s lacks %s", where, one->list[i]);
    for (size_t i = 0; i < other->count; i++)
        if (!holds(one, other->list[i]))
            fail_msg("%s has %s too many", where, other->list[i]);
}

static struct names list_commands(void)
{
    struct names commands = {};
    char *help = strstr(MAZEWAVE("", "--help").out, "Commands");
    *strstr(help, "Options:") = '\0';
    collect(&commands, help, "\n  ");
    assert_true(commands.count >= 15);
    return commands;
}

static struct names list_options(const char *command)
{
    const char *help = MAZEWAVE("", command, "--help").out;
    for (const char *at = help; *at; at++)
        assert_in_range(strcspn(at, "\n"), 0, 80);
    struct names options = {};
    collect(&options, strstr(help, "Options:"), " --");
    return options;
}

static struct names list_all_options(void)
{
    struct names commands = list_commands();
    struct names all = {};
    for (size_t i = 0; i < commands.count; i++)
        collect(&all, strstr(MAZEWAVE("", commands.list[i], "--help").out, "Options:"), " --");
    return all;
}

static void help_and_completion_list_the_options_that_are_taken(void **)
{
    struct names all = list_all_options();
    struct names commands = list_commands();
    strcpy(commands.list[commands.count++], "garden"); /* NOLINT: the player, with a file */
    for (size_t i = 0; i < commands.count; i++) {
        const char *command = commands.list[i];
        struct names listed = list_options(command);
        struct names completed = {};
        collect(&completed, MAZEWAVE("", "complete", "--", command, "-").out, "--");
        assert_same(&listed, &completed, "completion");
        struct names taken = {};
        for (size_t j = 0; j < all.count; j++) {
            char option[40];
            snprintf(option, sizeof option, "--%s", all.list[j]);
            if (!strstr(MAZEWAVE("", command, option, "1", "--help").err, "does not go with"))
                collect(&taken, option, "--");
        }
        assert_same(&listed, &taken, command);
    }
}

static void the_manual_has_every_command_and_option_and_no_other(void **)
{
    struct names options = list_all_options();
    struct names commands = list_commands();
    char *page = read_document(documents[0]);
    struct names described = {};
    collect(&described, strstr(page, "\n# OPTIONS"), "*--");
    assert_same(&options, &described, "the manual's OPTIONS");
    *strstr(page, "# DESCRIPTION") = '\0';
    struct names synopsis = {};
    collect(&synopsis, page, "*mazewave ");
    assert_same(&commands, &synopsis, "the manual's SYNOPSIS");
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        struct names mentioned = options;
        collect(&mentioned, read_document(documents[i]), "--");
        assert_same(&options, &mentioned, documents[i]);
    }
}

static void every_value_that_is_offered_is_taken_and_described(void **)
{
    static const char *const options[][2] = {{"solve", "--algorithms"}, {"solve", "--from"},
                                             {"solve", "--heuristic"},  {"generate", "--kind"},
                                             {"generate", "--favour"},  {"generate", "--to"},
                                             {"worksheet", "--paper"},  {"solve", "--route"}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        char *values = strdup(MAZEWAVE("", "complete", "--", options[i][0], options[i][1], "").out);
        assert_true(strlen(values) > 5);
        for (char *value = strtok(values, "\n"); value; value = strtok(nullptr, "\n")) {
            assert_int_equal(MAZEWAVE("", options[i][0], options[i][1], value, "--help").status, 0);
            char bold[40];
            snprintf(bold, sizeof bold, "*%s*", value);
            assert_contains(read_document(documents[0]), bold);
        }
        free(values);
    }
}

/* In a shell of its own on the pseudo-terminal, where `mazewave` is the program. */
static void launch_shell(const char *script)
{
    char *program = strdup(program_path());
    setenv("MAZEWAVE", "/bin/sh", 1);
    launch((struct pty_setup){.arguments = {"-c", script}, .width = 100, .height = 40});
    setenv("MAZEWAVE", program, 1);
    free(program);
}

static void each_shell_completes(void **)
{
    static const char *const shells[][2] = {
        {"exec bash --norc", "PS1='go''> '; . \"$SOURCE/assets/completions/mazewave.bash\"\r"},
        {"exec zsh -f", "PS1='go''> '; fpath+=(\"$SOURCE/assets/completions\"); autoload compinit; "
                        "compinit -uD\r"},
        {"exec fish -N", "function fish_prompt; echo 'go''> '; end; source "
                         "$SOURCE/assets/completions/mazewave.fish\r"},
    };
    static const char *const lines[][2] = {
        {"works", "worksheet"},
        {"solve --heur", "solve --heuristic"},
        {"generate --kind kr", "--kind kruskal"},
        {"generate --kind=wi", "--kind=wilson"},
        {"-a left,dij", "left,dijkstra"},
        {"print cornf", "print cornfield"},
        {"lesson isl", "lesson islands"},
        {"grade --task cse", "--task cses1193"},
        {"solve my-o", "solve my-own.txt"},
        {"convert -o my-o", "-o my-own.txt"},
        {"check -- python3 my-o", "python3 my-own.txt"},
    };
    write_text_file("my-own.txt", "");
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        launch_shell(shells[i][0]);
        expect(shells[i][1], "go>");
        for (size_t j = 0; j < COUNT_OF(lines); j++) {
            char keys[99];
            snprintf(keys, sizeof keys, "\025mazewave %s\t", lines[j][0]);
            expect(keys, lines[j][1]);
        }
    }
}

static void run_example(const char *line)
{
    char script[400];
    snprintf(script, sizeof script, "set -e; trap 'echo; echo ended with $?.' EXIT\n%s\n", line);
    launch_shell(script);
    bool has_quit = false;
    for (double deadline = seconds_now() + 60; !strstr(pty_text(pty), "ended with");
         pty_read(pty, 0.1)) {
        assert_true(seconds_now() < deadline);
        if (!has_quit && pty->alternate_screen && strstr(pty_text(pty), "? help")) {
            pty_type(pty, "q");
            has_quit = true;
        }
    }
    pty_wait_for_fate(pty);
    if (!strstr(pty_text(pty), "ended with 0."))
        fail_msg("%s:\n%s", line, pty_text(pty));
}

static void every_example_runs(void **)
{
    static const char *const links[][2] = {{"MAZEWAVE", "run"},
                                           {"PUPIL", "solution"},
                                           {"STARTER", "starter"},
                                           {"STARTER_PY", "starter.py"}};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        const char *target = getenv(links[i][0]);
        assert_true(target && symlink(target, links[i][1]) == 0);
    }
    write_text_file("solution.py", "import os\nos.execv('solution', ['solution'])\n");
    write_text_file("search.py", read_document("assets/starters/search.py"));
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        for (char *line = strtok(read_document(documents[i]), "\n"); line;
             line = strtok(nullptr, "\n")) {
            bool is_in_plan =
                !strncmp(line, "\t*mazewave ", 11) && strstr(documents[i], "teaching");
            line += strspn(line, is_in_plan ? "\t*" : "\t");
            line[is_in_plan ? strcspn(line, "*") : strlen(line)] = '\0';
            bool is_command = !strncmp(line, "mazewave ", 9) && line[strlen(line) - 1] != '.' &&
                              !strchr(line, '*') && strncmp(line, "mazewave - ", 11) != 0;
            if (!is_command && strncmp(line, "./run", 5) != 0 && strncmp(line, "python3 ", 8) != 0)
                continue;
#ifndef HAS_EVERY_FEATURE
            if (strstr(line, "export") || strstr(line, "worksheet") || strstr(line, ".png") ||
                strstr(line, ".html"))
                continue;
#endif
            run_example(line);
            count++;
        }
    assert_true(count > 25);
}

int main(void)
{
    enter_scratch_folder();
    char folder[4096];
    char path[8192];
    assert_non_null(getcwd(folder, sizeof folder));
    snprintf(path, sizeof path, "%s:%s", folder, getenv("PATH"));
    if (symlink(program_path(), "mazewave") != 0)
        return 1;
    setenv("PATH", path, 1);
    setenv("HOME", folder, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_completion_list_the_options_that_are_taken),
        cmocka_unit_test(the_manual_has_every_command_and_option_and_no_other),
        cmocka_unit_test(every_value_that_is_offered_is_taken_and_described),
        PLAYER_TEST(each_shell_completes),
        PLAYER_TEST(every_example_runs),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
