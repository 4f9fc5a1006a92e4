#include "support/program.h"

#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

extern char **environ;

const char *program_path(void)
{
    const char *path = getenv("MAZEWAVE");
    assert_non_null(path);
    return path;
}

static const char *take_text(FILE *file, char **text)
{
    off_t size = lseek(fileno(file), 0, SEEK_END);
    assert_true(size >= 0);
    free(*text);
    *text = calloc(size + 1, 1);
    assert_int_equal(pread(fileno(file), *text, size, 0), size);
    fclose(file);
    return *text;
}

static struct finished run(const char *const *command, const char *input, int output)
{
    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    assert_true(streams[0] && streams[1] && streams[2]);
    fputs(input ? input : "", streams[STDIN_FILENO]);
    assert_int_equal(fseek(streams[STDIN_FILENO], 0, SEEK_SET), 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++)
        posix_spawn_file_actions_adddup2(
            &actions, i == STDOUT_FILENO && output >= 0 ? output : fileno(streams[i]), i);
    pid_t child = 0;
    assert_int_equal(posix_spawn(&child, command[0], &actions, nullptr, (char **)command, environ),
                     0);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    fclose(streams[STDIN_FILENO]);
    static char *out;
    static char *err;
    return (struct finished){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                             take_text(streams[STDOUT_FILENO], &out),
                             take_text(streams[STDERR_FILENO], &err)};
}

struct finished program_run(const char *const *arguments, const char *input, int output)
{
    const char *command[32] = {program_path()};
    for (size_t i = 0; arguments[i]; i++)
        command[i + 1] = arguments[i];
    return run(command, input, output);
}

struct finished shell_run(const char *line)
{
    return run((const char *[]){"/bin/sh", "-c", line, nullptr}, nullptr, -1);
}

static char scratch[] = "/tmp/mazewave-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

static void remove_scratch_folder(void)
{
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void enter_scratch_folder(void)
{
    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        abort();
    setenv("XDG_STATE_HOME", scratch, 1);
    atexit(remove_scratch_folder);
}

void write_file(const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text_file(const char *name, const char *text)
{
    write_file(name, text, strlen(text));
}

const char *read_text_file(const char *name)
{
    static char text[4096];
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}
