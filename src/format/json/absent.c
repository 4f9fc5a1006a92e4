#include "format/json/document.h"

bool document_is_supported(void)
{
    return false;
}

struct maze *document_read(struct span text, struct reading *reading, struct error *error)
{
    (void)text;
    (void)reading;
    error_set(error, "found no plain array of rows in this JSON, and to read any other, mazewave "
                     "must be built with jansson");
    return NULL;
}
