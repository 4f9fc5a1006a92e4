/* The fields that say what runs and how it is shown. They are named like the options. */
#pragma once

#include "solve/lineup.h"
#include "view/board/labels.h"
#include "web/kept_answer.h"
#include "web/query.h"

void query_solve_options(struct query *query, struct solve_options *options);
void query_display(struct query *query, enum label_kind *labels, bool *fog);

/* As in -a; it may be empty. An answer is `@`, and has its text in a field of its own. Reading adds
 * it to `answers`, or refuses it if that is nullptr. */
void query_lineup(struct query *query, const char *name, struct lineup *lineup,
                  struct kept_answer **answers, struct solve_options options);
