/* Looking into what the program wrote. */
#pragma once

#include <dirent.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "support/program.h"
#include "support/test.h"

extern char **environ;

/* Valid until the next call. */
static inline const char *whole_file(const char *name, size_t *size)
{
    static char bytes[1 << 21];
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    size_t count = fread(bytes, 1, sizeof bytes - 1, file);
    fclose(file);
    bytes[count] = '\0';
    if (size)
        *size = count;
    return bytes;
}

/* Pages are parted by form feeds. */
static inline const char *pdf_text(const char *name)
{
    const char *command[] = {"pdftotext", "-layout", name, "pdf.txt", nullptr};
    pid_t child = 0;
    int status = 0;
    assert_int_equal(posix_spawnp(&child, command[0], nullptr, nullptr, (char **)command, environ),
                     0);
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    return whole_file("pdf.txt", nullptr);
}

static inline int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static inline int files_here(void)
{
    DIR *folder = opendir(".");
    assert_non_null(folder);
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static inline void assert_refused(struct finished run, const char *reason)
{
    assert_int_equal(run.status, 2);
    assert_contains(run.err, reason);
}
