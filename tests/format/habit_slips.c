/* Seeded random mazes in each habit read as themselves, and with one slip as nothing else. */
#include <stdlib.h>

#include "base/random.h"
#include "format/habits.h"
#include "format/round_trip.h"
#include "maze/blocks.h"
#include "maze/contest.h"
#include "maze/edit.h"
#include "support/test.h"

enum { MAZES = 40, SLIPS_A_MAZE = 24, CONTEST_SIDE = 16 };

enum slip { SPACE_MORE, CHARACTER_LOST, NOTE_ON_LINE, NOTE_AS_LINE, SLIP_COUNT };

static const struct read_options no_options;

/* Every room gets a way north or west, so all are joined. */
static struct maze *random_rooms(struct random *random, int width, int height)
{
    struct maze *maze = maze_create(MAZE_ROOMS, width, height, &(struct error){});
    assert_non_null(maze);
    for (struct point at = {0, 0}; at.y < height; at.y++)
        for (at.x = at.y == 0; at.x < width; at.x++) {
            bool goes_north = at.x == 0 || (at.y > 0 && random_below(random, 2));
            maze_open_passage(maze, at, goes_north ? NORTH : WEST);
            if (random_below(random, 10) == 0)
                maze_open_passage(maze, at, goes_north ? EAST : SOUTH);
        }
    return maze;
}

static struct maze *maze_for(const struct habit *habit, struct random *random)
{
    bool is_contest = habit->ends == ENDS_OF_CONTEST;
    struct maze *maze =
        random_rooms(random, is_contest ? CONTEST_SIDE : random_between(random, 4, 9),
                     is_contest ? CONTEST_SIDE : random_between(random, 4, 9));
    struct point corners[2] = {{0, 0}, {maze->width - 1, maze->height - 1}};
    if (habit->ends == ENDS_GIVEN)
        corners[0].y = random_below(random, maze->height);
    maze->start = is_contest ? contest_start(maze) : corners[habit->ends == ENDS_OF_PYAMAZE];
    if (!is_contest)
        maze_add_exit(maze, corners[habit->ends != ENDS_OF_PYAMAZE]);
    for (struct point at = {0, 0}; is_contest && at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (contest_is_goal(maze, at))
                maze_add_exit(maze, at);
    if (habit->kind == MAZE_ROOMS)
        return maze;
    struct maze *blocks = blocks_from_rooms(maze, &(struct error){});
    maze_destroy(maze);
    return blocks;
}

static char *written_in(const struct habit *habit, const struct maze *maze)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    assert_non_null(file);
    habit->write(file, maze, habit);
    fclose(file);
    return text;
}

/* Two matrices with no blank line between them are one, and an empty cell is floor. */
static bool leaves_valid_file(const char *text, int lost)
{
    return lost > 0 && text[lost] &&
           (!strncmp(text + lost - 1, "\n\n", 2) || !strncmp(text + lost, "\n\n", 2) ||
            (text[lost - 1] == '\'' && text[lost + 1] == '\''));
}

static char *with_slip(const char *clean, enum slip slip, struct random *random)
{
    static const char *const insertions[] = {" ", "", " my note", "\nmy note"};
    int at = random_below(random, (int)strlen(clean));
    if (slip == NOTE_ON_LINE || slip == NOTE_AS_LINE)
        at += (int)strcspn(clean + at, "\r\n");
    while (slip == CHARACTER_LOST && leaves_valid_file(clean, at))
        at++;
    size_t size = strlen(clean) + strlen(insertions[slip]) + 1;
    char *text = malloc(size);
    assert_non_null(text);
    snprintf(text, size, "%.*s%s%s", at, clean, insertions[slip],
             clean + at + (slip == CHARACTER_LOST));
    return text;
}

static bool is_refused_or_reads_as(const char *text, const struct maze *expected)
{
    struct error error;
    struct reader *reader = reader_open_bytes(text, strlen(text), &no_options, &error);
    struct maze *maze = nullptr;
    bool is_right = !reader_next(reader, &maze, &error) || maze_equal(maze, expected);
    maze_destroy(maze);
    reader_close(reader);
    return is_right;
}

static void a_slip_never_gives_another_maze(void **)
{
    struct random random = {1};
    for (const struct habit *habit = habits; habit < habits + habit_count; habit++)
        for (int round = 0; round < MAZES; round++) {
            struct maze *maze = maze_for(habit, &random);
            char *clean = written_in(habit, maze);
            if (!reads_as(clean, strlen(clean), &no_options, maze))
                fail_msg("%s is not read", habit->name);
            for (int i = 0; i < SLIPS_A_MAZE; i++) {
                char *text = with_slip(clean, (enum slip)(i % SLIP_COUNT), &random);
                if (!is_refused_or_reads_as(text, maze))
                    fail_msg("%s is misread:\n%s", habit->name, text);
                free(text);
            }
            free(clean);
            maze_destroy(maze);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_slip_never_gives_another_maze)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
