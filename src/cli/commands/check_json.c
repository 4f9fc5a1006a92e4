#include "cli/commands/check_report.h"

#ifdef HAVE_JANSSON
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* A JSON string that is written as a stream. */
struct draft {
    FILE *stream;
    char *text;
    size_t size;
};

static bool draft_open(struct draft *draft)
{
    *draft = (struct draft){0};
    return (draft->stream = open_memstream(&draft->text, &draft->size)) != NULL;
}

static json_t *draft_close(struct draft *draft)
{
    json_t *string = fclose(draft->stream) == 0 ? json_string(draft->text) : NULL;
    free(draft->text);
    return string;
}

/* The program's own words may be any bytes, and JSON takes only UTF-8. */
static json_t *printable(const char *text)
{
    struct draft draft;
    if (!draft_open(&draft))
        return NULL;
    while (*text)
        if (strchr("\n\r\t", *text))
            fputc(*text++, draft.stream);
        else
            text_put_next(&text, draft.stream);
    return draft_close(&draft);
}

static json_t *describe_failure(const struct experiment *failure)
{
    const struct trial *trial = &failure->trial;
    struct draft draft;
    struct error error;
    if (!draft_open(&draft))
        return NULL;
    bool is_written = puzzles_write(draft.stream, failure->puzzles, trial->puzzle_count, &error);
    json_t *input = draft_close(&draft);
    json_t *expected = NULL;
    if (is_written && draft_open(&draft)) {
        check_report_expected(failure, draft.stream);
        expected = draft_close(&draft);
    }
    return json_pack("{so so so so}", "input", input, "expected", expected, "received",
                     printable(trial->output), "stderr", printable(trial->log));
}

bool check_report_json(const struct exam *exam)
{
    static const char *const verdicts[] = {
        [VERDICT_PASS] = "pass",     [VERDICT_WRONG_ANSWER] = "wrong-answer",
        [VERDICT_CRASH] = "crash",   [VERDICT_TIMEOUT] = "timeout",
        [VERDICT_MEMORY] = "memory", [VERDICT_FLOOD] = "too-much-output",
    };
    enum verdict verdict = exam->failure.trial.verdict;
    /* The seed is a string, since it may have more digits than a JSON number keeps. */
    json_t *object =
        json_pack("{sb ss ss sI sI so ss? so}", "passed", verdict == VERDICT_PASS, "verdict",
                  verdicts[verdict], "message", check_report_verdict(exam).text, "cases",
                  (json_int_t)exam->case_count, "cases_passed", (json_int_t)exam->passed, "seed",
                  json_sprintf("%llu", (unsigned long long)exam->seed), "mistake",
                  exam->mistake ? exam->mistake->name : NULL, "failure",
                  verdict == VERDICT_PASS ? json_null() : describe_failure(&exam->failure));
    if (!object)
        return false;
    json_dumpf(object, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(object);
    return true;
}

bool check_report_has_json(struct error *error)
{
    (void)error;
    return true;
}

#else

bool check_report_json(const struct exam *exam)
{
    (void)exam;
    return false;
}

bool check_report_has_json(struct error *error)
{
    return error_set(error,
                     "--json needs jansson: install it (on Debian, libjansson-dev) and build "
                     "mazewave again");
}

#endif
