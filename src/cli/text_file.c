#include "cli/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/input.h"
#include "format/source.h"

static bool take_text(struct text_file *file, struct source *source, const char *encoding,
                      struct error *error)
{
    if (!stream_decode_from(&source->stream, encoding, error) || !source_start(source, error) ||
        !source_expect_text(source, error) || !source_read_ahead(source, LARGEST_TEXT_FILE, error))
        return false;
    struct span text = source_held(source);
    if (text.length > LARGEST_TEXT_FILE)
        return error_set(error, "it is over the limit of %d MiB", LARGEST_TEXT_FILE >> 20);
    if (span_count(text, "\n") > MOST_TEXT_LINES)
        return error_set(error, "it is over the limit of %d lines", MOST_TEXT_LINES);
    if (!(file->bytes = malloc(text.length + 1)))
        return error_no_memory(error);
    file->text = (struct span){
        text.length ? memcpy(file->bytes, text.text, text.length) : file->bytes, text.length};
    file->bytes[text.length] = '\0';
    return true;
}

bool text_file_read(struct text_file *file, const char *name, const struct example *bundled,
                    const char *encoding, struct error *error)
{
    *file = (struct text_file){};
    bool is_opened = !bundled && strcmp(name, "-") != 0;
    struct source source = {.stream.descriptor = is_opened ? open(name, O_RDONLY | O_CLOEXEC)
                                                 : bundled ? -1
                                                           : STDIN_FILENO};
    if (is_opened && source.stream.descriptor < 0)
        return error_set(error, "cannot open it: %s", strerror(errno));
    if (bundled)
        source.stream.unread = (struct span){bundled->text, strlen(bundled->text)};
    bool is_read = take_text(file, &source, encoding, error);
    source_finish(&source);
    if (is_opened)
        close(source.stream.descriptor);
    return is_read;
}

const char *text_file_locate(char beside[static PATH_MAX], const char *name, const char *path)
{
    snprintf(beside, PATH_MAX, "%.*s%s", name[0] == '/' ? 0 : (int)(file_name_of(path) - path),
             path, name);
    return access(beside, F_OK) == 0 ? beside : name;
}

struct maze *text_file_find_maze(const char *name, const void *path_of_file, struct error *error)
{
    char beside[PATH_MAX];
    struct error cause;
    struct maze *maze = input_first_maze(text_file_locate(beside, name, path_of_file), &cause);
    if (!maze && cause.line > 0)
        error_set(error, "%s:%ld: %s", name, cause.line, cause.text);
    else if (!maze)
        error_set(error, "%s: %s", name, cause.text);
    return maze;
}
