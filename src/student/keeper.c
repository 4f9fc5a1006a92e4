#include "student/keeper.h"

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
#include "student/descendants.h"

extern char **environ;

enum { WATCH_NANOSECONDS = 50 * 1000 * 1000 };
static const double BUSY_LATELY = 0.2, LONGEST_SWEEP = 2; /* in seconds */

struct keeper {
    pid_t program;
    bool has_ended;
    struct fate fate;
};

static void wake(int number)
{
    (void)number;
}

/* Signals meant for mazewave must not end the keeper before its work is done. */
static void detach(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  /* orphans become its children, and so stay in sight */
    prctl(PR_SET_NAME, "maze-keeper"); /* out of the way of killall mazewave */
#endif
    /* Shrinking a crash would leave hundreds. */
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
    int failure = posix_spawnp(program, command[0], NULL, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* Sleeps a moment, or until a child ends. Returns whether the lifeline, unless it is -1, has
 * closed.
 */
static bool doze(int lifeline)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    fd_set readable;
    FD_ZERO(&readable);
    if (lifeline >= 0)
        FD_SET(lifeline, &readable);
    return pselect(lifeline + 1, &readable, NULL, NULL, &(struct timespec){0, WATCH_NANOSECONDS},
                   &blocked) > 0;
}

/* Returns whether any child is left. */
static bool reap(struct keeper *keeper)
{
    for (int status;;) {
        pid_t child = waitpid(-1, &status, WNOHANG);
        if (child <= 0)
            return child == 0;
        if (child == keeper->program) {
            keeper->has_ended = true;
            keeper->fate.status = status;
        }
    }
}

static void watch(struct keeper *keeper, int lifeline)
{
    struct appetite before = {0};
    double busy_until = 0;
    while (!doze(lifeline) && reap(keeper) && !keeper->has_ended) {
        struct appetite appetite = descendants_measure();
        if (appetite.ticks != before.ticks)
            busy_until = clock_now() + BUSY_LATELY;
        keeper->fate.was_too_large = appetite.bytes > MEMORY_LIMIT_GB * UINT64_C(1000000000);
        before = appetite;
        if (keeper->fate.was_too_large)
            break;
    }
    keeper->fate.was_busy = clock_now() < busy_until;
}

/* It gives up on a process that it has no right to kill. */
static void sweep(struct keeper *keeper)
{
    kill(-keeper->program, SIGKILL);
    for (double deadline = clock_now() + LONGEST_SWEEP; reap(keeper) && clock_now() < deadline;) {
        descendants_kill();
        doze(-1);
    }
}

void keeper_run(char *const *command, const int streams[3], int lifeline)
{
    detach();
    for (int i = 0; i < 3; i++) {
        dup2(streams[i], i);
        close(streams[i]);
    }
    struct keeper keeper = {0};
    int failure = spawn(&keeper.program, command);
    for (int i = 0; i < 3; i++)
        close(i);
    bool is_heard =
        write(lifeline, &(struct launch){failure, keeper.program}, sizeof(struct launch)) > 0;
    if (failure)
        _exit(1);
    if (is_heard)
        watch(&keeper, lifeline);
    sweep(&keeper);
    _exit(write(lifeline, &keeper.fate, sizeof keeper.fate) < 0);
}
