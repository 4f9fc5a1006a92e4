/* Boards as pictures: what a terminal that decodes them shows. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/array.h"
#include "base/random.h"
#include "support/player.h"
#include "support/program.h"
#include "term/emulator.h"

enum { WHITE = 0xffffff, WALL = 0x585858, LEFT_WALKER = 0xd75f00, FRONTIER = 0xffff00 };

static const struct replies *const TERMINALS[] = {&XTERM, &KITTY, &ITERM};

#define READ_UNTIL(condition)                                                                      \
    for (double deadline = seconds_now() + pty_patience(); !(condition); pty_read(pty, 1))         \
    assert_true(seconds_now() < deadline)

static void finish_frame(int frames)
{
    READ_UNTIL(emulator.frames > frames && !emulator.is_in_frame);
}

/* The height is one that sixels do not divide. */
static void open_in(struct replies replies, struct pty_setup setup)
{
    setup.filter = emulator_begin(replies, 9, 19);
    setup.width = 133;
    setup.height = 38;
    launch(setup);
}

static void open_pictures(struct replies replies, const char *file)
{
    open_in(replies, (struct pty_setup){.arguments = {"--paused", file}});
    finish_frame(0);
}

static void press(const char *keys, const char *text)
{
    expect(keys, text);
    READ_UNTIL(!emulator.is_in_frame);
}

/* Sixels have only a hundred levels. */
static bool is_near(uint32_t one, uint32_t other, int tolerance)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(one >> shift & 0xff) - (int)(other >> shift & 0xff)) > tolerance)
            return false;
    return (one == NO_PIXEL) == (other == NO_PIXEL);
}

/* The pixels of one colour, or with NO_PIXEL those of any. */
struct patch {
    int count, left, top, right, bottom;
};

static struct patch patch_in(const struct sight *sight, uint32_t colour)
{
    struct patch patch = {0, sight->width, sight->height, 0, 0};
    for (int i = 0; i < sight->width * sight->height; i++)
        if (is_near(sight->pixels[i], colour, 2) != (colour == NO_PIXEL)) {
            int x = i % sight->width;
            int y = i / sight->width;
            patch =
                (struct patch){patch.count + 1, x < patch.left ? x : patch.left,
                               y < patch.top ? y : patch.top, x > patch.right ? x : patch.right, y};
        }
    return patch;
}

static struct patch patch_of(uint32_t colour)
{
    struct sight *sight = emulator_sight(pty);
    struct patch patch = patch_in(sight, colour);
    free(sight);
    return patch;
}

/* Frees them. */
static void assert_alike(struct sight *one, struct sight *other, int tolerance)
{
    for (int i = 0; i < one->width * one->height; i++)
        if (!is_near(one->pixels[i], other->pixels[i], tolerance))
            fail_msg("%06x is not %06x at %d,%d:\n%s", one->pixels[i], other->pixels[i],
                     i % one->width, i / one->width, pty_text(pty));
    free(one);
    free(other);
}

static void repaint(void)
{
    int clearings = emulator.clearings;
    kill(pty->program, SIGWINCH);
    READ_UNTIL(emulator.clearings > clearings && !emulator.is_in_frame);
}

enum { SIXEL_EDGE_ERROR = 48 };

static void all_three_protocols_show_the_same_picture(void **)
{
    struct sight *sights[3];
    int frontiers[3];
    for (size_t i = 0; i < 3; i++) {
        open_pictures(*TERMINALS[i], "cornfield");
        press("5" ENTER, "step 5  paused");
        repaint();
        sights[i] = emulator_sight(pty);
        frontiers[i] = patch_in(sights[i], FRONTIER).count;
        assert_true(patch_in(sights[i], WALL).count > 50000);
        assert_int_equal(emulator.placement_count > 0, TERMINALS[i] == &KITTY);
    }
    /* A colour that few pixels have is not merged with another. */
    assert_in_range(frontiers[1], 100, 1000);
    assert_int_equal(frontiers[0], frontiers[1]);
    assert_alike(sights[0], sights[1], SIXEL_EDGE_ERROR);
    open_pictures(KITTY, "cornfield");
    press("5" ENTER, "step 5  paused");
    assert_alike(sights[2], emulator_sight(pty), 0);
}

