#include "web/kept_answer.h"

#include <stdlib.h>

#include "view/words.h"

struct kept_answer {
    struct kept_answer *next;
    struct played_answer played;
    struct words title;
    char text[];
};

const struct algorithm *kept_answer_add(struct kept_answer **list, const char *title,
                                        struct span text, struct solve_options options)
{
    struct kept_answer *answer = calloc(1, sizeof *answer + text.length + 1);
    if (!answer)
        return nullptr;
    words_add(&answer->title, "%s", title);
    memcpy(answer->text, text.text, text.length);
    played_answer_init(&answer->played, answer->title.text, answer->title.text,
                       (struct span){answer->text, text.length},
                       (struct standard){.options = options, .is_lenient = true});
    answer->next = *list;
    *list = answer;
    return &answer->played.algorithm;
}

void kept_answers_destroy(struct kept_answer *list)
{
    for (struct kept_answer *next; list; list = next) {
        next = list->next;
        free(list);
    }
}
