/* Users' text in a CSV file. */
#pragma once

#include <stdio.h>

/* Quoted as need be, and in a form that no spreadsheet takes for a formula. A path stays the same
 * path. */
void csv_put_text(const char *text, FILE *stream);
void csv_put_path(const char *path, FILE *stream);