static void the_changes_add_up_to_the_whole_picture(void **)
{
    static const char *const keys[] = {RIGHT, RIGHT RIGHT RIGHT,
                                       LEFT,  "+",
                                       "+",   "-",
                                       "h",   "j",
                                       "k",   "l",
                                       "o",   "\t",
                                       ENTER, "x",
                                       "c",   "v",
                                       "f",   "n",
                                       "??",  "mm",
                                       "0"};
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        struct random random = {i};
        open_pictures(*TERMINALS[i], "cornfield");
        for (int round = 1; round <= 12; round++) {
            for (int key = 0; key < 4; key++) {
                int frames = emulator.frames;
                pty_type(pty, keys[random_below(&random, COUNT_OF(keys))]);
                finish_frame(frames);
            }
            press("7", "Go to step 7");
            struct sight *changed = emulator_sight(pty);
            assert_true(patch_in(changed, NO_PIXEL).count > 0);
            repaint();
            assert_alike(changed, emulator_sight(pty),
                         TERMINALS[i] == &XTERM ? SIXEL_EDGE_ERROR : 0);
            pty_type(pty, ESCAPE);
            pty_wait_until_gone(pty, "Go to step");
            READ_UNTIL(!emulator.is_in_frame);
        }
    }
}

static void a_step_sends_little_and_a_pause_nothing(void **)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        open_pictures(*TERMINALS[i], "garden");
        for (int step = 1; step <= 20; step++) {
            char text[32];
            snprintf(text, sizeof text, "step %d ", step);
            size_t before = pty->bytes_received;
            press(RIGHT, text);
            assert_in_range(pty->bytes_received - before, 500, 30000);
        }
        int pictures = emulator.pictures;
        press("\t", "Right hand:");
        assert_int_equal(emulator.pictures, pictures);
        assert_false(pty_read(pty, 0.2));
    }
}

static void every_corridor_of_a_large_maze_shows(void **)
{
    enum { WIDTH = 401, HEIGHT = 301, CLEAR_OF_PINS = 16 };
    const char *maze =
        MAZEWAVE("", "generate", "--size", "401x301", "--seed", "1", "--to", "grid").out;
    write_text_file("large.txt", maze);
    open_pictures(KITTY, "large.txt");
    press(ENTER, "step 0");
    repaint();
    struct sight *sight = emulator_sight(pty);
    struct patch walls = patch_in(sight, WALL);
    double pitch = (walls.right - walls.left) / (WIDTH - 1.0);
    assert_true(pitch >= 1);
    for (int y = CLEAR_OF_PINS; y < HEIGHT - CLEAR_OF_PINS; y++)
        for (int x = CLEAR_OF_PINS; x < WIDTH - CLEAR_OF_PINS; x++)
            assert_int_equal(sight->pixels[(walls.top + (int)(y * pitch)) * sight->width +
                                           walls.left + (int)(x * pitch)],
                             maze[y * (WIDTH + 1) + x] == '#' ? WALL : WHITE);
    free(sight);
}

static void the_ground_is_the_terminals_own(void **)
{
    struct replies dark = KITTY;
    dark.ground = "\033]11;rgb:1e1e/1e1e/2e2e\033\\";
    open_pictures(dark, "garden");
    assert_true(patch_of(0x1e1e2e).count > 100000);
    assert_true(patch_of(WHITE).count < 5000);
}

