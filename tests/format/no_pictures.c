/* A build that lacks libpng or gdk-pixbuf. */
#include "format/expect.h" /* IWYU pragma: keep */

static void a_picture_gets_advice(void **)
{
#ifdef LACKS_LIBPNG
    assert_refuses(": ", "install libpng", "\x89PNG\r\n");
    assert_refuses(": ", "install libpng", "S.E\n", "--to", "png");
#endif
#ifdef LACKS_PIXBUF
    assert_refuses(": ", "need gdk-pixbuf; install it", "GIF89a");
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_gets_advice),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
