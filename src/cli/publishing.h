/* -o NAME.html: the player as a web page, for the commands that can write one. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "web/contents.h"

/* `path` may be nullptr. */
bool is_web_page(const char *path);

/* Call this before any long work. It checks the names, and that this build can make a page. */
bool publishing_begin(const struct options *options, struct error *error);

/* Step 0, with the algorithms and the settings that the options give. */
struct web_contents publishing_contents(const struct options *options);

/* Reads FILE, and makes its maze the one that the page opens at. Reports any error. */
enum status publishing_add_input(struct web_contents *contents, const struct options *options);

/* Adds the examples, and writes the page; with --key, also one that has the teacher's notes.
 * Reports any error. */
enum status publishing_write(struct web_contents *contents, const struct options *options);