static void a_slow_walker_glides_between_cells(void **)
{
    open_in(KITTY, (struct pty_setup){.arguments = {"--paused", "-a", "left", "garden"}});
    finish_frame(0);
    press(RIGHT DOWN DOWN, "2 s");
    struct patch from = patch_of(LEFT_WALKER);
    press(RIGHT, "step 2 ");
    struct patch to = patch_of(LEFT_WALKER);
    bool is_between = false;
    for (int round = 0; !is_between; round++) {
        assert_true(round < 5);
        press(HOME RIGHT, "step 1 ");
        for (press(" ", "playing"); !is_between && pty_step(pty) == 1;
             finish_frame(emulator.frames))
            is_between =
                patch_of(LEFT_WALKER).top > to.top + 4 && patch_of(LEFT_WALKER).top < from.top - 4;
        press(" ", "paused");
    }
}

static void a_click_edits_the_cell_under_it(void **)
{
    open_pictures(XTERM, "garden");
    press("e", "Editing");
    struct patch walls = patch_of(WALL);
    int pitch = (walls.right + 1 - walls.left) / 8;
    pty_mouse(pty, 0, (walls.left + 9 * pitch / 2) / 9, (walls.top + 3 * pitch / 2) / 19, false);
    press("", "4,1: open");
    assert_in_range(walls.count - patch_of(WALL).count, pitch * pitch * 9 / 10,
                    pitch * pitch * 3 / 2);
}

static void nothing_is_left_under_a_menu_in_text_or_at_the_end(void **)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        open_pictures(*TERMINALS[i], "garden");
        struct sight *first = emulator_sight(pty);
        press("m", "Mazes");
        assert_int_equal(patch_of(NO_PIXEL).count, 0);
        press("m", "Left hand");
        press("i", "drawn in text");
        assert_int_equal(patch_of(NO_PIXEL).count, 0);
        press("i", "drawn in pixels");

        pty_type(pty, "\032");
        assert_true(WIFSTOPPED(pty_wait_for_fate(pty).status));
        pty_assert_restored(pty);
        assert_int_equal(emulator.placement_count, 0);
        pty_continue(pty, true);
        finish_frame(emulator.frames);
        assert_alike(first, emulator_sight(pty), SIXEL_EDGE_ERROR);

        pty_type(pty, "q");
        assert_int_equal(pty_wait_for_fate(pty).status, 0);
        pty_assert_restored(pty);
        assert_int_equal(emulator.placement_count, 0);
    }
}

static void the_picture_follows_the_font(void **)
{
    for (int says_size = 0; says_size <= 1; says_size++) {
        struct replies replies = KITTY;
        replies.size = says_size ? "\033[6;19;9t" : nullptr;
        open_pictures(replies, "garden");
        struct patch before = patch_of(WALL);
        emulator.replies.size = says_size ? "\033[6;26;12t" : nullptr;
        emulator.character_width = 12;
        emulator.character_height = 26;
        pty->filter.character_width = says_size ? 0 : 12;
        pty->filter.character_height = says_size ? 0 : 26;
        pty_resize(pty, 133, 38);
        do
            finish_frame(emulator.frames);
        while (patch_of(WALL).count < before.count * 3 / 2);
    }
}

static void on_a_slow_link_keys_are_answered_and_pictures_wait(void **)
{
    struct replies replies = XTERM;
    replies.gives_receipts = true;
    open_pictures(replies, "garden");
    emulator.replies.gives_receipts = false;
    int pictures = 0;
    int rounds = 0;
    do {
        assert_true(++rounds < 10);
        while (pty_read(pty, 0.1))
            continue;
        pictures = emulator.pictures;
        press(END, "finished");
        press(HOME, "step 0");
    } while (emulator.pictures > pictures);
    press("9" ENTER, "step 9  paused");
    assert_int_equal(emulator.pictures, pictures);

    emulator.replies.gives_receipts = true;
    pty_type(pty, "\033[0n");
    READ_UNTIL(patch_of(FRONTIER).count > 0);
}

/* After the first frame and a key, all questions have been asked. Another key follows the answers.
 */
