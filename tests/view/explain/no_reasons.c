/* Reasons are optional, both in an explanation and in a method's events. Every algorithm is
 * recorded and narrated without them. */
#include "replay/timeline.h"
#include "support/mazes.h"
#include "support/test.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"

/* These stand in for the real ones, which the linker then leaves out. */
const struct explanation *explanation_of(const struct algorithm *)
{
    static const struct explanation bare = {.reasons = nullptr};
    return &bare;
}

const struct explanation *explanation_of_run(const struct run *run)
{
    return explanation_of(run_algorithm(run));
}

static void narrate(const struct run *run)
{
    const struct narrator *narrator = presenter_of(run).narrator;
    struct words sentence = {};
    narrator->sentence(run, run_step(run), &sentence);
    assert_non_null(strchr(sentence.text, '.'));
    if (algorithms[run_algorithm(run)->id]->method->gives_reasons)
        assert_int_equal(narrator->lines(run), 0);
}

static void play(const struct algorithm *algorithm, const struct maze *maze)
{
    struct timeline *timeline =
        timeline_create(maze, &(struct lineup){{{.algorithm = algorithm}}, 1},
                        (struct solve_options){}, TIMELINE_MEMORY_CAP);
    assert_non_null(timeline);
    narrate(&timeline->runs[0]);
    while (!timeline_is_at_end(timeline)) {
        timeline_next_detail(timeline);
        while (timeline_is_travelling(timeline))
            timeline_work(timeline);
        narrate(&timeline->runs[0]);
    }
    assert_int_not_equal(run_outcome(&timeline->runs[0]), OUTCOME_UNKNOWN);
    timeline_destroy(timeline);
}

static void every_algorithm_plays_without_reasons(void **)
{
    struct random random = {1};
    for (int n = 0; n < 60; n++) {
        struct maze *maze = random_maze(&random, 10);
        for (size_t i = 0; i < algorithm_count; i++) {
            play(algorithms[i], maze);

            struct method silent = *algorithms[i]->method;
            silent.gives_reasons = false;
            struct algorithm algorithm = *algorithms[i];
            algorithm.method = &silent;
            play(&algorithm, maze);
        }
        maze_destroy(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_algorithm_plays_without_reasons)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
