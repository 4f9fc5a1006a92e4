#include "student/process/input_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char HOLE[] = "{}", SUFFIX[] = ".txt";

bool input_file_is_wanted(char *const *command)
{
    while (*command && !strstr(*command, HOLE))
        command++;
    return *command != nullptr;
}

/* Returns nullptr when memory runs out. */
static char *fill_holes(const char *word, const char *path)
{
    char *filled = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&filled, &size);
    if (!stream)
        return nullptr;
    for (const char *hole; (hole = strstr(word, HOLE)); word = hole + strlen(HOLE))
        fprintf(stream, "%.*s%s", (int)(hole - word), word, path);
    fputs(word, stream);
    if (fclose(stream) == 0)
        return filled;
    free(filled);
    return nullptr;
}

static bool write_input(struct input_file *file, struct span input, struct error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    snprintf(file->path, sizeof file->path, "%s/maze-XXXXXX%s", folder, SUFFIX);
    int descriptor = mkstemps(file->path, (int)strlen(SUFFIX));
    if (descriptor < 0)
        *file->path = '\0';
    bool is_written =
        descriptor >= 0 && write(descriptor, input.text, input.length) == (ssize_t)input.length;
    if (!is_written)
        error_set(error, "cannot write a file for {} in %.200s: %s", folder, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return is_written;
}

bool input_file_create(struct input_file *file, char *const *command, struct span input,
                       struct error *error)
{
    size_t count = 0;
    while (command[count])
        count++;
    if (!(file->command = (char **)calloc(count + 1, sizeof(char *))))
        return error_no_memory(error);
    if (!write_input(file, input, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!(file->command[i] = fill_holes(command[i], file->path)))
            return error_no_memory(error);
    return true;
}

void input_file_destroy(struct input_file *file)
{
    if (*file->path)
        unlink(file->path);
    for (char **word = file->command; word && *word; word++)
        free(*word);
    free((void *)file->command);
}
