/* The chooser on readings that are made by hand, in more kinds and numbers than files give. */
#include "app/choose/chooser.h"

#include <stdio.h>

#include "app/press.h"
#include "base/array.h"
#include "maze/edit.h"
#include "support/mazes.h"
#include "support/test.h"

#define RING "#######\nS.....E\n#.###.#\n#.....#\n#######\n"

static const struct look COLOUR = {true, true, true, 0, 0};

static struct candidates candidates;
static struct error cause;
static struct player player;
static struct canvas canvas;

static int clear_away(void **)
{
    player_destroy(&player);
    for (size_t i = 0; i < candidates.count; i++)
        maze_destroy(candidates.list[i].maze);
    canvas_finish(&canvas);
    player = (struct player){};
    candidates = (struct candidates){};
    cause = (struct error){};
    canvas = (struct canvas){};
    return 0;
}

static struct candidate *add(struct maze *maze)
{
    struct candidate *candidate = &candidates.list[candidates.count++];
    assert_non_null(maze);
    candidate->maze = maze;
    snprintf(candidate->options, sizeof candidate->options, "--wall %zu", candidates.count);
    snprintf(candidate->description, sizeof candidate->description, "reading-%zu, and more words",
             candidates.count);
    return candidate;
}

static void fit(int width, int height, struct look look)
{
    canvas.look = look;
    assert_true(canvas_resize(&canvas, width, height));
    player.window = (struct extent){width, height};
    player.look = look;
}

static void enter(int width, int height, struct look look)
{
    player_init(&player, nullptr, (struct player_options){});
    chooser_open(&player, (struct doubt){"m.txt", &cause, &candidates});
    fit(width, height, look);
}

static void press(uint32_t code)
{
    player_press(&player, (struct key){.code = code}, 0);
}

/* A line a row, with a tilde for all that is not ASCII. */
static const char *screen(void)
{
    static char text[201 * 60 + 1];
    char *next = text;
    player_draw(&player, &canvas);
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        uint32_t symbol = canvas.characters[i].symbol;
        *next++ = (char)(symbol < 0x80 ? symbol : '~');
        if ((i + 1) % canvas.width == 0)
            *next++ = '\n';
    }
    *next = '\0';
    return text;
}

static void click_on(const char *part)
{
    const char *text = screen();
    assert_contains(text, part);
    int place = (int)(strstr(text, part) - text);
    player_press(
        &player,
        (struct key){MOUSE_DOWN, .x = place % (canvas.width + 1), .y = place / (canvas.width + 1)},
        0);
}

