#include "format/attempt.h"

#include <stdlib.h>

#include "format/format.h"

/* A file that is not UTF-8 is tried in other encodings only up to this size. */
enum { LARGEST_FOREIGN_FILE = 1 << 24 };

static bool add_end(struct end_options *end, const char *text, struct error *error)
{
    if (!text)
        return true;
    struct span span = {text, strlen(text)};
    long numbers[2];
    if (span_numbers(span, numbers, 2) == 2)
        end->points[end->point_count++] = (struct point){(int)numbers[0], (int)numbers[1]};
    else if (span.length > 0 && !strpbrk(text, ", "))
        end->symbols[end->symbol_count++] = text;
    else
        return error_set(error,
                         "--%s takes X,Y, counted from 0,0 at the top left, or the character that "
                         "marks it, not '%s'",
                         end->name, text);
    return true;
}

static bool parse_options(struct reading *reading, struct error *error)
{
    const char *format = reading_setting(reading, READ_FORMAT);
    if (format && !(reading->format = format_named(format, FOR_READING, error)))
        return false;
    reading->start.name = "start";
    reading->exit.name = "exit";
    bool parsed = add_end(&reading->start, reading_setting(reading, READ_START), error) &&
                  add_end(&reading->exit, reading_setting(reading, READ_EXIT), error);
    for (size_t i = 0; parsed && i < reading->options.more_exit_count; i++)
        parsed = add_end(&reading->exit, reading->options.more_exits[i], error);
    return parsed;
}

struct reading *attempt_open(struct stream stream, const struct read_options *options,
                             const struct resolution *answer, struct error *error)
{
    struct reading *reading = calloc(1, sizeof *reading);
    if (!reading) {
        error_no_memory(error);
        return nullptr;
    }
    reading->source.stream = stream;
    reading->answer = *answer;
    reading->options = read_options_with(*options, &reading->answer);
    reading->maze_count = 1;
    const char *encoding = stream.is_decoded ? nullptr : reading_setting(reading, READ_ENCODING);
    if (parse_options(reading, error) &&
        stream_decode_from(&reading->source.stream, encoding, error))
        return reading;
    attempt_close(reading);
    return nullptr;
}

struct reading *attempt_again(const struct reading *first, const struct resolution *answer,
                              struct error *error)
{
    struct stream stream = {.descriptor = -1,
                            .unread = source_whole(&first->source),
                            .is_decoded = first->source.stream.is_decoded};
    return attempt_open(stream, &first->options, answer, error);
}

void attempt_close(struct reading *reading)
{
    if (reading)
        source_finish(&reading->source);
    free(reading);
}

/* The encoding is never chosen for the user, as nothing in the bytes proves it. */
static void suggest_encodings(struct reading *reading)
{
    static const char *const wide[] = {"UTF-16", "UTF-16LE", "UTF-16BE", nullptr};
    static const char *const narrow[] = {"CP1252", "CP437", nullptr};
    if (!reading->source.is_foreign || reading_setting(reading, READ_ENCODING) ||
        !source_hold_all(&reading->source, LARGEST_FOREIGN_FILE))
        return;
    bool is_wide = span_has(source_whole(&reading->source), '\0');
    for (const char *const *name = is_wide ? wide : narrow; *name; name++)
        reading_rival(reading, READ_ENCODING, "%s", *name);
}

static bool choose_format(struct reading *reading, struct error *error)
{
    if (!reading->format)
        reading->format = format_recognise(reading, true);
    if (reading->format && reading->format->is_binary)
        return true;
    if (!source_expect_text(&reading->source, error))
        return false;
    if (!reading->format)
        reading->format = format_recognise(reading, false);
    return true;
}

/* An option that the form would ignore is a mistake. */
static bool check_options(const struct reading *reading, struct error *error)
{
    const struct format *format = reading->format;
    for (enum read_option option = READ_LINES; option <= READ_WALL; option++)
        if (reading_setting(reading, option) && !format_takes(format, option))
            return error_set(error, "%s means nothing in the %s form; leave it out",
                             read_option_name(option), format->name);
    const struct end_options *end = reading->start.symbol_count ? &reading->start : &reading->exit;
    return format->has_marks || !end->symbol_count ||
           error_set(error, "the %s form has no marks such as '%s'; give --%s X,Y", format->name,
                     end->symbols[0], end->name);
}

struct maze *attempt_next(struct reading *reading, struct error *error)
{
    reading->note[0] = '\0';
    bool is_ready =
        reading->mazes_read > 0 || (source_start(&reading->source, error) &&
                                    choose_format(reading, error) && check_options(reading, error));
    struct maze *maze = is_ready ? reading->format->read(reading, error) : nullptr;
    if (!maze)
        suggest_encodings(reading);
    reading->mazes_read = maze ? reading->mazes_read + 1 : reading->maze_count;
    return maze;
}
