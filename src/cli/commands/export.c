#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/publishing.h"
#include "cli/whole_files.h"
#include "export/picture.h"

static bool choose_medium(const struct options *options, const struct medium **medium,
                          struct error *error)
{
    const char *path = options->output;
    if (!path || !*path)
        return error_set(error,
                         "export needs a file to write: -o OUT.svg, .png, .pdf, .gif or .html");
    *medium = medium_of(strcmp(path, "-") ? path : ".svg");
    if (!*medium)
        return error_set(
            error, "cannot tell what '%s' should be; end it in .svg, .png, .pdf, .gif or .html",
            path);
    if (would_overwrite(path, options_first_file(options)))
        return error_set(error, "'%s' is the input itself; give the picture another name", path);
    return true;
}

/* A page is there to be played, so without --step it opens at the beginning. */
static enum status publish(const struct options *options)
{
    struct error error;
    if (!publishing_begin(options, &error))
        return report(nullptr, &error);
    struct web_contents contents = publishing_contents(options);
    contents.opening.step = options->step == TIMELINE_END ? 0 : options->step;
    contents.opening.viewpoint.explains = options->queue;
    enum status status = publishing_add_input(&contents, options);
    if (status == STATUS_OK)
        status = publishing_write(&contents, options);
    playlist_destroy(&contents.playlist);
    return status;
}

static enum status draw(const struct options *options)
{
    struct picture_request request = {
        .lineup = options->lineup,
        .options = options->solve,
        .display = options->display,
        .has_rulers = options->rulers,
        .has_queues = options->queue,
        .step = options->step,
        .progress = progress_show,
    };
    struct error error;
    if (choose_medium(options, &request.medium, &error))
        request.backend = medium_load(request.medium, &error);
    if (!request.backend)
        return report(nullptr, &error);

    enum status status = STATUS_OK;
    struct maze *maze = input_one_maze(options, &request.number, &status);
    const char *file = options_first_file(options);
    request.maze = maze;
    request.name = strcmp(file, "-") ? file_name_of(file) : "Maze";
    if (maze)
        status = whole_files_write(&(struct whole_file){options->output, !request.medium->is_text,
                                                        picture_write, &request},
                                   1);
    maze_destroy(maze);
    return status;
}

static enum status run(const struct options *options)
{
    return is_web_page(options->output) ? publish(options) : draw(options);
}

const struct command export_command = {
    .name = "export",
    .operands = " [OPTIONS] [FILE] -o OUT",
    .summary = "make a picture, an animation or a web page",
    .help = "Draws the algorithms side by side, with their counts, labels and a legend. A\n"
            "name that ends in .svg, .png or .pdf gives one step; .gif gives the whole run,\n"
            "looping; .html gives a web page that holds the player. Standard output gets SVG.",
    .option_groups = OPTIONS_READING | OPTIONS_QUERY | OPTIONS_SOLVING | OPTIONS_OUTPUT |
                     OPTIONS_PICTURE | OPTIONS_UNIT | OPTIONS_LABELS,
    .max_files = 1,
    .run = run,
};
