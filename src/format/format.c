#include "format/format.h"

#include <strings.h>

#include "base/array.h"
#include "base/text.h"

/* A row `name` stands for the `name_format` that its file defines. They are tried in this order:
 * those with the surest signs come first. */
#define FORMS(ROW)                                                                                 \
    ROW(png)                                                                                       \
    ROW(picture)                                                                                   \
    ROW(poj)                                                                                       \
    ROW(movingai)                                                                                  \
    ROW(pyamaze)                                                                                   \
    ROW(mms)                                                                                       \
    ROW(grid)                                                                                      \
    ROW(hex)                                                                                       \
    ROW(bits)                                                                                      \
    ROW(maz)                                                                                       \
    ROW(walls)                                                                                     \
    ROW(json)                                                                                      \
    ROW(rooms)                                                                                     \
    ROW(literal)                                                                                   \
    ROW(matrix)

#define DECLARATION(name) extern const struct format name##_format;
#define ADDRESS(name) &name##_format,

FORMS(DECLARATION)
DECLARATION(unreadable) /* which is no form, so has no row */
static const struct format *const formats[] = {FORMS(ADDRESS)};

static bool serves(const struct format *format, enum format_use use)
{
    return use == FOR_READING || format->write;
}

const char *format_name_at(size_t index, enum format_use use)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (serves(formats[i], use) && index-- == 0)
            return formats[i]->name;
    return nullptr;
}

const struct format *format_named(const char *name, enum format_use use, struct error *error)
{
    char names[sizeof error->text] = "";
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (!serves(formats[i], use))
            continue;
        if (!strcasecmp(formats[i]->name, name))
            return formats[i];
        text_add_to_list(names, sizeof names, formats[i]->name);
    }
    error_set(error, "--%s takes one of %s, not '%s'", use == FOR_WRITING ? "to" : "format", names,
              name);
    return nullptr;
}

const struct format *format_for_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(formats); i++)
        if (formats[i]->extension && !strcasecmp(formats[i]->extension, extension))
            return formats[i];
    return nullptr;
}

bool format_check_path(const char *path, struct error *error)
{
    static const char *const pictures[] = {".svg", ".pdf", ".gif", ".jpg", ".jpeg",
                                           ".bmp", ".pgm", ".pbm", ".ppm"};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(pictures); i++)
        if (!strcasecmp(extension, pictures[i]))
            return error_set(
                error,
                "a maze cannot be kept as %s; use .png or .txt, or draw it with mazewave export",
                extension);
    return !extension || strcasecmp(extension, ".num") != 0 ||
           error_set(
               error,
               "mms numbers can be read but not written; use .txt, a drawing that mms reads too");
}

const struct format *format_recognise(const struct reading *reading, bool binary)
{
    if (binary && unreadable_format.recognise(source_held(&reading->source), reading))
        return &unreadable_format;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->is_binary == binary && formats[i]->recognise &&
            formats[i]->recognise(source_held(&reading->source), reading))
            return formats[i];
    return binary ? nullptr : &grid_format;
}
