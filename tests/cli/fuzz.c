/* A libFuzzer target for the readers of all but mazes. Build it as format/fuzz.c says. READER picks
 * one, and the folder after the corpus holds examples:
 *
 *     READER=lesson build/fuzz/tests/cli/fuzz_texts -max_total_time=600 build/fuzz/corpus
 * assets/lessons
 *
 * A reader must end, and say why if it refuses. An answer is judged too. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "app/teach/lesson_file.h"
#include "base/array.h"
#include "format/reader.h"
#include "format/scenarios.h"
#include "student/answer/judge.h"
#include "student/answer/reader.h"
#include "student/check/task_reader.h"

static struct maze *find_maze(const char *name, const void *, struct error *error)
{
    static const char *const mazes[] = {"######\n#...##\n#.#..E\n#...##\n#S####\n",
                                        "S.3.\n.#9.\n..2E\n",
                                        "+--+--+\n|S |  |\n+  +  +\n|    E|\n+--+--+\n"};
    const char *text = mazes[strlen(name) % COUNT_OF(mazes)];
    struct maze *maze = nullptr;
    struct reader *reader = reader_open_bytes(text, strlen(text), &(struct read_options){}, error);
    if (!reader || !reader_next(reader, &maze, error))
        abort();
    reader_close(reader);
    return maze;
}

static bool read_answer(struct span text, struct error *error)
{
    struct maze *maze = find_maze(&"xx"[text.length % 3], nullptr, error);
    size_t choice = text.length / 3 % (algorithm_count + 1);
    struct standard standard = {.algorithm =
                                    choice < algorithm_count ? algorithms[choice] : nullptr};
    struct answer answer = {};
    struct judgement judgement;
    bool is_read = answer_read(&answer, text, maze, &standard.options, error);
    if (is_read && !answer_is_empty(&answer) && !judge_answer(&judgement, &answer, maze, &standard))
        abort();
    answer_destroy(&answer);
    maze_destroy(maze);
    return is_read;
}

static bool read_task(struct span text, struct error *error)
{
    struct task task;
    return task_read(&task, text, error) && task_check(&task, error);
}

static bool read_lesson(struct span text, struct error *error)
{
    struct lesson lesson = {};
    bool is_read = lesson_read(&lesson, text, UNIT_SQUARES, find_maze, nullptr, error);
    lesson_destroy(&lesson);
    return is_read;
}

static bool read_scenarios(struct span text, struct error *error)
{
    struct maze *maze = find_maze("", nullptr, error);
    struct scenarios scenarios = {};
    bool is_read =
        scenarios_read(&scenarios, text, error) && scenarios_fit(&scenarios, maze, error);
    for (size_t i = 0; is_read && i < scenarios.count; i++)
        scenarios_agree(&scenarios, i, 3);
    free(scenarios.items);
    maze_destroy(maze);
    return is_read;
}

static bool is_text(struct span text)
{
    utf8proc_int32_t code = 0;
    for (utf8proc_ssize_t size = 0; text.length > 0;
         text = (struct span){text.text + size, text.length - size})
        if ((size = utf8proc_iterate((const uint8_t *)text.text, (utf8proc_ssize_t)text.length,
                                     &code)) < 0)
            return false;
    return true;
}

/* The readers are given only UTF-8 with a NUL after it, as cli/text_file.c leaves it. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct {
        const char *name;
        bool (*read)(struct span text, struct error *error);
    } readers[] = {{"answer", read_answer},
                   {"task", read_task},
                   {"lesson", read_lesson},
                   {"scenarios", read_scenarios}};
    const char *name = getenv("READER");
    char *text = strndup((const char *)bytes, size);
    struct span span = {text, strlen(text)};
    for (size_t i = 0; i < COUNT_OF(readers) && is_text(span); i++) {
        struct error error = {};
        if ((!name || !strcmp(name, readers[i].name)) && !readers[i].read(span, &error) &&
            !error.text[0])
            abort();
    }
    free(text);
    return 0;
}
