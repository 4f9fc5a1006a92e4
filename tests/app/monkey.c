/* Seeded storms of keys, clicks and resizes. Most of the checking is the sanitizers'. */
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <wctype.h>

#include "app/press.h"
#include "app/teach/teaching.h"
#include "replay/sources/robot.h"
#include "student/robot/protocol.h"
#include "support/inputs.h"
#include "support/mazes.h"
#include "support/player.h"
#include "support/program.h"
#include "view/shapes/pane.h"

enum { EVENTS = 100000, ROUNDS = 50 };

/* Any printable key, so that a new one is covered as soon as it is bound; but not q, nor the / and
 * ~ that could take a saved file out of the scratch folder. */
static uint32_t random_character(struct random *random)
{
    static const char favourites[] = "  ..,,+++--";
    int code = random_below(random, 3) ? random_between(random, ' ', '~')
                                       : favourites[random_below(random, sizeof favourites - 1)];
    return strchr("qQ/~", code) ? 'o' : code;
}

static struct extent random_window(struct random *random)
{
    struct extent window;
    window.width = random_between(random, random_below(random, 5) ? MIN_WIDTH : 1, 130);
    window.height = random_between(random, random_below(random, 5) ? MIN_HEIGHT : 1, 40);
    return window;
}

static void settle(struct player *player)
{
    while (player_work(player))
        continue;
}

static void check_position(void *, struct position position)
{
    assert_true(isfinite(position.x) && isfinite(position.y));
}

static void check_area(void *, struct area area)
{
    assert_true(isfinite(area.x + area.y) && area.width > 0 && area.height > 0);
}

static void check_circle(void *, struct position centre, double radius)
{
    check_area(nullptr, (struct area){centre.x, centre.y, radius, radius});
}

static void check_bitmap(void *, struct bitmap bitmap, struct area area)
{
    check_area(nullptr, area);
    assert_true(bitmap.width <= area.width + 1 && bitmap.height <= area.height + 1);
}

static void check_stroke(void *, uint32_t, double width)
{
    assert_true(width > 0);
}

static void check_text(void *, const struct text_shape *text)
{
    check_circle(nullptr, text->anchor, text->font.size);
}

static void ignore_close(void *)
{
}

static void ignore_fill(void *, uint32_t)
{
}

static double measure(void *, const char *text, struct font font)
{
    return 0.6 * font.size * (double)strlen(text);
}

static void draw_picture(void *, const struct board_view *view)
{
    static const struct shape_operations shapes = {check_area,     check_circle, check_position,
                                                   check_position, ignore_close, ignore_fill,
                                                   check_stroke,   check_bitmap, measure};
    static const struct backend backend = {.shapes = &shapes, .write = check_text};
    struct surface surface = surface_on_screen(&backend, nullptr, view->viewport.subject.look, 0);
    pane_draw(&surface, view);
    assert_false(surface.out_of_memory);
}

static void check_canvas(const struct canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct character character = canvas->characters[i];
        if (character.symbol != SYMBOL_OF_PICTURE || !look_has_pictures(canvas->look))
            assert_true(character.symbol < 0x80 ? iswprint(character.symbol)
                                                : canvas->look.unicode);
        assert_true(character.ink < ROLE_COUNT && character.upper < ROLE_COUNT);
        assert_true(character.upper == character.lower || look_has_half_blocks(canvas->look));
    }
}

