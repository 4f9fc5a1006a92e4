#include "app/quiz.h"
#include "cli/command.h"
#include "cli/luck.h"
#include "cli/sitting.h"

struct plan {
    struct lineup lineup;
    uint64_t seed;
};

static void begin(struct player *player, const void *context)
{
    const struct plan *plan = context;
    quiz_begin(player, plan->lineup, plan->seed);
}

/* Small enough for labels on 80 x 24, with loops so that there are choices to make. */
static bool add_own_maze(struct library *library, uint64_t seed, struct error *error)
{
    struct recipe recipe = {generator_named("kruskal", error), 13, 9, seed, 50, FAVOUR_ANY};
    struct maze *maze = generate_maze(&recipe, NULL, error);
    return maze &&
           (library_add(library, (struct shelf_label){.kind = SHELF_OWN, .name = "practice"},
                        maze) ||
            error_no_memory(error));
}

static enum status run(const struct options *options)
{
    struct plan plan = {options->lineup,
                        options->has_seed ? options->recipe.seed : short_seed(luck())};
    struct error error;
    if (!options->has_lineup)
        lineup_parse(&plan.lineup, "left,wave,bfs", &error);
    const char *file = sitting_file(options);
    struct library library = {0};
    enum status status = file || add_own_maze(&library, plan.seed, &error)
                             ? sitting_run(&library, file, options,
                                           (struct opening){.begin = begin, .context = &plan})
                             : report(NULL, &error);
    library_finish(&library);
    return status;
}

const struct command quiz_command = {
    .name = "quiz",
    .operands = " [OPTIONS] [FILE]",
    .summary = "predict what each algorithm does next",
    .help = "Stops a run at moments that matter and asks what comes next. Without -a it asks\n"
            "about left, wave and bfs. A seed gives a maze, unless FILE does, and questions\n"
            "of its own, the same each time. The score stays in the terminal.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_PLAYER | OPTIONS_SEED,
    .max_files = 1,
    .run = run,
};
