#include "term/link.h"

#include <math.h>

#define NEVER ((double)INFINITY)

static const double RECEIPT_LATE = 0.05;
static const double RECEIPT_LOST = 5;
static const double FIRST_RECEIPT_LOST = 2; /* some terminals never answer */

/* How long a frame's pictures may hold up the answer to a key. */
static const double LONGEST_DELAY = 0.2;
enum {
    LEAST_ALLOWANCE = 1 << 11,
    FIRST_ALLOWANCE = 1 << 14,
    MOST_ALLOWANCE = 1 << 21,
    MOST_GROWTH = 16
};

struct link link_new(void)
{
    return (struct link){.requested = NEVER, .quickest = NEVER, .allowance = MOST_ALLOWANCE};
}

static double receipt_deadline(const struct link *link)
{
    return link->requested + (link->gives_receipts ? RECEIPT_LOST : FIRST_RECEIPT_LOST);
}

bool link_wants_receipt(struct link *link, long picture_bytes, double now)
{
    bool is_lost = link->gives_receipts && now >= receipt_deadline(link);
    if (link->requested < NEVER && !is_lost)
        return false;
    link->owed++;
    link->carried = picture_bytes;
    link->requested = now;
    return true;
}

/* What a receipt takes beyond the quickest is the time that its frame spent on the way. */
static void adjust_allowance(struct link *link, double taken)
{
    link->quickest = fmin(link->quickest, taken);
    double delay = taken - link->quickest;
    double carried = (double)link->carried;
    double fitting = fmin(carried * LONGEST_DELAY / 2 / fmax(delay, 1e-3), MOST_GROWTH * carried);
    double allowance = link->gives_receipts ? (double)link->allowance : FIRST_ALLOWANCE;
    allowance = delay > LONGEST_DELAY ? fitting : fmax(allowance, fitting);
    link->allowance = (long)fmin(fmax(allowance, LEAST_ALLOWANCE), MOST_ALLOWANCE);
}

void link_take_receipt(struct link *link, double now)
{
    if (link->requested < NEVER)
        adjust_allowance(link, now - link->requested);
    link->gives_receipts = true;
    link->owed -= link->owed > 0;
    link->requested = NEVER;
}

void link_give_up(struct link *link)
{
    link->requested = NEVER;
    link->owed = 0;
}

bool link_is_behind(const struct link *link, double now)
{
    return link->gives_receipts && now > link->requested + RECEIPT_LATE &&
           now < receipt_deadline(link);
}

bool link_has_room(const struct link *link, double now)
{
    if (link->allowance >= ALLOWANCE_OF_FAST_LINK)
        return !link_is_behind(link, now);
    return link->requested == NEVER || now >= receipt_deadline(link);
}

/* One that has never answered gets no more time than its first receipt had. */
double link_patience_ends(const struct link *link, double since)
{
    return link->gives_receipts ? since + RECEIPT_LOST : receipt_deadline(link);
}
