#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "app/teach/lesson_file.h"
#include "app/teach/teaching.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/printing.h"
#include "cli/session.h"
#include "export/paper/handout.h"
#include "format/source.h"

/* A file is looked for beside the lesson first. */
static struct maze *find_maze(const char *name, const void *lesson_path, struct error *error)
{
    const char *path = lesson_path;
    char beside[PATH_MAX];
    snprintf(beside, sizeof beside, "%.*s%s", name[0] == '/' ? 0 : (int)(file_name_of(path) - path),
             path, name);
    struct error cause;
    struct maze *maze = input_first_maze(access(beside, F_OK) == 0 ? beside : name, &cause);
    if (!maze && cause.line > 0)
        error_set(error, "%s:%ld: %s", name, cause.line, cause.text);
    else if (!maze)
        error_set(error, "%s: %s", name, cause.text);
    return maze;
}

static void begin(struct player *player, const void *lesson)
{
    teaching_begin(player, lesson);
}

static enum status teach(struct lesson *lesson, const struct options *options)
{
    struct playlist playlist = {0};
    bool stored = true;
    for (size_t i = 0; stored && i < lesson->scene_count; i++) {
        struct lesson_scene *scene = &lesson->scenes[i];
        const char *name = scene->title.text[0] ? scene->title.text : lesson->title.text;
        stored = playlist_add(&playlist, (struct playlist_label){.kind = SECTION_OWN, .name = name},
                              scene->maze);
        scene->maze = NULL;
    }
    enum status status =
        stored ? session_run(&playlist, NULL, options,
                             (struct session_hooks){.begin = begin, .context = lesson})
               : report_no_memory();
    playlist_destroy(&playlist);
    return status;
}

static enum status print(const struct lesson *lesson, const struct options *options)
{
    struct error error;
    struct handout_request handout = {lesson, options->display, options->paper, false,
                                      printing_begin(options, &error)};
    struct handout_request key = handout;
    key.is_key = true;
    return handout.backend ? printing_write(options, handout_write, &handout, &key)
                           : report(NULL, &error);
}

/* Away from a terminal, a lesson that is sound is printed, to be copied and changed. */
static enum status open_lesson(struct source *source, const char *name,
                               const struct options *options)
{
    struct error error;
    struct span text;
    struct lesson lesson = {0};
    enum status status = STATUS_OK;
    if (!stream_decode_from(&source->stream, options->read.of[READ_ENCODING], &error) ||
        !source_start(source, &error) || !source_expect_text(source, &error) ||
        !source_take_all(source, true, &text, &error) ||
        !lesson_read(&lesson, text, options->solve.unit, find_maze, name, &error))
        status = report(name, &error);
    else if (options->output || options->key)
        status = print(&lesson, options);
    else if (isatty(STDOUT_FILENO))
        status = teach(&lesson, options);
    else
        fwrite(text.text, 1, text.length, stdout);
    lesson_destroy(&lesson);
    source_finish(source);
    return status;
}

static enum status run(const struct options *options)
{
    if (options->file_count == 0 && options->output) {
        struct error error;
        error_set(&error, "name the lesson to print; `mazewave lesson` lists the bundled ones");
        return report(NULL, &error);
    }
    if (options->file_count == 0) {
        for (size_t i = 0; i < lesson_count; i++)
            printf("%-11s %s\n", lessons[i].name, lessons[i].about);
        return STATUS_OK;
    }
    const char *name = options->files[0];
    const struct example *bundled = input_find_bundled(lessons, lesson_count, name);
    int descriptor = bundled ? -1 : open(name, O_RDONLY | O_CLOEXEC);
    if (!bundled && descriptor < 0) {
        struct error error;
        error_set(&error, "cannot open it: %s; `mazewave lesson` lists the bundled lessons",
                  strerror(errno));
        return report(name, &error);
    }
    struct source source = {.stream.descriptor = descriptor};
    if (bundled)
        source.stream.unread = (struct span){bundled->text, strlen(bundled->text)};
    enum status status = open_lesson(&source, name, options);
    if (descriptor >= 0)
        close(descriptor);
    return status;
}

const struct command lesson_command = {
    .name = "lesson",
    .operands = " [OPTIONS] [NAME|FILE] [-o HANDOUT.pdf]",
    .summary = "list the lessons, or teach one",
    .help = "Runs a lesson; PageDown and PageUp, or a presenter's clicker, go through it.\n"
            "With no NAME it lists the bundled lessons. `mazewave lesson NAME > FILE` makes\n"
            "a copy to change; mazewave-teaching(7) describes the form. -o prints it as a\n"
            "handout, and --key as a teacher's copy with the notes.",
    .option_groups = OPTIONS_PLAYER | OPTIONS_ENCODING | OPTIONS_OUTPUT | OPTIONS_SHEETS,
    .max_files = 1,
    .reads_lessons = true,
    .run = run,
};
