/* What holds for every kind of maze, at every size. */
#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/random.h"
#include "generate/survey.h"

static void for_many_recipes(void (*check)(struct recipe recipe))
{
    static const struct point larger[] = {{40, 40}, {41, 23}, {600, 3}, {4, 301}, {701, 6}};
    struct random random = {1};
    for (size_t kind = 0; kind < generator_count; kind++)
        for (size_t i = 0; i < 100 + COUNT_OF(larger); i++) {
            struct point size =
                i < 100 ? (struct point){3 + (int)i % 10, 3 + (int)i / 10} : larger[i - 100];
            for (int braid_percent = 0; braid_percent <= 100; braid_percent += 50) {
                struct recipe recipe =
                    recipe_for(generators[kind].name, size.x, size.y, random_next(&random));
                recipe.braid_percent = braid_percent;
                if (random_below(&random, 60) == 0)
                    recipe.favour =
                        (enum favour)random_between(&random, FAVOUR_LEFT, FAVOUR_NEITHER);
                check(recipe);
            }
        }
}

static int borders_touched(const struct maze *maze, struct point at)
{
    return (at.x == 0) + (at.y == 0) + (at.x == maze->width - 1) + (at.y == maze->height - 1);
}

static int count_reachable(const struct maze *maze)
{
    struct point *queue = calloc((size_t)maze->width * maze->height, sizeof *queue);
    bool *seen = calloc(maze->height, maze->stride);
    assert_true(queue && seen);
    int count = 0;
    queue[count++] = maze->start;
    seen[maze_index(maze, maze->start)] = true;
    for (int i = 0; i < count; i++)
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            struct point next = neighbour(queue[i], side);
            assert_int_equal(maze_is_open(maze, queue[i], side), maze_is_floor(maze, next));
            if (maze_is_floor(maze, next) && !seen[maze_index(maze, next)]) {
                seen[maze_index(maze, next)] = true;
                queue[count++] = next;
            }
        }
    free(queue);
    free(seen);
    return count;
}

static void check_rules(struct recipe recipe)
{
    struct maze *maze = make(recipe, nullptr);
    struct point start = maze->start;
    struct point exit = maze->first_exit;
    assert_true(maze->width == recipe.width && maze->height == recipe.height);
    assert_int_equal(maze->exit_count, 1);
    assert_int_equal(borders_touched(maze, start), 1);
    assert_int_equal(borders_touched(maze, exit), 1);
    assert_true(abs(start.x - exit.x) + abs(start.y - exit.y) >= 2);

    int floor = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        struct point at = nth_cell(maze, i);
        floor += maze_is_floor(maze, at);
        assert_int_equal(maze_is_exit(maze, at), same_point(at, exit));
        assert_in_range(maze_cost(maze, at), 1, recipe.generator->has_costs ? 9 : 1);
        if (borders_touched(maze, at))
            assert_int_equal(maze_is_floor(maze, at),
                             same_point(at, start) || same_point(at, exit));
    }
    assert_int_equal(count_reachable(maze), floor);
    assert_true(squares(maze, "left") >= squares(maze, "wave"));
    assert_true(squares(maze, "right") >= squares(maze, "wave"));
    maze_destroy(maze);
}

static void every_maze_obeys_the_rules_of_poj_3083(void **)
{
    for_many_recipes(check_rules);
}

static void replay(const struct journal *journal, struct maze *maze)
{
    assert_true(journal->count > 0 && journal->changes[0].step == 0);
    for (size_t i = 0; i < journal->count; i++) {
        const struct change *change = &journal->changes[i];
        const struct change *before = i ? change - 1 : change;
        assert_in_range(change->step, before->step, before->step + 1);
        assert_true(change->step > before->step || change->reason == before->reason);
        assert_in_range(strlen(change->reason), 1, 130);
        assert_true(maze_contains(maze, change->at));
        assert_int_not_equal(maze_is_floor(maze, change->at), change->digs);
        maze->cells[maze_index(maze, change->at)] ^= CELL_FLOOR;
    }
}

static void check_journal(struct recipe recipe)
{
    struct error error;
    struct journal journal = {};
    struct maze *plain = make(recipe, nullptr);
    struct maze *recorded = make(recipe, &journal);
    struct maze *replayed = maze_create(MAZE_BLOCKS, recipe.width, recipe.height, &error);
    replay(&journal, replayed);
    assert_true(same_point(recorded->start, plain->start));
    for (int i = 0; i < plain->width * plain->height; i++) {
        struct point at = nth_cell(plain, i);
        assert_int_equal(maze_cell(recorded, at), maze_cell(plain, at));
        assert_int_equal(maze_cost(recorded, at), maze_cost(plain, at));
        assert_int_equal(maze_is_floor(replayed, at), maze_is_floor(plain, at));
    }
    maze_destroy(plain);
    maze_destroy(recorded);
    maze_destroy(replayed);
    free(journal.changes);
}

