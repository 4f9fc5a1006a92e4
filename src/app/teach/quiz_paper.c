#include "app/teach/quiz_paper.h"

#include <limits.h>

#include "app/teach/asking.h"
#include "base/number.h"
#include "generate/exercise.h"
#include "replay/timeline.h"
#include "view/explain/explanation.h"

/* Questions come from the beginning of a long run, since each must be played up to. */
enum { STEPS_CONSIDERED = 400 };

/* Small enough for labels on 80 x 24. */
enum { OWN_WIDTH = 13, OWN_HEIGHT = 9, MOST_MAZES_TRIED = 40 };

/* The steps that have a fair question. Returns how many. */
static int list_moments(struct timeline *timeline, uint32_t steps[STEPS_CONSIDERED])
{
    int count = 0;
    struct question unused;
    timeline_arrive(timeline, STEPS_CONSIDERED + 2 * MAX_CHOICES);
    for (uint32_t step = 0; step < STEPS_CONSIDERED && step < timeline_last_step(timeline);
         step++) {
        timeline_arrive(timeline, step);
        if (asking_try(&unused, timeline->runs, &(struct random){}))
            steps[count++] = step;
    }
    return count;
}

/* Draws up to `wanted` moments, in order, and no two so close that the answer to one would lie
 * beyond the next. */
static void add_questions(struct quiz_paper *paper, const struct entrant *entrant,
                          struct timeline *timeline, int wanted, struct random *random)
{
    uint32_t steps[STEPS_CONSIDERED];
    int count = list_moments(timeline, steps);
    uint32_t earliest = 0;
    for (int i = 0; i < count && wanted > 0; i++) {
        if (steps[i] < earliest || random_below(random, count - i) >= wanted)
            continue;
        timeline_arrive(timeline, steps[i]);
        struct quiz_item *item = &paper->items[paper->count];
        *item = (struct quiz_item){*entrant, title_of_run(timeline->runs), steps[i], .given = -1};
        paper->count += asking_try(&item->question, timeline->runs, random);
        earliest = item->question.answer_step;
        wanted--;
    }
}

/* Returns how far the algorithms fall short of their shares, or -1 when memory runs out. */
static int set_questions(struct quiz_paper *paper, const struct maze *maze,
                         struct solve_options options)
{
    struct random random = {paper->seed};
    int shortfall = 0;
    paper->count = 0;
    for (size_t i = 0; i < paper->lineup.count; i++) {
        struct lineup alone = lineup_of(paper->lineup.members[i]);
        struct timeline *timeline = timeline_create(maze, &alone, options, TIMELINE_MEMORY_CAP);
        if (!timeline)
            return -1;
        int wanted = divide_up(QUIZ_LENGTH - paper->count, (int)(paper->lineup.count - i));
        int due = paper->count + wanted;
        add_questions(paper, alone.members, timeline, wanted, &random);
        shortfall += due - paper->count;
        timeline_destroy(timeline);
    }
    return shortfall;
}

bool quiz_paper_set(struct quiz_paper *paper, const struct maze *maze, struct solve_options options)
{
    return set_questions(paper, maze, options) >= 0;
}

struct maze *quiz_paper_make_maze(const struct lineup *lineup, struct solve_options options,
                                  uint64_t seed, struct error *error)
{
    struct quiz_paper paper = {.lineup = *lineup, .seed = seed};
    struct random random = {seed};
    struct maze *best = nullptr;
    for (int tried = 0, least = INT_MAX; tried < MOST_MAZES_TRIED && least > 0; tried++) {
        struct recipe recipe = exercise_recipe(lineup, OWN_WIDTH, OWN_HEIGHT, &random);
        struct maze *maze = generate_maze(&recipe, nullptr, error);
        int shortfall = maze ? set_questions(&paper, maze, options) : -1;
        if (shortfall < 0) {
            maze_destroy(maze);
            maze_destroy(best);
            error_no_memory(error);
            return nullptr;
        }
        maze_destroy(shortfall < least ? best : maze);
        best = shortfall < least ? maze : best;
        least = min_int(least, shortfall);
    }
    return best;
}

int quiz_paper_answered(const struct quiz_paper *paper)
{
    int count = 0;
    for (int i = 0; i < paper->count; i++)
        count += paper->items[i].given >= 0;
    return count;
}

int quiz_paper_score(const struct quiz_paper *paper)
{
    int score = 0;
    for (int i = 0; i < paper->count; i++)
        score += paper->items[i].given == paper->items[i].question.right;
    return score;
}