static int count_of(const char *part)
{
    int count = 0;
    for (const char *text = screen(); (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void assert_chosen(size_t index)
{
    struct selection selection;
    assert_int_equal(player.status, PLAYER_QUIT);
    assert_true(chooser_answer(&player, &selection));
    assert_int_equal(selection.index, index);
}

static void enter_with_rings(int count, int width, int height)
{
    clear_away(nullptr);
    for (int i = 0; i < count; i++)
        add(maze_from_rows(RING));
    enter(width, height, COLOUR);
}

static void each_way_of_picking_gives_the_reading_meant(void **)
{
    static const struct {
        uint32_t keys[4];
        size_t index;
    } cases[] = {
        {{PRESS_ENTER}, 0},
        {{'5', '0', '4'}, 3},
        {{PRESS_RIGHT, PRESS_ENTER}, 1},
        {{PRESS_LEFT, PRESS_ENTER}, 0},
        {{PRESS_DOWN, ' '}, 2},
        {{PRESS_END, PRESS_UP, PRESS_UP, PRESS_ENTER}, 1},
        {{PRESS_BACK_TAB, PRESS_ENTER}, 3},
        {{PRESS_END, PRESS_TAB, PRESS_ENTER}, 0},
        {{MOUSE_WHEEL_DOWN, PRESS_ENTER}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        enter_with_rings(4, 80, 24);
        for (size_t key = 0; key < COUNT_OF(cases[i].keys) && cases[i].keys[key]; key++)
            press(cases[i].keys[key]);
        assert_chosen(cases[i].index);
    }
    enter_with_rings(4, 80, 24);
    click_on("Which of these 4");
    assert_int_equal(player.status, PLAYER_RUNNING);
    click_on("reading-3");
    assert_chosen(2);
}

static void a_small_window_turns_pages(void **)
{
    enter_with_rings(9, 40, 16);
    assert_int_equal(count_of("reading-"), 1);
    click_on("8 more");
    assert_contains(screen(), "reading-2");
    press(PRESS_PAGE_DOWN);
    click_on("2 more");
    assert_contains(screen(), "reading-2");
    press('9');
    assert_chosen(8);
}

static void every_reading_is_labelled_at_every_size(void **)
{
    static const struct extent sizes[] = {{40, 16}, {80, 24}, {160, 45}, {200, 16}, {40, 60}};
    struct random random = {1};
    for (int round = 0; round < 180; round++) {
        clear_away(nullptr);
        while ((int)candidates.count <= round % MOST_CANDIDATES)
            add(random_maze(&random, round % 2 ? 12 : 90));
        struct extent size = sizes[round / MOST_CANDIDATES % (int)COUNT_OF(sizes)];
        enter(size.width, size.height, (struct look){round / 45 % 2, round / 90, round / 90, 0, 0});
        for (int i = 0; i < (int)candidates.count; i++, press(PRESS_TAB)) {
            char part[40];
            snprintf(part, sizeof part, " %d  --wall %d ", i + 1, i + 1);
            assert_contains(screen(), part);
            snprintf(part, sizeof part, "reading-%d,", i + 1);
            assert_contains(screen(), part);
            assert_int_equal(count_of("words"), count_of("reading-"));
            assert_contains(screen(), "q quit");
        }
    }
}

static void mazes_share_a_page_only_while_their_cells_show(void **)
{
    static const struct {
        int width, shown;
    } cases[] = {{34, 2}, {35, 1}, {300, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        clear_away(nullptr);
        add(maze_blank(MAZE_BLOCKS, cases[i].width, 25, &cause));
        add(maze_blank(MAZE_BLOCKS, cases[i].width, 25, &cause));
        enter(80, 24, COLOUR);
        assert_int_equal(count_of("reading-"), cases[i].shown);
    }
    enter_with_rings(9, 160, 45);
    assert_int_equal(count_of("reading-"), 9);
}

static void an_overview_can_be_zoomed_to_the_start(void **)
{
    add(maze_blank(MAZE_BLOCKS, 300, 300, &cause));
    enter(80, 24, (struct look){});
    assert_contains(screen(), "+ zoom in");
    assert_contains(screen(), "EE");
    press('+');
    assert_contains(screen(), "####################");
    assert_lacks(screen(), "EE");
    press('-');
    assert_contains(screen(), "EE");
}

static void a_maze_a_little_too_large_is_panned(void **)
{
    add(maze_blank(MAZE_BLOCKS, 40, 40, &cause));
    enter(80, 24, (struct look){});
    assert_contains(screen(), "partly shown");
    assert_contains(screen(), "S ");
    assert_lacks(screen(), " E ");
    for (int i = 0; i < 40; i++)
        press(i % 2 ? 'j' : 'l');
    assert_contains(screen(), " E ");
    press('h');
    assert_lacks(screen(), " E ");
    press('-');
    assert_lacks(screen(), "partly shown");
}

static void the_cause_and_long_options_are_shown(void **)
{
    add(maze_from_rows(RING));
    strcpy(add(maze_from_rows(RING))->options, "--layout rows=3-9 --layout cell=2 --wall x");
    error_set_at(&cause, 4, 1, "this row is longer; mend it");
    enter(80, 24, COLOUR);
    assert_contains(screen(), "Line 4: this row is longer. ");
    assert_contains(screen(), "--layout rows=3-9 --layout cell=2");
    assert_contains(screen(), "--wall x");
}

static void escape_goes_back_a_stage_at_a_time(void **)
{
    add(maze_from_rows(RING));
    struct candidate *second = add(maze_from_rows(RING));
    second->lacks_start = second->lacks_exit = true;
    enter(80, 24, COLOUR);
    assert_int_equal(count_of("?"), 3);
    press('2');
    assert_contains(screen(), "Start at 0,1");
    assert_lacks(screen(), " E ");
    press(PRESS_RIGHT);
    press(PRESS_ENTER);
    assert_contains(screen(), "Exit at 6,1");
    press(PRESS_ESCAPE);
    assert_contains(screen(), "Start at 1,1");
    press(PRESS_DOWN);
    press(PRESS_LEFT);
    assert_lacks(screen(), " S ");
    press(PRESS_ESCAPE);
    assert_contains(screen(), "Which of these 2");
    press(PRESS_ESCAPE);
    assert_int_equal(player.status, PLAYER_QUIT);
    assert_false(chooser_answer(&player, &(struct selection){}));
}

static struct key random_key(struct random *random)
{
    static const char letters[] = "123456789 +-0hjklx";
    uint32_t code = random_below(random, 2)
                        ? (uint32_t)random_between(random, PRESS_UP, MOUSE_WHEEL_DOWN)
                        : (uint32_t)letters[random_below(random, (int)sizeof letters - 1)];
    return (struct key){code, .x = random_below(random, canvas.width),
                        .y = random_below(random, canvas.height)};
}

static void add_at_random(struct random *random)
{
    struct candidate *candidate = add(random_maze(random, random_below(random, 8) ? 14 : 600));
    candidate->lacks_start = random_below(random, 4) > 0;
    candidate->lacks_exit = random_below(random, 4) > 0;
    if (random_below(random, 8) == 0)
        for (size_t i = 0; i + 1 < sizeof candidate->options; i++)
            candidate->options[i] = random_below(random, 9) ? 'x' : ' ';
}

static void random_keys_never_put_an_end_on_a_wall(void **)
{
    struct random random = {2};
    for (int round = 0; round < 600; round++) {
        clear_away(nullptr);
        while ((int)candidates.count <= round % MOST_CANDIDATES)
            add_at_random(&random);
        enter(80, 24, COLOUR);
        while (player.status == PLAYER_RUNNING) {
            if (random_below(&random, 6) == 0)
                fit(random_between(&random, 30, 200), random_between(&random, 12, 60),
                    (struct look){random_below(&random, 2), random_below(&random, 2), false, 0, 0});
            screen();
            player_press(&player, random_key(&random), 0);
        }
        struct selection selection;
        if (!chooser_answer(&player, &selection))
            continue;
        const struct candidate *chosen = &candidates.list[selection.index];
        assert_true(!chosen->lacks_start || maze_is_floor(chosen->maze, selection.start));
        assert_true(!chosen->lacks_exit || maze_is_floor(chosen->maze, selection.exit));
    }
}

#define TEST(name) cmocka_unit_test_teardown(name, clear_away)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_way_of_picking_gives_the_reading_meant),
        TEST(a_small_window_turns_pages),
        TEST(every_reading_is_labelled_at_every_size),
        TEST(mazes_share_a_page_only_while_their_cells_show),
        TEST(an_overview_can_be_zoomed_to_the_start),
        TEST(a_maze_a_little_too_large_is_panned),
        TEST(the_cause_and_long_options_are_shown),
        TEST(escape_goes_back_a_stage_at_a_time),
        TEST(random_keys_never_put_an_end_on_a_wall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
