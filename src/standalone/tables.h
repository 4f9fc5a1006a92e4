/* What `tabulate` copies from the system that builds the program. */
#pragma once

#include <stdint.h>

struct code_page {
    const char *names; /* in capitals, with no punctuation, and each between spaces */
    /* For each byte from 128, or 0 if it has none. The bytes below are ASCII. */
    uint16_t characters[128];
};

/* The last has no names. */
extern const struct code_page code_pages[];

/* A compiled terminfo entry, in the form that ncurses takes from $TERMINFO. */
extern const char spare_terminal_name[], spare_terminal[];
