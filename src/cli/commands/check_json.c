#include "cli/commands/check_report.h"
#include "cli/json.h"

#ifdef HAVE_JANSSON
#include <stdlib.h>

#include "cli/commands/check_verdict.h"

static json_t *captured(bool (*write)(FILE *, const struct exam *), const struct exam *exam)
{
    char *text = check_report_capture(write, exam);
    json_t *string = text ? json_of_text(text) : nullptr;
    free(text);
    return string;
}

static json_t *describe_failure(const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    char received[4096];
    snprintf(received, sizeof received, "%.*s", (int)sizeof received - 1, trial->output);
    return json_pack("{so so so so}", "input", captured(check_report_input, exam), "expected",
                     captured(check_report_expected, exam), "received", json_of_text(received),
                     "stderr", json_of_text(trial->execution.log.tail));
}

bool check_report_json(FILE *stream, const struct exam *exam)
{
    enum verdict verdict = exam->failure.trial.verdict;
    /* The seed is a string, since it may have more digits than a JSON number keeps. */
    return json_put_line(
        json_pack("{sb ss so sI sI so ss? so}", "passed", verdict == VERDICT_PASS, "verdict",
                  verdict_name(verdict), "message", json_of_text(check_verdict(exam).text), "cases",
                  (json_int_t)exam->case_count, "cases_passed", (json_int_t)exam->passed, "seed",
                  json_sprintf("%llu", (unsigned long long)exam->seed), "mistake",
                  exam->mistake ? exam->mistake->name : nullptr, "failure",
                  verdict == VERDICT_PASS ? json_null() : describe_failure(exam)),
        stream);
}

/* Gradescope may take the output at the top for HTML, so the program's words go in a test's, which
 * it shows as plain text. */
bool check_report_gradescope(FILE *stream, const struct exam *exam)
{
    const struct task *task = exam->solution.task;
    size_t parts = task_part_count(task);
    json_t *tests = json_array();
    bool is_whole = true;
    for (size_t part = 0; part < parts; part++) {
        double share = 100.0 / (double)parts;
        is_whole &= !json_array_append_new(
            tests, json_pack("{ss sf sf so}", "name", task_part_name(task, part), "score",
                             share * (double)exam->right_parts[part] / (double)exam->case_count,
                             "max_score", share, "output",
                             json_sprintf("Right in %zu of %zu cases.", exam->right_parts[part],
                                          exam->case_count)));
    }
    bool has_passed = exam->failure.trial.verdict == VERDICT_PASS;
    is_whole &= !json_array_append_new(
        tests, json_pack("{ss ss so ss}", "name", has_passed ? "summary" : "the first failure",
                         "status", has_passed ? "passed" : "failed", "output",
                         captured(check_report_text, exam), "output_format", "text"));
    json_t *results = json_pack("{sf so s{ss ss?}}", "score", exam_score(exam), "tests", tests,
                                "extra_data", "verdict", verdict_name(exam->failure.trial.verdict),
                                "mistake", exam->mistake ? exam->mistake->name : nullptr);
    return json_put_line(results, stream) && is_whole;
}

#else

bool check_report_json(FILE *, const struct exam *)
{
    return false;
}

bool check_report_gradescope(FILE *, const struct exam *)
{
    return false;
}

#endif
