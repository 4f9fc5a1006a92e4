#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { LINE_WIDTH = 62, BAR_WIDTH = 20 };

static const double patience = 0.3, interval = 0.1; /* in seconds */

static double due;
static bool is_shown;

void progress_show(const char *task, uint32_t done, uint32_t total)
{
    double now = clock_now();
    if (due == 0)
        due = now + patience;
    if (now < due)
        return;
    due = now + interval;
    progress_show_now(task, done, total);
}

void progress_show_now(const char *task, uint32_t done, uint32_t total)
{
    if (!isatty(STDERR_FILENO))
        return;
    char bar[BAR_WIDTH + 1] = "";
    for (uint64_t i = 0; total && i < BAR_WIDTH; i++)
        bar[i] = i * total < (uint64_t)done * BAR_WIDTH ? '#' : '.';
    char line[LINE_WIDTH + 1];
    snprintf(line, sizeof line, total ? "%s %" PRIu32 " of %" PRIu32 " [%s]" : "%s %" PRIu32, task,
             done, total, bar);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line);
    is_shown = true;
}

void progress_end(void)
{
    if (is_shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    is_shown = false;
}
