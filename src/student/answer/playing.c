#include "student/answer/playing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "replay/run.h"
#include "student/answer/judge.h"
#include "student/answer/reader.h"

/* What is played of it on one maze. */
struct performance {
    struct answer answer;
    struct judgement judgement;
    const struct maze *maze;
    bool walks;
    size_t entries, cells; /* of the trace and of the route */
    bool is_cut;           /* by a fault, before the end */

    bool has_begun;
    size_t entries_told, cells_told;
    uint32_t step, takes;
    struct point in_hand;
};

static bool prepare(struct performance *performance, const struct algorithm *algorithm,
                    const struct maze *maze, struct solve_options options, struct error *error)
{
    const struct played_answer *played = algorithm->data;
    struct standard standard = played->standard;
    if (standard.is_lenient)
        standard.options = options;
    standard.options.diagonal &= !played->source.walks;
    *performance =
        (struct performance){.maze = maze, .walks = played->source.walks, .in_hand = maze->start};
    struct answer *answer = &performance->answer;
    struct judgement *judgement = &performance->judgement;
    if (!answer_read(answer, played->text, maze, &standard.options, error))
        return false;
    if (!answer_is_empty(answer) && !judge_answer(judgement, answer, maze, &standard))
        return error_no_memory(error);
    bool is_illegal = judgement->ruling == RULING_ILLEGAL && judgement->at > 0;
    performance->is_cut =
        is_illegal || (judgement->is_in_trace && judgement->ruling != RULING_PASS);
    performance->cells = judgement->is_in_trace ? 0
                         : is_illegal           ? judgement->at
                                                : answer->route.count;
    for (size_t takes = 0; performance->entries < answer->trace_count; performance->entries++) {
        takes += answer->trace[performance->entries].is_take;
        if (judgement->is_in_trace && takes > judgement->at)
            break;
    }
    return true;
}

static void destroy(void *state)
{
    answer_destroy(&((struct performance *)state)->answer);
}

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options options)
{
    struct error ignored;
    destroy(state);
    return prepare(state, algorithm, maze, options, &ignored);
}

static bool accepts(const struct algorithm *algorithm, const struct maze *maze, struct error *error)
{
    const struct played_answer *played = algorithm->data;
    struct answer answer;
    struct error cause;
    bool is_read = answer_read(&answer, played->text, maze, &played->standard.options, &cause);
    bool has_events = answer.route.count > 0 || answer.take_count > 0 || answer.says_no;
    bool has_length = answer.has_length;
    answer_destroy(&answer);
    if (!is_read)
        return error_set(error, "%s: %s", algorithm->name, cause.text);
    return has_events || error_set(error, "%s holds %s", algorithm->name,
                                   has_length ? "only a length, which cannot be played"
                                              : "no route or trace for this maze");
}

static bool arrives(const struct performance *performance)
{
    const struct route *route = &performance->answer.route;
    return !performance->is_cut && route->count > 0 &&
           maze_is_exit(performance->maze, route->cells[route->count - 1]);
}

static uint64_t units_of(double figure)
{
    return figure > 0 ? (uint64_t)llround(figure * (double)COST_UNIT) : 0;
}

static struct event tell_entry(struct performance *performance)
{
    struct trace_entry entry = performance->answer.trace[performance->entries_told++];
    performance->takes += entry.is_take;
    performance->step = performance->takes;
    if (entry.is_take)
        performance->in_hand = entry.at;
    return (struct event){.kind = entry.is_take ? EVENT_TAKE : EVENT_QUEUE,
                          .step = performance->step,
                          .at = entry.at,
                          .from = performance->in_hand,
                          .cost = units_of(entry.g),
                          .estimate = units_of(entry.h)};
}

static enum direction facing_of(struct point from, struct point to)
{
    struct point way = way_towards(from, to);
    return way.y < 0 ? NORTH : way.y > 0 ? SOUTH : way.x < 0 ? WEST : EAST;
}

/* A walker goes from the start. A search traces a whole route back, as its cost is reckoned. */
static struct event tell_cell(struct performance *performance)
{
    const struct point *cells = performance->answer.route.cells;
    size_t told = performance->cells_told++;
    bool backwards = !performance->walks && arrives(performance);
    size_t index = backwards ? performance->cells - 1 - told : told;
    struct point from = cells[told == 0 ? index : backwards ? index + 1 : index - 1];
    if (performance->walks && told == 0)
        return (struct event){.kind = EVENT_START,
                              .at = from,
                              .facing =
                                  facing_of(from, cells[performance->answer.route.count > 1])};
    return (struct event){.kind = performance->walks ? EVENT_MOVE : EVENT_ROUTE,
                          .step = ++performance->step,
                          .at = cells[index],
                          .facing = facing_of(from, cells[index]),
                          .from = from};
}

