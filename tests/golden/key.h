/* Gives each colour or style in a grid a symbol, and lists what the symbols mean. */
#pragma once

#include <stdio.h>

enum { MEANING_SIZE = 40 };

struct key {
    char meanings[128][MEANING_SIZE]; /* by symbol; empty where it is not in use */
};

char key_symbol(struct key *key, const char *meaning);
void key_write(const struct key *key, FILE *out);
