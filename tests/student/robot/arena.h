/* A small contest maze, and pieces of robots for it in the shell's language. */
#pragma once

#include "support/program.h"
#include "support/test.h"

#define AT_LEISURE "--timeout=30"

/* Defines `s`, which sends a command and leaves its reply in $r. */
#define SAY "s() { echo \"$*\"; read -r r; }; "

/* From the start to the goal, 5 squares and 3 turns; and back, to face north again. */
#define OUT                                                                                        \
    " s moveForward; s turnRight; s moveForward; s turnLeft; s moveForward; "                      \
    "s turnRight; s moveForward; "
#define BACK                                                                                       \
    " s turnLeft; s turnLeft; s moveForward; s turnLeft; s moveForward; s turnRight; "             \
    "s moveForward; s turnLeft; s moveForward; s turnLeft; s turnLeft; "

#define AWAIT_RESET " while s wasReset; [ $r = false ]; do :; done; "

static inline void write_arena(void)
{
    write_text_file("contest", "+---+---+---+---+---+\n"
                               "|                   |\n"
                               "+   +---+   +---+   +\n"
                               "|   |           |   |\n"
                               "+   +   +   +   +   +\n"
                               "|   |     G     |   |\n"
                               "+   +   +---+   +   +\n"
                               "|               |   |\n"
                               "+   +---+---+---+   +\n"
                               "| S |               |\n"
                               "+---+---+---+---+---+\n");
}
