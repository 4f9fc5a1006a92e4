/* What `check` and `grade` hold a program to: the task of --task, and any mazes of the user's own.
 */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "cli/text_file.h"
#include "student/check/exam.h"

/* Zero it, and call assignment_destroy whatever happens. */
struct assignment {
    struct text_file file;
    struct task task;
    struct maze **mazes;
    size_t maze_count, maze_capacity;
};

/* These two report any error. Without files of the user's, the task's own are taken, if it has any.
 */
enum status assignment_load(struct assignment *assignment, const struct options *options);
enum status assignment_add_mazes(struct assignment *assignment, char *const *files, size_t count,
                                 const struct options *options);
void assignment_destroy(struct assignment *assignment);

/* An exam of the program that is yet to be run, for the caller to free. nullptr when memory runs
 * out.
 */
struct exam *assignment_set_exam(const struct assignment *assignment, const struct options *options,
                                 bool gives_score);
