/* Phrases that several narrators use. */
#pragma once

#include "replay/stride.h"
#include "view/explain/narrator.h"

/* The length of a route of so many squares, in the run's unit. In full, it says how squares are
 * counted, since there is one more of them than the last label. */
void add_length(struct words *words, const struct run *run, uint32_t squares);
void add_length_in_full(struct words *words, const struct run *run, uint32_t squares);

/* The event's reason, or at the end the ending's, as a sentence. If the algorithm's explanation has
 * no reasons, it says only what happened, and no line of pseudocode is at work. */
void add_reason(struct words *words, const struct run *run, struct event event);
unsigned lines_of_reasons(const struct run *run);

/* At the end of a run with no route, a sentence on how near it came. */
void add_nearest(struct words *words, const struct run *run, const char *goal);

/* For an algorithm that has ended by tracing a route, or without one. The second stands alone. */
void add_route(struct words *words, const struct run *run);
void route_conclusion(const struct run *run, struct words *words);

/* "queue", "stack" or "priority queue", for a search. */
const char *frontier_name(const struct run *run);

/* The first so many looks of a wall follower's step, and the whole step with its reason. */
void add_walls(struct words *words, struct stride stride, int count);
void add_stride(struct words *words, struct stride stride);

/* How often one that walks came by, as "3 visits". */
void add_visits(struct words *words, unsigned marks);

/* For those that walk. */
void walker_count(const struct run *run, struct words *words);
void walker_facts(const struct run *run, struct point at, struct words *words);
