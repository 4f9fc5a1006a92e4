/* The layout, for every kind of screen in windows of many sizes. */
#include "view/widgets/layout.h"

#include "view/timelines.h"

static const struct look LOOKS[] = {
    {true, true, true, 0, 0}, {false, true, false, 0, 0}, {true, false, false, 0, 0}};

static void assert_apart(const struct box *boxes, size_t count, struct extent window)
{
    struct box body = {0, 1, window.width, window.height - 2};
    for (size_t i = 0; i < count; i++) {
        if (boxes[i].width <= 0 || boxes[i].height <= 0)
            continue;
        struct box seen = box_overlap(boxes[i], body);
        bool fits = !memcmp(&seen, &boxes[i], sizeof seen);
        for (size_t j = 0; j < i; j++) {
            struct box both = box_overlap(boxes[i], boxes[j]);
            fits &= both.width * both.height == 0;
        }
        if (!fits)
            fail_msg("box %zu at %d,%d of %d x %d is out of place in a window of %d x %d", i,
                     boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height, window.width,
                     window.height);
    }
}

static void assert_sound(const struct layout *layout, const struct timeline *timeline,
                         struct extent window)
{
    struct box boxes[5 * MAX_ALGORITHMS_AT_ONCE + 5] = {layout->text, layout->bar, layout->legend,
                                                        layout->explanation, layout->comparison};
    size_t count = 5;
    assert_false(layout->too_small);
    for (size_t i = 0; i < timeline->count; i++) {
        assert_true(layout->cards[i].height > 0);
        boxes[count++] = layout->cards[i];
    }
    for (const struct pane *pane = layout->panes; pane < layout->panes + layout->pane_count;
         pane++) {
        struct box frame = pane->viewport.frame;
        assert_true(frame.width > 0 && frame.height > 0);
        boxes[count++] = frame;
        boxes[count++] = pane->title;
        boxes[count++] = (struct box){frame.x, frame.y - 1, frame.width, layout->ruler_width > 0};
        boxes[count++] = (struct box){frame.x - layout->ruler_width, frame.y,
                                      layout->ruler_width * pane->has_y_ruler, frame.height};
    }
    assert_apart(boxes, count, window);
}

/* Where the terminal has half blocks, as many pixels lie above a label as below it. */
static void assert_centred(const struct viewport *viewport)
{
    if (viewport->subject.maze->kind != MAZE_BLOCKS ||
        !scale_has_symbols(viewport->subject, viewport->scale))
        return;
    for (int y = viewport->cells.y; y < viewport->cells.y + viewport->cells.height; y++) {
        struct box floor = viewport_floor(viewport, (struct point){0, y});
        assert_int_equal(2 * viewport_middle(floor).y + 1, floor.y + floor.height / 2);
    }
}

static void nothing_overlaps_panes_are_whole_and_labels_are_centred(void **)
{
    static const char *const lineups[] = {"left,right,wave", "astar", "bfs,dfs",
                                          "bfs,dfs,dijkstra,astar,greedy",
                                          "left,right,wave,bidirectional,pledge,dead-ends"};
    struct random random = {1};
    for (int n = 0; n < 300; n++) {
        struct maze *maze = random_maze(&random, n % 3 ? 14 : 120);
        struct timeline *timeline = timeline_at(maze, lineups[n % 5], 3);
        for (int i = 0; i < 60; i++) {
            struct extent window = {random_between(&random, MIN_WIDTH, i % 2 ? 90 : 220),
                                    random_between(&random, MIN_HEIGHT, i % 3 ? 26 : 60)};
            struct viewpoint viewpoint = {
                .arrangement = random_below(&random, 4),
                .zoom = i % 7 ? 0 : random_between(&random, -2, 4),
                .display.labels = random_below(&random, LABELS_NAMED_COUNT),
                .caption = {.length = i % 4 ? 0 : random_below(&random, 310),
                            .question_length = i % 8 ? 0 : 100},
                .explains = !random_below(&random, 3),
                .compares = !random_below(&random, 4),
            };
            struct layout layout =
                layout_of(timeline, viewpoint, window, LOOKS[random_below(&random, 3)]);
            assert_sound(&layout, timeline, window);
            assert_true(layout.is_whole || layout.pane_count == 1 || layout.zoom > 0);
            assert_centred(&layout.panes[0].viewport);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static struct layout layout_for(const char *rows, const char *names, struct extent window)
{
    struct maze *maze = maze_from_rows(rows);
    struct timeline *timeline = timeline_at(maze, names, 0);
    struct layout layout = layout_of(timeline, (struct viewpoint){}, window, LOOKS[0]);
    timeline_destroy(timeline);
    maze_destroy(maze);
    return layout;
}

static const char eleven_by_nine[] =
    "###########\n#.........#\n#.........#\n#.........#\nS....9....E\n"
    "#.........#\n#.........#\n#.........#\n###########\n";

static void three_searches_keep_two_digits_at_80_by_24(void **)
{
    struct layout layout =
        layout_for(eleven_by_nine, "bfs,dijkstra,astar", (struct extent){80, 24});
    assert_int_equal(layout.pane_count, 3);
    assert_true(scale_holds_label(layout.panes[0].viewport.subject, layout.scale, 2));
}

static void three_mazes_take_half_of_a_large_window(void **)
{
    struct layout layout =
        layout_for(eleven_by_nine, "bfs,dijkstra,astar", (struct extent){160, 45});
    struct box frame = layout.panes[0].viewport.frame;
    assert_true(3 * frame.width * frame.height >= 160 * 42 / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_panes_are_whole_and_labels_are_centred),
        cmocka_unit_test(three_searches_keep_two_digits_at_80_by_24),
        cmocka_unit_test(three_mazes_take_half_of_a_large_window),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
