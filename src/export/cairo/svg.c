/* Cairo would turn letters into outlines, which nobody can edit or search. So it draws only the
 * shapes, and the texts are kept apart and go on last. */
#include <cairo-svg.h>
#include <stdlib.h>
#include <string.h>

#include "export/cairo/page.h"

/* A stream into memory. */
struct spool {
    FILE *stream;
    char *bytes;
    size_t size;
};

struct svg_page {
    struct cairo_page page;
    struct spool shapes, texts;
};

static bool open_spool(struct spool *spool)
{
    spool->stream = open_memstream(&spool->bytes, &spool->size);
    return spool->stream != nullptr;
}

/* Whether `bytes` now holds all that was written. */
static bool flush_spool(struct spool *spool)
{
    return fflush(spool->stream) == 0 && !ferror(spool->stream);
}

static void finish_spool(struct spool *spool)
{
    if (spool->stream)
        fclose(spool->stream);
    free(spool->bytes);
}

static void destroy(struct svg_page *svg)
{
    finish_spool(&svg->shapes);
    finish_spool(&svg->texts);
    free(svg);
}

static void *open_svg(const struct page_setup *setup)
{
    struct svg_page *svg = calloc(1, sizeof *svg);
    if (!svg)
        return nullptr;
    if (!open_spool(&svg->shapes) || !open_spool(&svg->texts)) {
        destroy(svg);
        return nullptr;
    }
    page_begin(&svg->page,
               cairo_svg_surface_create_for_stream(page_put_bytes, svg->shapes.stream,
                                                   setup->size.x, setup->size.y),
               setup->stream);
    return svg;
}

static void write_text(void *state, const struct text_shape *text)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    FILE *stream = ((struct svg_page *)state)->texts.stream;
    fprintf(stream,
            "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" fill=\"#%06x\" text-anchor=\"%s\"%s>",
            text->anchor.x, text->anchor.y, text->font.size, (unsigned)text->colour,
            anchors[text->alignment], text->font.bold ? " font-weight=\"bold\"" : "");
    for (const char *byte = text->text; *byte; byte++)
        fprintf(stream, strchr("<>&", *byte) ? "&#%d;" : "%c", *byte);
    fputs("</text>\n", stream);
}

static bool join(struct svg_page *svg)
{
    if (!flush_spool(&svg->shapes) || !flush_spool(&svg->texts))
        return false;
    const char *end = strstr(svg->shapes.bytes, "</svg>");
    if (!end)
        return false;
    fwrite(svg->shapes.bytes, 1, (size_t)(end - svg->shapes.bytes), svg->page.stream);
    fprintf(svg->page.stream, "<g font-family=\"" PAGE_FONT ", Verdana, sans-serif\">\n%s</g>\n%s",
            svg->texts.bytes, end);
    return true;
}

static const char *close_svg(void *state)
{
    struct svg_page *svg = state;
    const char *failure = page_end(&svg->page);
    if (!failure && !join(svg))
        failure = cairo_status_to_string(CAIRO_STATUS_NO_MEMORY);
    destroy(svg);
    return failure;
}

const struct backend svg_backend = {open_svg, &page_shapes, write_text, nullptr, close_svg};
