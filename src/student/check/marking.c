#include "student/check/marking.h"

#include <stdlib.h>

#include "student/answer/judge.h"
#include "student/answer/reader.h"
#include "student/answer/writer.h"

/* One that is too long for a `long` is still a number, and a wrong one. */
static long number_in(struct span word, const struct task *task)
{
    if (span_equals(word, (struct span){task->no_route, strlen(task->no_route)}) ||
        span_is(word, "-"))
        return NO_LENGTH;
    size_t sign = word.length > 1 && *word.text == '-';
    if (sign + span_prefix(span_after(word, sign), DIGITS) != word.length)
        return NOT_A_NUMBER;
    long number = strtol(word.text, nullptr, 10);
    return number == NO_LENGTH ? NOT_A_NUMBER : number + (number == NOT_A_NUMBER);
}

static void mark_lengths(struct marksheet *sheet, const struct task *task,
                         const struct puzzle *puzzles, size_t count, struct span output)
{
    size_t parts = task->lineup.count;
    size_t wanted = count * parts;
    size_t right = 0;
    for (struct span word; span_take_word(&output, " \t\r\n\v\f", &word); sheet->word_count++) {
        size_t place = sheet->word_count;
        long number = number_in(word, task);
        if (number == NOT_A_NUMBER && !*sheet->odd_word)
            snprintf(sheet->odd_word, sizeof sheet->odd_word, "%.*s",
                     (int)span_first_characters(word, 9).length, word.text);
        if (place >= wanted)
            continue;
        sheet->numbers[place] = number;
        bool is_right = number == puzzles[place / parts].lengths[place % parts];
        sheet->right_parts[place / parts] |= (uint8_t)((unsigned)is_right << place % parts);
        right += right == place && is_right;
    }
    sheet->answered = (sheet->word_count < wanted ? sheet->word_count : wanted) / parts;
    sheet->first_failed = (right < wanted ? right : wanted - 1) / parts;
    sheet->is_right = right == wanted && sheet->word_count == wanted;
}

struct marked_answer {
    const struct task *task;
    const struct maze *maze;
    const char *output;
    struct answer answer;
    bool has_route; /* in truth */
    bool is_out_of_memory;
};

static bool is_spelt(struct marked_answer *marked, enum route_style style)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream)
        route_write(stream, &marked->answer.route, marked->maze, style);
    marked->is_out_of_memory |= !stream || fclose(stream) != 0;
    bool is_found = !marked->is_out_of_memory && strstr(marked->output, text);
    free(text);
    return is_found;
}

/* What the answer lacks for this part, or nullptr. `own` is then the piece of it that is judged. */
static const char *take_part(struct marked_answer *marked, enum answer_part part,
                             struct answer *own)
{
    const struct answer *whole = &marked->answer;
    *own = *whole;
    if (part == PART_ANY)
        return answer_is_empty(whole) ? "a route or a length" : nullptr;
    if (part == PART_TRACE)
        return whole->take_count == 0 ? "a trace, with a line `take X Y` for each expansion"
                                      : nullptr;
    *own = (struct answer){.says_no = whole->says_no};
    if (whole->says_no)
        return nullptr;
    if (part == PART_LENGTH) {
        own->has_length = whole->has_length;
        own->length = whole->length;
        return whole->has_length ? nullptr : "the length";
    }
    *own = (struct answer){.form = whole->form,
                           .route = whole->route,
                           .stray_count = whole->stray_count,
                           .stray = whole->stray,
                           .is_tangle = whole->is_tangle};
    switch (part) {
    case PART_UDLR:
        return whole->form == ROUTE_MOVES && is_spelt(marked, STYLE_UDLR)
                   ? nullptr
                   : "the route as one word of U, D, L and R";
    case PART_NESW:
        return whole->form == ROUTE_MOVES && is_spelt(marked, STYLE_NESW)
                   ? nullptr
                   : "the route as one word of N, E, S and W";
    case PART_TURNS:
        return whole->form == ROUTE_TURNS ? nullptr : "the route as turns, such as FFLF";
    case PART_CELLS:
        return whole->form == ROUTE_CELLS ? nullptr : "the route as a list of cells";
    case PART_DRAWING:
        return whole->form == ROUTE_DRAWING ? nullptr : "the maze with the route drawn on it";
    default:
        return whole->form == ROUTE_NONE ? "a route" : nullptr;
    }
}