static void expect_text(const char *reason)
{
    pty_wait_for(pty, "quit");
    press(RIGHT, "step 1 ");
    press(RIGHT, "step 2 ");
    press(RIGHT, "step 3 ");
    assert_int_equal(emulator.pictures, 0);
    press("i", reason);
    assert_int_equal(emulator.pictures, 0);
    assert_int_equal(emulator.strings_not_known, 0);
}

static void it_is_text_unless_the_terminal_says_otherwise(void **)
{
    const struct pty_setup garden = {.arguments = {"--paused", "garden"}};
    open_in((struct replies){}, garden);
    expect_text("if this terminal has them");
    open_in((struct replies){.identity = "\033[?1;2c"}, garden);
    expect_text("does not say that it can");
    open_in((struct replies){.identity = "\033[?1;2c", .name = "\033P>|tmux 3.3a\033\\"}, garden);
    expect_text("does not say that it can");
    struct replies vt340 = XTERM;
    vt340.colours = "\033[?1;0;16S";
    vt340.name = nullptr;
    open_in(vt340, garden);
    expect_text("too few colours");
    open_in(KITTY, (struct pty_setup){
                       .arguments = {"--paused", "--ascii", "--graphics", "kitty", "garden"}});
    expect_text("no --ascii");
    open_in(KITTY,
            (struct pty_setup){.arguments = {"--paused", "garden"}, .environment = {"NO_COLOR=1"}});
    expect_text("need colour");
}

static void the_user_may_choose(void **)
{
    open_in((struct replies){},
            (struct pty_setup){.arguments = {"--paused", "--graphics", "sixel", "garden"},
                               .environment = {"MAZEWAVE_GRAPHICS=kitty"}});
    finish_frame(0);
    assert_true(emulator.pictures > 0 && emulator.placement_count == 0);

    open_in(KITTY, (struct pty_setup){.arguments = {"--paused", "garden"},
                                      .environment = {"MAZEWAVE_GRAPHICS=text"}});
    pty_wait_for(pty, "quit");
    press(RIGHT, "step 1 ");
    press(RIGHT, "step 2 ");
    assert_int_equal(emulator.pictures, 0);
    pty_type(pty, "i");
    finish_frame(0);
    assert_true(emulator.placement_count > 0);

    launch((struct pty_setup){.arguments = {"garden"}, .environment = {"MAZEWAVE_GRAPHICS=vga"}});
    pty_wait_for(pty, "MAZEWAVE_GRAPHICS: ");
}

/* Read as keys, they would open a menu or begin a step's number. */
static void replies_that_come_a_byte_at_a_time_are_not_keys(void **)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        open_in(*TERMINALS[i], (struct pty_setup){.arguments = {"--paused", "garden"}});
        emulator.stutters = true;
        finish_frame(0);
        press(RIGHT, "step 1 ");
        assert_non_null(strstr(pty_text(pty), "garden"));
        assert_non_null(strstr(pty_text(pty), "q quit"));
    }
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(all_three_protocols_show_the_same_picture),
        PLAYER_TEST(the_changes_add_up_to_the_whole_picture),
        PLAYER_TEST(a_step_sends_little_and_a_pause_nothing),
        PLAYER_TEST(every_corridor_of_a_large_maze_shows),
        PLAYER_TEST(the_ground_is_the_terminals_own),
        PLAYER_TEST(a_slow_walker_glides_between_cells),
        PLAYER_TEST(a_click_edits_the_cell_under_it),
        PLAYER_TEST(nothing_is_left_under_a_menu_in_text_or_at_the_end),
        PLAYER_TEST(the_picture_follows_the_font),
        PLAYER_TEST(on_a_slow_link_keys_are_answered_and_pictures_wait),
        PLAYER_TEST(it_is_text_unless_the_terminal_says_otherwise),
        PLAYER_TEST(the_user_may_choose),
        PLAYER_TEST(replies_that_come_a_byte_at_a_time_are_not_keys),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
