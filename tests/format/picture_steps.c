/* Thresholds that a whole picture shows only by chance, each tried on the step that has it. */
#include <math.h>

#include "format/image/frame.h"
#include "format/image/lattice.h"
#include "support/test.h"

enum { SIZE = 200, WEIGHT = 100 };

static int sums[1 + EDGE_COUNT][SIZE];
static struct profile profile;

/* Walls of this thickness at this pitch, each edge rounded to a pixel. */
static void lay(double pitch, double wall, int teeth)
{
    memset(sums, 0, sizeof sums);
    profile = (struct profile){.size = SIZE, .edges = {sums[0], sums[1]}, .walls = sums[2]};
    for (int tooth = 1; tooth <= teeth; tooth++) {
        sums[INTO_WALL][lround(tooth * pitch)] = WEIGHT;
        sums[INTO_FLOOR][lround(tooth * pitch + wall)] = WEIGHT;
    }
}

static void move_edge(enum edge edge, int from, int to)
{
    sums[edge][to] = sums[edge][from];
    sums[edge][from] = 0;
}

static bool fits_cleanly(int wall, int floor, double guess)
{
    struct comb comb;
    return comb_fit(&comb, &profile, (struct runs){wall, floor}, guess) && !comb.has_strays;
}

static void combs(void **)
{
    /* BLUR */
    lay(20, 2, 8);
    sums[INTO_WALL][44] = WEIGHT / 2;
    assert_true(fits_cleanly(2, 18, 20));
    move_edge(INTO_WALL, 44, 46);
    assert_false(fits_cleanly(2, 18, 20));
    /* ROUNDING */
    lay(2.2, 0, 40);
    assert_true(fits_cleanly(2, 2, 2));
    lay(4, 2, 20);
    move_edge(INTO_WALL, 40, 41);
    assert_false(fits_cleanly(2, 2, 4));
    /* LEAST_LOOSE_PITCH */
    lay(5.2, 1, 20);
    assert_true(fits_cleanly(1, 4, 5));
    lay(3.1, 1, 20);
    assert_false(fits_cleanly(1, 2, 3));
}

static struct lattice lattice_for(int wall, int floor)
{
    struct lattice lattice;
    profile.runs[INTO_FLOOR][wall] = profile.runs[INTO_WALL][floor] = WEIGHT;
    return lattice_find(&lattice, &profile, &profile, false) ? lattice : (struct lattice){};
}

static void lattices(void **)
{
    /* MOST_CELLS_A_STEP */
    lay(10, 0, 18);
    assert_true(lattice_for(10, 40).across.pitch > 0);
    lay(10, 0, 18);
    assert_false(lattice_for(10, 70).across.pitch > 0);
    /* NARROWEST_BAND */
    lay(10, 1, 18);
    assert_true(lattice_for(1, 9).is_doubled);
    for (int place = 11; place < 100; place += 10)
        move_edge(INTO_FLOOR, place, place - 1);
    assert_false(lattice_for(1, 9).is_doubled);
    /* LEAST_IN_USE */
    lay(1.15, 0, 60);
    assert_true(lattice_for(1, 1).is_in_use);
    lay(1.45, 0, 60);
    assert_false(lattice_for(1, 1).is_in_use);
    /* RARE_RUN */
    lay(1, 0, 0);
    profile.runs[INTO_WALL][10] = 100;
    profile.runs[INTO_WALL][2] = 25;
    assert_int_equal(profile_usual_run(&profile, INTO_WALL), 2);
    profile.runs[INTO_WALL][2] = 10;
    assert_int_equal(profile_usual_run(&profile, INTO_WALL), 10);
}

/* The bottom of the next box, where the last line has so much wall. */
static int narrowed(int last_walls, bool has_blank, int edges_above, int edges_below)
{
    lay(1, 0, 0);
    for (int at = 0; at < SIZE; at++)
        profile.walls[at] = at != SIZE / 2 || !has_blank;
    profile.walls[SIZE - 1] = last_walls;
    sums[INTO_WALL][10] = edges_above;
    sums[INTO_WALL][SIZE - 10] = edges_below;
    return frame_narrow((struct pixel_box){0, 0, SIZE, SIZE}, &profile, &profile).bottom;
}

static uint8_t tones[SIZE][SIZE];
static const struct picture picture = {SIZE, SIZE, tones[0]};

/* A circle whose left side is so many pixels out. */
static bool is_round(int dent)
{
    memset(tones, TONE_WHITE, sizeof tones);
    for (int y = 0; y < SIZE; y++) {
        int inset = (int)(SIZE / 2.0 * (1 - sqrt(1 - pow(2 * (y + 0.5) / SIZE - 1, 2))));
        tones[y][inset + dent] = tones[y][SIZE - 1 - inset] = TONE_BLACK;
    }
    struct ink ink = ink_from_cut((struct cut){.level = LEVEL_COUNT / 2}, false);
    return frame_is_round(&picture, &ink, picture_box(&picture));
}

static void frames(void **)
{
    /* LEAST_LEAD */
    assert_int_equal(narrowed(1, true, 180, 100), SIZE / 2);
    assert_int_not_equal(narrowed(1, true, 130, 100), SIZE / 2);
    /* SOLID_LINE */
    assert_int_equal(narrowed(SIZE * 85 / 100, false, 0, 0), SIZE - 1);
    assert_int_equal(narrowed(SIZE * 60 / 100, false, 0, 0), 0);
    /* ROUND_WITHIN */
    assert_true(is_round(4));
    assert_false(is_round(10));
}

/* Whether red is tried as wall or floor, in a picture that is else half black and half white. */
static bool is_red_tried(int rows)
{
    struct cut cuts[MOST_CUTS];
    memset(tones, TONE_WHITE, sizeof tones);
    memset(tones, TONE_BLACK, sizeof tones / 2);
    memset(tones, RED * LEVEL_COUNT + 9, (size_t)rows * SIZE);
    return cuts[ink_list_cuts(&picture, cuts) - 1].hue == RED;
}

static void inks(void **)
{
    /* MARK_RARITY */
    assert_true(is_red_tried(15));
    assert_false(is_red_tried(6));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(combs),
        cmocka_unit_test(lattices),
        cmocka_unit_test(frames),
        cmocka_unit_test(inks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
