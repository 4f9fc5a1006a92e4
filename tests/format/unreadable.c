/* Files that are refused as what they are. */
#include "format/expect.h"

static void each_kind_is_named_with_advice(void **)
{
    assert_refuses("spreadsheet", "CSV", "PK\3\4...xl/workbook.xml");
    assert_refuses("spreadsheet", "CSV", "PK\3\4mimetypeapplication/vnd.opendocument.spreadsheet");
    assert_refuses("spreadsheet", "CSV", "\xd0\xcf\x11\xe0\xa1\xb1", "--wall", "1", "--start", "S");
    assert_refuses("word processor", "plain text", "PK\3\4...word/document.xml");
    assert_refuses("word processor", "plain text", "{\\rtf1 ###\\par S.E\\par ###}");
    assert_refuses("archive", "unpack", "PK\3\4maze.txt");
    assert_refuses("compressed", "unpack", "\x1f\x8b\x08");
    assert_refuses("PDF", "PNG", "%PDF-1.4\n");
    assert_refuses("SVG", "PNG", "\n<svg width=\"5\"></svg>\n");
    assert_refuses("SVG", "PNG", "\xef\xbb\xbf<?xml version=\"1.0\"?>\n<svg></svg>\n");
}

static void they_are_no_forms(void **)
{
    assert_lacks(CONVERTED("", "--format", "x").err, "unreadable");
    assert_reads("###\nS.E\n###\n", "<!-- my maze -->\n###\nS.E\n###\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_named_with_advice),
        cmocka_unit_test(they_are_no_forms),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
