#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "base/array.h"

static const int caught[] = {SIGWINCH, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction before[COUNT_OF(caught)];
static int ends[2];
static volatile sig_atomic_t ending;

static void note(int number)
{
    int saved = errno;
    if (number != SIGWINCH && number != SIGTSTP)
        ending = number;
    unsigned char byte = (unsigned char)number;
    /* A full pipe wakes the loop all the same. */
    [[maybe_unused]] ssize_t written = write(ends[1], &byte, 1);
    errno = saved;
}

static void set_handlers(int flags)
{
    struct sigaction action = {.sa_handler = note, .sa_flags = flags};
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (before[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(caught[i], &action, nullptr);
}

int signals_catch(void)
{
    if (pipe(ends) != 0)
        return -1;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], nullptr, &before[i]);
    set_handlers(SA_RESTART);
    return ends[0];
}

void signals_release(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &before[i], nullptr);
    close(ends[0]);
    close(ends[1]);
}

int signals_next(void)
{
    unsigned char byte = 0;
    return read(ends[0], &byte, 1) == 1 ? byte : 0;
}

int signals_ending(void)
{
    return ending;
}

void signals_suspend(void)
{
    struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    sigaction(SIGTSTP, &usual, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, nullptr);
}

bool signals_await_foreground(int terminal)
{
    /* tcdrain changes nothing, but stops a background job as setting the modes would. If it were
     * restarted, it would stop the job again before `kill` had been heeded. */
    set_handlers(0);
    while (!ending && tcdrain(terminal) != 0 && errno == EINTR)
        continue;
    set_handlers(SA_RESTART);
    return !ending;
}
