#include "app/teach/question.h"

#include "base/number.h"

void question_add_cell(struct question *question, struct random *random, struct point cell)
{
    int place = random_below(random, question->choice_count + 1);
    question->choices[question->choice_count] = question->choices[place];
    if (place == question->right)
        question->right = question->choice_count;
    question->choice_count++;
    question->choices[place] = (struct choice){.has_cell = true, .cell = cell};
    words_add(&question->choices[place].text, "%d,%d", cell.x, cell.y);
}

struct point question_centre(const struct question *question)
{
    if (question->has_subject)
        return question->subject;
    struct point least = question->choices[0].cell;
    struct point most = least;
    for (int i = 1; i < question->choice_count; i++) {
        struct point cell = question->choices[i].cell;
        least = (struct point){min_int(least.x, cell.x), min_int(least.y, cell.y)};
        most = (struct point){max_int(most.x, cell.x), max_int(most.y, cell.y)};
    }
    return (struct point){(least.x + most.x) / 2, (least.y + most.y) / 2};
}