/* Nothing that has a place of its own may lie on anything else, or off the screen. */
static void check_layout(const struct player *player)
{
    struct layout layout = player_layout(player);
    struct box boxes[2 * MAX_ALGORITHMS_AT_ONCE + 4] = {layout.bar};
    size_t count = 1;
    if (layout.text.height > 0)
        boxes[count++] = layout.text;
    if (layout.comparison.height > 0)
        boxes[count++] = layout.comparison;
    if (layout.explanation.width > 0)
        boxes[count++] = layout.explanation;
    for (size_t i = 0; i < layout.pane_count; i++)
        boxes[count++] = layout.panes[i].viewport.frame;
    for (size_t i = 0; i < player->timeline->count; i++)
        boxes[count++] = layout.cards[i];
    struct box body = {0, 1, player->window.width, player->window.height - 2};
    for (size_t i = 0; i < count && !layout.too_small; i++) {
        struct box seen = box_overlap(boxes[i], body);
        bool fits = seen.width > 0 && seen.height > 0 && !memcmp(&seen, &boxes[i], sizeof seen);
        for (size_t j = 0; j < i; j++) {
            struct box both = box_overlap(boxes[i], boxes[j]);
            fits &= both.width * both.height == 0;
        }
        if (!fits)
            fail_msg("box %zu at %d,%d of %d x %d is out of place in a window of %d x %d", i,
                     boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height, body.width,
                     body.height + 2);
    }
}

/* The picture must depend on the step alone, and not on the way there. */
static void check_against_fresh_player(struct player *player, struct canvas *canvas)
{
    player_pause(player);
    settle(player);
    struct lineup lineup = {.count = player->timeline->count};
    for (size_t i = 0; i < lineup.count; i++)
        lineup.members[i] = (struct entrant){run_algorithm(&player->timeline->runs[i]),
                                             player->timeline->runs[i].options.settings, ""};
    struct player fresh = *player;
    fresh.timeline = timeline_create(player->timeline->maze, &lineup, player->options.solve,
                                     TIMELINE_MEMORY_CAP);
    fresh.census = census_take(player->timeline->maze);
    assert_memory_equal(fresh.census, player->census,
                        tiling_of(player->timeline->maze).count * sizeof *fresh.census);
    timeline_set_focus(fresh.timeline, player->timeline->focus);
    for (uint32_t step = 1; step <= player->timeline->step; step++) {
        timeline_seek(fresh.timeline, step);
        settle(&fresh);
    }
    for (uint32_t detail = 0; detail < player->timeline->detail; detail++) {
        timeline_next_detail(fresh.timeline);
        settle(&fresh);
    }
    while (player_work_ahead(player) || player_work_ahead(&fresh)) /* for the comparison */
        continue;
    struct canvas other = {.look = canvas->look, .pictures = canvas->pictures};
    assert_true(canvas_resize(&other, canvas->width, canvas->height));
    player_draw(player, canvas);
    player_draw(&fresh, &other);
    /* The last two rows tell how much is recorded, which may differ. */
    if (canvas->height > 2)
        assert_memory_equal(canvas->characters, other.characters,
                            sizeof(struct character) * canvas->width * (canvas->height - 2));
    canvas_finish(&other);
    timeline_destroy(fresh.timeline);
    free(fresh.census);
}

static void jostle(struct player *player, struct canvas *canvas, struct random *random)
{
    int choice = random_below(random, 100);
    struct key key = {.code = choice < 50
                                  ? random_character(random)
                                  : (uint32_t)random_between(random, PRESS_UP, MOUSE_WHEEL_DOWN)};
    key.pasted = key.code == PASTED ? random_character(random) : 0;
    key.x = random_between(random, -1, canvas->width);
    key.y = choice % 4 ? random_between(random, -1, canvas->height) : canvas->height - 2;
    double now = player->now + random_below(random, 200) / 1000.0;
    if (choice < 3 || !canvas->characters) {
        player->window = random_window(random);
        assert_true(canvas_resize(canvas, player->window.width, player->window.height));
    } else {
        player_press(player, key, now);
    }
    assert_int_equal(player->status, PLAYER_RUNNING);
    player_refresh(player);
    player_tick(player, now, true);
    for (int work = random_below(random, 12); work > 0; work--)
        player_work(player);
}

static bool restart_robot(void *book, const struct maze *maze, const struct lineup *lineup)
{
    return logbook_begin(book, maze, lineup);
}

