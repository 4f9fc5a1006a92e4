#include "format/json/document.h"

bool document_is_supported(void)
{
    return false;
}

struct maze *document_read(struct span, struct reading *, struct error *error)
{
    error_set(error, "found no plain array of rows in this JSON, and to read any other, mazewave "
                     "must be built with jansson");
    return nullptr;
}
