#include "cli/printing.h"

#include <string.h>

#include "base/path.h"
#include "export/medium.h"

static bool check_name(const char *path, const struct options *options, struct error *error)
{
    if (options->file_count > 0 && would_overwrite(path, options->files[0]))
        return error_set(error, "'%s' is the input itself; give the PDF another name", path);
    return !strcmp(path, "-") || medium_of(path) == medium_of(".pdf") ||
           error_set(error, "pages to print are PDF files; end '%s' in .pdf", path);
}

const struct backend *printing_begin(const struct options *options, struct error *error)
{
    if (!options->output || !*options->output) {
        error_set(error, "give a file to write: -o sheets.pdf");
        return nullptr;
    }
    if (options->key && is_same_file(options->output, options->key)) {
        error_set(error, "the sheets and the key need a name each, not both '%s'", options->key);
        return nullptr;
    }
    bool are_good = check_name(options->output, options, error) &&
                    (!options->key || check_name(options->key, options, error));
    return are_good ? medium_load(medium_of(".pdf"), error) : nullptr;
}

enum status printing_write(const struct options *options,
                           bool (*write)(FILE *, void *, struct error *), void *pages, void *key)
{
    const struct whole_file files[] = {{options->output, true, write, pages},
                                       {options->key, true, write, key}};
    return whole_files_write(files, options->key ? 2 : 1);
}
