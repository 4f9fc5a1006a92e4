#include <png.h>
#include <signal.h>
#include <sys/resource.h>

#include "export/files.h"
#include "support/inputs.h"
#include "support/player.h"

enum { ROUTE = 0x00875f, ISLAND = 0xaf5f87, FRONT = 0xffff00 };

static long pixels_of(const char *name, uint32_t colour)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, name));
    image.format = PNG_FORMAT_RGB;
    size_t size = (size_t)3 * image.width * image.height;
    uint8_t *pixels = malloc(size);
    assert_true(pixels && png_image_finish_read(&image, nullptr, pixels, 0, nullptr));
    long count = 0;
    for (size_t i = 0; i < size; i += 3)
        count += (uint32_t)(pixels[i] << 16 | pixels[i + 1] << 8 | pixels[i + 2]) == colour;
    free(pixels);
    return count;
}

static void a_png_shows_the_step_asked_for(void **)
{
    assert_int_equal(MAZEWAVE(nullptr, "export", "island", "-o", "last.png").status, 0);
    assert_int_equal(MAZEWAVE(nullptr, "export", "island", "--step", "3", "-o", "early.PNG").status,
                     0);
    assert_true(pixels_of("last.png", ROUTE) > 5000 && pixels_of("last.png", ISLAND) > 5000);
    assert_true(pixels_of("early.PNG", FRONT) > 5000);
    assert_int_equal(pixels_of("early.PNG", ISLAND), 0);
    assert_true(pixels_of("early.PNG", ROUTE) < 2000); /* the title has that colour too */
    write_input("large.txt", INPUT_SCATTERED, 1500, 1, 1);
    assert_int_equal(MAZEWAVE(nullptr, "export", "large.txt", "-o", "large.png").status, 0);
    assert_true(pixels_of("large.png", 0x00af00) > 1000);
}

static void svg_and_pdf_hold_titles_counts_labels_and_a_legend(void **)
{
    for (int is_pdf = 0; is_pdf < 2; is_pdf++) {
        const char *name = is_pdf ? "slide.pdf" : "slide.svg";
        assert_int_equal(MAZEWAVE(nullptr, "export", "garden", "-o", name).status, 0);
        const char *text = is_pdf ? pdf_text(name) : whole_file(name, nullptr);
        static const char *const parts[] = {
            "garden", "Right hand", "out in 24 squares", "shortest: 12 squares",
            "10",     "near to far"};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
            assert_contains(text, parts[i]);
        assert_lacks(text, "loops");
    }
    assert_contains(MAZEWAVE(nullptr, "export", "sealed", "-o", "-").out, "no route");
    assert_contains(MAZEWAVE(nullptr, "export", "hills", "-a", "bfs", "-o", "-").out,
                    "labels: distance");
    assert_contains(MAZEWAVE(nullptr, "export", "hills", "-a", "dijkstra", "-o", "-").out,
                    "labels: cost g");
    assert_contains(MAZEWAVE(nullptr, "export", "hills", "-a",
                             "dfs,astar,greedy,tremaux,pledge,dead-ends", "-o", "-")
                        .out,
                    "Pledge");
}

static void a_picture_takes_labels_fog_a_unit_the_queue_and_rulers(void **)
{
    const char *plain =
        MAZEWAVE(nullptr, "export", "hills", "-a", "astar", "--step", "2", "-o", "-").out;
    assert_contains(plain, ">12<");
    assert_contains(plain, ">+9<");
    assert_lacks(plain, "next first");
    assert_lacks(plain, ">7<");
    const char *full = MAZEWAVE(nullptr, "export", "hills", "-a", "astar", "--step", "2",
                                "--labels=g+h", "--queue", "--rulers", "--fog", "-o", "-")
                           .out;
    assert_contains(full, ">4+8<");
    assert_contains(full, "3 in the frontier, next first");
    assert_contains(full, ">7<");
    assert_lacks(full, ">+9<");
    assert_lacks(MAZEWAVE(nullptr, "export", "garden", "--unit", "moves", "-o", "-").out,
                 "squares");
    assert_int_equal(
        MAZEWAVE(nullptr, "worksheet", "--unit=moves", "--seed=1", "-o", "s.pdf").status, 0);
    assert_lacks(pdf_text("s.pdf"), "squares");
}

