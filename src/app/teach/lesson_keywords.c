#include "app/teach/lesson_keywords.h"

#include <stdlib.h>

#include "app/teach/figures.h"
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "format/reader.h"

/* In characters. A choice must fit half of a narrow screen. */
enum { LONGEST_TEXT = 300, LONGEST_CHOICE = 32 };

static struct words words_of(struct span span)
{
    struct words words = {};
    words_add(&words, "%.*s", (int)span.length, span.text);
    return words;
}

static bool read_one_of(struct lesson_line line, const char *names, int *index)
{
    return keyword_choose(line.value, names, index, line.draft->error);
}

static bool read_flag(struct lesson_line line, const char *names, bool *flag)
{
    int index = 0;
    bool known = read_one_of(line, names, &index);
    *flag = index == 1;
    return known;
}

static bool read_version(struct lesson_line line)
{
    struct lesson_draft *draft = line.draft;
    long version = 0;
    if (draft->lesson->scene_count > 0)
        return error_set(draft->error, "`version:` must come before the first scene");
    if (span_numbers(line.value, &version, 1) != 1 || version < 1 || version > LESSON_VERSION)
        return error_set(draft->error, "this mazewave reads lessons of versions 1 to %d, not '%s'",
                         LESSON_VERSION, words_of(line.value).text);
    draft->version = (int)version;
    return true;
}

static bool read_title(struct lesson_line line)
{
    line.draft->lesson->title = words_of(line.value);
    return true;
}

/* Version 1 was written for a dfs that marks cells as it stacks them, and for labels that are g. */
static bool read_scene(struct lesson_line line)
{
    struct lesson_draft *draft = line.draft;
    if (draft->version == 1) {
        settings_set(&draft->solve.settings, SETTING_MARK, MARK_WHEN_QUEUED);
        draft->lesson->labels = LABELS_G;
    }
    return lesson_draft_close_scene(draft) && lesson_draft_open_scene(draft, words_of(line.value));
}

static struct maze *read_drawn_maze(struct lesson_draft *draft)
{
    static const struct read_options no_options;
    const char *first = draft->text.rest.text;
    long line_before = draft->text.line;
    for (struct span row; keyword_take_continuation(&draft->text, &row);)
        continue;
    if (draft->text.line == line_before) {
        error_set(draft->error, "name a maze here, or draw it on indented lines below");
        return nullptr;
    }
    struct maze *maze = nullptr;
    struct reader *reader = reader_open_bytes(first, (size_t)(draft->text.rest.text - first),
                                              &no_options, draft->error);
    if (!reader || !reader_next_as_written(reader, &maze, draft->error))
        draft->text.line = line_before + draft->error->line;
    reader_close(reader);
    return maze;
}

static bool read_maze(struct lesson_line line)
{
    struct lesson_draft *draft = line.draft;
    struct maze **maze = &lesson_draft_scene(draft)->maze;
    maze_destroy(*maze);
    *maze = line.value.length ? draft->find(words_of(line.value).text, draft->context, draft->error)
                              : read_drawn_maze(draft);
    return *maze != nullptr;
}

static bool read_algorithms(struct lesson_line line)
{
    return lineup_parse(&lesson_draft_scene(line.draft)->lineup, words_of(line.value).text,
                        line.draft->error);
}

static bool read_from(struct lesson_line line)
{
    return read_flag(line, "start, exit", &lesson_draft_scene(line.draft)->solve.from_exit);
}

static bool read_diagonal(struct lesson_line line)
{
    return read_flag(line, "no, yes", &lesson_draft_scene(line.draft)->solve.diagonal);
}

static bool read_unit(struct lesson_line line)
{
    int index = 0;
    bool known = read_one_of(line, "squares, moves", &index);
    lesson_draft_scene(line.draft)->solve.unit = (enum unit)index;
    return known;
}

static bool read_setting(struct lesson_line line)
{
    return settings_parse(&lesson_draft_scene(line.draft)->solve.settings,
                          setting_named(line.keyword), words_of(line.value).text,
                          line.draft->error);
}

static bool read_view(struct lesson_line line)
{
    int index = 0;
    bool known = read_one_of(line, "usual, overlay, explain, compare", &index);
    line.draft->next.view = (enum lesson_view)index;
    return known;
}

static bool read_labels(struct lesson_line line)
{
    char names[80] = "";
    for (enum label_kind kind = LABELS_USUAL; kind < LABELS_NAMED_COUNT; kind++)
        text_add_to_list(names, sizeof names, labels_name(kind));
    int index = 0;
    bool known = read_one_of(line, names, &index);
    line.draft->next.labels = (enum label_kind)index;
    return known;
}

static bool read_fog(struct lesson_line line)
{
    return read_flag(line, "no, yes", &line.draft->next.fog);
}

static bool read_focus(struct lesson_line line)
{
    struct lesson_draft *draft = line.draft;
    return figures_find_run(&lesson_draft_scene(draft)->lineup, line.value, &draft->next.focus,
                            draft->error);
}

static struct figures figures_of(const struct lesson_draft *draft)
{
    return (struct figures){&lesson_draft_scene(draft)->lineup, draft->timeline,
                            draft->version > 1};
}

static bool read_step(struct lesson_line line)
{
    struct lesson_draft *draft = line.draft;
    if (draft->has_new_step && !lesson_draft_add_stop(draft, (struct words){}, false))
        return false;
    draft->has_new_step = true;
    return figures_find_step(figures_of(draft), line.value, &draft->next.step, draft->error);
}

