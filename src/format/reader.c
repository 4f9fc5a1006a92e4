#include "format/reader.h"

#include <stdlib.h>

#include "format/attempt.h"
#include "format/doubt.h"
#include "maze/edit.h"

struct reader {
    struct reading *first;   /* with the user's options alone */
    struct reading *current; /* that, or the one that was chosen, which reads the first's bytes */
    struct candidates candidates;
};

static struct reader *open_stream(struct stream stream, const struct read_options *options,
                                  struct error *error)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        error_no_memory(error);
        return nullptr;
    }
    reader->first = reader->current = attempt_open(stream, options, &(struct resolution){}, error);
    if (reader->first)
        return reader;
    free(reader);
    return nullptr;
}

struct reader *reader_open(int descriptor, const struct read_options *options, struct error *error)
{
    return open_stream((struct stream){.descriptor = descriptor}, options, error);
}

struct reader *reader_open_bytes(const void *bytes, size_t size, const struct read_options *options,
                                 struct error *error)
{
    return open_stream((struct stream){.descriptor = -1, .unread = {bytes, size}}, options, error);
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    candidates_finish(&reader->candidates);
    if (reader->current != reader->first)
        attempt_close(reader->current);
    attempt_close(reader->first);
    free(reader);
}

const struct candidates *reader_candidates(const struct reader *reader)
{
    return reader->candidates.count > 0 ? &reader->candidates : nullptr;
}

bool reader_choose(struct reader *reader, size_t index, struct point start, struct point exit,
                   struct error *error)
{
    struct resolution answer = candidate_answer(&reader->candidates.list[index], start, exit);
    candidates_finish(&reader->candidates);
    struct reading *chosen = attempt_again(reader->first, &answer, error);
    if (chosen)
        reader->current = chosen;
    return chosen != nullptr;
}

/* Takes over what the first reading gave, and gives the maze if just one reading is left. */
static struct maze *settle(struct reader *reader, struct maze *first, struct error *error)
{
    struct candidates *candidates = &reader->candidates;
    doubt_list_candidates(reader->first, first != nullptr, candidates, error);
    const struct candidate *best = &candidates->list[0];
    bool is_settled = candidates->count == 1 && !best->must_ask;
    if (is_settled && first && maze_equal(first, best->maze)) {
        candidates_finish(candidates);
        return first;
    }
    maze_destroy(first);
    if (is_settled && reader_choose(reader, 0, best->maze->start, best->maze->first_exit, error))
        return attempt_next(reader->current, error);
    return nullptr;
}

/* Says which options the file itself supplied. */
static void note_answer(struct reading *reading)
{
    char options[NOTE_SIZE / 2];
    struct read_options supplied = read_options_with((struct read_options){}, &reading->answer);
    if (read_options_spell(&supplied, options, sizeof options) && *options)
        reading_note(reading, "read it as with %s", options);
}

bool reader_is_spent(const struct reader *reader)
{
    return reader->current->mazes_read >= reader->current->maze_count;
}

bool reader_next(struct reader *reader, struct maze **maze, struct error *error)
{
    *maze = nullptr;
    if (reader_is_spent(reader))
        return true;
    *maze = attempt_next(reader->current, error);
    if (reader->current == reader->first && !doubt_is_absent(reader->first, *maze))
        *maze = settle(reader, *maze, error);
    if (*maze && reader->current != reader->first)
        note_answer(reader->current);
    if (*maze && reader->current->mazes_read == reader->current->maze_count) {
        source_drop(&reader->current->source);
        source_drop(&reader->first->source);
    }
    return *maze != nullptr;
}

static bool is_as_written(const struct candidate *candidate)
{
    static const char *const plain[READ_COUNT] = {
        [READ_ROWS] = "ragged", [READ_EDGES] = "margin", [READ_CELL] = "1"};
    for (enum read_option option = 0; option < READ_COUNT; option++) {
        const char *value = candidate->answer.of[option];
        if (*value && option != READ_WALL && !(plain[option] && !strcmp(value, plain[option])))
            return false;
    }
    return candidate->is_favoured;
}

bool reader_next_as_written(struct reader *reader, struct maze **maze, struct error *error)
{
    if (reader_next(reader, maze, error))
        return true;
    const struct candidates *candidates = &reader->candidates;
    size_t count = 0;
    size_t index = 0;
    for (size_t i = 0; i < candidates->count; i++)
        if (is_as_written(&candidates->list[i]) && count++ == 0)
            index = i;
    if (count != 1 && !error->text[0])
        error_set(error,
                  "this maze can be read in several ways; `mazewave convert` can rewrite it");
    struct point unused = {0, 0};
    return count == 1 && reader_choose(reader, index, unused, unused, error) &&
           reader_next(reader, maze, error);
}

const char *reader_note(const struct reader *reader)
{
    return reader->current->note[0] ? reader->current->note : nullptr;
}

long reader_maze_count(const struct reader *reader)
{
    return reader->current->maze_count;
}

const struct format *reader_format(const struct reader *reader)
{
    return reader->current->format;
}
