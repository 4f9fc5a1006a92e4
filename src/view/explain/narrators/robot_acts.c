/* A robot's commands and log, for the explanation. A stretch of drawing takes one row, or there
 * would be room for nothing else. */
#include <inttypes.h>
#include <string.h>

#include "replay/sources/robot.h"
#include "view/explain/explanation.h"
#include "view/explain/narrators/robot.h"

enum { ROW_WIDTH = PSEUDOCODE_WIDTH - 1 };

/* Where the next row of a line begins: after a space if there is one, and never within a character.
 */
static const char *next_row(const char *text)
{
    const char *next = text + strnlen(text, ROW_WIDTH);
    for (const char *word = next; *next && word > text + 1; word--)
        if (word[-1] == ' ')
            return word;
    while (next > text + 1 && (*next & 0xc0) == 0x80)
        next--;
    return next;
}

static int count_rows(const char *text)
{
    int rows = 1;
    while (*(text = next_row(text)))
        rows++;
    return rows;
}

static void put_line(struct words *rows, const char *text, char mark)
{
    do {
        words_add(rows++, "%c%.*s", mark, (int)(next_row(text) - text), text);
    } while (*(text = next_row(text)));
}

/* The latest act up to `last` that is not drawing, or 0. `holders` has the act in each of the slots
 * that such acts use, and is wound back to there. This never looks at the drawing in between. */
static uint32_t latest_said(const struct logbook *book, uint32_t holders[SLOT_WIPE], uint32_t last)
{
    uint32_t latest = 0;
    for (uint32_t *holder = holders; holder < holders + SLOT_WIPE; holder++) {
        while (*holder > last)
            *holder = book->acts[*holder].replaced;
        latest = *holder > latest ? *holder : latest;
    }
    return latest;
}

void robot_list_acts(const struct run *run, struct words *rows, int row_count)
{
    const struct sketch *sketch = robot_sketch(run);
    const struct logbook *book = sketch->book;
    uint32_t holders[SLOT_WIPE];
    memcpy(holders, sketch->shown, sizeof holders);
    words_add(&rows[0], "Commands, and its log after #");
    int top = row_count;
    for (uint32_t act = sketch->acts; act > 0 && top > 1;) {
        uint32_t drawn = act - latest_said(book, holders, act);
        const char *text = logbook_line(book, act);
        if (drawn > 1) {
            words_add(&rows[--top], " (%" PRIu32 " drawing commands)", drawn);
            act -= drawn;
        } else if (count_rows(text) < top) {
            top -= count_rows(text);
            put_line(&rows[top], text, book->acts[act--].slot == SLOT_LOG ? '#' : ' ');
        } else {
            break;
        }
    }
    /* They were filled from the bottom. */
    for (int row = 1; row < row_count; row++)
        rows[row] = top < row_count ? rows[top++] : (struct words){};
}