/* A box in place of a character is not text, so a PDF's reader would not find it. */
static void a_chinese_name_is_drawn_in_a_font_that_has_it(void **)
{
    write_text_file("迷宫.txt", "#S#\n#E#\n");
    assert_int_equal(MAZEWAVE(nullptr, "export", "迷宫.txt", "-o", "name.pdf").status, 0);
    assert_contains(pdf_text("name.pdf"), "迷宫");
}

static void a_name_stays_text_in_svg(void **)
{
    write_text_file("<b>&\033.txt", "#S#\n#E#\n");
    const char *svg = MAZEWAVE(nullptr, "export", "<b>&\033.txt", "-o", "-").out;
    assert_contains(svg, ".txt</text>");
    assert_lacks(svg, "<b>");
    assert_lacks(svg, "\033");
}

/* Each frame begins with a control block that holds its delay. */
static void a_gif_loops_and_lasts_about_as_long_whatever_the_run(void **)
{
    write_input("long.txt", INPUT_PERFECT, 301, 1, 1);
    static const char *const mazes[] = {"garden", "cornfield", "long.txt"};
    for (size_t i = 0; i < sizeof mazes / sizeof *mazes; i++) {
        assert_int_equal(MAZEWAVE(nullptr, "export", mazes[i], "-o", "run.gif").status, 0);
        size_t size = 0;
        const uint8_t *gif = (const uint8_t *)whole_file("run.gif", &size);
        assert_memory_equal(gif, "GIF89a", 6);
        int frames = 0;
        int hundredths = 0;
        bool loops = false;
        for (size_t at = 0; at + 11 < size; at++) {
            loops |= !memcmp(gif + at, "NETSCAPE2.0", 11);
            if (!memcmp(gif + at, "\x21\xf9\x04", 3) && !memcmp(gif + at + 7, "\0\x2c", 2)) {
                frames++;
                hundredths += gif[at + 4] | gif[at + 5] << 8;
            }
        }
        assert_true(loops && gif[size - 1] == ';');
        assert_in_range(frames, 20, 400);
        assert_in_range(hundredths, 500, 2200);
    }
}

static void a_failed_export_leaves_nothing_and_harms_nothing(void **)
{
    write_text_file("old.png", "precious");
    int before = files_here();
    assert_refused(MAZEWAVE(nullptr, "export", "garden", "--step", "24", "-o", "old.png"),
                   "the last is step 23");
    assert_refused(MAZEWAVE("prose", "export", "-o", "old.png"), "<stdin>");
    assert_refused(MAZEWAVE(nullptr, "export", "garden", "-o", "new.jpg"), ".svg, .png");
    assert_refused(MAZEWAVE(nullptr, "export", "garden", "-o", "nowhere/new.png"), "No such file");
    assert_refused(MAZEWAVE(nullptr, "export", "garden"), "-o");

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    static const char *const names[] = {"old.png", "new.svg", "new.pdf", "new.gif"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max});
        struct finished run = MAZEWAVE(nullptr, "export", "garden", "-o", names[i]);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_refused(run, names[i]);
    }
    assert_string_equal(read_text_file("old.png"), "precious");
    assert_int_equal(files_here(), before);
}

static void a_long_export_shows_progress_and_can_be_interrupted(void **)
{
    write_input("huge.txt", INPUT_PERFECT, 4001, 1, 1);
    int before = files_here();
    launch((struct pty_setup){.arguments = {"export", "huge.txt", "-o", "huge.gif"}});
    while (strlen(pty_text(pty)) < 30)
        assert_true(pty_read(pty, 60));
    assert_true(strstr(pty->text, "step ") || strstr(pty->text, " of "));
    pty_type(pty, "\003");
    assert_int_equal(WTERMSIG(pty_wait_for_fate(pty).status), SIGINT);
    assert_int_equal(files_here(), before);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_shows_the_step_asked_for),
        cmocka_unit_test(svg_and_pdf_hold_titles_counts_labels_and_a_legend),
        cmocka_unit_test(a_picture_takes_labels_fog_a_unit_the_queue_and_rulers),
        cmocka_unit_test(a_chinese_name_is_drawn_in_a_font_that_has_it),
        cmocka_unit_test(a_name_stays_text_in_svg),
        cmocka_unit_test(a_gif_loops_and_lasts_about_as_long_whatever_the_run),
        cmocka_unit_test(a_failed_export_leaves_nothing_and_harms_nothing),
        PLAYER_TEST(a_long_export_shows_progress_and_can_be_interrupted),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
