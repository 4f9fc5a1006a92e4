/* A build without libpng. */
#include "format/expect.h"

static void a_picture_gets_advice(void **state)
{
    (void)state;
    assert_refuses(": ", "install libpng", "\x89PNG\r\n");
    assert_refuses(": ", "install libpng", "S.E\n", "--to", "png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_gets_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
