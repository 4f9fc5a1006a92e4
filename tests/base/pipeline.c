#include "base/pipeline.h"

#include <sched.h>
#include <stdatomic.h>

#include "support/test.h"

enum { SLOTS = 4, BATCHES = 2000 };

/* Batches are numbers. */
struct numbers {
    int slots[SLOTS];
    int failing;
    atomic_int read, written;
    atomic_bool has_fault;
};

static bool is_large(int number)
{
    return number % 50 == 0;
}

static struct pipeline_batch read_number(void *context, size_t slot)
{
    struct numbers *numbers = context;
    int number = numbers->slots[slot] = numbers->read++;
    if (number > 0 && is_large(number - 1) && numbers->written != number)
        numbers->has_fault = true;
    return (struct pipeline_batch){.is_last = number == BATCHES - 1, .is_large = is_large(number)};
}

static void work_on_number(void *context, size_t slot, bool may_write)
{
    struct numbers *numbers = context;
    int number = numbers->slots[slot];
    if (may_write ? numbers->written != number : is_large(number))
        numbers->has_fault = true;
    if (number % 70 == 1)
        sched_yield();
}

static bool write_number(void *context, size_t slot)
{
    struct numbers *numbers = context;
    if (numbers->slots[slot] != numbers->written++)
        numbers->has_fault = true;
    return numbers->slots[slot] != numbers->failing;
}

static bool run(struct numbers *numbers)
{
    return pipeline_run(
        &(struct pipeline){SLOTS, read_number, work_on_number, write_number, numbers});
}

static void batches_keep_their_order_and_large_ones_go_alone(void **)
{
    struct numbers numbers = {.failing = -1};
    assert_true(run(&numbers));
    assert_false(numbers.has_fault);
    assert_int_equal(numbers.written, BATCHES);
}

static void a_failure_ends_the_stream(void **)
{
    struct numbers numbers = {.failing = 123};
    assert_false(run(&numbers));
    assert_false(numbers.has_fault);
    assert_int_equal(numbers.written, numbers.failing + 1);
    assert_true(numbers.read <= numbers.failing + SLOTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_keep_their_order_and_large_ones_go_alone),
        cmocka_unit_test(a_failure_ends_the_stream),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
