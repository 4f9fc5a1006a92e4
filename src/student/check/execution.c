#include "student/check/execution.h"

#include <stdlib.h>

#include "student/process/child.h"
#include "student/process/input_file.h"
#include "student/process/stopwatch.h"

struct exchange {
    struct child child;
    struct span input; /* what is left of it */
    char *output;
    size_t output_size, output_limit;
};

/* Feeds the program and reads from it. Returns whether it wrote anything. */
static bool move_bytes(struct exchange *exchange, struct program_log *log)
{
    struct child *child = &exchange->child;
    if (child->input >= 0)
        exchange->input = span_after(
            exchange->input, child_write(child, exchange->input.text, exchange->input.length));
    if (exchange->input.length == 0)
        child_close_input(child);
    size_t count = child_read(child, CHANNEL_OUTPUT, exchange->output + exchange->output_size,
                              exchange->output_limit - exchange->output_size);
    exchange->output_size += count;
    char bytes[1 << 16];
    size_t logged = child_read(child, CHANNEL_LOG, bytes, sizeof bytes);
    program_log_add(log, bytes, logged);
    return count > 0 || logged > 0;
}

/* Returns once the program has ended, or with a verdict if it has to be stopped. */
static void run_to_end(struct exchange *exchange, struct execution *execution,
                       const struct execution_request *request)
{
    for (struct stopwatch stopwatch = stopwatch_start();;) {
        bool has_ended = child_has_ended(&exchange->child);
        bool has_written = move_bytes(exchange, &execution->log);
        execution->seconds = stopwatch_read(&stopwatch);
        bool is_late = execution->seconds >= request->seconds;
        if (exchange->output_size == exchange->output_limit)
            execution->verdict = VERDICT_FLOOD;
        else if (is_late && !has_ended)
            execution->verdict = VERDICT_TIMEOUT;
        if (execution->verdict != VERDICT_PASS || (has_ended && (!has_written || is_late)))
            return;
        if (request->tick)
            request->tick(request->context);
        child_wait(&exchange->child, true,
                   fmin(request->seconds - execution->seconds, STOPWATCH_TICK));
    }
}

static void finish(struct exchange *exchange, struct execution *execution, size_t offered)
{
    execution->has_read_nothing =
        offered > 0 && child_unread_input(&exchange->child) == offered - exchange->input.length;
    child_stop(&exchange->child);
    program_log_close(&execution->log);
    execution->termination = exchange->child.termination;
    struct error ignored;
    if (execution->termination.was_too_large)
        execution->verdict = VERDICT_MEMORY;
    else if (execution->verdict == VERDICT_PASS &&
             !termination_is_clean(execution->termination, &ignored))
        execution->verdict = VERDICT_CRASH;
}

bool execution_run(struct execution *execution, const struct execution_request *request,
                   char **output, struct error *error)
{
    *execution = (struct execution){};
    struct exchange exchange = {.input = request->input,
                                .output = *output = malloc(request->output_limit + 1),
                                .output_limit = request->output_limit};
    if (!exchange.output)
        return error_no_memory(error);
    struct input_file file = {};
    bool takes_file = request->may_take_file && input_file_is_wanted(request->command);
    if (takes_file)
        exchange.input.length = 0;
    bool has_started =
        (!takes_file || input_file_create(&file, request->command, request->input, error)) &&
        child_start_on(&exchange.child, takes_file ? file.command : request->command,
                       takes_file ? file.path : nullptr, error);
    if (has_started) {
        size_t offered = exchange.input.length;
        run_to_end(&exchange, execution, request);
        finish(&exchange, execution, offered);
    }
    input_file_destroy(&file);
    copy_as_text(exchange.output, exchange.output, exchange.output_size);
    return has_started;
}
