/* Kinds of file that may well hold a maze but are not read. Each is refused as what it is. */
#include "base/array.h"
#include "format/format.h"

#define ZIP "PK\3\4"
#define SPREADSHEET "a spreadsheet; save the sheet as CSV, with a symbol in each wall's cell"
#define DOCUMENT "a word processor's file; save it as plain text"
#define ARCHIVE "an archive, or a compressed file; unpack it, and give the maze file that it holds"
#define SVG "an SVG drawing; turn it into a PNG, as with `rsvg-convert -o maze.png maze.svg`"

/* The first row that fits is taken. */
static const struct kind {
    size_t offset;
    const char *signature; /* at that offset */
    const char *sign;      /* anywhere in the head, or nullptr */
    const char *description;
} kinds[] = {
    {0, ZIP, "xl/w", SPREADSHEET},
    {0, ZIP, "opendocument.spreadsheet", SPREADSHEET},
    {0, ZIP, "word/document", DOCUMENT},
    {0, ZIP, "opendocument.text", DOCUMENT},
    {0, ZIP, nullptr, ARCHIVE},
    {0, "\xd0\xcf\x11\xe0", nullptr,
     "an older Office file; save a spreadsheet as CSV, or a document as plain text"},
    {0, "{\\rtf", nullptr, DOCUMENT},
    {0, "%PDF-", nullptr,
     "a PDF; turn its page into a PNG, as with `pdftoppm -png -singlefile maze.pdf maze`, and cut "
     "the maze out"},
    {0, "<svg", nullptr, SVG},
    {0, "<?xml", "<svg", SVG},
    {0, "<!--", "<svg", SVG},
    {0, "<!DOCTYPE svg", nullptr, SVG},
    {0, "\x93NUMPY", nullptr,
     "a NumPy array; save it as text, with `numpy.savetxt(name, maze, '%d')`"},
    {0, "\x1f\x8b", nullptr, ARCHIVE},
    {0, "BZh", "1AY&SY", ARCHIVE},
    {0, "\3757zXZ", nullptr, ARCHIVE},
    {0, "\x28\xb5\x2f\xfd", nullptr, ARCHIVE},
    {0, "7z\xbc\xaf", nullptr, ARCHIVE},
    {0, "Rar!\x1a", nullptr, ARCHIVE},
    {257, "ustar", "0000", ARCHIVE},
};

static bool is_kind(struct span head, const struct kind *kind)
{
    size_t length = strlen(kind->signature);
    return head.length >= kind->offset + length &&
           !memcmp(head.text + kind->offset, kind->signature, length) &&
           (!kind->sign || span_find(head, kind->sign));
}

static const char *describe(struct span head)
{
    if (span_starts_with(head, "\xef\xbb\xbf"))
        head = span_after(head, 3);
    head = span_trim_start(head, BLANKS "\r\n");
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (is_kind(head, &kinds[i]))
            return kinds[i].description;
    return nullptr;
}

static bool recognise(struct span head, const struct reading *)
{
    return describe(head) != nullptr;
}

static struct maze *refuse(struct reading *reading, struct error *error)
{
    error_set(error, "this is %s", describe(source_held(&reading->source)));
    return nullptr;
}

/* It takes every option, so that none is blamed in place of the file. */
const struct format unreadable_format = {
    .name = "unreadable",
    .is_binary = true,
    .has_marks = true,
    .options = ~0U,
    .recognise = recognise,
    .read = refuse,
};
