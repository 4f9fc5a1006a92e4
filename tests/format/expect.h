/* Assertions on what the real program makes of a file, which it gets on standard input. */
#pragma once

#include "support/program.h"
#include "support/test.h"

/* The maze as `convert` writes it: a grid of # . S E, or a drawing of rooms. */
#define CONVERTED(...) CONVERTED_WITH(__VA_ARGS__, "-o", "-")
#define CONVERTED_WITH(text, ...) MAZEWAVE(text, "convert", __VA_ARGS__)

/* The arguments after the first are the file's text and any options. */
#define assert_reads(expected, ...) assert_outcome(CONVERTED(__VA_ARGS__), expected, "")
#define assert_reads_noting(expected, note, ...)                                                   \
    assert_outcome(CONVERTED(__VA_ARGS__), expected, "mazewave: <stdin>: " note "\n")
#define assert_refuses(place, words, ...) assert_refusal(CONVERTED(__VA_ARGS__), place, words)

/* `options` has those of each choice on a line, in order. */
#define assert_offers(options, ...)                                                                \
    assert_string_equal(options_offered(CONVERTED(__VA_ARGS__)), options)

static inline const char *options_offered(struct finished run)
{
    static char options[1000];
    char *end = options;
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    for (const char *line = run.err; (line = strstr(line, "\n  --")); line++) {
        size_t length = (size_t)(strstr(line + 3, "  ") - line - 3);
        end = (char *)memcpy(end, line + 3, length) + length;
        *end++ = '\n';
    }
    *end = '\0';
    return options;
}

static inline void assert_outcome(struct finished run, const char *out, const char *err)
{
    assert_string_equal(run.err, err);
    assert_string_equal(run.out, out);
    assert_int_equal(run.status, 0);
}

/* `place` is such as ":3:4: ", or ": " for the whole file. */
static inline void assert_refusal(struct finished run, const char *place, const char *words)
{
    assert_string_equal(run.out, "");
    assert_contains(run.err, place);
    assert_contains(run.err, words);
    assert_int_equal(run.status, 2);
}
