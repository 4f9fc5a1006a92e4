/* How far the terminal lags behind. Buffers along a slow link would take seconds of frames without
 * ever blocking a write. So the terminal is asked for receipts, and frames are held back while one
 * is late. Times are in seconds. */
#pragma once

enum { ALLOWANCE_OF_FAST_LINK = 1 << 17 };

struct link {
    bool gives_receipts;
    double requested; /* the receipt that is awaited, or INFINITY */
    int owed;         /* with any that were given up for lost */
    double quickest;  /* answer so far */
    long carried;     /* the bytes of pictures that went before that request */
    long allowance;   /* the bytes of pictures that may go with a frame */
};

struct link link_new(void);

/* Returns whether to ask for a receipt now, and if so counts on one. */
bool link_wants_receipt(struct link *link, long picture_bytes, double now);
void link_take_receipt(struct link *link, double now);

/* Forgets those that are owed. */
void link_give_up(struct link *link);

bool link_is_behind(const struct link *link, double now);

/* Whether pictures may follow those that are on their way. */
bool link_has_room(const struct link *link, double now);

/* When to stop waiting for what is owed, having waited `since` then. */
double link_patience_ends(const struct link *link, double since);
