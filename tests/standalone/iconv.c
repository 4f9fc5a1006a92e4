/* The static program's iconv must do what the system's does. */
#include <errno.h>
#include <iconv.h>

#include "base/random.h"
#include "standalone/wrappers.h"
#include "support/test.h"

struct conversion {
    char text[64];
    size_t input_left, output_left;
    bool is_stuck;
};

static void assert_agree(const char *name, char *bytes, size_t size, size_t room)
{
    struct conversion expected = {.input_left = size, .output_left = room};
    struct conversion found = expected;

    iconv_t theirs = iconv_open("UTF-8", name);
    expected.is_stuck = iconv(theirs, &(char *){bytes}, &expected.input_left,
                              &(char *){expected.text}, &expected.output_left) == SIZE_MAX;
    iconv_close(theirs);

    struct converter *ours = wrap_iconv_open("UTF-8", name);
    assert_true((intptr_t)ours != -1);
    found.is_stuck = wrap_iconv(ours, &(char *){bytes}, &found.input_left, &(char *){found.text},
                                &found.output_left) == SIZE_MAX;
    wrap_iconv_close(ours);

    assert_int_equal(found.is_stuck, expected.is_stuck);
    assert_int_equal(found.input_left, expected.input_left);
    assert_int_equal(found.output_left, expected.output_left);
    assert_memory_equal(found.text, expected.text, room - found.output_left);
}

static void every_byte_of_a_code_page_agrees(void **)
{
    static const char *const names[] = {"CP437",  "cp1252",      "Windows-1250",
                                        "latin1", "ISO-8859-15", "KOI8-R"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        for (int byte = 0; byte < 256; byte++)
            assert_agree(names[i], (char[]){'a', (char)byte, 'z'}, 3, 16);
}

/* The bytes are those of marks, surrogates and long characters, and often there is no room. */
static void unicode_agrees_even_when_it_is_broken(void **)
{
    static const char *const names[] = {"UTF-16", "UTF-16LE", "utf-16be", "UTF-8"};
    static const char telling[] = "\x00\x00#\xd8\xdc\xdf\xfe\xff\xe2\x96\x88\xf0\x9f";
    struct random random = {1};
    for (int i = 0; i < 20000; i++) {
        char bytes[8];
        for (size_t k = 0; k < sizeof bytes; k++)
            bytes[k] = telling[random_below(&random, sizeof telling - 1)];
        assert_agree(names[i % 4], bytes, random_between(&random, 1, 8),
                     random_between(&random, 4, 12));
    }
}

static void other_encodings_are_refused(void **)
{
    static const char *const names[] = {"GBK", "", "CP125", "UTF", "UTF-32"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_true((intptr_t)wrap_iconv_open("UTF-8", names[i]) == -1);
        assert_int_equal(errno, EINVAL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_a_code_page_agrees),
        cmocka_unit_test(unicode_agrees_even_when_it_is_broken),
        cmocka_unit_test(other_encodings_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