static bool judge_part(struct marked_answer *marked, enum answer_part part,
                       struct judgement *judgement)
{
    const struct answer *whole = &marked->answer;
    struct standard standard = task_standard(marked->task);
    struct answer own;
    *judgement = (struct judgement){};
    if (part == PART_YES_NO)
        return (marked->has_route ? whole->says_yes && !whole->says_no
                                  : whole->says_no && !whole->says_yes) ||
               judgement_give(judgement, RULING_MISSES_EXIT, CAUSE_UNKNOWN,
                              marked->has_route ? "There is a route, so it must print YES."
                                                : "There is no route, so it must print NO.");
    const char *lack = take_part(marked, part, &own);
    if (lack && !marked->has_route && part != PART_TRACE)
        return judgement_give(judgement, RULING_MISSES_EXIT, CAUSE_UNKNOWN,
                              "There is no route, so it must print %s.", marked->task->no_route);
    if (lack)
        return judgement_give(judgement, RULING_MISSES_EXIT, CAUSE_UNKNOWN, "It must print %s.",
                              lack);
    marked->is_out_of_memory |= !judge_answer(judgement, &own, marked->maze, &standard);
    return judgement->ruling == RULING_PASS;
}

/* Of several faults, one that points at a cell says most. */
static void mark_parts(struct marksheet *sheet, struct marked_answer *marked)
{
    const struct answer *answer = &marked->answer;
    sheet->is_right = true;
    for (size_t i = 0; i < marked->task->listed_parts && !marked->is_out_of_memory; i++) {
        struct judgement judgement;
        bool is_right = judge_part(marked, marked->task->parts[i], &judgement);
        sheet->right_parts[0] |= (uint8_t)((unsigned)is_right << i);
        if (!is_right && (sheet->is_right || (judgement.has_cell && !sheet->judgement.has_cell)))
            sheet->judgement = judgement;
        sheet->is_right &= is_right;
    }
    sheet->answered = !answer_is_empty(answer);
    if (answer->form == ROUTE_NONE && answer->take_count == 0 && sheet->answered) {
        sheet->word_count = 1;
        sheet->numbers[0] = answer->has_length ? (long)answer->length : NO_LENGTH;
    }
}

bool marksheet_fill(struct marksheet *sheet, const struct task *task, const struct puzzle *puzzles,
                    size_t count, const char *output)
{
    struct span text = {output, strlen(output)};
    *sheet = (struct marksheet){};
    if (task_wants_lengths(task)) {
        mark_lengths(sheet, task, puzzles, count, text);
        return true;
    }
    struct maze *maze = puzzle_maze(puzzles);
    if (!maze)
        return false;
    struct marked_answer marked = {.task = task,
                                   .maze = maze,
                                   .output = output,
                                   .has_route = puzzles->lengths[0] != NO_LENGTH};
    struct standard standard = task_standard(task);
    struct error cause;
    if (answer_read(&marked.answer, text, maze, &standard.options, &cause)) {
        marked.answer.says_no |= span_is(span_trim(text, BLANKS "\r\n"), task->no_route);
        mark_parts(sheet, &marked);
    } else {
        judgement_give(&sheet->judgement, RULING_ILLEGAL, CAUSE_UNKNOWN,
                       "The answer cannot be read: %.300s.", cause.text);
    }
    answer_destroy(&marked.answer);
    maze_destroy(maze);
    return !marked.is_out_of_memory;
}
