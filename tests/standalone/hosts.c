/* The static program, on a host that lacks what it asks for. .ci/packages runs this. */
#include "support/pty.h"
#include "support/test.h"

static void an_unknown_terminal_is_taken_for_xterm(void **)
{
    struct pty *pty = pty_start((struct pty_setup){.environment = {"TERM=brand-new"}});
    pty_wait_for(pty, "Left hand");
    pty_type(pty, END);
    pty_wait_for(pty, "24 squares");
    pty_destroy(pty);
}

static void a_utf8_locale_that_is_not_installed_still_gives_unicode(void **)
{
    struct pty *pty = pty_start((struct pty_setup){.environment = {"LC_ALL=xx_XX.UTF-8"}});
    pty_wait_for(pty, "► Left hand");
    pty_destroy(pty);
    pty = pty_start((struct pty_setup){.environment = {"LC_ALL=xx_XX.ISO-8859-1"}});
    pty_wait_for(pty, "> Left hand");
    pty_destroy(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_terminal_is_taken_for_xterm),
        cmocka_unit_test(a_utf8_locale_that_is_not_installed_still_gives_unicode),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
