#include "format/json/search.h"

#include "base/span.h"
#include "format/json/objects.h"

/* A row of fewer is a point. */
enum { FEWEST_CELLS = 3 };

json_t *search_unwrap(json_t *row)
{
    json_t *member = json_object_iter_value(json_object_iter(row));
    return json_object_size(row) == 1 && json_is_array(member) ? member : row;
}

static bool is_plain(const json_t *value)
{
    return value && !json_is_array(value) && !json_is_object(value);
}

static bool is_drawn(const json_t *string)
{
    struct span rest = {json_string_value(string), json_string_length(string)};
    struct span line;
    return rest.text && span_take_line(&rest, &line) && !span_is_prose(line) &&
           span_count_characters(line) >= FEWEST_CELLS;
}

static enum shape shape_of(json_t *value, long width)
{
    if (json_is_string(value)) {
        struct span text = {json_string_value(value), json_string_length(value)};
        return is_drawn(value) && span_has(span_trim(text, "\n"), '\n') ? SHAPE_TEXT : SHAPE_NONE;
    }
    size_t count = json_array_size(value);
    if (count < 2)
        return SHAPE_NONE;
    json_t *first = search_unwrap(json_array_get(value, 0));
    json_t *cell = json_is_array(first) ? json_array_get(first, 0) : first;
    if (objects_tell_of_walls(cell))
        return SHAPE_OBJECTS;
    if (is_drawn(first) || (is_plain(cell) && json_array_size(first) >= FEWEST_CELLS))
        return SHAPE_ROWS;
    return is_plain(first) && width > 1 && count >= 2 * (size_t)width ? SHAPE_FLAT : SHAPE_NONE;
}

static bool add_children(json_t *queue, json_t *value)
{
    if (json_is_array(value))
        return json_array_extend(queue, value) == 0;
    for (void *member = json_object_iter(value); member;
         member = json_object_iter_next(value, member))
        if (json_array_append(queue, json_object_iter_value(member)) != 0)
            return false;
    return true;
}

bool search_document(json_t *root, long width, struct found *found)
{
    *found = (struct found){};
    json_t *queue = json_array();
    bool has_room = json_array_append(queue, root) == 0;
    for (size_t i = 0; has_room && i < json_array_size(queue); i++) {
        json_t *value = json_array_get(queue, i);
        enum shape shape = shape_of(value, width);
        if (shape == SHAPE_NONE)
            has_room = add_children(queue, value);
        else if (found->count++ == 0)
            *found = (struct found){value, shape, 1};
    }
    json_decref(queue);
    return has_room;
}
