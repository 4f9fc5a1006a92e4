/* What sets each kind of maze apart, what braiding does, and the mazes that seeds stand for. */
#include <stdlib.h>

#include "base/array.h"
#include "generate/survey.h"

static const char *const perfect_kinds[] = {"backtracker", "prim", "kruskal", "wilson", "division"};

struct census {
    int floor, loops, dead_ends;
};

static struct census take_census(struct recipe recipe)
{
    struct maze *maze = make(recipe, nullptr);
    struct census census = {};
    int sides = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        struct point at = nth_cell(maze, i);
        census.floor += maze_is_floor(maze, at);
        census.dead_ends += open_sides(maze, at) == 1;
        sides += open_sides(maze, at);
    }
    census.dead_ends -= 2; /* the start and the exit */
    census.loops = sides / 2 - (census.floor - 1);
    maze_destroy(maze);
    return census;
}

static void check_perfect(struct recipe recipe)
{
    struct census census = take_census(recipe);
    long rooms = (recipe.width - 1) / 2 * ((recipe.height - 1) / 2);
    assert_int_equal(census.loops, 0);
    assert_true(census.floor >= 2 * rooms + 1);
}

static void the_perfect_kinds_make_one_tree_of_all_the_rooms(void **)
{
    for (size_t kind = 0; kind < COUNT_OF(perfect_kinds); kind++) {
        for (int i = 0; i < 2000; i++)
            check_perfect(recipe_for(perfect_kinds[kind], 3 + i % 20, 3 + i / 20 % 20, i));
        check_perfect(recipe_for(perfect_kinds[kind], MAZE_MAX_SIDE, 5, 1));
        check_perfect(recipe_for(perfect_kinds[kind], 4, MAZE_MAX_SIDE, 1));
        check_perfect(recipe_for(perfect_kinds[kind], 300, 301, 1));
    }
}

static void an_even_side_does_not_double_the_border(void **)
{
    for (size_t kind = 0; kind < COUNT_OF(perfect_kinds); kind++)
        for (int side = 4; side <= 12; side += 2) {
            struct maze *maze = make(recipe_for(perfect_kinds[kind], side, side, side), nullptr);
            assert_true(maze_is_floor(maze, (struct point){1, 1}));
            assert_true(maze_is_floor(maze, (struct point){side - 2, 1}));
            assert_true(maze_is_floor(maze, (struct point){1, side - 2}));
            maze_destroy(maze);
        }
}

static void each_kind_has_its_own_share_of_dead_ends(void **)
{
    static const struct {
        const char *kind;
        int fewest, most; /* among 10,000 rooms */
    } shares[] = {
        {"backtracker", 900, 1100},
        {"prim", 3400, 3700},
        {"kruskal", 2950, 3200},
        {"wilson", 2800, 3050},
    };
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        assert_in_range(take_census(recipe_for(shares[i].kind, 201, 201, 1)).dead_ends,
                        shares[i].fewest, shares[i].most);
}

/* Over the 192 trees of 3 x 3 rooms, each known by which of its 12 inner walls are open. */
static double chi_squared(const char *kind)
{
    enum { TREES = 192, EACH = 50 };
    int counts[1 << 12] = {};
    for (int seed = 0; seed < TREES * EACH; seed++) {
        struct maze *maze = make(recipe_for(kind, 7, 7, seed), nullptr);
        int tree = 0;
        for (int i = 1; i < 25; i += 2)
            tree = 2 * tree + maze_is_floor(maze, (struct point){1 + i % 5, 1 + i / 5});
        counts[tree]++;
        maze_destroy(maze);
    }
    double squares_sum = 0;
    for (size_t tree = 0; tree < COUNT_OF(counts); tree++)
        squares_sum += counts[tree] * counts[tree];
    return squares_sum / EACH - TREES * EACH;
}

static void wilson_makes_every_tree_equally_often(void **)
{
    const double one_in_a_thousand = 257;
    assert_true(chi_squared("wilson") < one_in_a_thousand);
    assert_true(chi_squared("prim") > one_in_a_thousand);
}

static void braiding_opens_its_share_of_the_dead_ends(void **)
{
    for (size_t kind = 0; kind < COUNT_OF(perfect_kinds); kind++) {
        struct recipe recipe = recipe_for(perfect_kinds[kind], 80, 62, kind);
        int before = take_census(recipe).dead_ends;
        for (recipe.braid_percent = 10; recipe.braid_percent <= 100; recipe.braid_percent += 30) {
            struct census census = take_census(recipe);
            int wanted = before * (100 - recipe.braid_percent) / 100;
            /* Each end may be opened at a dead end, and the last opening may join two. */
            assert_true(abs(census.dead_ends - wanted) <= (wanted ? 3 : 0));
            assert_true(census.loops >= (before - census.dead_ends) / 2);
        }
    }
}

static void a_full_braid_leaves_no_dead_end_a_wall_from_other_floor(void **)
{
    for (int seed = 0; seed < 200; seed++) {
        struct recipe recipe = recipe_for(seed % 2 ? "scatter" : "caves", 40, 5 + seed % 30, seed);
        recipe.braid_percent = 100;
        struct maze *maze = make(recipe, nullptr);
        for (int i = 0; i < maze->width * maze->height; i++)
            for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
                struct point at = nth_cell(maze, i);
                struct point beyond = neighbour(neighbour(at, side), side);
                if (open_sides(maze, at) != 1 || maze_is_open(maze, at, side) ||
                    !maze_contains(maze, beyond) || !maze_is_floor(maze, beyond))
                    continue;
                assert_true(same_point(at, maze->start) || maze_is_exit(maze, at) ||
                            same_point(beyond, maze->start) || maze_is_exit(maze, beyond));
            }
        maze_destroy(maze);
    }
}

