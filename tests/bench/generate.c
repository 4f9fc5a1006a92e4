/* Times each kind of maze at sizes that show any cost out of proportion to the cells, and measures
 * the margins that a favour wins. */
#include <stdio.h>

#include "base/array.h"
#include "bench/statistics.h"
#include "generate/survey.h"
#include "support/pty.h"

enum { MOST_SEEDS = 15 };

static const struct trial {
    const char *name;
    int width, height, seeds;
    int braid_percent;
    enum favour favour;
    bool has_journal;
} trials[] = {
    {"300 x 300, journal", 300, 300, 9, 0, FAVOUR_ANY, true},
    {"1295 x 1295", 1295, 1295, 3, 0, FAVOUR_ANY, false},
    {"4095 x 4095", 4095, 4095, 3, 0, FAVOUR_ANY, false},
    {"10000 x 10000", 10000, 10000, 1, 0, FAVOUR_ANY, false},
    {"20000 x 3", 20000, 3, 9, 0, FAVOUR_ANY, false},
    {"20000 x 5", 20000, 5, 9, 0, FAVOUR_ANY, false},
    {"839 x 20000", 839, 20000, 1, 0, FAVOUR_ANY, false},
    {"4095, braid", 4095, 4095, 3, 100, FAVOUR_ANY, false},
    {"40, neither", 40, 40, 3, 0, FAVOUR_NEITHER, false},
    {"300, neither", 300, 300, 3, 0, FAVOUR_NEITHER, false},
    {"4095, neither", 4095, 4095, 3, 0, FAVOUR_NEITHER, false},
    {"4095, braid, neither", 4095, 4095, 1, 100, FAVOUR_NEITHER, false},
    {"20000 x 5, neither", 20000, 5, 1, 0, FAVOUR_NEITHER, false},
};

static double median_milliseconds(const char *kind, const struct trial *trial)
{
    double samples[MOST_SEEDS];
    for (int seed = 0; seed < trial->seeds; seed++) {
        struct recipe recipe = recipe_for(kind, trial->width, trial->height, seed);
        recipe.braid_percent = trial->braid_percent;
        recipe.favour = trial->favour;
        struct journal journal = {};
        double began = seconds_now();
        maze_destroy(make(recipe, trial->has_journal ? &journal : nullptr));
        samples[seed] = (seconds_now() - began) * 1e3;
        free(journal.changes);
    }
    return percentile(samples, trial->seeds, 50);
}

static double median_margin(struct recipe recipe, enum favour favour)
{
    double samples[MOST_SEEDS];
    for (recipe.seed = 0; recipe.seed < MOST_SEEDS; recipe.seed++)
        samples[recipe.seed] = margin(recipe, favour);
    return percentile(samples, MOST_SEEDS, 50);
}

static void print_margins(int side, enum favour favour, const char *name)
{
    printf("\n%4d, %-15s", side, name);
    for (size_t kind = 0; kind < generator_count; kind++) {
        struct recipe recipe = recipe_for(generators[kind].name, side, side, 0);
        double plain = median_margin(recipe, favour);
        recipe.favour = favour;
        printf(" %4.1f >%5.1f", plain, median_margin(recipe, favour));
    }
}

int main(void)
{
    printf("%-21s", "milliseconds");
    for (size_t kind = 0; kind < generator_count; kind++)
        printf(" %11s", generators[kind].name);
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        printf("\n%-21s", trials[i].name);
        for (size_t kind = 0; kind < generator_count; kind++)
            printf(" %11.1f", median_milliseconds(generators[kind].name, &trials[i]));
        fflush(stdout);
    }
    printf("\n\nmargins without > with the favour");
    for (int side = 41; side <= 301; side += 260) {
        print_margins(side, FAVOUR_LEFT, "right / left");
        print_margins(side, FAVOUR_NEITHER, "hand / shortest");
    }
    putchar('\n');
    return 0;
}
