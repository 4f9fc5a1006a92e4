/* What every row of the table of modes must keep to. */
#include "app/action.h"
#include "support/test.h"

static void every_mode_has_the_required_parts(void **)
{
    for (size_t i = 0; i < MODE_COUNT; i++) {
        const struct mode *mode = modes[i];
        assert_true(mode->state_size > 0 && mode->key && mode->mouse && mode->draw);
        assert_true(mode->key != action_perform || mode->actions);
        assert_true(mode->turn_to || (!mode->click && !mode->follow));
    }
}

static int count_bindings(const struct action *const *actions, uint32_t code)
{
    int count = 0;
    for (; *actions; actions++)
        for (const struct binding *binding = (*actions)->bindings; binding->code; binding++)
            count += binding->code == code;
    return count;
}

static void check_bindings(const struct action *const *actions, const struct action *action)
{
    for (const struct binding *binding = action->bindings; binding->code; binding++) {
        assert_non_null(action->perform);
        assert_int_equal(count_bindings(actions, binding->code), 1);
        if (action->perform == action_open_mode)
            assert_non_null(modes[binding->argument]->open);
    }
}

static void every_key_does_one_thing(void **)
{
    for (size_t i = 0; i < MODE_COUNT; i++)
        for (const struct action *const *action = modes[i]->actions; action && *action; action++)
            check_bindings(modes[i]->actions, *action);
}

static void hints_come_first_and_fit_the_scene(void **)
{
    for (size_t i = 0; i < MODE_COUNT; i++) {
        const struct action *const *actions = modes[i]->actions;
        for (size_t row = 1; actions && actions[row]; row++)
            if (actions[row]->hint)
                assert_true(actions[row - 1]->hint && row + 1 < MAX_HINTS);
    }
}

static void every_mode_with_actions_offers_help_and_quitting(void **)
{
    for (size_t i = 0; i < MODE_COUNT; i++)
        if (modes[i]->actions) {
            assert_int_equal(count_bindings(modes[i]->actions, '?'), 1);
            assert_int_equal(count_bindings(modes[i]->actions, 'q'), 1);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_has_the_required_parts),
        cmocka_unit_test(every_key_does_one_thing),
        cmocka_unit_test(hints_come_first_and_fit_the_scene),
        cmocka_unit_test(every_mode_with_actions_offers_help_and_quitting),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