static void caves_are_roomy_and_scatter_is_three_tenths_blocks(void **)
{
    struct census caves = take_census(recipe_for("caves", 102, 102, 1));
    assert_in_range(caves.floor, 4500, 6500);
    assert_in_range(caves.dead_ends, 0, caves.floor / 100);
    assert_in_range(take_census(recipe_for("scatter", 102, 102, 1)).floor, 6900, 7200);
}

/* The least total over any route of each cell's cost plus `toll`, by Bellman and Ford. */
static int least_total(const struct maze *maze, int toll)
{
    int *totals = calloc((size_t)maze->height * maze->stride, sizeof *totals);
    assert_non_null(totals);
    totals[maze_index(maze, maze->start)] = 1; /* 0 is for cells not reached */
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < maze->width * maze->height * DIRECTION_COUNT; i++) {
            struct point at = nth_cell(maze, i / DIRECTION_COUNT);
            enum direction side = i % DIRECTION_COUNT;
            if (!totals[maze_index(maze, at)] || !maze_is_open(maze, at, side))
                continue;
            int total = totals[maze_index(maze, at)] + maze_cost(maze, neighbour(at, side)) + toll;
            int *best = &totals[maze_index(maze, neighbour(at, side))];
            if (!*best || total < *best) {
                *best = total;
                changed = true;
            }
        }
    }
    int total = totals[maze_index(maze, maze->first_exit)] - 1;
    free(totals);
    return total;
}

static void on_terrain_a_detour_is_mostly_cheaper_than_any_shortest_route(void **)
{
    enum { TOLL = 10000 }; /* outweighs all costs, so the fewest moves win */
    int detours = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct maze *maze = make(recipe_for("terrain", 40, 40, seed), nullptr);
        detours += least_total(maze, 0) < least_total(maze, TOLL) % TOLL;
        maze_destroy(maze);
    }
    assert_in_range(detours, 24, 40);
}

static void terrain_slopes_gently_through_every_cost(void **)
{
    struct maze *maze = make(recipe_for("terrain", 100, 100, 1), nullptr);
    unsigned costs = 0;
    for (struct point at = {1, 1}; at.y < maze->height - 2; at.y++)
        for (at.x = 1; at.x < maze->width - 2; at.x++) {
            costs |= 1U << maze_cost(maze, at);
            for (enum direction side = EAST; side <= SOUTH; side++)
                assert_true(!maze_is_open(maze, at, side) ||
                            abs(maze_cost(maze, at) - maze_cost(maze, neighbour(at, side))) <= 3);
            assert_true(maze_is_floor(maze, at) || maze_cost(maze, at) == 1);
        }
    assert_int_equal(costs, 0x3fe);
    maze_destroy(maze);
}

/* FNV-1a, over plain, braided and favoured mazes. */
static uint32_t checksum(const char *kind)
{
    uint32_t sum = 2166136261;
    for (enum favour favour = FAVOUR_ANY; favour <= FAVOUR_NEITHER; favour++) {
        struct recipe recipe =
            recipe_for(kind, favour ? 14 : 300, 13 + favour, UINT64_MAX - favour);
        recipe.braid_percent = 20 * (int)favour;
        recipe.favour = favour;
        struct maze *maze = make(recipe, nullptr);
        for (int i = 0; i < maze->width * maze->height; i++) {
            struct point at = nth_cell(maze, i);
            sum = (sum ^ maze_cell(maze, at)) * 16777619;
            sum = (sum ^ (uint32_t)maze_cost(maze, at)) * 16777619;
        }
        maze_destroy(maze);
    }
    return sum;
}

/* People keep seeds, so a change to these is a change of interface. */
static void a_seed_gives_the_same_maze_everywhere(void **)
{
    static const uint32_t sums[] = {0xf1304a06, 0x5ba8b0c8, 0x72a2b53d, 0xbe6e4b6b, 0x5bde27aa,
                                    0x786ad51a, 0x2aa22233, 0x26aa6ced, 0xf290bdb3};
    assert_int_equal(generator_count, COUNT_OF(sums));
    for (size_t kind = 0; kind < COUNT_OF(sums); kind++)
        assert_int_equal(checksum(generators[kind].name), sums[kind]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_perfect_kinds_make_one_tree_of_all_the_rooms),
        cmocka_unit_test(an_even_side_does_not_double_the_border),
        cmocka_unit_test(each_kind_has_its_own_share_of_dead_ends),
        cmocka_unit_test(wilson_makes_every_tree_equally_often),
        cmocka_unit_test(braiding_opens_its_share_of_the_dead_ends),
        cmocka_unit_test(a_full_braid_leaves_no_dead_end_a_wall_from_other_floor),
        cmocka_unit_test(caves_are_roomy_and_scatter_is_three_tenths_blocks),
        cmocka_unit_test(on_terrain_a_detour_is_mostly_cheaper_than_any_shortest_route),
        cmocka_unit_test(terrain_slopes_gently_through_every_cost),
        cmocka_unit_test(a_seed_gives_the_same_maze_everywhere),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
