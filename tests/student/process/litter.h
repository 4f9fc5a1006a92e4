/* Programs that leave processes behind, and a check that those are gone. */
#pragma once

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/program.h"
#include "support/test.h"

/* For sh -c: leaves processes behind in three ways, and lists them and itself in the file `pids`.
 */
#define LITTER                                                                                     \
    "sleep 600 & echo $! >>list; (sleep 600 & echo $! >>list); "                                   \
    "if command -v setsid >/dev/null; then setsid sleep 600 & echo $! >>list; fi; "                \
    "echo $$ >>list; cp list copy; mv copy pids; "

static inline void wait_for_litter(void)
{
    for (int tries = 0; access("pids", F_OK) != 0; tries++) {
        assert_true(tries < 6000);
        usleep(10000);
    }
}

/* `patience` is in hundredths of a second. */
static inline void assert_litter_is_gone(int patience)
{
    int count = 0;
    char *next = (char *)read_text_file("pids");
    for (pid_t process; (process = (pid_t)strtol(next, &next, 10)) > 0; count++)
        for (int tries = 0; kill(process, 0) == 0; tries++) {
            assert_true(tries < patience);
            usleep(10000);
        }
    assert_true(count >= 3);
    unlink("pids");
    unlink("list");
}
