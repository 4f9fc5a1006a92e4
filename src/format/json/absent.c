#include "format/json/document.h"

bool document_is_supported(void)
{
    return false;
}

struct maze *document_read(struct span text, struct reading *reading, struct error *error)
{
    (void)text;
    (void)reading;
    error_set(error, "this mazewave was built without jansson; give --format literal");
    return NULL;
}
