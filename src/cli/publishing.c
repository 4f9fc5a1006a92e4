#include "cli/publishing.h"

#include <strings.h>

#include "base/path.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/whole_files.h"
#include "web/page_file.h"

bool is_web_page(const char *path)
{
    const char *extension = path ? strrchr(path, '.') : nullptr;
    return extension && (!strcasecmp(extension, ".html") || !strcasecmp(extension, ".htm"));
}

static bool check_name(const char *path, const struct options *options, struct error *error)
{
    return !would_overwrite(path, options_first_file(options)) ||
           error_set(error, "'%s' is the input itself; give the page another name", path);
}

bool publishing_begin(const struct options *options, struct error *error)
{
    const char *key = options->key;
    if (key && !is_web_page(key))
        return error_set(error, "the key to a web page is one too; end '%s' in .html", key);
    if (key && is_same_file(options->output, key))
        return error_set(error, "the page and the key need a name each, not both '%s'", key);
    return check_name(options->output, options, error) &&
           (!key || check_name(key, options, error)) && page_file_is_supported(error);
}

struct web_contents publishing_contents(const struct options *options)
{
    return (struct web_contents){.opening = {.lineup = options->lineup,
                                             .solve = options->solve,
                                             .viewpoint.display = options->display}};
}

enum status publishing_add_input(struct web_contents *contents, const struct options *options)
{
    enum status status = STATUS_OK;
    long number = 0;
    struct maze *maze = input_one_maze(options, &number, &status);
    if (!maze)
        return status;
    const char *file = options_first_file(options);
    const struct example *example = input_find_bundled(examples, example_count, file);
    struct words about = {};
    if (number > 0)
        words_add(&about, "maze %ld", number);
    struct playlist_label label = {.kind = SECTION_OWN,
                                   .name = strcmp(file, "-") ? file_name_of(file) : "Maze",
                                   .about = example ? example->about : about.text};
    return playlist_add(&contents->playlist, label, maze) ? STATUS_OK : report_no_memory();
}

static enum status add_example(struct playlist *playlist, const struct example *example)
{
    struct input input;
    input_open_example(&input, example);
    struct maze *maze = input_next(&input);
    struct playlist_label label = {SECTION_EXAMPLE, example->name, .about = example->about};
    bool is_stored = !maze || playlist_add(playlist, label, maze);
    enum status status = input_close(&input);
    return is_stored ? status : report_no_memory();
}

enum status publishing_write(struct web_contents *contents, const struct options *options)
{
    enum status status = STATUS_OK;
    for (size_t i = 0; i < example_count && status == STATUS_OK; i++)
        status = add_example(&contents->playlist, &examples[i]);
    struct web_contents key = *contents;
    key.has_notes = true;
    const struct whole_file files[] = {{options->output, false, page_file_write, contents},
                                       {options->key, false, page_file_write, &key}};
    return status == STATUS_OK ? whole_files_write(files, options->key ? 2 : 1) : status;
}
