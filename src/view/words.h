/* What the screen says about each family: see struct presenter. */
#pragma once

#include "replay/run.h"
#include "view/text.h"

void walker_count(const struct run *run, struct words *words);
void walker_sentence(const struct run *run, uint32_t step, struct words *words);

void wave_count(const struct run *run, struct words *words);
void wave_sentence(const struct run *run, uint32_t step, struct words *words);

/* "4 moves = 5 squares" */
void add_moves_and_squares(struct words *words, uint32_t moves);