static bool next(void *state, struct event *event)
{
    struct performance *performance = state;
    const struct answer *answer = &performance->answer;
    /* Every run needs a step 0. */
    bool begins_itself = performance->walks ? performance->cells > 0
                                            : performance->entries > 0 && !answer->trace[0].is_take;
    if (!performance->has_begun && !begins_itself) {
        *event = (struct event){.kind = performance->walks ? EVENT_START : EVENT_QUEUE,
                                .at = performance->in_hand,
                                .from = performance->in_hand};
    } else if (performance->entries_told < performance->entries) {
        *event = tell_entry(performance);
    } else if (performance->cells_told < performance->cells) {
        *event = tell_cell(performance);
    } else {
        /* An illegal move has a step of its own, in which it gets nowhere. */
        bool tries_move = performance->is_cut && !performance->judgement.is_in_trace;
        struct point at =
            performance->cells ? answer->route.cells[performance->cells - 1] : performance->in_hand;
        *event =
            (struct event){.kind = EVENT_END, .step = performance->step + tries_move, .at = at};
    }
    performance->has_begun = true;
    return true;
}

static bool run(void *state)
{
    for (struct event event; next(state, &event) && event.kind != EVENT_END;)
        continue;
    return true;
}

static struct result result(const void *state)
{
    const struct performance *performance = state;
    return arrives(performance) ? (struct result){OUTCOME_SOLVED, (uint32_t)performance->cells}
                                : (struct result){OUTCOME_NO_ROUTE, 0};
}

static uint32_t examined(const void *state)
{
    const struct performance *performance = state;
    return performance->takes ? performance->takes : (uint32_t)performance->cells;
}

static double cost(const void *state)
{
    const struct performance *performance = state;
    const struct point *cells = performance->answer.route.cells;
    uint64_t total = 0;
    for (size_t move = 1; move < performance->cells; move++)
        total += move_cost(performance->maze, cells[move - 1], cells[move]);
    return (double)total / (double)COST_UNIT;
}

static void *create_remark(const struct run *run)
{
    struct performance performance;
    struct error ignored;
    bool is_prepared =
        prepare(&performance, run_algorithm(run), run_maze(run), run->options, &ignored);
    struct remark *remark = is_prepared ? malloc(sizeof *remark) : nullptr;
    const struct judgement *judgement = &performance.judgement;
    if (remark) {
        /* A route that is traced back is judged once it is whole. */
        bool has_step = judgement->at > 0 && (performance.walks || judgement->is_in_trace);
        *remark = (struct remark){.is_fault = judgement->ruling != RULING_PASS,
                                  .step = has_step ? (uint32_t)judgement->at : UINT32_MAX,
                                  .has_cell = judgement->has_cell,
                                  .cell = judgement->cell};
        snprintf(remark->text, sizeof remark->text, "%s", judgement->message);
    }
    destroy(&performance);
    return remark;
}

static const struct remark *remark_of(const struct run *run)
{
    return run->source_state;
}

static uint32_t next_alarm(const struct run *run, uint32_t step)
{
    const struct remark *remark = remark_of(run);
    uint32_t last = run_state(run) == RECORDING_WHOLE ? run_last_step(run) : UINT32_MAX;
    uint32_t alarm = remark->step < last ? remark->step : last;
    return remark->is_fault && alarm > step && alarm != UINT32_MAX ? alarm : 0;
}

/* After an illegal move, it faces the way that it tried. */
static enum direction facing(const struct run *run)
{
    struct event latest = run_latest_event(run);
    return latest.kind == EVENT_END && remark_of(run)->has_cell
               ? facing_of(latest.at, remark_of(run)->cell)
               : latest.facing;
}

#define ANSWER_METHOD(own_family)                                                                  \
    {.family = (own_family),                                                                       \
     .state_size = sizeof(struct performance),                                                     \
     .begin = begin,                                                                               \
     .next = next,                                                                                 \
     .run = run,                                                                                   \
     .result = result,                                                                             \
     .examined = examined,                                                                         \
     .accepts = accepts,                                                                           \
     .destroy = destroy,                                                                           \
     .cost = cost}

void played_answer_init(struct played_answer *played, const char *name, const char *title,
                        struct span text, struct standard standard)
{
    static const struct method walking = ANSWER_METHOD(FAMILY_WALKED_ANSWER);
    static const struct method searching = ANSWER_METHOD(FAMILY_TRACED_ANSWER);
    /* A trail has no diagonals, so a route that may have them is drawn as a search's is. */
    bool walks = !standard.options.diagonal && !answer_looks_like_trace(text);
    *played = (struct played_answer){
        .algorithm = {.name = name,
                      .method = walks ? &walking : &searching,
                      .data = played,
                      .source = &played->source},
        .source = {.title = title,
                   .walks = walks,
                   .is_program = true,
                   .facing = facing,
                   .next_alarm = next_alarm,
                   .remark = remark_of,
                   .create_state = create_remark,
                   .destroy_state = free},
        .text = text,
        .standard = standard,
    };
}
