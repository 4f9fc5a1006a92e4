#include "cli/commands/robot_report.h"
#include "cli/json.h"

#ifdef HAVE_JANSSON
#include "view/explain/narrators/robot.h"

static const char *outcome_of(const struct scorecard *card)
{
    static const char *const endings[] = {
        [ENDING_PROGRAM_ENDED] = "program-ended",
        [ENDING_PROGRAM_FAILED] = "program-failed",
        [ENDING_CANNOT_START] = "cannot-start",
        [ENDING_NO_REPLY] = "bad-command",
        [ENDING_UNREAD_REPLIES] = "unread-replies",
        [ENDING_NO_RESET] = "awaits-reset",
        [ENDING_CIRCLES] = "circles",
        [ENDING_MAX_STEPS] = "max-steps",
        [ENDING_TIMEOUT] = "timeout",
        [ENDING_MEMORY] = "memory",
    };
    enum step_kind kind = card->book->steps[card->last].kind;
    if (kind == STEP_END)
        return endings[card->book->ending];
    return kind == STEP_CRASH ? "crash" : "finished";
}

/* These two take over both arguments, and return nullptr if either is nullptr or memory runs out.
 */

static json_t *appended(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) == 0)
        return array;
    json_decref(array);
    return nullptr;
}

static json_t *merged(json_t *object, json_t *more)
{
    bool is_merged = json_object_update(object, more) == 0;
    json_decref(more);
    if (is_merged)
        return object;
    json_decref(object);
    return nullptr;
}

static json_t *describe_lines(const struct logbook *book, const uint32_t *acts, size_t count)
{
    json_t *lines = json_array();
    for (size_t i = 0; i < count; i++)
        lines = appended(lines, json_of_text(logbook_line(book, acts[i])));
    return lines;
}

static json_t *describe_alarm(const struct scorecard *card, enum alarm alarm,
                              void (*add)(struct words *words, const struct logbook *book))
{
    uint32_t step = scorecard_alarm(card, alarm);
    if (!step)
        return json_null();
    struct words words = {};
    add(&words, card->book);
    return json_pack("{sI ss}", "step", (json_int_t)step, "message", words.text);
}

static json_t *describe_effort(struct effort effort)
{
    return json_pack("{sI sI sf}", "distance", (json_int_t)effort.distance, "turns",
                     (json_int_t)effort.turns, "effective_distance", effort.effective_distance);
}

static json_t *describe_contest(const struct scorecard *card, enum unit unit)
{
    static const char *const ends[] = {
        [LEG_UNFINISHED] = "unfinished", [LEG_FINISHED] = "finished", [LEG_RESET] = "reset"};
    const struct statistics *statistics = &card->statistics;
    json_t *legs = json_array();
    for (size_t i = 0; i < card->leg_count; i++) {
        struct leg leg = card->legs[i];
        legs = appended(legs, json_pack("{ss ss sI sI}", "kind", leg.is_return ? "return" : "run",
                                        "end", ends[leg.state], unit_name(unit),
                                        (json_int_t)length_in(unit, leg.squares), "turns",
                                        (json_int_t)leg.turns));
    }
    return json_pack("{so sI so sf so so}", "legs", legs, "resets", (json_int_t)card->resets,
                     "shortest",
                     card->shortest ? json_integer(length_in(unit, card->shortest)) : json_null(),
                     "score", statistics_score(statistics), "best_run",
                     statistics->has_best ? describe_effort(statistics->best_run) : json_null(),
                     "total", describe_effort(statistics->total));
}

bool robot_report_json(const struct scorecard *card, struct maze_name name, enum unit unit)
{
    const struct logbook *book = card->book;
    uint32_t complaints[MOST_COMPLAINTS];
    uint32_t log[MOST_LOG_LINES];
    json_t *object =
        json_pack("{so sI sb sb ss so sI sI}", "file", json_of_text(name.file), "maze",
                  (json_int_t)name.number, "passed", scorecard_passes(card), "reached_exit",
                  card->has_arrived, "outcome", outcome_of(card), "message",
                  json_of_text(robot_report_outcome(card).text), unit_name(unit),
                  (json_int_t)length_in(unit, book->steps[card->last].squares), "different_cells",
                  (json_int_t)card->different);
    if (card->is_contest)
        object = merged(object, describe_contest(card, unit));
    json_t *remarks =
        json_pack("{so so so so}", "departure",
                  describe_alarm(card, ALARM_DEPARTURE, robot_add_departure), "false_wall",
                  describe_alarm(card, ALARM_FALSE_WALL, robot_add_false_wall), "not_carried_out",
                  describe_lines(book, complaints, robot_report_complaints(book, complaints)),
                  "log", describe_lines(book, log, robot_report_log(book, log)));
    return json_put_line(merged(object, remarks), stdout);
}

#else

bool robot_report_json(const struct scorecard *, struct maze_name, enum unit)
{
    return false;
}

#endif
