#include "golden/svg.h"

#include <math.h>
#include <stdlib.h>

#include "support/test.h"

const char *svg_value(const char *element, const char *name)
{
    const char *end = strchr(element, '>');
    for (const char *at = element + 1; (at = strstr(at, name)) && at < end; at++) {
        const char *after = at + strlen(name);
        if (strchr(" \";", at[-1]) && (*after == '=' || *after == ':'))
            return after + (*after == '=' ? 2 : 1);
    }
    return nullptr;
}

double svg_number(const char *element, const char *name)
{
    const char *value = svg_value(element, name);
    return value ? strtod(value, nullptr) : 0;
}

static double next_number(const char **text)
{
    char *end = nullptr;
    double number = strtod(*text + strcspn(*text, "-.0123456789"), &end);
    *text = end;
    return number;
}

long svg_colour(const char *element, const char *name)
{
    const char *value = svg_value(element, name);
    if (value && *value == '#')
        return strtol(value + 1, nullptr, 16);
    if (!value || strncmp(value, "rgb(", 4) != 0)
        return -1;
    long colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | lround(next_number(&value) * 255 / 100);
    return colour;
}

static struct spot next_spot(const char *element, const char **data)
{
    double x = next_number(data);
    double y = next_number(data);
    double matrix[] = {1, 0, 0, 1, 0, 0};
    const char *transform = svg_value(element, "transform");
    for (int i = 0; transform && i < 6; i++)
        matrix[i] = next_number(&transform);
    return (struct spot){matrix[0] * x + matrix[2] * y + matrix[4],
                         matrix[1] * x + matrix[3] * y + matrix[5]};
}

bool svg_next_outline(const char *element, const char **data, struct outline *outline)
{
    *outline = (struct outline){};
    for (;;) {
        *data += strspn(*data, " ");
        char command = **data;
        if (command == '"' || (command == 'M' && outline->count > 1))
            return outline->count > 1;
        ++*data;
        if (command == 'Z') {
            outline->is_closed = true;
            continue;
        }
        assert_non_null(strchr("MLC", command));
        if (command == 'M')
            *outline = (struct outline){};
        if (command == 'C') {
            next_spot(element, data);
            next_spot(element, data);
            outline->is_curved = true;
        }
        assert_true(outline->count < MOST_POINTS);
        outline->points[outline->count++] = next_spot(element, data);
    }
}