/* A robot that sends anything at all, and is sometimes slow. */
static void drive(struct body *body, struct logbook *book, unsigned *run_number,
                  struct random *random)
{
    static const char *const verbs[] = {
        "moveForward", "moveForward", "turnLeft",        "turnRight",  "wallLeft",     "setColor",
        "setText",     "setWall",     "clearWall",       "clearColor", "clearAllText", "ackReset",
        "getStat",     "\033[2J",     "moveForwardHalf", "turnLeft45", "turnRight45"};
    static const char *const words[] = {
        "n", "w", "G", "k", "score", "-1", "a text of some length", "\xff\xd0\xb6", ""};
    if (book->maze && *run_number != book->run_number)
        *body = body_at_start(book, (uint32_t)random_between(random, 1, 300));
    *run_number = book->run_number;
    for (int count = random_below(random, 8) - 2; book->maze && count > 0; count--) {
        const char *verb = verbs[random_below(random, sizeof verbs / sizeof *verbs)];
        int x = random_between(random, 0, book->maze->width);
        int y = random_between(random, 0, book->maze->height);
        char line[LONGEST_LINE];
        snprintf(line, sizeof line, "%s %d %d %s", verb, x, y,
                 words[random_below(random, sizeof words / sizeof *words)]);
        if (!strstr(verb, "set") && !strstr(verb, "clear") && random_below(random, 9))
            line[strlen(verb)] = '\0';
        char reply[REPLY_SIZE];
        if (random_below(random, 9))
            protocol_obey(body, line, reply);
        else
            body_log(body, line);
    }
}

/* Scenes for the first two mazes of a playlist. Its steps need not exist. */
static const struct lesson *any_lesson(struct lineup lineup)
{
    static struct lesson_scene scenes[2];
    static struct lesson_stop stops[] = {
        {.text = {"A first stop."}},
        {.step = 3,
         .view = VIEW_EXPLAIN,
         .is_question = true,
         .text = {"Why?"},
         .note = {"A note."},
         .labels = LABELS_G_AND_H,
         .fog = true,
         .highlights = {{{0, 0, 3, 2}}, 1},
         .choices = {{.text = {"this"}}, {.text = {"0,0"}, .has_cell = true}},
         .choice_count = 2,
         .has_answer = true},
        {.step = 1, .view = VIEW_COMPARE},
        {.scene = 1, .step = 500, .view = VIEW_OVERLAY},
    };
    static const struct lesson lesson = {
        .scenes = scenes, .scene_count = 2, .stops = stops, .stop_count = 4};
    scenes[0] = (struct lesson_scene){.lineup = lineup};
    scenes[1] = (struct lesson_scene){.lineup = lineup};
    return &lesson;
}

static void the_player_survives_with_a_frame_after_every_event(void **)
{
    static const char *const lineups[] = {
        DEFAULT_LINEUP,
        DEFAULT_LINEUP,
        "wave",
        "wave,left",
        "bfs,dfs,dijkstra,astar,greedy,bidirectional",
        "floodfill,straight,astar:weight=3:ties=newest:order=swen,dfs:mark=queued",
        "tremaux,pledge,dead-ends,left",
        "pledge,astar,wave,left,right",
        "right"};
    struct random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        struct playlist playlist = {};
        for (int i = 0; i < 12; i++)
            assert_true(
                playlist_add(&playlist,
                             (struct playlist_label){i < 8 ? SECTION_OWN : SECTION_EXAMPLE, "maze",
                                                     .note = i % 3 ? nullptr : "a note"},
                             random_maze(&random, i % 6 ? 5 * i : 260)));
        struct player_options options = {.paused = round % 2};
        struct error error;
        assert_true(lineup_parse(&options.lineup,
                                 lineups[round % (sizeof lineups / sizeof *lineups)], &error));
        struct logbook book = {};
        struct extra_source robot = {robot_algorithm(&book), restart_robot, &book, nullptr};
        struct body body = {};
        unsigned run_number = 0;
        if (round % 5 < 2 && round % 3 && options.lineup.count < MAX_ALGORITHMS_AT_ONCE)
            options.extra = &robot;
        struct player player;
        player_init(&player, &playlist, options);
        player_load(&player, 0, MODE_WATCH);
        if (round % 5 == 4)
            teaching_begin(&player, any_lesson(options.lineup));
        struct canvas canvas = {.look = {.unicode = round % 4 != 2, .colour = round % 3 != 2}};
        if (round % 6 == 1)
            canvas = (struct canvas){.look = {true, true, true, 4 + round / 7, 9 + round / 4},
                                     .pictures = {draw_picture, nullptr}};
        player.look = canvas.look;
        for (int event = 1; event <= EVENTS / ROUNDS; event++) {
            drive(&body, &book, &run_number, &random);
            jostle(&player, &canvas, &random);
            player_draw(&player, &canvas);
            check_canvas(&canvas);
            check_layout(&player);
            if (event % 100 == 0)
                check_against_fresh_player(&player, &canvas);
        }
        canvas_finish(&canvas);
        player_destroy(&player);
        logbook_destroy(&book);
        playlist_destroy(&playlist);
    }
}