static void the_journal_replays_to_the_maze_and_does_not_alter_it(void **)
{
    for_many_recipes(check_journal);
}

static void the_ends_are_far_apart_and_on_any_sides(void **)
{
    bool met[DIRECTION_COUNT][DIRECTION_COUNT] = {};
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct maze *maze = make(recipe_for("backtracker", 21, 21, seed), nullptr);
        struct point start = maze->start;
        struct point exit = maze->first_exit;
        assert_true(abs(start.x - exit.x) + abs(start.y - exit.y) >= 21);
        met[__builtin_ctz(maze_cell(maze, start))][__builtin_ctz(maze_cell(maze, exit))] = true;
        maze_destroy(maze);
    }
    for (enum direction from = NORTH; from < DIRECTION_COUNT; from++)
        for (enum direction to = NORTH; to < DIRECTION_COUNT; to++)
            assert_int_equal(met[from][to], from != to);
}

static void a_favour_beats_every_one_of_twenty_plain_mazes(void **)
{
    for (size_t kind = 0; kind < generator_count; kind++)
        for (enum favour favour = FAVOUR_LEFT; favour <= FAVOUR_NEITHER; favour++) {
            struct recipe recipe = recipe_for(generators[kind].name, 21, 20, 100);
            recipe.favour = favour;
            double favoured = margin(recipe, favour);
            recipe.favour = FAVOUR_ANY;
            for (recipe.seed = 0; recipe.seed < 20; recipe.seed++)
                assert_true(favoured > margin(recipe, favour));
        }
}

static void a_favour_never_does_worse_than_the_plain_maze_of_its_seed(void **)
{
    for (int seed = 0; seed < 24; seed++) {
        struct recipe recipe =
            recipe_for(generators[seed % generator_count].name, 5 + seed, 7, seed);
        enum favour favour = FAVOUR_LEFT + seed % 3;
        double plain = margin(recipe, favour);
        recipe.favour = favour;
        assert_true(margin(recipe, favour) >= plain);
    }
}

static void the_ends_alone_win_a_margin_on_a_maze_too_large_to_carve_twice(void **)
{
    struct recipe recipe = recipe_for("kruskal", 901, 900, 1);
    recipe.favour = FAVOUR_RIGHT;
    assert_true(margin(recipe, FAVOUR_RIGHT) > 3);
}

static void a_bad_recipe_is_refused_with_advice(void **)
{
    const struct {
        struct recipe recipe;
        const char *advice;
    } cases[] = {
        {{generators, 2, 9, 0, 0, FAVOUR_ANY}, "3 or more"},
        {{generators, 9, LONG_MIN, 0, 0, FAVOUR_ANY}, "3 or more"},
        {{generators, 20001, 3, 0, 0, FAVOUR_ANY}, "too large"},
        {{generators, 10001, 10000, 0, 0, FAVOUR_ANY}, "too large"},
        {{generators, LONG_MAX, LONG_MAX, 0, 0, FAVOUR_LEFT}, "too large"},
        {{generators, 9, 9, 0, -1, FAVOUR_ANY}, "0 to 100"},
        {{generators, 9, 9, 0, 101, FAVOUR_ANY}, "0 to 100"},
    };
    struct error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(generate_maze(&cases[i].recipe, nullptr, &error));
        assert_contains(error.text, cases[i].advice);
    }
    assert_null(generator_named("eller", &error));
    for (size_t kind = 0; kind < generator_count; kind++) {
        assert_contains(error.text, generators[kind].name);
        assert_in_range(strlen(generators[kind].about), 1, 52);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_obeys_the_rules_of_poj_3083),
        cmocka_unit_test(the_journal_replays_to_the_maze_and_does_not_alter_it),
        cmocka_unit_test(the_ends_are_far_apart_and_on_any_sides),
        cmocka_unit_test(a_favour_beats_every_one_of_twenty_plain_mazes),
        cmocka_unit_test(a_favour_never_does_worse_than_the_plain_maze_of_its_seed),
        cmocka_unit_test(the_ends_alone_win_a_margin_on_a_maze_too_large_to_carve_twice),
        cmocka_unit_test(a_bad_recipe_is_refused_with_advice),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
