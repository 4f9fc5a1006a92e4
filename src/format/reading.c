#include "format/reading.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "base/text.h"

bool reading_word(const struct reading *reading, enum read_option option, const char *const *words,
                  int *index, struct error *error)
{
    const char *given = reading_setting(reading, option);
    char list[sizeof error->text] = "";
    *index = -1;
    for (int i = 0; given && words[i]; i++) {
        if (!strcasecmp(given, words[i]))
            *index = i;
        text_add_to_list(list, sizeof list, words[i]);
    }
    return !given || *index >= 0 ||
           error_set(error, "%s here takes one of %s, not '%s'", read_option_name(option), list,
                     given);
}

/* A full list gives up its last answer. */
static struct resolution *add_answer(struct answers *answers)
{
    answers->count += answers->count < MOST_ANSWERS;
    return memset(&answers->list[answers->count - 1], 0, sizeof(struct resolution));
}

struct resolution *reading_assume(struct reading *reading, enum read_option option,
                                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reading->assumed.of[option], RESOLUTION_SIZE, format, arguments);
    va_end(arguments);
    return &reading->assumed;
}

struct resolution *reading_rival(struct reading *reading, enum read_option option,
                                 const char *format, ...)
{
    struct resolution *answer = add_answer(&reading->rivals);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(answer->of[option], RESOLUTION_SIZE, format, arguments);
    va_end(arguments);
    return answer;
}

struct resolution *reading_offer(struct reading *reading, enum read_option option,
                                 const char *format, ...)
{
    struct resolution *answer = add_answer(&reading->offers);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(answer->of[option], RESOLUTION_SIZE, format, arguments);
    va_end(arguments);
    return answer;
}

void reading_note(struct reading *reading, const char *format, ...)
{
    char words[sizeof reading->note];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    size_t used = strlen(reading->note);
    snprintf(reading->note + used, sizeof reading->note - used, "%s%s", used ? "; " : "", words);
}

bool reading_place_error(const struct reading *reading, struct span line, const char *at,
                         struct error *error)
{
    return span_place_error(line, reading->source.line_number, at, error);
}
