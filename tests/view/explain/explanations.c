/* What holds for the explanation of every algorithm. */
#include <ctype.h>

#include "solve/runs.h"
#include "view/explain/explanation.h"

enum { CASES = 400, SIDE = 60 };

static bool is_plain(const char *text, size_t longest)
{
    for (const char *letter = text; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            return false;
    return *text && strlen(text) <= longest;
}

static void titles_and_pseudocode_fit_their_places(void **)
{
    for (size_t i = 0; i < algorithm_count; i++) {
        const struct explanation *explanation = explanation_of(algorithms[i]);
        assert_true(is_plain(title_of(algorithms[i]), 13) && is_plain(explanation->about, 44));
        for (int line = 0; line < PSEUDOCODE_LINES && explanation->pseudocode[line]; line++)
            assert_true(is_plain(explanation->pseudocode[line], PSEUDOCODE_WIDTH));
    }
}

static void check_reason(const struct explanation *explanation, struct event event)
{
    struct reason reason = explanation->reasons[event.reason];
    assert_non_null(reason.sentence);
    assert_true(is_plain(reason.sentence, 100) && islower(reason.sentence[0]));
    assert_null(strpbrk(reason.sentence, "0123456789."));
    assert_in_range(reason.line, 0, PSEUDOCODE_LINES - 1);
    assert_true(explanation->pseudocode[reason.line] &&
                is_plain(explanation->pseudocode[reason.line], PSEUDOCODE_WIDTH));
}

static void every_event_has_a_sentence_and_a_line(void **)
{
    for (size_t i = 0; i < algorithm_count; i++) {
        const struct explanation *explanation = explanation_of(algorithms[i]);
        struct solver *solver = solver_create(algorithms[i]);
        struct random random = {1};
        for (int n = 0; explanation->reasons && n < CASES; n++) {
            struct maze *maze = varied_maze(&random, n % 4 ? 8 : SIDE);
            struct run run = {.algorithm = algorithms[i], .options = random_options(&random)};
            assert_true(solver_begin(solver, maze, run.options));
            for (struct event event = {}; event.kind != EVENT_END;) {
                event = next_event(solver);
                check_reason(explanation_of_run(&run), event);
            }
            maze_destroy(maze);
        }
        solver_destroy(solver);
    }
}

static void a_copy_of_an_algorithm_has_its_explanation(void **)
{
    for (size_t i = 0; i < algorithm_count; i++) {
        struct algorithm copy = *algorithms[i];
        assert_ptr_equal(explanation_of(&copy), explanation_of(algorithms[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(titles_and_pseudocode_fit_their_places),
        cmocka_unit_test(every_event_has_a_sentence_and_a_line),
        cmocka_unit_test(a_copy_of_an_algorithm_has_its_explanation),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
