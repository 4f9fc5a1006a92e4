#include "app/teach/quiz.h"
#include "cli/command.h"
#include "cli/session.h"
#include "generate/generate.h"

struct quiz_request {
    struct lineup lineup;
    uint64_t seed;
};

static void begin(struct player *player, const void *context)
{
    const struct quiz_request *request = context;
    quiz_begin(player, request->lineup, request->seed);
}

/* Small enough for labels on 80 x 24, with loops so that there are choices to make. */
static bool add_own_maze(struct playlist *playlist, uint64_t seed, struct error *error)
{
    struct recipe recipe = {generator_named("kruskal", error), 13, 9, seed, 50, FAVOUR_ANY};
    struct maze *maze = generate_maze(&recipe, NULL, error);
    return maze &&
           (playlist_add(playlist, (struct playlist_label){.kind = SECTION_OWN, .name = "practice"},
                         maze) ||
            error_no_memory(error));
}

static enum status run(const struct options *options)
{
    struct quiz_request request = {options->lineup, options->has_seed ? options->recipe.seed
                                                                      : short_seed(fresh_seed())};
    struct error error;
    if (!options->has_lineup)
        lineup_parse(&request.lineup, "left,wave,bfs", &error);
    const char *file = session_file(options);
    struct playlist playlist = {0};
    enum status status =
        file || add_own_maze(&playlist, request.seed, &error)
            ? session_run(&playlist, file, options,
                          (struct session_hooks){.begin = begin, .context = &request})
            : report(NULL, &error);
    playlist_destroy(&playlist);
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
