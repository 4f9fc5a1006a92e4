#include "cli/assignment.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/input.h"
#include "maze/blocks.h"
#include "student/check/task_reader.h"

enum { DEFAULT_SEED = 1, DEFAULT_TIMEOUT = 2 };

/* How many cases, unless the task or the user says. Each input costs a process, and a score one for
 * each crash too. */
enum { CASES_IN_MANY = 1000, CASES_SCORED = 200, CASES_ONE_BY_ONE = 50 };

static const char *task_name(const struct options *options)
{
    return options->task ? options->task : tasks[0].name;
}

/* The name wins over a file's, which is more likely a program called search or route. */
static const struct example *bundled_task(const char *name)
{
    for (size_t i = 0; i < task_count; i++)
        if (!strcmp(tasks[i].name, name))
            return &tasks[i];
    return nullptr;
}

enum status assignment_load(struct assignment *assignment, const struct options *options)
{
    const char *name = task_name(options);
    const struct example *bundled = bundled_task(name);
    struct task *task = &assignment->task;
    struct error error;
    if (!bundled && !input_exists(name)) {
        char known[100] = "";
        for (size_t i = 0; i < task_count; i++)
            text_add_to_list(known, sizeof known, tasks[i].name);
        error_set(&error, "there is no such task; give a file, or one of %s", known);
        return report(name, &error);
    }
    if (!text_file_read(&assignment->file, name, bundled, nullptr, &error) ||
        !task_read(task, assignment->file.text, &error))
        return report(name, &error);
    task->lineup = options->has_lineup ? options->lineup : task->lineup;
    task->options.diagonal |= options->solve.diagonal;
    task->options.settings = options->solve.settings;
    task->options.unit = options->has_unit ? options->solve.unit : task->options.unit;
    task->has_unit |= options->has_unit;
    /* Python then loses no answers when it has to be stopped. */
    setenv("PYTHONUNBUFFERED", "1", false);
    return task_check(task, &error) ? STATUS_OK : report(name, &error);
}

/* Takes over the maze, and makes it one that the task can write. */
static bool add_maze(struct assignment *assignment, struct maze *maze, struct error *error)
{
    if (maze->kind == MAZE_ROOMS) {
        struct maze *rooms = maze;
        maze = blocks_from_rooms(rooms, error);
        maze_destroy(rooms);
        if (!maze)
            return false;
    }
    struct maze **mazes =
        (struct maze **)array_reserve((void *)assignment->mazes, &assignment->maze_capacity,
                                      assignment->maze_count + 1, sizeof(struct maze *));
    if (!mazes) {
        maze_destroy(maze);
        return error_no_memory(error);
    }
    assignment->mazes = mazes;
    mazes[assignment->maze_count++] = maze;
    if (maze->costs && !task_has_costs(&assignment->task))
        memset(maze->costs, 0, (size_t)maze->height * (size_t)maze->stride);
    if (maze_is_exit(maze, maze->start))
        return error_set(error, "its start is an exit, which a grid cannot show");
    return lineup_accepts(&assignment->task.lineup, maze, error);
}

static enum status add_file(struct assignment *assignment, const char *file,
                            const struct options *options)
{
    struct input input;
    struct error error;
    bool is_added = true;
    input_open(&input, file, options);
    for (struct maze *maze; is_added && (maze = input_next_wanted(&input));)
        is_added = add_maze(assignment, maze, &error);
    enum status status = input_close(&input);
    return is_added ? status : report(input_name(&input), &error);
}

static enum status add_task_mazes(struct assignment *assignment, const struct options *options)
{
    enum status status = STATUS_OK;
    char *place = nullptr;
    char path[PATH_MAX];
    for (char *name = strtok_r(assignment->task.maze_names, ", \t", &place);
         name && status == STATUS_OK; name = strtok_r(nullptr, ", \t", &place))
        status = add_file(assignment, text_file_locate(path, name, task_name(options)), options);
    return status;
}

enum status assignment_add_mazes(struct assignment *assignment, char *const *files, size_t count,
                                 const struct options *options)
{
    enum status status = count == 0 ? add_task_mazes(assignment, options) : STATUS_OK;
    for (size_t i = 0; i < count && status == STATUS_OK; i++)
        status = add_file(assignment, files[i], options);
    return status;
}

void assignment_destroy(struct assignment *assignment)
{
    for (size_t i = 0; i < assignment->maze_count; i++)
        maze_destroy(assignment->mazes[i]);
    free((void *)assignment->mazes);
    free(assignment->file.bytes);
}

struct exam *assignment_set_exam(const struct assignment *assignment, const struct options *options,
                                 bool gives_score)
{
    const struct task *task = &assignment->task;
    struct exam *exam = calloc(1, sizeof *exam);
    if (!exam)
        return nullptr;
    exam->solution =
        (struct solution){.task = task,
                          .command = options->program,
                          .timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT};
    exam->seed = options->has_seed ? options->recipe.seed : DEFAULT_SEED;
    exam->mazes = assignment->mazes;
    exam->gives_score = gives_score;
    size_t usual = !task->has_many_mazes ? CASES_ONE_BY_ONE
                   : gives_score         ? CASES_SCORED
                                         : CASES_IN_MANY;
    exam->case_count = options->cases     ? options->cases
                       : task->case_count ? task->case_count
                                          : usual;
    if (exam->mazes && (!options->cases || options->cases > assignment->maze_count))
        exam->case_count = assignment->maze_count;
    return exam;
}