/* X,Y and nothing else. */
static bool parse_cell(const struct maze *maze, struct span text, struct point *at)
{
    long numbers[2];
    if (span_count(text, ",") != 1 || span_count(text, DIGITS ", ") != text.length ||
        span_numbers(text, numbers, 2) != 2 || numbers[0] >= maze->width ||
        numbers[1] >= maze->height)
        return false;
    *at = (struct point){(int)numbers[0], (int)numbers[1]};
    return true;
}

/* Cells such as 3,4, and rectangles such as 3,2-7,5. */
static bool read_highlight(struct lesson_line line)
{
    const struct maze *maze = lesson_draft_scene(line.draft)->maze;
    struct highlights *highlights = &line.draft->next.highlights;
    for (struct span word; span_take_word(&line.value, BLANKS ";", &word);) {
        word = span_trim_end(word, ",");
        const char *dash = memchr(word.text, '-', word.length);
        struct point one;
        struct point two;
        if (!parse_cell(maze, span_between(word.text, dash ? dash : span_end(word)), &one) ||
            !parse_cell(maze, span_between(dash ? dash + 1 : word.text, span_end(word)), &two))
            return error_set(line.draft->error,
                             "'%s' is not a cell from 0,0 to %d,%d, or a rectangle such as 1,1-3,2",
                             words_of(word).text, maze->width - 1, maze->height - 1);
        if (highlights->count == MOST_HIGHLIGHTS)
            return error_set(line.draft->error, "highlight up to %d cells or rectangles at a stop",
                             MOST_HIGHLIGHTS);
        highlights->boxes[highlights->count++] =
            (struct box){min_int(one.x, two.x), min_int(one.y, two.y), abs(one.x - two.x) + 1,
                         abs(one.y - two.y) + 1};
    }
    return true;
}

/* Adds the line's value and any that go on from it. */
static bool read_text(struct lesson_line line, int longest, struct words *text)
{
    struct lesson_draft *draft = line.draft;
    do {
        words_add(text, "%s", text->text[0] ? " " : "");
        if (!figures_fill_in(figures_of(draft), span_trim(line.value, BLANKS), text, draft->error))
            return false;
        if (text_columns(text->text) > longest)
            return error_set(draft->error, "this text passes %d characters; shorten it%s", longest,
                             longest == LONGEST_TEXT ? ", or split it with another `say:`" : "");
    } while (keyword_take_continuation(&draft->text, &line.value));
    return true;
}

static bool read_say(struct lesson_line line)
{
    struct words text = {};
    return read_text(line, LONGEST_TEXT, &text) &&
           lesson_draft_add_stop(line.draft, text, !strcmp(line.keyword, "ask"));
}

static bool read_note(struct lesson_line line)
{
    struct lesson_stop *stop = lesson_draft_stop(line.draft);
    if (!stop)
        return error_set(line.draft->error,
                         "a note goes below the `say:` or `ask:` that it is for");
    return read_text(line, LONGEST_TEXT, &stop->note);
}

static bool read_choice(struct lesson_line line)
{
    struct lesson_draft *draft = line.draft;
    struct lesson_stop *stop = lesson_draft_stop(draft);
    bool is_answer = !strcmp(line.keyword, "answer");
    if (!stop || !stop->is_question)
        return error_set(draft->error, "`%s:` goes below an `ask:`", line.keyword);
    if (stop->choice_count == MAX_CHOICES || (is_answer && stop->has_answer))
        return error_set(draft->error,
                         "a question has up to %d choices, of which one is the `answer:`",
                         MAX_CHOICES);
    if (is_answer) {
        stop->has_answer = true;
        stop->answer = stop->choice_count;
    }
    struct choice *choice = &stop->choices[stop->choice_count++];
    choice->has_cell = parse_cell(lesson_draft_scene(draft)->maze, line.value, &choice->cell);
    return read_text(line, LONGEST_CHOICE, &choice->text);
}

const struct lesson_keyword lesson_keywords[] = {
    {"version", 2, ANYWHERE, read_version},
    {"title", 1, ANYWHERE, read_title},
    {"scene", 1, ANYWHERE, read_scene},
    {"maze", 1, SETS_SCENE, read_maze},
    {"algorithms", 1, SETS_SCENE, read_algorithms},
    {"from", 1, SETS_SCENE, read_from},
    {"diagonal", 1, SETS_SCENE, read_diagonal},
    {"unit", 2, SETS_SCENE, read_unit},
    {"order", 2, SETS_SCENE, read_setting},
    {"ties", 2, SETS_SCENE, read_setting},
    {"heuristic", 1, SETS_SCENE, read_setting},
    {"h", 2, SETS_SCENE, read_setting},
    {"weight", 2, SETS_SCENE, read_setting},
    {"mark", 2, SETS_SCENE, read_setting},
    {"corners", 2, SETS_SCENE, read_setting},
    {"step", 1, MAKES_STOP, read_step},
    {"view", 1, MAKES_STOP, read_view},
    {"focus", 1, MAKES_STOP, read_focus},
    {"labels", 2, IN_SCENE, read_labels},
    {"fog", 2, IN_SCENE, read_fog},
    {"highlight", 2, MAKES_STOP, read_highlight},
    {"say", 1, MAKES_STOP, read_say},
    {"ask", 1, MAKES_STOP, read_say},
    {"choice", 2, MAKES_STOP, read_choice},
    {"answer", 2, MAKES_STOP, read_choice},
    {"note", 2, MAKES_STOP, read_note},
};
const size_t lesson_keyword_count = COUNT_OF(lesson_keywords);
