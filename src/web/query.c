#include "web/query.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/parse.h"
#include "web/maze_code.h"

struct field_name query_nth(const char *name, size_t index)
{
    struct field_name numbered;
    snprintf(numbered.text, sizeof numbered.text, "%s%zu", name, index + 1);
    return numbered;
}

void query_fail(struct query *query, const char *name, const struct error *cause)
{
    if (!query->has_failed)
        error_set(&query->error, "%s: %s", name, cause->text);
    query->has_failed = true;
}

static void begin_field(struct query *query, const char *name)
{
    fprintf(query->stream, "%s%s=", query->has_begun ? "&" : "", name);
    query->has_begun = true;
}

static void put_value(FILE *stream, struct span value)
{
    for (const char *at = value.text; at < span_end(value); at++)
        if (is_one_of(*at, LETTERS DIGITS "-_.,:=@"))
            putc(*at, stream);
        else
            fprintf(stream, "%%%02X", (unsigned char)*at);
}

/* The whole field, with its name. Its text is nullptr if the line has none such. */
static struct span find_field(struct span line, struct span name)
{
    for (struct span field; line.length > 0 && span_take_word(&line, "&", &field);)
        if (field.length > name.length && field.text[name.length] == '=' &&
            !memcmp(field.text, name.text, name.length))
            return field;
    return (struct span){};
}

static char *decode(struct span value)
{
    char *text = malloc(value.length + 1);
    size_t length = 0;
    for (const char *at = value.text; text && at < span_end(value); at++) {
        bool is_escape = *at == '%' && span_end(value) - at > 2 && isxdigit((unsigned char)at[1]) &&
                         isxdigit((unsigned char)at[2]);
        text[length] = *at;
        if (is_escape)
            text[length] = (char)strtol((char[]){at[1], at[2], '\0'}, nullptr, 16);
        /* A zero would cut the text short. */
        length += text[length] != '\0';
        at += is_escape ? 2 : 0;
    }
    if (text)
        text[length] = '\0';
    return text;
}

char *query_text(struct query *query, const char *name, struct span text)
{
    if (query->stream) {
        begin_field(query, name);
        put_value(query->stream, text);
        return nullptr;
    }
    struct span wanted = {name, strlen(name)};
    struct span field = find_field(query->line, wanted);
    if (!field.text)
        field = find_field(query->fallback, wanted);
    if (!field.text)
        return nullptr;
    char *value = decode(span_after(field, wanted.length + 1));
    struct error error;
    if (!value) {
        error_no_memory(&error);
        query_fail(query, name, &error);
    }
    return value;
}

static char *transfer(struct query *query, const char *name, const char *text)
{
    return query_text(query, name, (struct span){text, strlen(text)});
}

uint64_t query_number(struct query *query, const char *name, uint64_t value, uint64_t most)
{
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    char *text = transfer(query, name, digits);
    struct error error;
    uint64_t number = 0;
    if (text && parse_number(text, 0, most, &number, &error))
        value = number;
    else if (text)
        query_fail(query, name, &error);
    free(text);
    return value;
}

size_t query_choice(struct query *query, const char *name, size_t value,
                    const char *(*choice)(size_t index))
{
    char *text = transfer(query, name, choice(value));
    struct error error;
    size_t index = 0;
    if (text && parse_choice(text, choice, &index, &error))
        value = index;
    else if (text)
        query_fail(query, name, &error);
    free(text);
    return value;
}

static const char *flag_choice(size_t index)
{
    return (const char *[]){"no", "yes", nullptr}[index];
}

void query_flag(struct query *query, const char *name, bool *flag)
{
    *flag = query_choice(query, name, *flag, flag_choice);
}

void query_words(struct query *query, const char *name, struct words *words)
{
    char *text = transfer(query, name, words->text);
    if (text)
        snprintf(words->text, sizeof words->text, "%s", text);
    free(text);
}

void query_maze(struct query *query, const char *name, struct maze **maze)
{
    char *code = transfer(query, name, "");
    struct error error;
    if (query->stream && *maze)
        maze_code_put(query->stream, *maze);
    else if (code && *code && !(*maze = maze_code_read(code, &error)))
        query_fail(query, name, &error);
    free(code);
}

void query_put_changes(FILE *stream, struct span line, struct span fallback)
{
    const char *separator = "";
    for (struct span field; span_take_word(&line, "&", &field);) {
        struct span name = span_between(field.text, span_find(field, "="));
        if (span_equals(field, find_field(fallback, name)))
            continue;
        fputs(separator, stream);
        fwrite(field.text, 1, field.length, stream);
        separator = "&";
    }
}
