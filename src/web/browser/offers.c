#include "web/browser/offers.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/reader.h"
#include "format/source.h"
#include "maze/edit.h"
#include "student/answer/reader.h"

/* `E,E,S` can be read as a maze, and two columns of coordinates as one with no marks. So beside an
 * answer, a maze is offered only if its sides are this long. */
enum { LEAST_CLEAR_SIDE = 2, LEAST_GUESSED_SIDE = 3 };

void offers_clear(struct offers *offers)
{
    for (size_t i = 0; i < offers->count; i++) {
        maze_destroy(offers->list[i].maze);
        free(offers->list[i].census);
    }
    offers->count = 0;
}

static bool offer_answer(struct offers *offers, struct upload upload, const struct maze *maze,
                         struct solve_options options, struct kept_answer **answers,
                         struct error *error)
{
    struct source source = {.stream = {.descriptor = -1, .unread = upload.bytes}};
    struct span text;
    /* That is how Windows PowerShell writes a program's output. */
    const char *encoding = span_starts_with(upload.bytes, "\xff\xfe") ? "UTF-16" : nullptr;
    bool is_text = stream_decode_from(&source.stream, encoding, error) &&
                   source_start(&source, error) && source_expect_text(&source, error) &&
                   source_take_all(&source, true, &text, error);
    const char *title = *upload.name ? upload.name : "Your answer";
    const struct algorithm *answer =
        is_text ? kept_answer_add(answers, title, text, options) : nullptr;
    source_finish(&source);
    if (!is_text)
        return error_set(error, "it is not text");
    if (!answer)
        return error_no_memory(error);
    if (!algorithm_accepts(answer, maze, error))
        return false;
    offers->list[offers->count++] =
        (struct offer){.answer = answer, .description = {"to play on the maze that is open"}};
    return true;
}

static bool has_answer(const struct offers *offers)
{
    return offers->count > 0 && offers->list[0].answer;
}

/* Takes over the maze. Returns nullptr if it is left out, or memory has run out. */
static struct offer *add_maze(struct offers *offers, struct maze *maze, int least_side)
{
    bool is_wanted =
        maze && (!has_answer(offers) || min_int(maze->width, maze->height) >= least_side);
    struct tile_census *census = is_wanted ? census_take(maze) : nullptr;
    if (!census) {
        maze_destroy(maze);
        return nullptr;
    }
    offers->list[offers->count] = (struct offer){.maze = maze, .census = census};
    return &offers->list[offers->count++];
}

static void offer_candidates(struct offers *offers, const struct candidates *candidates)
{
    for (size_t i = 0; i < candidates->count; i++) {
        const struct candidate *candidate = &candidates->list[i];
        struct offer *offer = add_maze(offers, maze_copy(candidate->maze), LEAST_GUESSED_SIDE);
        if (!offer)
            continue;
        offer->is_in_doubt = true;
        offer->lacks_end = candidate->lacks_start || candidate->lacks_exit;
        words_add(&offer->description, "%s", candidate->description);
    }
}

/* Returns whether it is a maze that needed no guess. */
static bool offer_mazes(struct offers *offers, struct span bytes, struct error *error)
{
    static const struct read_options no_options;
    struct reader *reader = reader_open_bytes(bytes.text, bytes.length, &no_options, error);
    struct maze *maze = nullptr;
    if (reader && !reader_next(reader, &maze, error) && reader_candidates(reader))
        offer_candidates(offers, reader_candidates(reader));
    bool is_clear = maze && !reader_note(reader);
    struct offer *offer =
        maze ? add_maze(offers, maze, is_clear ? LEAST_CLEAR_SIDE : LEAST_GUESSED_SIDE) : nullptr;
    if (offer) {
        words_add(&offer->description, "%d x %d", maze->width, maze->height);
        if (reader_maze_count(reader) > 1)
            words_add(&offer->note, "This is the first of its %ld mazes.",
                      reader_maze_count(reader));
        else if (reader_note(reader))
            words_add(&offer->note, "%s", reader_note(reader));
    } else if (maze) {
        error_no_memory(error);
    }
    reader_close(reader);
    return offer && is_clear;
}

/* Whether the answer is the open maze with a route drawn on it, which is a maze as well. */
static bool is_drawing(const struct algorithm *algorithm, const struct maze *maze)
{
    const struct played_answer *played = answer_played_by(algorithm);
    struct answer answer;
    struct error ignored;
    bool is_read = answer_read(&answer, played->text, maze, &played->standard.options, &ignored);
    bool is_drawn = is_read && answer.form == ROUTE_DRAWING;
    answer_destroy(&answer);
    return is_drawn;
}

bool offers_list(struct offers *offers, struct upload upload, const struct maze *maze,
                 struct solve_options options, struct kept_answer **answers, struct words *why)
{
    struct error as_answer = {};
    struct error as_maze = {};
    offers_clear(offers);
    offers->name = (struct words){};
    words_add(&offers->name, "%s", *upload.name ? upload.name : "Your maze");
    offer_answer(offers, upload, maze, options, answers, &as_answer);
    /* Almost any maze has an S and an E that could be moves. */
    if (offer_mazes(offers, upload.bytes, &as_maze) && has_answer(offers) &&
        !is_drawing(offers->list[0].answer, maze))
        offers->list[0] = offers->list[--offers->count];
    if (offers->count > 0)
        return true;
    words_add(why, "That is not a maze (");
    if (as_maze.line > 0)
        words_add(why, "line %ld: ", as_maze.line);
    words_add(why, "%s), and not an answer to play (%s).", as_maze.text, as_answer.text);
    return false;
}
