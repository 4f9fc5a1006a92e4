#include "student/check/task_reader.h"

#include <math.h>
#include <stdio.h>
#include <strings.h>

#include "base/array.h"
#include "base/keywords.h"
#include "base/parse.h"
#include "base/text.h"
#include "student/answer/forms.h"
#include "student/check/task_input.h"

/* One line of the file. */
struct task_line {
    struct task *task;
    const char *keyword;
    int detail; /* tells apart the keywords that share a function */
    const char *value;
    struct keyword_text *text;
    struct error *error;
};

static bool copy_text(struct task_line line, char *to, size_t size, const char *text)
{
    return (size_t)snprintf(to, size, "%s", text) < size ||
           error_set(line.error, "`%s:` may have up to %zu bytes", line.keyword, size - 1);
}

static bool read_one_of(struct task_line line, const char *names, int *index)
{
    return keyword_choose((struct span){line.value, strlen(line.value)}, names, index, line.error);
}

static bool read_flag(struct task_line line, const char *names, bool *flag)
{
    int index = 0;
    bool known = read_one_of(line, names, &index);
    *flag = index == 1;
    return known;
}

/* It is for people, and may go on over several lines. */
static bool read_title(struct task_line line)
{
    for (struct span more; keyword_take_continuation(line.text, &more);)
        continue;
    return true;
}

static bool read_input(struct task_line line)
{
    return read_flag(line, "one, many", &line.task->has_many_mazes);
}

/* Each such keyword adds a line. */
static bool read_template(struct task_line line)
{
    char *lines = line.detail ? line.task->footer : line.task->header;
    size_t used = strlen(lines);
    if (!task_input_check_template(line.value, line.error) ||
        !copy_text(line, lines + used, sizeof line.task->header - used - 1, line.value))
        return false;
    memcpy(lines + strlen(lines), "\n", sizeof "\n");
    return true;
}

static bool read_symbol(struct task_line line)
{
    const char *symbol = !strcasecmp(line.value, "space") ? " "
                         : !strcasecmp(line.value, "tab") ? "\t"
                                                          : line.value;
    if (!*symbol && line.detail != SYMBOL_SEPARATOR)
        return error_set(line.error, "give a symbol, or the word space");
    return copy_text(line, line.task->symbols[line.detail], sizeof line.task->symbols[0], symbol);
}

static bool read_size(struct task_line line)
{
    struct span rest = {line.value, strlen(line.value)};
    double sides[2] = {};
    bool is_read = form_take_number(&rest, &sides[0]);
    if (!form_take_number(&rest, &sides[1]))
        sides[1] = sides[0];
    line.task->least_side = (int)sides[0];
    line.task->most_side = (int)fabs(sides[1]);
    return (is_read && line.task->least_side >= TASK_LEAST_SIDE &&
            line.task->most_side >= line.task->least_side &&
            line.task->most_side <= TASK_MOST_SIDE) ||
           error_set(line.error,
                     "give the least and the most cells a side, from %d to %d, as in 5 to 20",
                     TASK_LEAST_SIDE, TASK_MOST_SIDE);
}

static bool read_border(struct task_line line)
{
    int index = 0;
    bool known = read_one_of(line, "gates, closed, any", &index);
    line.task->border = (enum outer_wall)index;
    return known;
}

static bool read_route(struct task_line line)
{
    return read_flag(line, "always, sometimes", &line.task->may_lack_route);
}

static bool read_costs(struct task_line line)
{
    int index = 0;
    bool known = read_one_of(line, "no, yes, auto", &index);
    line.task->costs = (typeof(line.task->costs))index;
    return known;
}

static bool read_cases(struct task_line line)
{
    enum { MOST_CASES = 100000000 };
    uint64_t count = 0;
    bool is_read = parse_number(line.value, 1, MOST_CASES, &count, line.error);
    line.task->case_count = (size_t)count;
    return is_read;
}

static bool read_mazes(struct task_line line)
{
    return copy_text(line, line.task->maze_names, sizeof line.task->maze_names, line.value);
}

static bool read_algorithms(struct task_line line)
{
    return lineup_parse(&line.task->lineup, line.value, line.error);
}

static bool read_diagonal(struct task_line line)
{
    return read_flag(line, "no, yes", &line.task->options.diagonal);
}

