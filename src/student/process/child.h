/* A student's program, run under a supervisor with no shell, and joined to mazewave by pipes that
 * never block. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

#include "base/error.h"
#include "student/process/supervisor.h"

/* What there is to read: its standard output, its standard error, and the control socket, on which
 * the supervisor says how it ended. */
enum channel { CHANNEL_OUTPUT, CHANNEL_LOG, CHANNEL_CONTROL, CHANNEL_COUNT };

/* Zero is a child that is not running. A descriptor is -1 once it is closed. */
struct child {
    pid_t supervisor, program;
    int channels[CHANNEL_COUNT];
    int input;
    int input_far_end; /* held open, so that a write never raises SIGPIPE */
    bool has_ended;
    struct termination termination;
};

/* The file `scratch`, unless that is nullptr, is removed once it has ended, however mazewave does.
 */
bool child_start_on(struct child *child, char *const *command, const char *scratch,
                    struct error *error);

static inline bool child_start(struct child *child, char *const *command, struct error *error)
{
    return child_start_on(child, command, nullptr, error);
}

/* Kills it, if need be, with all that it started, and fills in `termination`. */
void child_stop(struct child *child);

/* Whether it has ended. What it wrote can still be read. */
bool child_has_ended(struct child *child);

/* These return the bytes moved, which may be none. */
size_t child_write(const struct child *child, const char *bytes, size_t size);
size_t child_read(struct child *child, enum channel channel, char *bytes, size_t size);

void child_close_input(struct child *child);
size_t child_unread_input(const struct child *child);

/* Sleeps until there is something to read, or room to write if that matters. */
void child_wait(const struct child *child, bool wants_to_write, double seconds);

/* For one that ended by itself. Returns whether all was well; if not, the error says what it did,
 * as in "crashed with signal 11 (Segmentation fault)". */
bool termination_is_clean(struct termination termination, struct error *error);
