#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/teach/lesson_file.h"
#include "app/teach/teaching.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/printing.h"
#include "cli/publishing.h"
#include "cli/session.h"
#include "cli/text_file.h"
#include "export/paper/handout.h"

static void begin(struct player *player, const void *lesson)
{
    teaching_begin(player, lesson);
}

/* Hands over each scene's maze. Returns false when memory runs out. */
static bool add_scenes(struct playlist *playlist, struct lesson *lesson)
{
    bool stored = true;
    for (size_t i = 0; stored && i < lesson->scene_count; i++) {
        struct lesson_scene *scene = &lesson->scenes[i];
        const char *name = scene->title.text[0] ? scene->title.text : lesson->title.text;
        stored = playlist_add(playlist, (struct playlist_label){.kind = SECTION_OWN, .name = name},
                              scene->maze);
        scene->maze = nullptr;
    }
    return stored;
}

static enum status teach(struct lesson *lesson, const struct options *options)
{
    struct playlist playlist = {};
    enum status status =
        add_scenes(&playlist, lesson)
            ? session_run(&playlist, nullptr, options,
                          (struct session_hooks){.begin = begin, .context = lesson})
            : report_no_memory();
    playlist_destroy(&playlist);
    return status;
}

static enum status publish(struct lesson *lesson, const struct options *options)
{
    struct error error;
    if (!publishing_begin(options, &error))
        return report(nullptr, &error);
    struct web_contents contents = publishing_contents(options);
    contents.lesson = *lesson;
    enum status status = add_scenes(&contents.playlist, lesson)
                             ? publishing_write(&contents, options)
                             : report_no_memory();
    playlist_destroy(&contents.playlist);
    return status;
}

static enum status print(const struct lesson *lesson, const struct options *options)
{
    struct error error;
    struct handout_request handout = {
        lesson, options->display, options->paper, false, printing_begin(options, &error), false};
    struct handout_request key = handout;
    key.is_key = true;
    handout.hides_answers = options->key != nullptr;
    return handout.backend ? printing_write(options, handout_write, &handout, &key)
                           : report(nullptr, &error);
}

/* Away from a terminal, a lesson that is sound is printed, to be copied and changed. */
static enum status open_lesson(struct span text, const char *name, const struct options *options)
{
    struct error error;
    struct lesson lesson = {};
    enum status status = STATUS_OK;
    if (!lesson_read(&lesson, text, options->solve.unit, text_file_find_maze, name, &error))
        status = report(name, &error);
    else if (is_web_page(options->output))
        status = publish(&lesson, options);
    else if (options->output || options->key)
        status = print(&lesson, options);
    else if (isatty(STDOUT_FILENO))
        status = teach(&lesson, options);
    else
        fwrite(text.text, 1, text.length, stdout);
    lesson_destroy(&lesson);
    return status;
}

static enum status run(const struct options *options)
{
    if (options->file_count == 0 && options->output) {
        struct error error;
        error_set(&error, "name the lesson to print; `mazewave lesson` lists the bundled ones");
        return report(nullptr, &error);
    }
    if (options->file_count == 0) {
        for (size_t i = 0; i < lesson_count; i++)
            printf("%-11s %s\n", lessons[i].name, lessons[i].about);
        return STATUS_OK;
    }
    const char *name = options->files[0];
    const struct example *bundled = input_find_bundled(lessons, lesson_count, name);
    struct error error;
    if (!bundled && !input_exists(name)) {
        error_set(
            &error,
            "cannot open it: there is no such file; `mazewave lesson` lists the bundled lessons");
        return report(name, &error);
    }
    struct text_file file;
    enum status status =
        text_file_read(&file, name, bundled, options->read.of[READ_ENCODING], &error)
            ? open_lesson(file.text, name, options)
            : report(name, &error);
    free(file.bytes);
    return status;
}

const struct command lesson_command = {
    .name = "lesson",
    .operands = " [OPTIONS] [NAME|FILE] [-o HANDOUT.pdf|PAGE.html]",
    .summary = "list the lessons, or teach one",
    .help = "Runs a lesson; PageDown and PageUp, or a presenter's clicker, go through it.\n"
            "With no NAME it lists the bundled lessons. `mazewave lesson NAME > FILE` makes\n"
            "a copy to change; mazewave-teaching(7) describes the form. -o prints it as a\n"
            "handout or writes it as a web page; --key adds a teacher's copy.",
    .option_groups = OPTIONS_PLAYER | OPTIONS_ENCODING | OPTIONS_OUTPUT | OPTIONS_SHEETS,
    .max_files = 1,
    .reads_lessons = true,
    .run = run,
};
