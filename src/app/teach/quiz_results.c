#include "app/teach/quiz_results.h"

#include <inttypes.h>
#include <string.h>

static bool is_right(const struct quiz_item *item)
{
    return item->given == item->question.right;
}

/* Counts the rows, and on the way fills in the one numbered `wanted`. Each algorithm has a heading
 * with its own score, and then its questions. */
static size_t list_rows(const struct quiz_paper *paper, size_t wanted, struct panel_row *row)
{
    size_t count = 0;
    const struct quiz_item *end = paper->items + paper->count;
    for (const struct quiz_item *first = paper->items, *next; first < end; first = next) {
        int score = 0;
        for (next = first; next < end && !strcmp(next->title.text, first->title.text); next++)
            score += is_right(next);
        if (count++ == wanted)
            words_add(&row->text, "%s: %d of %td", first->title.text, score, next - first);
        for (const struct quiz_item *item = first; item < next; item++) {
            if (count++ != wanted)
                continue;
            const struct question *question = &item->question;
            words_add(&row->label, "%2td %s", item - paper->items + 1,
                      is_right(item) ? "right" : "WRONG");
            words_add(&row->text, "%s: %s", question->topic,
                      question->choices[question->right].text.text);
            if (!is_right(item))
                words_add(&row->text, "; you said %s", question->choices[item->given].text.text);
        }
    }
    if (wanted == ++count)
        words_add(&row->text, "Your score is %d of %d.", quiz_paper_score(paper), paper->count);
    return count + 1;
}

static void describe(const void *paper, size_t index, struct look, struct panel_row *row)
{
    list_rows(paper, index, row);
}

struct panel quiz_results_panel(const struct quiz_paper *paper)
{
    struct panel_row first = {};
    return (struct panel){.title = "Results",
                          .key = ' ',
                          .row_count = list_rows(paper, 0, &first),
                          .describe = describe,
                          .context = paper,
                          .label_width = 10,
                          .text_width = 60};
}

struct words quiz_results_line(const struct quiz_paper *paper)
{
    struct words words = {};
    words_add(&words, "Score %d of %d", quiz_paper_score(paper), paper->count);
    if (quiz_paper_answered(paper) < paper->count)
        words_add(&words, " (%d not answered)", paper->count - quiz_paper_answered(paper));
    words_add(&words, " on %s", paper->maze_name.text);
    for (size_t i = 0; i < paper->lineup.count; i++)
        words_add(&words, "%s%s", i ? "," : " with ", entrant_name(&paper->lineup.members[i]));
    words_add(&words, ", seed %" PRIu64, paper->seed);
    return words;
}
