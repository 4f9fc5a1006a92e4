#include "web/page_file.h"

static const unsigned char template[] = {
#ifdef HAVE_WEB
#embed "template.html" suffix(, )
#endif
    '\0'};

/* Where the contents go in assets/web/page.html. */
static const char MARK[] = "@CONTENTS@";

bool page_file_is_supported(struct error *error)
{
    return sizeof template > 1 ||
           error_set(error, "web pages need clang, lld and wasi-libc: install them (on Debian, "
                            "clang-22, lld-22, wasi-libc and libclang-rt-22-dev-wasm32) and build "
                            "mazewave again");
}

bool page_file_write(FILE *stream, void *contents, struct error *error)
{
    const char *text = (const char *)template;
    const char *mark = sizeof template > sizeof MARK ? strstr(text, MARK) : nullptr;
    if (!mark)
        return page_file_is_supported(error);
    fwrite(text, 1, (size_t)(mark - text), stream);
    contents_put(stream, contents);
    fputs(mark + strlen(MARK), stream);
    return true;
}
