#include "cli/commands/robot_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/prose.h"
#include "view/explain/narrators/robot.h"

struct words robot_report_outcome(const struct scorecard *card)
{
    struct words words = {};
    enum step_kind kind = card->book->steps[card->last].kind;
    if (kind == STEP_CRASH || kind == STEP_END)
        robot_add_step(&words, card->book, card->last);
    else if (card->is_contest)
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
    struct words name = {};
    struct words length = {};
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

static void put_contest(const struct scorecard *card, enum unit unit)
{
    const struct statistics *statistics = &card->statistics;
    for (size_t i = 0; i < card->leg_count; i++)
        put_leg(card->legs[i], unit);
    if (card->resets)
        printf("%-13s %" PRIu32 "; a run after one costs %d more\n", "Resets:", card->resets,
               RESET_PENALTY);
    struct words shortest = {};
    if (card->shortest)
        words_add_length(&shortest, unit, card->shortest);
    printf("%-13s %s\n", "Shortest:", card->shortest ? shortest.text : "there is no route");
    printf("%-13s %.10g", "Score:", statistics_score(statistics));
    if (statistics->has_best)
        printf(" = %.10g for its best run + a tenth of %.10g in all\n",
               effort_score(statistics->best_run), effort_score(statistics->total));
    else
        puts(", as no move ended at an exit");
}

static void put_alarm(const struct scorecard *card, enum alarm alarm,
                      void (*add)(struct words *words, const struct logbook *book))
{
    uint32_t step = scorecard_alarm(card, alarm);
    if (!step)
        return;
    struct words words = {};
    words_add(&words, "Step %" PRIu32 " ", step);
    add(&words, card->book);
    prose_put(stdout, words.text);
}

static void put_complaints(const struct logbook *book)
{
    uint32_t acts[MOST_COMPLAINTS];
    size_t count = robot_report_complaints(book, acts);
    for (size_t i = 0; i < count; i++) {
        struct words words = {};
        words_add(&words, "Not carried out: %s.", logbook_line(book, acts[i]));
        prose_put(stdout, words.text);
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
        prose_quote(stdout, logbook_line(book, acts[i]), 1, false);
}

void robot_report(const struct scorecard *card, enum unit unit)
{
    const struct logbook *book = card->book;
    struct words outcome = {};
    words_add(&outcome, "Outcome: %s%s",
              card->is_contest && card->has_arrived ? "reached the exit, and later " : "",
              robot_report_outcome(card).text);
    prose_put(stdout, outcome.text);
    printf(unit == UNIT_MOVES ? "Moves made: %" PRIu32 " (%" PRIu32 " different cells)\n"
                              : "Squares visited: %" PRIu32 " (%" PRIu32 " different)\n",
           length_in(unit, book->steps[card->last].squares), card->different);
    if (card->is_contest)
        put_contest(card, unit);
    put_alarm(card, ALARM_DEPARTURE, robot_add_departure);
    if (book->has_rule && !book->has_lapsed && card->has_arrived && !book->alarms[ALARM_DEPARTURE])
        printf("Every move%s followed the %s-hand rule.\n",
               card->is_contest ? " up to the exit" : "", hand_name(book->hand));
    put_alarm(card, ALARM_FALSE_WALL, robot_add_false_wall);
    put_complaints(book);
    if (!scorecard_passes(card))
        put_log(book);
}

/* As in "runs of 85, 72 squares (shortest 72); score 190.5". */
static void add_runs(struct words *words, const struct scorecard *card, enum unit unit)
{
    size_t count = 0;
    for (size_t i = 0; i < card->leg_count; i++)
        if (!card->legs[i].is_return && card->legs[i].state == LEG_FINISHED)
            words_add(words, "%s%" PRIu32, count++ ? ", " : "out in ",
                      length_in(unit, card->legs[i].squares));
    words_add(words, " %s (shortest %" PRIu32 "); score %.10g", unit_name(unit),
              length_in(unit, card->shortest), statistics_score(&card->statistics));
}

void robot_report_line(const struct scorecard *card, struct maze_name name, enum unit unit)
{
    const struct logbook *book = card->book;
    struct words words = {};
    if (card->has_arrived && card->is_contest) {
        add_runs(&words, card, unit);
    } else if (card->has_arrived) {
        words_add(&words, "out in ");
        words_add_length(&words, unit, book->steps[card->last].squares);
    }
    if (scorecard_passes(card))
        words_add(&words, ".");
    else
        words_add(&words, "%s%s", card->has_arrived ? "; then " : "",
                  robot_report_outcome(card).text);

    static const char *const mistakes[ALARM_COUNT] = {[ALARM_DEPARTURE] = "Against the rule",
                                                      [ALARM_COMPLAINT] = "A bad command",
                                                      [ALARM_FALSE_WALL] = "A false wall"};
    for (enum alarm alarm = 0; alarm < ALARM_COUNT; alarm++)
        if (mistakes[alarm] && scorecard_alarm(card, alarm))
            words_add(&words, " %s at step %" PRIu32 ".", mistakes[alarm], book->alarms[alarm]);
    text_put_printable(name.file, stdout);
    if (!name.is_only_one)
        printf(", maze %ld", name.number);
    fputs(": ", stdout);
    text_put_printable(words.text, stdout);
    putchar('\n');
}
