/* A robot to build on. It keeps its left hand on the wall, and never stops.
 *
 *     cc starter.c -o starter
 *     mazewave robot garden -a left -- ./starter
 *
 * mazewave-robots(7) lists every command. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Sends a command and waits for its reply. Without the flush, none would come. Commands that draw,
 * such as setColor, have no reply: just print them. */
static const char *ask(const char *command)
{
    static char reply[32];
    puts(command);
    fflush(stdout);
    if (scanf("%31s", reply) != 1)
        exit(0);
    return reply;
}

static bool is_true(const char *question)
{
    return strcmp(ask(question), "true") == 0;
}

int main(void)
{
    /* Standard output is for commands alone, so the log goes to standard error. */
    fprintf(stderr, "The maze is %s wide.\n", ask("mazeWidth"));
    if (!is_true("wallBack")) { /* in the open, so first find a wall and put its back to it */
        while (!is_true("wallFront"))
            ask("moveForward");
        ask("turnRight");
        ask("turnRight");
    }
    for (;;) {
        if (!is_true("wallLeft"))
            ask("turnLeft");
        while (is_true("wallFront"))
            ask("turnRight");
        ask("moveForward");
    }
}
