#include "cli/commands/robot_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/prose.h"
#include "view/explain/narrators/robot.h"

enum { MOST_COMPLAINTS = 5, MOST_LOG_LINES = 12 };

static bool put_length(const struct logbook *book, uint32_t last, enum unit unit)
{
    const struct maze *maze = book->maze;
    bool *is_seen = calloc((size_t)maze->height, (size_t)maze->stride);
    if (!is_seen)
        return false;
    size_t different = 0;
    for (uint32_t step = 0; step <= last; step++) {
        bool *seen = &is_seen[maze_index(maze, book->steps[step].at)];
        different += !*seen;
        *seen = true;
    }
    free(is_seen);
    printf(unit == UNIT_MOVES ? "Moves made: %" PRIu32 " (%zu different cells)\n"
                              : "Squares visited: %" PRIu32 " (%zu different)\n",
           length_in(unit, book->steps[last].squares), different);
    return true;
}

static void put_complaints(const struct logbook *book)
{
    uint32_t shown = 0;
    const char *latest = "";
    for (uint32_t act = 1; act <= book->act_count && shown < MOST_COMPLAINTS; act++)
        if (book->acts[act].slot == SLOT_COMPLAINT &&
            strcmp(latest, logbook_line(book, act)) != 0) {
            struct words words = {0};
            latest = logbook_line(book, act);
            words_add(&words, "Not carried out: %s.", latest);
            prose_put(words.text);
            shown++;
        }
    if (book->complaint_count > shown)
        printf("Not carried out: %" PRIu32 " more.\n", book->complaint_count - shown);
}

static void put_log(const struct logbook *book)
{
    uint32_t acts[MOST_LOG_LINES];
    int count = 0;
    for (uint32_t act = book->latest[SLOT_LOG]; act && count < MOST_LOG_LINES;
         act = book->acts[act].replaced)
        acts[count++] = act;
    if (count > 0)
        puts("\nThe end of its log:");
    while (count > 0)
        prose_quote(logbook_line(book, acts[--count]), 1, false);
}

bool robot_report(const struct logbook *book, uint32_t step, enum unit unit)
{
    bool is_out = logbook_arrives_at(book, step);
    struct words outcome = {0};
    words_add(&outcome, "Outcome: ");
    if (is_out)
        words_add(&outcome, "reached the exit.");
    else
        robot_add_step(&outcome, book, step);
    prose_put(outcome.text);
    if (!put_length(book, step, unit))
        return false;
    uint32_t departure = book->alarms[ALARM_DEPARTURE];
    if (departure && departure <= step) {
        struct words words = {0};
        words_add(&words, "Step %" PRIu32 " ", departure);
        robot_add_departure(&words, book);
        prose_put(words.text);
    } else if (book->has_rule && is_out) {
        printf("Every move followed the %s-hand rule.\n", hand_name(book->hand));
    }
    put_complaints(book);
    if (!is_out)
        put_log(book);
    return true;
}

bool robot_is_settled(const struct logbook *book, uint32_t step)
{
    enum step_kind kind = book->steps[step].kind;
    return logbook_arrives_at(book, step) || kind == STEP_CRASH || kind == STEP_END;
}

void robot_report_if_settled(const struct logbook *book, enum unit unit)
{
    for (uint32_t step = 0; step < book->step_count; step++)
        if (robot_is_settled(book, step)) {
            robot_report(book, step, unit);
            return;
        }
}
