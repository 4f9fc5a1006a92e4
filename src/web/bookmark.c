#include "web/bookmark.h"

enum { MOST_NOTCHES = 64, MOST_DETAILS = 1000000 };

size_t query_index(struct query *query, const char *name, size_t index)
{
    uint64_t number = query_number(query, name, index + 1, INT32_MAX);
    return number > 0 ? (size_t)number - 1 : 0;
}

static const char *arrangement_choice(size_t index)
{
    return (const char *[]){[ARRANGE_BEST] = "best",
                            [ARRANGE_PANES] = "panes",
                            [ARRANGE_OVERLAY] = "overlay",
                            [ARRANGE_ENLARGED] = "enlarged",
                            nullptr}[index];
}

static void transfer_viewpoint(struct query *query, struct viewpoint *viewpoint)
{
    viewpoint->arrangement =
        (enum arrangement)query_choice(query, "view", viewpoint->arrangement, arrangement_choice);
    query_display(query, &viewpoint->display.labels, &viewpoint->display.fog);
    query_flag(query, "explain", &viewpoint->explains);
    query_flag(query, "compare", &viewpoint->compares);
    int in = viewpoint->zoom > 0 ? viewpoint->zoom : 0;
    int out = in - viewpoint->zoom;
    QUERY_NUMBER(query, "zoom-in", in, MOST_NOTCHES);
    QUERY_NUMBER(query, "zoom-out", out, MOST_NOTCHES);
    viewpoint->zoom = in - out;
    query_flag(query, "panned", &viewpoint->panned);
    QUERY_NUMBER(query, "x", viewpoint->centre.x, MAZE_MAX_SIDE);
    QUERY_NUMBER(query, "y", viewpoint->centre.y, MAZE_MAX_SIDE);
}

/* The short fields come first, so that a person can find them in a long address. */
void bookmark_transfer(struct query *query, struct bookmark *bookmark)
{
    bookmark->stop = query_index(query, "stop", bookmark->stop);
    QUERY_NUMBER(query, "chose", bookmark->stop_choice, MAX_CHOICES);
    bookmark->entry = query_index(query, "maze", bookmark->entry);
    QUERY_NUMBER(query, "step", bookmark->step, TIMELINE_END);
    QUERY_NUMBER(query, "detail", bookmark->detail, MOST_DETAILS);
    bookmark->focus = query_index(query, "focus", bookmark->focus);
    transfer_viewpoint(query, &bookmark->viewpoint);
    query_solve_options(query, &bookmark->solve);

    query_lineup(query, "quiz", &bookmark->quiz, nullptr, bookmark->solve);
    QUERY_NUMBER(query, "seed", bookmark->seed, UINT64_MAX);
    bookmark->question = (int)query_index(query, "question", (size_t)bookmark->question);
    query_words(query, "given", &bookmark->given);

    query_flag(query, "editing", &bookmark->is_editing);
    query_lineup(query, "a", &bookmark->lineup, &bookmark->answers, bookmark->solve);
    query_words(query, "name", &bookmark->own_name);
    query_maze(query, "own", &bookmark->own);
    query_maze(query, "edited", &bookmark->edited);
}

void bookmark_destroy(struct bookmark *bookmark)
{
    maze_destroy(bookmark->own);
    maze_destroy(bookmark->edited);
    kept_answers_destroy(bookmark->answers);
}
