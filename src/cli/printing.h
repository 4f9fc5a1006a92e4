/* What the commands that make pages to print have in common: -o, and --key for a second file. */
#pragma once

#include "cli/options.h"
#include "cli/whole_files.h"

/* Checks the names, and loads the back end. Returns nullptr once it has set the error. */
const struct backend *printing_begin(const struct options *options, struct error *error);

/* Writes both files, or the first alone if no key is wanted. */
enum status printing_write(const struct options *options,
                           bool (*write)(FILE *, void *, struct error *), void *pages, void *key);
