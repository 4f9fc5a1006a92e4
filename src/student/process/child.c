#include "student/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

static void close_if_open(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Out of the way of the standard streams, which mazewave may have been started without. */
static int set_aside(int descriptor)
{
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

static bool open_pipe(int *read_end, int *write_end, bool is_two_way)
{
    int ends[2];
    if ((is_two_way ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        return false;
    *read_end = set_aside(ends[READ_END]);
    *write_end = set_aside(ends[WRITE_END]);
    return *read_end >= 0 && *write_end >= 0;
}

static void close_own_ends(struct child *child)
{
    close_if_open(&child->input);
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        close_if_open(&child->channels[channel]);
}

static bool receive(const struct child *child, void *message, size_t size)
{
    ssize_t received = 0;
    do
        received = recv(child->channels[CHANNEL_CONTROL], message, size, MSG_WAITALL);
    while (received < 0 && errno == EINTR);
    return received == (ssize_t)size;
}

/* Returns 0 or an errno. */
static int start_supervisor(struct child *child, char *const *command, const char *scratch)
{
    int far_ends[CHANNEL_COUNT] = {-1, -1, -1};
    bool is_piped = open_pipe(&child->input_far_end, &child->input, false);
    for (enum channel channel = 0; is_piped && channel < CHANNEL_COUNT; channel++)
        is_piped =
            open_pipe(&child->channels[channel], &far_ends[channel], channel == CHANNEL_CONTROL);
    child->supervisor = is_piped ? fork() : -1;
    struct launch launch = {.failure = errno};
    if (child->supervisor == 0) {
        close_own_ends(child);
        supervisor_run(
            command, (int[]){child->input_far_end, far_ends[CHANNEL_OUTPUT], far_ends[CHANNEL_LOG]},
            far_ends[CHANNEL_CONTROL], scratch);
    }
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        close_if_open(&far_ends[channel]);
    if (child->supervisor > 0 && !receive(child, &launch, sizeof launch))
        return ECHILD;
    child->program = launch.failure ? 0 : launch.program;
    return launch.failure;
}

static const char *advice_for(int failure, const char *name)
{
    if (failure == ENOENT && strchr(name, ' '))
        return "; there is no shell, so give each word apart, with no quotes round them all";
    if (failure == ENOENT && !strchr(name, '/'))
        return "; for a program in this folder, put ./ in front";
    if (failure == EACCES || failure == ENOEXEC)
        return "; compile it, or name its interpreter first, as in python3 solution.py";
    return "; check the name, and a script's #! line";
}

bool child_start_on(struct child *child, char *const *command, const char *scratch,
                    struct error *error)
{
    *child = (struct child){.channels = {-1, -1, -1}, .input = -1, .input_far_end = -1};
    int failure = start_supervisor(child, command, scratch);
    if (failure) {
        child_stop(child);
        return error_set(error, "cannot start '%.200s': %s%s", command[0], strerror(failure),
                         advice_for(failure, command[0]));
    }
    fcntl(child->input, F_SETFL, O_NONBLOCK);
    fcntl(child->channels[CHANNEL_OUTPUT], F_SETFL, O_NONBLOCK);
    fcntl(child->channels[CHANNEL_LOG], F_SETFL, O_NONBLOCK);
    return true;
}

static void learn_termination(struct child *child)
{
    /* Someone has killed the supervisor. */
    if (!receive(child, &child->termination, sizeof child->termination) && child->program > 0) {
        kill(-child->program, SIGKILL);
        child->termination.status = SIGKILL;
    }
    child->has_ended = true;
}

void child_stop(struct child *child)
{
    if (child->supervisor == 0)
        return;
    if (child->supervisor > 0 && !child->has_ended) {
        shutdown(child->channels[CHANNEL_CONTROL], SHUT_WR);
        learn_termination(child);
    }
    close_own_ends(child);
    close_if_open(&child->input_far_end);
    while (child->supervisor > 0 && waitpid(child->supervisor, nullptr, 0) < 0 && errno == EINTR)
        continue;
    child->supervisor = 0;
}

bool child_has_ended(struct child *child)
{
    struct pollfd news = {.fd = child->channels[CHANNEL_CONTROL], .events = POLLIN};
    if (!child->has_ended && poll(&news, 1, 0) > 0)
        learn_termination(child);
    return child->has_ended;
}

size_t child_write(const struct child *child, const char *bytes, size_t size)
{
    ssize_t written = write(child->input, bytes, size);
    return written > 0 ? (size_t)written : 0;
}

size_t child_read(struct child *child, enum channel channel, char *bytes, size_t size)
{
    int *descriptor = &child->channels[channel];
    ssize_t count = *descriptor < 0 || size == 0 ? -1 : read(*descriptor, bytes, size);
    if (count == 0)
        close_if_open(descriptor);
    return count > 0 ? (size_t)count : 0;
}

void child_close_input(struct child *child)
{
    close_if_open(&child->input);
}

size_t child_unread_input(const struct child *child)
{
    int count = 0;
    return ioctl(child->input_far_end, FIONREAD, &count) == 0 ? (size_t)count : 0;
}

void child_wait(const struct child *child, bool wants_to_write, double seconds)
{
    struct pollfd awaited[CHANNEL_COUNT + 1] = {
        [CHANNEL_COUNT] = {.fd = wants_to_write ? child->input : -1, .events = POLLOUT}};
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        awaited[channel] = (struct pollfd){.fd = child->channels[channel], .events = POLLIN};
    poll(awaited, CHANNEL_COUNT + 1, seconds > 0 ? (int)(seconds * 1000) + 1 : 0);
}

bool termination_is_clean(struct termination termination, struct error *error)
{
    if (termination.was_too_large)
        return error_set(error, "took over %d GB of memory, and was stopped", MEMORY_LIMIT_GB);
    if (WIFSIGNALED(termination.status))
        return error_set(error, "crashed with signal %d (%s)", WTERMSIG(termination.status),
                         strsignal(WTERMSIG(termination.status)));
    return WEXITSTATUS(termination.status) == 0 ||
           error_set(error, "failed with exit status %d", WEXITSTATUS(termination.status));
}
