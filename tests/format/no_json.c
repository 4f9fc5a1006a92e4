/* A build without jansson reads plain JSON, and names the library for the rest. */
#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"

static void reads_what_needs_no_parser(void **)
{
    assert_reads(YARD, "[\"#####\", \"#S..#\", \"###E#\"]\n");
    assert_reads(YARD, "{\"maze\": \"#####\\n#S..#\\n###E#\"}\n");
}

static void names_the_library_for_the_rest(void **)
{
    assert_refuses("JSON", "jansson", "[\"\\u2588##\", \"S.E\", \"\\u2588##\"]\n");
    assert_refuses("JSON", "jansson", "{\"maze\": [\"\\u2588##\", \"S.E\", \"\\u2588##\"]}\n");
    assert_refuses("JSON", "jansson", "[[{\"wall\": true}, {\"wall\": false}]]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_what_needs_no_parser),
        cmocka_unit_test(names_the_library_for_the_rest),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