static void send_event(struct random *random)
{
    static const char *const keys[] = {UP,        DOWN,  LEFT, RIGHT,  HOME,   END, PAGE_UP,
                                       PAGE_DOWN, ENTER, "\t", "\177", ESCAPE, "ж", "\033[15~"};
    static const int buttons[] = {0, 0, 32, 32, 64, 65, 2};
    int choice = random_below(random, 100);
    struct extent place = random_window(random);
    if (choice == 0)
        pty_resize(pty, place.width, place.height);
    else if (choice < 20)
        pty_mouse(pty, buttons[choice % 7], place.width / 2, place.height - 1, choice % 5 == 0);
    else if (choice < 50)
        pty_type(pty, keys[random_below(random, sizeof keys / sizeof *keys)]);
    else
        pty_type(pty, (char[]){(char)random_character(random), 0});
}

/* Esc in a form that cannot be taken for the beginning of another key. */
#define CLOSE "\033[27u"

/* libvterm would show them as text. */
static void drop_kitty_pictures(struct pty *terminal, const char *bytes, size_t size)
{
    static char before;
    static bool is_in_picture;
    for (size_t i = 0; i < size; before = bytes[i++]) {
        if (!is_in_picture)
            vterm_input_write(terminal->terminal, bytes + i, 1);
        if (before == '\033')
            is_in_picture = bytes[i] == '_';
    }
}

static void storm(const char *graphics, int events)
{
    write_input("mazes.txt", INPUT_MIXED, 90, 3, 1);
    launch((struct pty_setup){
        {"--paused", "--graphics", graphics, "mazes.txt"},
        .filter = {drop_kitty_pictures, .character_width = 5, .character_height = 11}});
    pty_wait_for(pty, "quit");
    struct random random = {2};
    for (int event = 1; event <= events; event++) {
        send_event(&random);
        /* A request that the program must answer on screen keeps the input from piling up. */
        if (event % 100 == 0) {
            char number[80];
            snprintf(number, sizeof number, "````" CLOSE CLOSE CLOSE "`%d", event);
            pty_type(pty, number);
            pty_resize(pty, 80, 24);
            snprintf(number, sizeof number, "Go to step %d ", event);
            pty_wait_for(pty, number);
        }
    }
    pty_type(pty, CLOSE "qd");
    assert_int_equal(pty_wait_for_fate(pty).status, 0);
    pty_assert_restored(pty);
}

static void the_real_program_survives(void **)
{
    storm("auto", EVENTS);
    storm("sixel", EVENTS / 20);
    storm("kitty", EVENTS / 20);
    storm("iterm", EVENTS / 20);
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_survives_with_a_frame_after_every_event),
        PLAYER_TEST(the_real_program_survives),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