static bool read_unit(struct task_line line)
{
    int index = 0;
    line.task->has_unit = read_one_of(line, "squares, moves", &index);
    line.task->options.unit = (enum unit)index;
    return line.task->has_unit;
}

static bool read_answer(struct task_line line)
{
    struct task *task = line.task;
    struct span rest = {line.value, strlen(line.value)};
    task->listed_parts = 0;
    bool has_lengths = false;
    for (struct span word; span_take_word(&rest, ", \t", &word);) {
        int index = 0;
        if (!keyword_choose(
                word,
                "lengths, any, yes-no, length, route, udlr, nesw, turns, cells, drawing, trace",
                &index, line.error))
            return false;
        if (task->listed_parts == MOST_PARTS)
            return error_set(line.error, "an answer has up to %d parts", MOST_PARTS);
        task->parts[task->listed_parts++] = (enum answer_part)index;
        has_lengths |= index == PART_LENGTHS;
    }
    return (task->listed_parts > 0 && (!has_lengths || task->listed_parts == 1)) ||
           error_set(line.error,
                     "give `lengths` alone, or else the parts of the answer, as in length, udlr");
}

static bool read_no_route(struct task_line line)
{
    return *line.value
               ? copy_text(line, line.task->no_route, sizeof line.task->no_route, line.value)
               : error_set(line.error, "give what the program prints, as in -1");
}

static const struct task_keyword {
    const char *name;
    bool (*read)(struct task_line line);
    int detail;
} keywords[] = {
    {"title", read_title, 0},
    {"input", read_input, 0},
    {"header", read_template, 0},
    {"footer", read_template, 1},
    {"wall", read_symbol, SYMBOL_WALL},
    {"floor", read_symbol, SYMBOL_FLOOR},
    {"start", read_symbol, SYMBOL_START},
    {"exit", read_symbol, SYMBOL_EXIT},
    {"separator", read_symbol, SYMBOL_SEPARATOR},
    {"size", read_size, 0},
    {"border", read_border, 0},
    {"route", read_route, 0},
    {"costs", read_costs, 0},
    {"cases", read_cases, 0},
    {"mazes", read_mazes, 0},
    {"algorithms", read_algorithms, 0},
    {"diagonal", read_diagonal, 0},
    {"unit", read_unit, 0},
    {"answer", read_answer, 0},
    {"no-route", read_no_route, 0},
};

static const struct task_keyword *keyword_named(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (span_is(name, keywords[i].name))
            return &keywords[i];
    return nullptr;
}

static bool is_keyword(struct span name, const void *)
{
    return keyword_named(name) != nullptr;
}

static bool read_line(struct task *task, struct keyword_text *text, struct span name,
                      struct span value, struct error *error)
{
    const struct task_keyword *keyword = keyword_named(name);
    char words[sizeof task->maze_names + 1] = "";
    if (!keyword) {
        for (size_t i = 0; i < COUNT_OF(keywords); i++)
            text_add_to_list(words, sizeof words, keywords[i].name);
        return error_set(error, "a line begins with a keyword and a colon: %.250s", words);
    }
    snprintf(words, sizeof words, "%.*s", (int)value.length, value.text);
    return keyword->read(
        (struct task_line){task, keyword->name, keyword->detail, words, text, error});
}

bool task_read(struct task *task, struct span whole, struct error *error)
{
    enum { USUAL_SIDE = 20 };
    *task =
        (struct task){.symbols = {"#", ".", "S", "E", ""},
                      .least_side = TASK_LEAST_SIDE,
                      .most_side = USUAL_SIDE,
                      .border = BORDER_ANY,
                      .lineup = lineup_of((struct entrant){.algorithm = algorithms[ALGORITHM_BFS]}),
                      .parts = {PART_ANY},
                      .listed_parts = 1,
                      .no_route = "-1"};
    struct keyword_text text = {whole, 0, is_keyword, nullptr};
    for (struct span name, value; keyword_take_line(&text, &name, &value);)
        if (!read_line(task, &text, name, value, error)) {
            error->line = text.line;
            error->column = 1;
            return false;
        }
    return span_trim(whole, BLANKS "\r\n").length > 0 || error_set(error, "it is empty");
}
