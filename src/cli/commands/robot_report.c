#include "cli/commands/robot_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/prose.h"
#include "view/explain/narrators/robot.h"

struct words robot_report_outcome(const struct performance *performance)
{
    struct words words = {0};
    enum step_kind kind = performance->book->steps[performance->last].kind;
    if (kind == STEP_CRASH || kind == STEP_END)
        robot_add_step(&words, performance->book, performance->last);
    else if (performance->is_contest)
        words_add(&words, "made its %d runs.", CONTEST_RUNS);
    else
        words_add(&words, "reached the exit.");
    return words;
}

size_t robot_report_complaints(const struct logbook *book, uint32_t acts[MOST_COMPLAINTS])
{
    size_t count = 0;
    for (uint32_t act = 1; act <= book->latest[SLOT_COMPLAINT] && count < MOST_COMPLAINTS; act++) {
        bool is_new = book->acts[act].slot == SLOT_COMPLAINT;
        for (size_t i = 0; is_new && i < count; i++)
            is_new = strcmp(logbook_line(book, acts[i]), logbook_line(book, act)) != 0;
        if (is_new)
            acts[count++] = act;
    }
    return count;
}

size_t robot_report_log(const struct logbook *book, uint32_t acts[MOST_LOG_LINES])
{
    size_t first = MOST_LOG_LINES;
    for (uint32_t act = book->latest[SLOT_LOG]; act && first > 0; act = book->acts[act].replaced)
        acts[--first] = act;
    memmove(acts, acts + first, (MOST_LOG_LINES - first) * sizeof *acts);
    return MOST_LOG_LINES - first;
}

static void put_leg(struct leg leg, enum unit unit)
{
    static const char *const remarks[] = {
        [LEG_UNFINISHED] = ", not finished", [LEG_FINISHED] = "", [LEG_RESET] = ", then a reset"};
    struct words name = {0};
    struct words length = {0};
    if (leg.is_return)
        words_add(&name, "Return trip:");
    else
        words_add(&name, "Run %" PRIu32 ":", leg.run);
    words_add_length(&length, unit, leg.squares);
    if (leg.state == LEG_RESET && leg.squares == 1)
        printf("%-13s by a reset\n", name.text);
    else
        printf("%-13s %s, %" PRIu32 " turn%s%s\n", name.text, length.text, leg.turns,
               plural(leg.turns), remarks[leg.state]);
}

static void put_contest(const struct performance *performance, enum unit unit)
{
    const struct statistics *statistics = &performance->statistics;
    for (size_t i = 0; i < performance->leg_count; i++)
        put_leg(performance->legs[i], unit);
    struct words shortest = {0};
    if (performance->shortest)
        words_add_length(&shortest, unit, performance->shortest);
    printf("%-13s %s\n", "Shortest:", performance->shortest ? shortest.text : "there is no route");
    printf("%-13s %.10g", "Score:", statistics_score(statistics));
    if (statistics->has_best)
        printf(" = %.10g for its best run + a tenth of %.10g in all\n",
               effort_score(statistics->best_run), effort_score(statistics->total));
    else
        puts(", as no move of it ended at an exit");
}

static void put_alarm(const struct performance *performance, enum alarm alarm,
                      void (*add)(struct words *words, const struct logbook *book))
{
    uint32_t step = performance_alarm(performance, alarm);
    if (!step)
        return;
    struct words words = {0};
    words_add(&words, "Step %" PRIu32 " ", step);
    add(&words, performance->book);
    prose_put(words.text);
}

static void put_complaints(const struct logbook *book)
{
    uint32_t acts[MOST_COMPLAINTS];
    size_t count = robot_report_complaints(book, acts);
    for (size_t i = 0; i < count; i++) {
        struct words words = {0};
        words_add(&words, "Not carried out: %s.", logbook_line(book, acts[i]));
        prose_put(words.text);
    }
    if (book->complaint_count > count)
        printf("Not carried out: %zu more.\n", book->complaint_count - count);
}

static void put_log(const struct logbook *book)
{
    uint32_t acts[MOST_LOG_LINES];
    size_t count = robot_report_log(book, acts);
    if (count > 0)
        puts("\nThe end of its log:");
    for (size_t i = 0; i < count; i++)
        prose_quote(logbook_line(book, acts[i]), 1, false);
}

void robot_report(const struct performance *performance, enum unit unit)
{
    const struct logbook *book = performance->book;
    struct words outcome = {0};
    words_add(&outcome, "Outcome: %s%s",
              performance->is_contest && performance->has_arrived ? "reached the exit; in the end, "
                                                                  : "",
              robot_report_outcome(performance).text);
    prose_put(outcome.text);
    printf(unit == UNIT_MOVES ? "Moves made: %" PRIu32 " (%" PRIu32 " different cells)\n"
                              : "Squares visited: %" PRIu32 " (%" PRIu32 " different)\n",
           length_in(unit, book->steps[performance->last].squares), performance->different);
    if (performance->is_contest)
        put_contest(performance, unit);
    put_alarm(performance, ALARM_DEPARTURE, robot_add_departure);
    if (book->has_rule && !book->has_lapsed && performance->has_arrived &&
        !book->alarms[ALARM_DEPARTURE])
        printf("Every move%s followed the %s-hand rule.\n",
               performance->is_contest ? " up to the exit" : "", hand_name(book->hand));
    put_alarm(performance, ALARM_FALSE_WALL, robot_add_false_wall);
    put_complaints(book);
    if (!performance_passes(performance))
        put_log(book);
}

/* As in "runs of 85, 72 squares (shortest 72); score 190.5". */
static void add_runs(struct words *words, const struct performance *performance, enum unit unit)
{
    size_t count = 0;
    for (size_t i = 0; i < performance->leg_count; i++)
        if (!performance->legs[i].is_return && performance->legs[i].state == LEG_FINISHED)
            words_add(words, "%s%" PRIu32, count++ ? ", " : "out in ",
                      length_in(unit, performance->legs[i].squares));
    words_add(words, " %s (shortest %" PRIu32 "); score %.10g", unit_name(unit),
              length_in(unit, performance->shortest), statistics_score(&performance->statistics));
}

void robot_report_line(const struct performance *performance, struct maze_name name, enum unit unit)
{
    const struct logbook *book = performance->book;
    struct words words = {0};
    if (performance->has_arrived && performance->is_contest) {
        add_runs(&words, performance, unit);
    } else if (performance->has_arrived) {
        words_add(&words, "out in ");
        words_add_length(&words, unit, book->steps[performance->last].squares);
    }
    if (performance_passes(performance))
        words_add(&words, ".");
    else
        words_add(&words, "%s%s", performance->has_arrived ? "; then " : "",
                  robot_report_outcome(performance).text);

    static const char *const mistakes[ALARM_COUNT] = {[ALARM_DEPARTURE] = "Against the rule",
                                                      [ALARM_COMPLAINT] = "A bad command",
                                                      [ALARM_FALSE_WALL] = "A false wall"};
    for (enum alarm alarm = 0; alarm < ALARM_COUNT; alarm++)
        if (mistakes[alarm] && performance_alarm(performance, alarm))
            words_add(&words, " %s at step %" PRIu32 ".", mistakes[alarm], book->alarms[alarm]);
    text_put_printable(name.file, stdout);
    if (!name.is_only_one)
        printf(", maze %ld", name.number);
    fputs(": ", stdout);
    text_put_printable(words.text, stdout);
    putchar('\n');
}
