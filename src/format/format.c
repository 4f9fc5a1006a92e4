#include "format/format.h"

#include <strings.h>

#include "base/array.h"

/* In the order that they are tried: those with the surest signs come first. */
static const struct format *const formats[] = {
    &png_format, &poj_format,   &movingai_format, &pyamaze_format, &mms_format,
    &hex_format, &rooms_format, &literal_format,  &grid_format,    &matrix_format,
};

const struct format *format_named(const char *name, enum format_use use, struct error *error)
{
    char names[sizeof error->text] = "";
    for (size_t i = 0, used = 0; i < COUNT_OF(formats); i++) {
        if (use == FOR_WRITING && !formats[i]->write)
            continue;
        if (!strcasecmp(formats[i]->name, name))
            return formats[i];
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                                 formats[i]->name);
    }
    error_set(error, "--%s takes one of %s, not '%s'", use == FOR_WRITING ? "to" : "format", names,
              name);
    return NULL;
}

const struct format *format_for_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(formats); i++)
        if (formats[i]->extension && !strcasecmp(formats[i]->extension, extension))
            return formats[i];
    return NULL;
}

const struct format *format_recognise(const struct reading *reading, bool binary)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->is_binary == binary && formats[i]->recognise &&
            formats[i]->recognise(source_held(&reading->source), reading))
            return formats[i];
    return binary ? NULL : &grid_format;
}
