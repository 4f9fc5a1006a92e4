/* Phrases that several narrators use. */
#pragma once

#include "replay/stride.h"
#include "view/explain/narrator.h"

/* "4 moves = 5 squares" */
void add_moves_and_squares(struct words *words, uint32_t moves);

/* The event's reason, or at the end the ending's, as a sentence. If the algorithm's explanation has
 * no reasons, it says only what happened, and no line of pseudocode is at work. */
void add_reason(struct words *words, const struct run *run, struct event event);
unsigned lines_of_reasons(const struct run *run);

/* For an algorithm that ends by tracing a route. Returns false until it has ended. */
bool add_route_result(struct words *words, const struct run *run);

/* "queue", "stack" or "heap", for a search. */
const char *frontier_name(const struct run *run);

/* The first so many looks of a wall follower's step, and the whole step with its reason. */
void add_walls(struct words *words, struct stride stride, int count);
void add_stride(struct words *words, struct stride stride);

/* How often one that walks came by, as "3 visits". */
void add_visits(struct words *words, unsigned marks);

/* For those that walk. */
void walker_count(const struct run *run, struct words *words);
void walker_facts(const struct run *run, struct point at, struct words *words);
