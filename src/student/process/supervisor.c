#include "student/process/supervisor.h"

#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "student/process/descendants.h"

extern char **environ;

enum { WATCH_NANOSECONDS = 50 * 1000 * 1000 };

/* In seconds: how long a program counts as busy after it last used the processor, and how long to
 * go on killing what it left. */
static const double BUSY_LATELY = 0.2, LONGEST_KILLING = 2;

struct supervisor {
    pid_t program;
    bool has_ended;
    struct termination termination;
};

/* SIGCHLD needs a handler, or it would not interrupt pselect. */
static void wake(int)
{
}

/* Signals meant for mazewave must not end the supervisor before its work is done. */
static void detach(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, nullptr);
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);      /* orphans become its children, and so stay in sight */
    prctl(PR_SET_NAME, "maze-supervisor"); /* out of the way of killall mazewave */
#endif
    /* No core files: shrinking a crash would leave hundreds of them. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static int spawn(pid_t *program, char *const *command)
{
    sigset_t signals;
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawnp(program, command[0], nullptr, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* Sleeps a moment, or until a child ends. Returns whether the control socket has closed; give -1 to
 * ignore it. */
static bool wait_briefly(int control)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    fd_set readable;
    FD_ZERO(&readable);
    if (control >= 0)
        FD_SET(control, &readable);
    return pselect(control + 1, &readable, nullptr, nullptr,
                   &(struct timespec){0, WATCH_NANOSECONDS}, &blocked) > 0;
}

/* Returns whether any child is left. */
static bool reap(struct supervisor *supervisor)
{
    for (int status;;) {
        pid_t child = waitpid(-1, &status, WNOHANG);
        if (child <= 0)
            return child == 0;
        if (child == supervisor->program) {
            supervisor->has_ended = true;
            supervisor->termination.status = status;
        }
    }
}

static void watch(struct supervisor *supervisor, int control)
{
    struct usage before = {};
    double busy_until = 0;
    while (!wait_briefly(control) && reap(supervisor) && !supervisor->has_ended) {
        struct usage usage = descendants_measure();
        if (usage.ticks != before.ticks)
            busy_until = clock_now() + BUSY_LATELY;
        supervisor->termination.was_too_large =
            usage.bytes > MEMORY_LIMIT_GB * UINT64_C(1000000000);
        before = usage;
        if (supervisor->termination.was_too_large)
            break;
    }
    supervisor->termination.was_busy = clock_now() < busy_until;
}

/* It gives up on a process that it has no right to kill. */
static void kill_all(struct supervisor *supervisor)
{
    kill(-supervisor->program, SIGKILL);
    for (double deadline = clock_now() + LONGEST_KILLING;
         reap(supervisor) && clock_now() < deadline;) {
        descendants_kill();
        wait_briefly(-1);
    }
}

void supervisor_run(char *const *command, const int streams[3], int control, const char *scratch)
{
    detach();
    for (int i = 0; i < 3; i++) {
        dup2(streams[i], i);
        close(streams[i]);
    }
    struct supervisor supervisor = {};
    int failure = spawn(&supervisor.program, command);
    for (int i = 0; i < 3; i++)
        close(i);
    bool is_connected =
        write(control, &(struct launch){failure, supervisor.program}, sizeof(struct launch)) > 0;
    if (failure)
        _exit(1);
    if (is_connected)
        watch(&supervisor, control);
    kill_all(&supervisor);
    if (scratch)
        unlink(scratch);
    _exit(write(control, &supervisor.termination, sizeof supervisor.termination) < 0);
}
