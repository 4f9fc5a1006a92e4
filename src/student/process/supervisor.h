/* The process that stands between mazewave and a student's program. It starts the program away from
 * the terminal and watches its memory. When the program ends or the control socket closes, it kills
 * whatever is left. The socket closes however mazewave ends, so that needs no signal handler. */
#pragma once

#include <sys/types.h>

enum { MEMORY_LIMIT_GB = 1 };

struct launch {
    int failure; /* 0, or the errno that kept the program from starting */
    pid_t program;
};

struct termination {
    int status;         /* as from wait */
    bool was_too_large; /* and was killed for it */
    bool was_busy;      /* computing, rather than waiting, just before the end */
};

/* For a process fresh from fork. `streams` become the program's standard ones. On the socket
 * `control` it sends a struct launch, and in the end a struct termination. It then removes the file
 * `scratch`, unless that is nullptr. */
[[noreturn]] void supervisor_run(char *const *command, const int streams[3], int control,
                                 const char *scratch);
