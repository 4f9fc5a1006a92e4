/* One run of a program, to its end or to a limit. */
#pragma once

#include "base/span.h"
#include "student/check/log.h"
#include "student/process/supervisor.h"

enum verdict {
    VERDICT_PASS,
    VERDICT_WRONG_ANSWER,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_FLOOD,
};

static inline const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"pass",    "wrong-answer", "crash",
                                        "timeout", "memory",       "too-much-output"};
    return names[verdict];
}

struct execution_request {
    char *const *command;
    struct span input;
    bool may_take_file; /* the input goes to a file whose path replaces any {} in the command */
    double seconds;
    size_t output_limit;
    void (*tick)(const void *context); /* while it waits; may be nullptr */
    const void *context;
};

struct execution {
    enum verdict verdict; /* as far as its ending tells, so never a wrong answer */
    struct termination termination;
    double seconds;
    bool has_read_nothing;
    struct program_log log;
};

/* `output` becomes text that the caller frees. Fails if the program cannot be started. */
bool execution_run(struct execution *execution, const struct execution_request *request,
                   char **output, struct error *error);
